// SPDX-License-Identifier: MIT
//! Real processes fail in the middle of many games. No acknowledged move is lost or doubled, no game forks, and
//! every game is finished.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread::{self, sleep};
use std::time::Duration;

use rand::RngExt;
use seabattle_protocol::{ClientMessage, Code, Event, Intent, Problem, Request, Seat, ServerMessage};
use seabattle_rules::seeded;
use seabattle_session::{Address, Meeting};
use tokio::sync::Notify;

use crate::player::Player;
use crate::proxy::Proxy;
use crate::raw::{Duel, Raw, fire, terms};
use crate::world::{World, eventually, get};

const GAMES: u64 = 16;
const RULES: [&str; 4] = ["classic", "russian", "salvo", "boats"];
/// The faults are spread over so many volleys. The games have about twice as many.
const VOLLEYS: usize = 800;

fn play_game(server: &Address, number: u64, volleys: &AtomicUsize) -> (Code, Vec<Event>) {
    let terms = terms(RULES[number as usize % RULES.len()]);
    let mut host = Player::new(Meeting::Invite { server: server.clone(), terms, name: None });
    while host.client.invitation().is_none() {
        host.listen();
    }
    let (invitation, watching) = (host.client.invitation().unwrap(), host.client.watching_link().unwrap());
    thread::scope(|scope| {
        let guest =
            scope.spawn(|| Player::new(Meeting::Join { invitation, name: None }).finish(number, volleys));
        let events = host.finish(GAMES + number, volleys);
        assert_eq!(events, guest.join().unwrap(), "the game forked");
        (watching.code, events)
    })
}

/// Plays the games through a balancer, with `count` faults at random moments, and then checks the store.
fn survives(mut world: World, count: usize, mut fault: impl FnMut(&mut World, &Notify, usize)) {
    let (cut, volleys, mut rng) = (Arc::new(Notify::new()), AtomicUsize::new(0), seeded(1));
    let balancer = Proxy::balancer(world.addresses, cut.clone());
    let server: Address = balancer.address.to_string().parse().unwrap();
    let games: Vec<_> = thread::scope(|scope| {
        let (server, volleys) = (&server, &volleys);
        let games: Vec<_> =
            (0..GAMES).map(|number| scope.spawn(move || play_game(server, number, volleys))).collect();
        for number in 0..count {
            // The first comes while games are still being opened and joined.
            let moment =
                (number * VOLLEYS / count).saturating_sub(rng.random_range(0..VOLLEYS / count)).max(1);
            eventually("play goes on", || volleys.load(Ordering::Relaxed) >= moment);
            fault(&mut world, &cut, number);
        }
        games.into_iter().map(|game| game.join().unwrap()).collect()
    });
    world.restart(0);
    for (code, events) in games {
        let mut watcher = Raw::hello(world.addresses[0], Intent::Watch { code });
        assert_eq!((watcher.welcome().seat, watcher.events()), (None, events));
    }
}

#[test]
fn games_survive_kill_9_of_their_server() {
    survives(World::single(&[]), 12, |world, _, _| world.restart(0));
}

#[test]
fn games_survive_connections_cut_at_random() {
    survives(World::single(&[]), 50, |_, cut, number| (0..=number % 4).for_each(|_| cut.notify_one()));
}

#[cfg(target_os = "linux")]
#[test]
fn games_survive_a_disk_that_takes_no_more() {
    survives(World::single(&[]), 4, |world, _, number| {
        // With some room left, a commit is cut off in the middle.
        let written = world.home.path().join("server.sqlite-wal").metadata().unwrap().len();
        world.limit_file_size(if number % 2 == 0 { written + 10_000 } else { 0 });
        sleep(Duration::from_millis(400));
        world.limit_file_size(rlimit::INFINITY);
    });
}

#[cfg(target_os = "linux")]
#[test]
fn a_move_that_cannot_be_stored_is_refused_untold_and_can_be_made_again() {
    let world = World::single(&[]);
    let mut duel = Duel::placed(&world, None);
    let first = duel.first;
    world.limit_file_size(0);
    assert_eq!(duel.seat(first).ask(fire(0, "A1")).refusal(), Problem::StoreFailed);
    let mut returning = Raw::hello(world.addresses[0], duel.resume(first));
    assert_eq!((returning.welcome().seat, returning.events().len()), (Some(first), 3));
    duel.seat(first.other()).has_no_news();
    world.limit_file_size(rlimit::INFINITY);
    assert_eq!(duel.play(first, fire(0, "A1")).len(), 1);
}

#[test]
fn games_survive_kill_9_of_either_server_in_a_cluster() {
    survives(World::cluster(&[]), 6, |world, _, number| world.restart(number % 2));
}

#[test]
fn games_survive_a_crash_of_postgres() {
    survives(World::cluster(&[]), 3, |world, _, _| {
        let postgres = world.postgres.as_ref().unwrap();
        postgres.crash().unwrap();
        assert!(get(world.addresses[0], "/health").starts_with("HTTP/1.1 503"));
        postgres.resume().unwrap();
    });
}

/// PostgreSQL gives up when it cannot write its log, and stays down until its operator has made room.
#[cfg(target_os = "linux")]
#[test]
fn games_survive_a_disk_that_takes_no_more_under_postgres() {
    survives(World::cluster(&[]), 2, |world, _, _| {
        let postgres = world.postgres.as_ref().unwrap();
        postgres.refuse_writes().unwrap();
        eventually("it gives up", || !postgres.is_running());
        assert!(get(world.addresses[0], "/health").starts_with("HTTP/1.1 503"));
        postgres.resume().unwrap();
    });
}

#[test]
fn games_survive_a_server_that_freezes_and_wakes_with_stale_games() {
    survives(World::cluster(&["--silence=3s"]), 2, |world, _, number| {
        world.servers[number].signal("STOP").unwrap();
        // Long enough for its clients to give up on it, and to play on through the other.
        sleep(Duration::from_secs(4));
        world.servers[number].signal("CONT").unwrap();
    });
}

/// As after a failover to a replica that was behind.
#[test]
fn a_move_that_postgres_has_lost_is_forgotten_by_both_servers() {
    let world = World::cluster(&[]);
    let (postgres, mut duel) = (world.postgres.as_ref().unwrap(), Duel::placed(&world, None));
    duel.play(duel.first, fire(0, "A1"));
    let lose = "DELETE FROM moves WHERE text LIKE '%fire%'; UPDATE rooms SET version = (SELECT max(version) FROM moves)";
    postgres.execute(lose).unwrap();
    for server in world.addresses {
        eventually("it forgets", || {
            let mut back = Raw::hello(server, duel.resume(duel.first));
            matches!(back.news(), ServerMessage::Welcome(_)) && back.events().len() == 3
        });
    }
}

#[test]
fn a_seat_whose_server_died_is_shown_as_away_and_its_offer_lapses() {
    let mut world = World::cluster(&["--silence=3s"]);
    let mut duel = Duel::placed(&world, None);
    duel.play(Seat::One, Request::Resign);
    duel.seat(Seat::One).send(&ClientMessage::Rematch { game: 0, wanted: true });
    duel.seat(Seat::Two).company_until(|company| company.offer.is_some());
    world.servers[0].kill();
    assert_eq!(duel.seat(Seat::Two).company_until(|company| !company.present[Seat::One]).offer, None);
}

#[test]
fn a_stop_says_goodbye_and_the_game_goes_on_after_it() {
    let mut world = World::single(&[]);
    let mut duel = Duel::placed(&world, None);
    world.servers[0].signal("TERM").unwrap();
    assert_eq!(duel.players.each_mut().map(Raw::goodbye), [Problem::Stopping, Problem::Stopping]);
    assert!(world.servers[0].wait().unwrap().success());
    world.restart(0);
    let mut back = Raw::hello(world.addresses[0], duel.resume(duel.first));
    assert_eq!((back.welcome().seat, back.events().len()), (Some(duel.first), 3));
    assert_eq!(back.ask(fire(0, "A1")).events().len(), 1);
}
