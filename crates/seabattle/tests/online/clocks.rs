// SPDX-License-Identifier: MIT
//! A clock counts only the time in which a player could have moved.

use std::thread::sleep;
use std::time::Duration;

use seabattle_protocol::{Ending, Event, ServerMessage};

use crate::raw::{Duel, Raw, fire};
use crate::world::World;

const CLOCK_SECONDS: u32 = 3;
const OUTAGE: Duration = Duration::from_secs(CLOCK_SECONDS as u64 + 1);

/// The outage outlasts the clock. The player who waits is then told of a new countdown, and the other can still fire.
fn outlasts(mut world: World, outage: impl FnOnce(&mut World, &mut Duel)) {
    let mut duel = Duel::placed(&world, Some(CLOCK_SECONDS));
    outage(&mut world, &mut duel);
    let first = duel.first;
    let told = duel.seat(first.other()).news();
    assert!(
        matches!(told, ServerMessage::Events { countdown: Some(it), .. } if it.seat == first),
        "{told:?}"
    );
    let mut back = Raw::hello(world.addresses[0], duel.resume(first));
    assert_eq!((back.welcome().seat, back.events().len()), (Some(first), 3));
    back.ask(fire(0, "A1"));
    let fired = std::iter::repeat_with(|| back.events()).find(|events| !events.is_empty()).unwrap();
    assert!(matches!(fired[..], [Event::Fired { .. }]), "{fired:?}");
}

#[test]
fn a_clock_does_not_run_while_the_server_is_down() {
    outlasts(World::single(&[]), |world, duel| {
        world.servers[0].kill();
        sleep(OUTAGE);
        world.restart(0);
        let waiting = duel.first.other();
        *duel.seat(waiting) = Raw::hello(world.addresses[0], duel.resume(waiting));
        duel.seat(waiting).welcome();
    });
}

#[test]
fn a_clock_does_not_run_while_the_server_is_frozen() {
    outlasts(World::single(&[]), |world, _| {
        world.servers[0].signal("STOP").unwrap();
        sleep(OUTAGE);
        world.servers[0].signal("CONT").unwrap();
    });
}

#[cfg(target_os = "linux")]
#[test]
fn a_clock_does_not_run_while_the_disk_is_full() {
    outlasts(World::single(&[]), |world, duel| {
        world.limit_file_size(0);
        assert_eq!(
            duel.seat(duel.first).ask(fire(0, "A1")).refusal(),
            seabattle_protocol::Problem::StoreFailed
        );
        sleep(OUTAGE);
        world.limit_file_size(rlimit::INFINITY);
    });
}

#[test]
fn a_clock_still_runs_out_after_an_outage() {
    let mut world = World::single(&[]);
    let duel = Duel::placed(&world, Some(1));
    world.restart(0);
    let mut waiting = Raw::hello(world.addresses[0], duel.resume(duel.first.other()));
    waiting.welcome();
    let outcome = std::iter::repeat_with(|| waiting.events()).flatten().find_map(|event| match event {
        Event::Ended { outcome, .. } => Some((outcome.winner, outcome.ending)),
        _ => None,
    });
    assert_eq!(outcome, Some((duel.first.other(), Ending::OutOfTime)));
}
