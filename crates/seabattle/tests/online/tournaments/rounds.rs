// SPDX-License-Identifier: MIT
//! No player can stall a round, or see what is not theirs.

use seabattle_protocol::{
    Board, ClientMessage, Directive, Event, Intent, Problem, Seat, ServerMessage, Stage,
};

use super::class::{Class, enter, hello, names};
use crate::raw::{Raw, fire, join};
use crate::world::World;

const FOUR: [&str; 4] = ["Ann", "Bob", "Cat", "Dan"];

#[test]
fn everybody_meets_everybody_in_a_small_field_and_then_it_is_over() {
    let world = World::single(&[]);
    let (mut class, mut pairs) = (Class::of(&world, &FOUR, 9), Vec::new());
    for round in 1..=3 {
        let games = class.start(round);
        class.resign(round, &games);
        assert_eq!(class.after_round().rounds, 3);
        pairs.extend(games.into_iter().map(|game| [game[0].min(game[1]), game[0].max(game[1])]));
    }
    pairs.sort_unstable();
    assert_eq!(pairs, [[0, 1], [0, 2], [0, 3], [1, 2], [1, 3], [2, 3]]);
    assert_eq!([0, 1, 2, 3].map(|player| class.score(player)), [(3, 3), (3, 2), (3, 1), (3, 0)]);
    assert_eq!(names(class.players[3].until(|board| board.stage == Stage::Over)), FOUR);
    assert_eq!(class.organiser.direct(Directive::Start { round: 4 }).problem(), Problem::NotNow);
}

#[test]
fn a_late_arrival_plays_from_the_next_round_and_the_odd_one_out_plays_the_computer() {
    let world = World::single(&[]);
    let mut class = Class::of(&world, &FOUR, 2);
    let games = class.start(1);
    class.admit("Late");
    assert_eq!((class.players[4].board.stage, class.players[4].board.seat), (Stage::Playing, None));
    class.resign(1, &games);
    class.after_round();

    let games = class.start(2);
    let alone = games.iter().find(|game| game.len() == 1).unwrap()[0];
    assert_eq!((games.len(), games.concat().contains(&4)), (3, true));
    let mut game = class.players[alone].sit(2);
    game.place("A1-A2");
    game.until(|event| matches!(event, Event::Placed { seat: Seat::Two, ships: None, .. }));
}

#[test]
fn whoever_never_places_loses_on_time_and_sits_out_until_they_are_back() {
    let world = World::single(&[]);
    let mut class = Class::on_clock(&world, &FOUR, 3, 1);
    let games = class.start(1);
    let ([present, absent], [one, other]) = ([games[0][0], games[0][1]], [games[1][0], games[1][1]]);
    let mut game = class.players[present].sit(1);
    game.place("A1-A2");
    [absent, one, other].into_iter().for_each(|player| class.players[player].hang_up());
    assert!(game.has_won());
    let away = |board: &Board| board.standings.iter().filter(|row| row.is_away).count();
    assert_eq!(away(class.after_round()), 3);
    assert_eq!([present, absent, one, other].map(|player| class.score(player).1), [1, 0, 0, 0]);

    class.players[one].come_back(world.addresses[0]);
    class.organiser.until(|board| away(board) == 2);
    let mut playing = class.start(2).concat();
    playing.sort_unstable();
    assert_eq!(playing, [present.min(one), present.max(one)]);
}

#[test]
fn a_closed_tab_comes_back_to_its_game_and_a_repeated_entry_is_the_same_player() {
    let world = World::single(&[]);
    let mut class = Class::of(&world, &FOUR, 1);
    class.start(1);
    let (server, player) = (world.addresses[0], &mut class.players[2]);
    player.sit(1).place("B2-B3");
    player.hang_up();
    let events = player.come_back(server).sit(1).events;
    assert!(
        matches!(&events[1], Event::Placed { ships: Some(ships), .. } if ships[0].to_string() == "B2-B3")
    );

    player.raw = hello(server, enter(player.token, "Other", player.board.code));
    let ServerMessage::Board(board) = player.raw.receive() else { panic!() };
    assert_eq!((board.you, names(&board)), (Some(2), FOUR.into()));
}

#[test]
fn no_board_holds_a_fleet_and_no_secret_reaches_anybody_but_its_owner() {
    let world = World::single(&[]);
    let mut class = Class::of(&world, &FOUR, 1);
    let pair = class.start(1).remove(0);
    let (ships, mut games) = (["B2-B3", "D4-E4"], [0, 1].map(|seat| class.players[pair[seat]].sit(1)));
    games.iter_mut().zip(ships).for_each(|(game, ship)| game.place(ship));
    let Event::Began { first, .. } = games[0].events[0] else { panic!() };
    games[first as usize].raw.ask(fire(0, ["D4", "B2"][first as usize]));
    games.iter_mut().for_each(|game| game.until(|event| matches!(event, Event::Fired { .. })));
    let seas = |board: &Board| board.games[0].seas.0.clone().map(Option::unwrap_or_default).concat();
    let shown = seas(class.organiser.until(|board| seas(board).contains('x')));
    assert_eq!((shown.len(), shown.replace('.', "")), (50, "x".into()));

    let hex = |token| serde_json::to_string(&token).unwrap().replace('"', "");
    let seats: Vec<_> = class.players.iter_mut().map(|player| hex(player.summons(1).token)).collect();
    let passes: Vec<_> = class.players.iter().chain([&class.organiser]).map(|it| hex(it.token)).collect();
    for (reader, device) in class.players.iter().chain([&class.organiser]).enumerate() {
        let boards = device.raw.frames.concat();
        assert!(
            !ships.iter().any(|ship| boards.contains(ship))
                && !passes.iter().any(|pass| boards.contains(pass))
        );
        assert!(seats.iter().enumerate().all(|(owner, seat)| boards.contains(seat) == (owner == reader)));
        assert_eq!(device.board.games.is_empty(), device.board.you.is_some());
    }
    for (seat, game) in games.iter().enumerate() {
        let frames = game.raw.frames.concat();
        assert!(frames.contains(ships[seat]) && !frames.contains(ships[1 - seat]));
        assert!(!passes.iter().chain(&seats).any(|secret| frames.contains(secret)));
    }
    let files =
        ["server.sqlite", "server.sqlite-wal", "log"].map(|name| std::fs::read(world.home.path().join(name)));
    let stored =
        String::from_utf8_lossy(&files.into_iter().flatten().flatten().collect::<Vec<_>>()).into_owned();
    assert!(stored.contains("Ann") && !passes.iter().any(|pass| stored.contains(pass)));
}

#[test]
fn a_tournament_s_game_has_no_rematch_and_no_third_seat() {
    let world = World::single(&[]);
    let mut class = Class::of(&world, &FOUR, 1);
    class.start(1);
    let (summons, mut game) = (class.players[0].summons(1), class.players[0].sit(1));
    game.resign();
    game.raw.send(&ClientMessage::Rematch { game: 0, wanted: true });
    assert_eq!(game.raw.refusal(), Problem::NotNow);
    assert_eq!(hello(world.addresses[0], join(summons.code)).goodbye(), Problem::SeatsTaken);
    let old_client = Raw::hello(world.addresses[0], Intent::Resume { token: summons.token }).goodbye();
    assert_eq!(old_client, Problem::WrongVersion { supported: 2 });
}
