// SPDX-License-Identifier: MIT
//! A tournament outlives its servers, and then expires.

use seabattle_protocol::{Event, Intent, Problem, Seat, Stage};
use seabattle_testkit::Process;

use super::class::{Class, hello, names};
use crate::backup::{command, stop, succeeds};
use crate::commands::{fails, seabattle};
use crate::world::{BINARY, World};

fn link(world: &World, class: &Class, server: usize) -> String {
    format!("{}/#{}", world.addresses[server], class.organiser.board.code)
}

/// A program, three levels and a person, who holds the first round open until every server has been killed.
fn bots_play_on_when_the_servers_are_killed_in_mid_round(mut world: World) {
    let mut class = Class::of(&world, &["Person"], 2);
    let program = format!("'{BINARY}' bot --level sailor");
    let mut bots = [0, 1, 2, 3].map(|number| {
        let player = if number == 0 { &program } else { "sailor" };
        let (link, name) = (link(&world, &class, number % 2), format!("Bot {number}"));
        Process::start(&mut seabattle(&[
            "join",
            &link,
            "--bot",
            player,
            "--name",
            &name,
            "--pace",
            "30",
            "--timeout",
            "60000",
        ]))
        .unwrap()
    });
    class.organiser.until(|board| board.players == 5);
    class.start(1);
    class.players[0].summons(1);
    class
        .organiser
        .until(|board| board.games.iter().any(|game| game.seas[Seat::Two].is_some() || game.is_over));
    (0..world.servers.len()).for_each(|server| world.restart(server));
    class.organiser.come_back(world.addresses[1]);
    class.players[0].come_back(world.addresses[0]).sit(1).resign();
    assert_eq!(class.after_round().stage, Stage::Waiting);
    class.start(2);
    class.players[0].sit(2).resign();

    let last = class.after_round().clone();
    assert_eq!((last.stage, class.score(0)), (Stage::Over, (2, 0)));
    for (number, bot) in bots.iter_mut().enumerate() {
        let row =
            &last.standings[names(&last).iter().position(|name| *name == format!("Bot {number}")).unwrap()];
        let lines: Vec<_> = std::iter::from_fn(|| bot.read_line().ok()).collect();
        let count = |word| lines.iter().filter(|line| *line == word).count() as u32;
        assert_eq!((count("won"), count("lost")), (row.wins, 2 - row.wins));
        assert_eq!(lines[2..], [format!("place {} of 5", row.place)]);
        assert!(bot.wait().unwrap().success());
    }
    fails(&mut seabattle(&["join", &link(&world, &class, 0), "--bot", "cadet"]), 1, "The tournament is over");
}

#[test]
fn bots_play_on_when_one_server_on_sqlite_is_killed() {
    bots_play_on_when_the_servers_are_killed_in_mid_round(World::single(&[]));
}

#[test]
fn bots_play_on_when_two_servers_on_postgres_are_killed() {
    bots_play_on_when_the_servers_are_killed_in_mid_round(World::cluster(&[]));
}

#[test]
fn a_round_goes_on_from_a_backup_in_the_other_kind_of_database_with_the_computer_too() {
    let (first, mut second) = (World::single(&[]), World::cluster(&[]));
    let (mut class, file) = (Class::of(&first, &["Ann", "Bob", "Cat"], 1), first.home.path().join("backup"));
    let games = class.start(1);
    let alone = games.iter().find(|game| game.len() == 1).unwrap()[0];
    (0..3).for_each(|player| _ = class.players[player].summons(1));
    succeeds(command(&first, &["backup"]).arg(&file), 3);
    stop(&mut second);
    succeeds(command(&second, &["restore"]).arg(&file), 3);
    (0..2).for_each(|server| second.restart(server));

    class.organiser.come_back(second.addresses[0]);
    class.players.iter_mut().for_each(|player| _ = player.come_back(second.addresses[1]));
    let mut game = class.players[alone].sit(1);
    game.place("A1-A2");
    game.until(|event| matches!(event, Event::Placed { seat: Seat::Two, .. }));
    class.resign(1, &games);
    let last = class.after_round();
    assert_eq!(
        (last.stage, last.standings.iter().map(|row| row.wins).collect()),
        (Stage::Over, vec![1, 0, 0])
    );
}

#[test]
fn a_tournament_in_which_nothing_happens_is_deleted_and_its_screen_is_told() {
    let world = World::single(&["--keep=2s"]);
    let mut organiser = Class::of(&world, &[], 1).organiser;
    assert_eq!(organiser.problem(), Problem::Gone);
    let again = Intent::Attend { token: organiser.token, code: organiser.board.code };
    assert_eq!(hello(world.addresses[0], again).goodbye(), Problem::Removed);
    succeeds(&mut command(&world, &["backup", "copy"]), 0);
}
