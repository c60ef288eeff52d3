// SPDX-License-Identifier: MIT
//! A server that cheats is caught.

use seabattle_online::{Failure, SocketEvent, Start};
use seabattle_protocol::{Ending, Event, Fairness, Request, Seat};
use seabattle_rules::Answer;

use crate::scene::{Scene, table};

fn is_caught(scene: &Scene) -> bool {
    scene.game.client().failure() == Some(&Failure::Dishonest)
}

/// Plays a game that seat one loses after one hit, and tells it as `edit` leaves it.
fn told(edit: impl FnOnce(&mut Vec<Event>)) -> Scene {
    let mut scene = Scene::in_battle();
    scene.shoot("C3 A1 E5 A2");
    let mut events = scene.table.events(Some(Seat::One), 3);
    edit(&mut events);
    scene.tell_events(3, events);
    scene
}

fn call_the_hit_a_miss(events: &mut [Event]) {
    let Event::Fired { shots, .. } = &mut events[0] else { panic!() };
    shots[0].answer = Answer::Miss;
}

#[test]
fn an_honest_game_is_proven() {
    assert_eq!(Scene::in_battle().game.fairness(), None);
    assert_eq!(told(|_| {}).game.fairness(), Some(Fairness::Proven));
}

#[test]
fn a_hit_that_was_called_a_miss_shows_when_the_seal_is_opened() {
    assert_eq!(told(|events| call_the_hit_a_miss(events)).game.fairness(), Some(Fairness::FalseAnswer));
}

#[test]
fn a_ship_moved_to_fit_the_lie_breaks_the_seal() {
    let scene = told(|events| {
        call_the_hit_a_miss(events);
        let Some(Event::Ended { fleets, .. }) = events.last_mut() else { panic!() };
        fleets[Seat::Two].as_mut().unwrap().ships = vec!["D1-D2".parse().unwrap()];
    });
    assert_eq!(scene.game.fairness(), Some(Fairness::BrokenSeal));
}

#[test]
fn a_win_that_the_shots_do_not_bear_out_is_caught() {
    assert!(is_caught(&told(|events| drop(events.drain(1..4)))));
    assert!(is_caught(&told(|events| {
        let Some(Event::Ended { outcome, .. }) = events.last_mut() else { panic!() };
        (outcome.winner, outcome.ending) = (Seat::One, Ending::Resigned);
    })));
}

#[test]
fn an_answer_cannot_be_taken_back_and_events_cannot_be_skipped() {
    let mut scene = told(|events| call_the_hit_a_miss(events));
    scene.catch_up(0);
    assert!(is_caught(&scene));

    let mut scene = Scene::in_battle();
    scene.shoot("C3 A1");
    scene.catch_up(4);
    assert!(is_caught(&scene));
}

#[test]
fn a_seal_cannot_be_swapped_during_a_reload() {
    let ticket = Scene::in_battle().ticket.unwrap();
    for (enemy, is_swapped) in [("C3-C4", false), ("D1-D2", true)] {
        let mut scene = Scene { table: table(enemy), ..Scene::new(Start::resume(ticket.clone())) };
        scene.connect();
        scene.catch_up(0);
        assert_eq!(is_caught(&scene), is_swapped);
    }
}

#[test]
fn a_server_restored_from_a_backup_is_followed_back() {
    let mut scene = Scene::in_battle();
    scene.shoot("C3 A1");
    scene.catch_up(3);
    scene.table = table("C3-C4");
    scene.catch_up(0);
    assert_eq!(scene.play().shown().turn(), 0);
    scene.table.submit(Seat::Two, Request::Resign).unwrap();
    scene.catch_up(3);
    assert_eq!(scene.game.fairness(), Some(Fairness::Proven));
}

#[test]
fn something_that_is_no_game_server_is_named_so() {
    let mut scene = Scene::in_battle();
    scene.hear(SocketEvent::Frame("<html>".into()));
    assert_eq!(scene.game.client().failure(), Some(&Failure::Garbled));
}
