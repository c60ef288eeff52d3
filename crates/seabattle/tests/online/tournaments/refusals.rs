// SPDX-License-Identifier: MIT
//! Hellos that lead to no tournament, and the limits of one.

use seabattle_os::fresh_token;
use seabattle_protocol::{
    ClientMessage, Code, Directive, Intent, LONGEST_TOURNAMENT_CLOCK, MOST_ENTRANTS, MOST_ROUNDS, Problem,
    ServerMessage, Stage,
};

use super::class::{Class, Device, SLOW_CLOCK, enter, hello, organise};
use crate::raw::{Duel, Raw, join, place};
use crate::world::World;

#[test]
fn a_game_s_hello_finds_no_tournament_and_a_tournament_s_finds_no_game() {
    let world = World::single(&[]);
    let (mut class, duel, server) =
        (Class::of(&world, &["Ann"], 1), Duel::seated(&world, None), world.addresses[0]);
    let (code, tokens) = (class.organiser.board.code, [class.organiser.token, class.players[0].token]);
    for intent in [
        organise(fresh_token(), Some(20), 1),
        enter(fresh_token(), "Old", code),
        Intent::Attend { token: tokens[0], code },
    ] {
        assert_eq!(Raw::hello(server, intent).goodbye(), Problem::WrongVersion { supported: 2 });
    }
    for greet in [Raw::hello, hello] {
        assert_eq!(greet(server, join(code)).goodbye(), Problem::UnknownCode);
        assert_eq!(greet(server, Intent::Watch { code }).goodbye(), Problem::UnknownCode);
        for token in tokens {
            assert_eq!(greet(server, Intent::Resume { token }).goodbye(), Problem::UnknownToken);
        }
        let answer = greet(server, Intent::Ask { tokens: tokens.into() }).receive();
        assert_eq!(answer, ServerMessage::Standings(vec![None, None]));
    }
    let invitation = duel.welcome.code.unwrap();
    assert_eq!(hello(server, enter(fresh_token(), "Bob", invitation)).goodbye(), Problem::UnknownCode);
    for (token, code) in [(duel.tokens[0], invitation), (duel.tokens[0], code), (fresh_token(), code)] {
        assert_eq!(hello(server, Intent::Attend { token, code }).goodbye(), Problem::Removed);
    }

    let organiser = &mut class.organiser;
    organiser.raw.ask(place("A1-A2")).send(&ClientMessage::Cancel);
    organiser
        .direct(Directive::Remove { player: 9 })
        .direct(Directive::HandOver { player: 0, device: u16::MAX });
    organiser.direct(Directive::Start { round: u8::MAX });
    assert_eq!([(); 5].map(|()| organiser.problem()), [const { Problem::NotNow }; 5]);
}

#[test]
fn terms_that_could_stall_a_class_are_refused() {
    let world = World::single(&[]);
    for (clock, rounds) in [
        (None, 3),
        (Some(0), 3),
        (Some(LONGEST_TOURNAMENT_CLOCK + 1), 3),
        (Some(20), 0),
        (Some(20), MOST_ROUNDS + 1),
    ] {
        let problem = hello(world.addresses[0], organise(fresh_token(), clock, rounds)).goodbye();
        assert!(matches!(problem, Problem::Malformed { .. }), "{clock:?} {rounds}: {problem}");
    }
}

#[test]
fn a_full_tournament_and_a_finished_one_take_nobody() {
    let world = World::single(&[]);
    let (mut class, server) = (Class::of(&world, &[], 1), world.addresses[0]);
    let code = class.organiser.board.code;
    for number in 0..MOST_ENTRANTS {
        let player = Device::connect(server, |token| enter(token, &format!("No. {number}"), code));
        assert!(player.board.standings.len() <= 11, "a player is told only the leaders, and their own row");
    }
    assert_eq!(hello(server, enter(fresh_token(), "Extra", code)).goodbye(), Problem::TournamentFull);
    assert_eq!(class.start(1).len(), MOST_ENTRANTS / 2);
    let last = class.organiser.direct(Directive::Finish).until(|board| board.stage == Stage::Over);
    assert_eq!(last.standings.len(), MOST_ENTRANTS);
    assert_eq!(hello(server, enter(fresh_token(), "Late", code)).goodbye(), Problem::TournamentOver);
}

#[test]
fn an_address_s_limits_stop_newcomers_and_nobody_who_is_in() {
    let world = World::single(&["--games-per-hour=2", "--wrong-codes-per-hour=2"]);
    let (mut class, server) = (Class::of(&world, &["Ann"], 1), world.addresses[0]);
    let code = class.organiser.board.code;
    assert_eq!(hello(server, organise(fresh_token(), Some(SLOW_CLOCK), 1)).goodbye(), Problem::TooManyGames);
    assert_eq!(hello(server, enter(fresh_token(), "Bob", code)).goodbye(), Problem::TooManyGames);
    let wrong = Code::of_tournament(code.number() + 1);
    let guesses = [(); 3].map(|()| hello(server, enter(fresh_token(), "Bob", wrong)).goodbye());
    assert_eq!(guesses, [Problem::UnknownCode, Problem::UnknownCode, Problem::TooManyGuesses]);

    let player = &mut class.players[0];
    let _windows = [(); 4].map(|()| hello(server, Intent::Attend { token: player.token, code }));
    assert_eq!(player.problem(), Problem::Replaced);
}
