// SPDX-License-Identifier: MIT
//! A database that an earlier release wrote opens with its game whole.
//!
//! Each fixture was taken from a killed server. Its players hold the tokens 11… and 22…, both have a ship on A1-A2,
//! and the first to fire has hit A1.

use std::fs;

use seabattle_protocol::{Ending, Event, Intent, Seat, Token};
use seabattle_testkit::Process;

use crate::raw::{Raw, fire};
use crate::world::World;

const FOR_EVER: &[&str] = &["--keep=100years"];

fn plays_on(mut world: World) {
    world.restart(0);
    let mut players = [0x11, 0x22].map(|byte| {
        let mut player = Raw::hello(world.addresses[0], Intent::Resume { token: Token([byte; 16]) });
        player.welcome();
        player
    });
    let [events, _] = players.each_mut().map(Raw::events);
    let [Event::Began { first, .. }, _, _, _, Event::Fired { .. }] = events[..] else { panic!("{events:?}") };
    let last = players[usize::from(first == Seat::Two)].ask(fire(2, "A2")).events();
    let [_, Event::Ended { outcome, .. }] = last[..] else { panic!("{last:?}") };
    assert_eq!((outcome.winner, outcome.ending), (first, Ending::FleetSunk));
}

#[test]
fn sqlite_in_schema_2_with_moves_still_in_its_journal() {
    let mut world = World::single(FOR_EVER);
    world.servers[0].kill();
    let file = |suffix| world.home.path().join(format!("server.sqlite{suffix}"));
    ["-wal", "-shm"].into_iter().for_each(|suffix| drop(fs::remove_file(file(suffix))));
    fs::write(file(""), include_bytes!("fixtures/sqlite-2.sqlite")).unwrap();
    plays_on(world);
}

#[test]
fn postgres_in_schema_1() {
    let mut world = World::cluster(FOR_EVER);
    world.servers.iter_mut().for_each(Process::kill);
    let dump = concat!(
        "DROP SCHEMA public CASCADE; CREATE SCHEMA public;\n",
        include_str!("fixtures/postgres-1.sql")
    );
    world.postgres.as_ref().unwrap().execute(dump).unwrap();
    plays_on(world);
}
