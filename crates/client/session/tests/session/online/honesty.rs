// SPDX-License-Identifier: MIT
//! A server that cheats is caught.

use seabattle_protocol::{Code, Ending, Event, Fairness, Request, Seat, SocketEvent, Terms, Welcome};
use seabattle_referee::{Entropy, Record, Table};
use seabattle_rules::{Answer, Shot};
use seabattle_session::{Failure, Meeting};

use super::server::{FalseServer, invite, join, table, terms, welcome};
use crate::shell::cell;

fn with_rules(rules: &str) -> Terms {
    Terms::new(rules.parse().unwrap(), None)
}

fn fairness(server: &FalseServer) -> Option<Fairness> {
    server.shell.session.summary()?.fairness
}

fn is_caught(server: &FalseServer) -> bool {
    server.has_failed(&Failure::Dishonest) && fairness(server).is_none()
}

/// Plays a game that seat one loses after one hit, and tells it as `edit` leaves it.
fn told(edit: impl FnOnce(&mut Vec<Event>)) -> FalseServer {
    let mut server = FalseServer::in_battle();
    server.shoot("C3 A1 E5 A2");
    let mut events = server.table.events(Some(Seat::One), 3);
    edit(&mut events);
    server.tell_events(3, events);
    server
}

fn call_the_hit_a_miss(events: &mut [Event]) {
    let Event::Fired { shots, .. } = &mut events[0] else { panic!() };
    shots[0].answer = Answer::Miss;
}

#[test]
fn an_honest_game_is_proven() {
    assert_eq!(fairness(&FalseServer::in_battle()), None);
    assert_eq!(fairness(&told(|_| {})), Some(Fairness::Proven));
}

#[test]
fn a_hit_that_was_called_a_miss_shows_when_the_seal_is_opened() {
    assert_eq!(fairness(&told(|events| call_the_hit_a_miss(events))), Some(Fairness::FalseAnswer));
}

#[test]
fn a_ship_moved_to_fit_the_lie_breaks_the_seal() {
    let server = told(|events| {
        call_the_hit_a_miss(events);
        let Some(Event::Ended { fleets, .. }) = events.last_mut() else { panic!() };
        fleets[Seat::Two].as_mut().unwrap().ships = vec!["D1-D2".parse().unwrap()];
    });
    assert_eq!(fairness(&server), Some(Fairness::BrokenSeal));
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
    let mut server = told(|events| call_the_hit_a_miss(events));
    server.catch_up(0);
    assert!(is_caught(&server));

    let mut server = FalseServer::in_battle();
    server.shoot("C3 A1");
    server.catch_up(4);
    assert!(is_caught(&server));
}

#[test]
fn a_seal_cannot_be_swapped_during_a_reload() {
    for (enemy, is_swapped) in [("C3-C4", false), ("D1-D2", true)] {
        let mut server = FalseServer { table: table(terms(), enemy), ..FalseServer::in_battle().reload() };
        server.connect();
        server.catch_up(0);
        assert_eq!(is_caught(&server), is_swapped);
    }
}

#[test]
fn a_server_restored_from_a_backup_is_followed_back() {
    let mut server = FalseServer::in_battle();
    server.shoot("C3 A1");
    server.catch_up(3);
    server.table = table(terms(), "C3-C4");
    server.catch_up(0);
    assert_eq!(server.shell.play().shown().turn(), 0);
    server.resign();
    assert_eq!(fairness(&server), Some(Fairness::Proven));
}

#[test]
fn something_that_is_no_game_server_is_named_so() {
    let mut server = FalseServer::in_battle();
    server.hear(SocketEvent::Frame("<html>".into()));
    assert!(server.has_failed(&Failure::Garbled));
}

#[test]
fn a_welcome_with_other_terms_than_were_asked_is_caught() {
    let quick = Meeting::Quick { server: "localhost".parse().unwrap(), terms: terms() };
    for other in [with_rules("classic size=6 fleet=2"), Terms { clock: Some(30), ..terms() }] {
        let (hosting, seeking) = (FalseServer::meet(invite(terms())), FalseServer::meet(quick.clone()));
        let guest = FalseServer::meet(join(Code::inviting(0))).begun();
        for mut server in [hosting, seeking, guest.reload(), guest] {
            server.table = table(other, "C3-C4");
            server.greet(welcome(other));
            server.catch_up(0);
            server.resign();
            assert!(is_caught(&server), "{other:?}");
        }
    }
}

#[test]
fn a_player_is_not_moved_to_another_seat() {
    for seat in [Some(Seat::Two), None] {
        let mut server = FalseServer::in_battle();
        server.greet(Welcome { seat, ..welcome(terms()) });
        assert!(is_caught(&server));
    }
}

#[test]
fn a_game_that_begins_with_other_rules_than_the_welcome_s_is_caught() {
    for meeting in [invite(terms()), join(Code::inviting(0))] {
        let mut server = FalseServer::meet(meeting);
        server.connect();
        server.table = table(with_rules("classic size=5 fleet=2 turn=again"), "C3-C4");
        server.catch_up(0);
        server.resign();
        assert!(is_caught(&server));
    }
}

#[test]
fn boats_that_settle_with_other_rules_are_caught() {
    for (played, is_honest) in [("boats", true), ("boats turn=again", false), ("boats size=9", false)] {
        let (agreed, entropy) = (with_rules("boats"), Entropy::draw(|bytes| bytes.fill(1)));
        let open = |terms: Terms| Table::open(Record::new(terms.rules, None, entropy));
        let mut server = FalseServer { table: open(agreed), ..FalseServer::meet(invite(agreed)) }.begun();
        server.table = open(with_rules(played));
        let ships = ["A1-A2", "B1-B2", "C1-C2", "D1-D2", "E1-E2"].map(|ship| ship.parse().unwrap());
        for seat in Seat::BOTH {
            server.table.submit(seat, Request::Place { ships: ships.into() }).unwrap();
        }
        server.catch_up(1);
        server.resign();
        assert_eq!(
            (fairness(&server) == Some(Fairness::Proven), is_caught(&server)),
            (is_honest, !is_honest)
        );
    }
}

/// Tells one event when it is seat one's turn, and then an end in which both seals hold.
fn ended_after(terms: Terms, event: Event) -> FalseServer {
    let mut server = FalseServer { table: table(terms, "C3-C4"), ..FalseServer::meet(invite(terms)) }.begun();
    server.table.submit(Seat::Two, Request::Resign).unwrap();
    server.tell_events(3, [vec![event], server.table.events(Some(Seat::One), 3)].concat());
    server
}

#[test]
fn a_shot_out_of_turn_is_caught_though_its_answer_is_true() {
    let shot = |seat| Event::Fired { seat, shots: vec![Shot { cell: cell("E5"), answer: Answer::Miss }] };
    assert_eq!(fairness(&ended_after(terms(), shot(Seat::One))), Some(Fairness::Proven));
    assert!(is_caught(&ended_after(terms(), shot(Seat::Two))));
}

#[test]
fn a_turn_that_is_passed_is_caught_even_under_rules_that_allow_repeats() {
    for terms in [terms(), with_rules("console size=5 fleet=2")] {
        for seat in Seat::BOTH {
            assert!(is_caught(&ended_after(terms, Event::Passed { seat })), "{terms:?} {seat:?}");
        }
    }
}
