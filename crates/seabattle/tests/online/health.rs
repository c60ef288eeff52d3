// SPDX-License-Identifier: MIT
//! `/health` says whether moves can be stored.

use seabattle_protocol::Problem;

use crate::raw::{Duel, fire};
use crate::world::{World, eventually, get};

fn answers(world: &World, status: u16) -> bool {
    get(world.addresses[0], "/health").starts_with(&format!("HTTP/1.1 {status}"))
}

#[cfg(target_os = "linux")]
#[test]
fn health_follows_a_full_disk_with_nobody_playing() {
    let world = World::single(&[]);
    assert!(answers(&world, 200));
    world.limit_file_size(0);
    eventually("it is ill", || answers(&world, 503));
    world.limit_file_size(rlimit::INFINITY);
    eventually("it is well", || answers(&world, 200));
}

#[test]
fn health_follows_a_postgres_that_only_reads() {
    let world = World::cluster(&[]);
    let postgres = world.postgres.as_ref().unwrap();
    for (setting, status) in [("on", 503), ("off", 200)] {
        postgres.configure(&format!("default_transaction_read_only = {setting}")).unwrap();
        postgres.execute("SELECT pg_reload_conf()").unwrap();
        eventually("health follows", || answers(&world, status));
    }
}

#[test]
fn health_fails_with_the_moves_even_if_a_trial_write_works() {
    let world = World::cluster(&[]);
    let (postgres, mut duel) = (world.postgres.as_ref().unwrap(), Duel::placed(&world, None));
    let (first, server) = (duel.first, world.addresses[duel.first as usize]);
    let refuse_moves = "
        CREATE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END';
        CREATE TRIGGER refuse BEFORE UPDATE OF version ON rooms FOR EACH ROW EXECUTE FUNCTION refuse()";
    postgres.execute(refuse_moves).unwrap();
    eventually("it is ill", || {
        assert_eq!(duel.seat(first).ask(fire(0, "A1")).refusal(), Problem::StoreFailed);
        get(server, "/health").starts_with("HTTP/1.1 503")
    });
    postgres.execute("DROP TRIGGER refuse ON rooms").unwrap();
    eventually("it is well", || get(server, "/health").starts_with("HTTP/1.1 200"));
}
