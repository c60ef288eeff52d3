// SPDX-License-Identifier: MIT
//! A database that any release wrote opens with its game whole, and so do its backups and copies.
//!
//! Each fixture was taken from a killed server. Its players hold the tokens 11… and 22…, both have a ship on A1-A2,
//! and the first to fire has hit A1. In `sqlite-2` some moves are still in the journal, and in `sqlite-3` some are
//! not filed yet.

use std::fs;
use std::path::Path;

use seabattle_protocol::{Ending, Event, Intent, Seat, Token};

use crate::backup::{command, stop, succeeds};
use crate::raw::{Raw, fire};
use crate::world::World;

const FOR_EVER: &[&str] = &["--keep=100years"];
const SQLITE: [&[u8]; 2] =
    [include_bytes!("fixtures/sqlite-2.sqlite"), include_bytes!("fixtures/sqlite-3.sqlite")];
const POSTGRES: [&str; 2] =
    [include_str!("fixtures/postgres-1.sql"), include_str!("fixtures/postgres-2.sql")];

fn on_sqlite(fixture: &[u8]) -> World {
    let mut world = World::single(FOR_EVER);
    stop(&mut world);
    let file = |suffix| world.home.path().join(format!("server.sqlite{suffix}"));
    ["-wal", "-shm"].into_iter().for_each(|suffix| drop(fs::remove_file(file(suffix))));
    fs::write(file(""), fixture).unwrap();
    world
}

fn on_postgres(fixture: &str) -> World {
    let mut world = World::cluster(FOR_EVER);
    stop(&mut world);
    let dump = format!("DROP SCHEMA public CASCADE; CREATE SCHEMA public;\n{fixture}");
    world.postgres.as_ref().unwrap().execute(&dump).unwrap();
    world
}

fn resume(world: &World, seat: Seat) -> (Raw, Vec<Event>) {
    let token = Token([[0x11, 0x22][seat as usize]; 16]);
    let mut player = Raw::hello(world.addresses[seat as usize], Intent::Resume { token });
    player.welcome();
    let events = player.events();
    (player, events)
}

fn plays_on(world: &mut World) {
    (0..world.servers.len()).for_each(|server| world.restart(server));
    let mut players = Seat::BOTH.map(|seat| resume(world, seat));
    let events = players[0].1.clone();
    let [Event::Began { first, .. }, _, _, _, Event::Fired { .. }] = events[..] else { panic!("{events:?}") };
    let last = players[first as usize].0.ask(fire(2, "A2")).events();
    let [_, Event::Ended { outcome, .. }] = last[..] else { panic!("{last:?}") };
    assert_eq!((outcome.winner, outcome.ending), (first, Ending::FleetSunk));
    assert_eq!(players[first.other() as usize].0.events(), last);
    world.restart(0);
    assert_eq!(resume(world, Seat::One).1, [events, last].concat());
    stop(world);
}

/// Each database that it is restored to is in its oldest schema, with a game to set aside.
fn plays_on_from(backup: &Path) {
    for mut world in [on_sqlite(SQLITE[0]), on_postgres(POSTGRES[0])] {
        succeeds(command(&world, &["restore", "--set-aside=before"]).arg(backup), 1);
        plays_on(&mut world);
    }
}

#[test]
fn sqlite_in_each_schema_is_backed_up_as_it_is_and_opened() {
    for fixture in SQLITE {
        let mut world = on_sqlite(fixture);
        succeeds(&mut command(&world, &["backup", "copy"]), 1);
        assert!(fs::read(world.home.path().join("server.sqlite")).unwrap() == fixture);
        plays_on(&mut world);
        plays_on_from(&world.home.path().join("copy"));
    }
}

#[test]
fn postgres_in_each_schema_is_backed_up_as_it_is_and_opened() {
    for (schema, fixture) in (1..).zip(POSTGRES) {
        let mut world = on_postgres(fixture);
        succeeds(&mut command(&world, &["backup", "copy"]), 1);
        let is_unmigrated =
            format!("DO 'BEGIN ASSERT (SELECT max(version) FROM migrations) = {schema}; END'");
        world.postgres.as_ref().unwrap().execute(&is_unmigrated).unwrap();
        plays_on(&mut world);
        plays_on_from(&world.home.path().join("copy"));
    }
}

#[test]
fn sqlite_in_each_schema_is_copied_to_postgres() {
    for fixture in SQLITE {
        let mut world = World::cluster(FOR_EVER);
        fs::write(world.home.path().join("games"), fixture).unwrap();
        let output = command(&world, &["copy-database", "games"]).output().unwrap();
        assert_eq!(output.stdout, b"games copied: 1; already there: 0\n");
        plays_on(&mut world);
    }
}

#[test]
fn a_server_still_on_schema_1_can_neither_read_nor_write_a_migrated_game() {
    let mut world = on_postgres(POSTGRES[0]);
    let statements =
        ["SELECT version, state FROM rooms WHERE id = 1", "UPDATE rooms SET state = '' WHERE id = 0"];
    statements.iter().for_each(|sql| world.postgres.as_ref().unwrap().execute(sql).unwrap());
    world.restart(0);
    for sql in statements {
        let refusal = world.postgres.as_ref().unwrap().execute(sql).unwrap_err().to_string();
        assert!(refusal.contains(r#"column "state""#), "{refusal}");
    }
}
