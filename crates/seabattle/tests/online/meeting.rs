// SPDX-License-Identifier: MIT
//! Waiting for a stranger, naming oneself late, and leaving a game from afar.

use std::thread::sleep;
use std::time::Duration;

use seabattle_os::fresh_token;
use seabattle_protocol::{
    ClientMessage, Ending, Event, Intent, Name, PlayerName, Problem, Request, Seat, ServerMessage, Terms,
};

use crate::raw::{Duel, Raw, create, join, terms};
use crate::world::{World, eventually};

fn both_stores() -> [World; 2] {
    [World::single(&[]), World::cluster(&[])]
}

fn wait(world: &World, server: usize, terms: Terms) -> Raw {
    let mut raw =
        Raw::hello(world.addresses[server], Intent::Quick { token: fresh_token(), terms: terms.into() });
    assert_eq!(raw.welcome().seat, Some(Seat::One));
    raw
}

#[test]
fn a_waiting_player_is_told_what_others_wait_for_and_can_change_to_it() {
    for world in both_stores() {
        let (own, on_clock) = (terms("sail"), Terms { clock: Some(30), ..terms("sail") });
        let mut player = wait(&world, 0, own);
        let classic = wait(&world, 1, terms("classic"));
        let mut timed = wait(&world, 1, on_clock);
        assert_eq!(player.company_until(|it| it.others.len() == 2).others, [on_clock, terms("classic")]);
        drop(classic);
        player.company_until(|it| it.others == [on_clock]);

        let _crowd = ["boats", "junior", "russian", "salvo"].map(|rules| wait(&world, 1, terms(rules)));
        let mut latest = wait(&world, 1, Terms { clock: Some(60), ..own });
        let others = latest.company_until(|_| true).others;
        assert_eq!((others.len(), &others[..2]), (4, &[own, on_clock][..]));

        player.send(&ClientMessage::Cancel);
        assert_eq!(player.goodbye(), Problem::Gone);
        let change = Intent::Quick { token: fresh_token(), terms: on_clock.into() };
        assert_eq!(Raw::hello(world.addresses[0], change).welcome().seat, Some(Seat::Two));
        assert_eq!(timed.company_until(|it| it.names[Seat::Two].is_some()).others, []);
    }
}

#[test]
fn nobody_is_told_of_a_search_that_a_crash_left_behind() {
    let mut world = World::single(&[]);
    let _left_behind = wait(&world, 0, terms("classic"));
    world.restart(0);
    assert_eq!(wait(&world, 0, terms("sail")).company_until(|_| true).others, []);
}

#[test]
fn two_tabs_share_one_search_which_lasts_while_either_is_open() {
    for world in both_stores() {
        let searches = [("classic", 0), ("sail", 1)].map(|(rules, closed)| {
            let token = fresh_token();
            let open = |server| {
                let mut tab = Raw::hello(server, Intent::Quick { token, terms: terms(rules).into() });
                assert_eq!(tab.welcome().seat, Some(Seat::One));
                tab
            };
            let mut tabs = Vec::from(world.addresses.map(open));
            tabs.remove(closed);
            (token, tabs)
        });
        // Longer than a search outlives its last connection.
        sleep(Duration::from_secs(3));
        for (token, mut tabs) in searches {
            tabs[0].has_no_news();
            drop(tabs);
            let standing = || Raw::hello(world.addresses[0], Intent::Ask { tokens: vec![token] }).receive();
            let is_over = || standing() == ServerMessage::Standings(vec![None]);
            eventually("the search ends", || (sleep(Duration::from_millis(50)), is_over()).1);
        }
    }
}

#[test]
fn an_invited_guest_may_replace_a_generated_name_once_and_nobody_else_may() {
    let mut world = World::single(&[]);
    let (server, tokens) = (world.addresses[0], [(); 4].map(|()| fresh_token()));
    let mut host = Raw::hello(
        server,
        Intent::Create { token: tokens[0], name: None, portrait: None, terms: terms("sail").into() },
    );
    let code = host.welcome().code.unwrap();
    let join_as = |player: usize, name: &str| {
        // As a client of the first release would send it, which takes an invisible name.
        let name = PlayerName::try_from(name.to_owned()).ok();
        let mut raw = Raw::hello(server, Intent::Join { token: tokens[player], name, portrait: None, code });
        let seat = raw.welcome().seat.unwrap();
        raw.company_until(|_| true).names[seat].clone().unwrap()
    };
    let strangers = [2, 3].map(|player| {
        let mut raw =
            Raw::hello(server, Intent::Quick { token: tokens[player], terms: terms("sail").into() });
        (raw.welcome(), raw)
    });
    for (player, name) in [(1, "\u{200b}"), (1, "\u{3164}"), (1, ""), (0, "Host"), (3, "Stranger")] {
        assert!(matches!(join_as(player, name), Name::Generated(_)), "{name:?}");
    }
    drop(strangers);
    let ann = Name::Chosen(PlayerName::new("Ann").unwrap());
    assert_eq!(join_as(1, "Ann"), ann);
    host.events();
    host.company_until(|company| company.names[Seat::Two].as_ref() == Some(&ann));
    world.restart(0);
    assert_eq!(join_as(1, "Bob"), ann);
}

#[test]
fn a_deletion_can_be_delivered_later_and_again_at_no_cost() {
    let world = World::single(&["--wrong-codes-per-hour=1"]);
    let (server, token) = (world.addresses[0], fresh_token());
    Raw::hello(server, Intent::Create { token, name: None, portrait: None, terms: terms("sail").into() })
        .welcome();
    // The deletion follows the hello without waiting for the welcome.
    let mut late = Raw::hello(server, Intent::Resume { token });
    late.send(&ClientMessage::Cancel);
    assert_eq!((late.welcome().seat, late.goodbye()), (Some(Seat::One), Problem::Gone));
    for _ in 0..3 {
        assert_eq!(Raw::hello(server, Intent::Resume { token }).goodbye(), Problem::UnknownToken);
    }

    let mut duel = Duel::seated(&world, None);
    let mut late = Raw::hello(server, duel.resume(Seat::Two));
    late.ask(Request::Resign).welcome();
    late.events();
    let ended = late.events();
    assert!(matches!(ended[..], [Event::Ended { outcome, .. }] if outcome.ending == Ending::Resigned));
    assert_eq!(duel.seat(Seat::One).events(), ended);
    assert_eq!(late.ask(Request::Resign).events(), ended);

    let code = Raw::hello(server, create(terms("sail"))).welcome().code.unwrap();
    assert_eq!(Raw::hello(server, join(code)).welcome().seat, Some(Seat::Two));
}
