// SPDX-License-Identifier: MIT

use seabattle_protocol::Seat::{One, Two};
use seabattle_protocol::{Ending, Event, Fairness, Mark, Outcome, PerSeat, Refusal, Request, Seat, View};
use seabattle_referee::Table;
use seabattle_rules::{Answer, FleetError};

use crate::{battle, cells, entropy, open, place};

fn fire(table: &mut Table, seat: Seat, at: &str) -> Result<Vec<Answer>, Refusal> {
    let before = table.public().log().len();
    table.submit(seat, Request::Fire { turn: table.public().turn(), cells: cells(at) })?;
    Ok(table.public().log()[before..].iter().map(|logged| logged.shot.answer).collect())
}

#[test]
fn a_hit_keeps_the_turn_only_under_again() {
    for (rules, next) in [("classic fleet=2", Two), ("sail fleet=2", One)] {
        let mut table = battle(rules, "A1-A2");
        fire(&mut table, One, "A1").unwrap();
        assert_eq!(table.public().shooter(), Some(next));
        fire(&mut table, next, "J1").unwrap();
        assert_eq!(table.public().shooter(), Some(next.other()));
    }
}

#[test]
fn tried_and_ringed_cells_are_refused_and_the_turn_is_kept() {
    let mut table = battle("junior fleet=1,1", "A1 F6");
    fire(&mut table, One, "A1").unwrap();
    for at in ["A1", "B2"] {
        assert_eq!(fire(&mut table, One, at), Err(Refusal::Tried { cell: cells(at)[0] }));
    }
    assert_eq!(fire(&mut table, One, "G1"), Err(Refusal::OffTheSea { cell: cells("G1")[0] }));
    assert_eq!(fire(&mut table, Two, "C3"), Err(Refusal::OutOfTurn));
    assert_eq!(table.submit(One, Request::Repeat { turn: 1, cell: cells("A1")[0] }), Err(Refusal::NoRepeats));
    assert_eq!((table.public().shooter(), table.public().score(One).shots), (Some(One), 1));
    assert_eq!(table.view(Some(One)).mark(Two, cells("B2")[0]), Mark::Ring);
}

#[test]
fn a_salvo_is_accepted_whole_and_shrinks_with_the_fleet() {
    let mut table = battle("salvo size=4 fleet=2,1,1", "A1-A2 C1 C3");
    assert_eq!(fire(&mut table, One, "A1 A2"), Err(Refusal::ShotCount { expected: 3 }));
    assert_eq!(fire(&mut table, One, "A1 A2 A1"), Err(Refusal::NamedTwice { cell: cells("A1")[0] }));
    let sunk = |ship| Answer::Sunk { ship, wreck: None };
    assert_eq!(fire(&mut table, One, "A2 D4 A1"), Ok(vec![Answer::Hit, Answer::Miss, sunk(0)]));
    assert_eq!(table.public().shots_due(), 2);
    fire(&mut table, Two, "D1 D2").unwrap();
    assert_eq!(fire(&mut table, One, "C1 C3 D1"), Ok(vec![sunk(1), sunk(2), Answer::Miss]));
    assert_eq!(table.public().outcome(), Some(Outcome { winner: One, ending: Ending::FleetSunk }));
}

#[test]
fn a_sunk_ship_s_cells_are_shown_to_its_owner_but_not_to_the_shooter() {
    let mut table = battle("classic fleet=2,2", "A1-A2 C1-C2");
    for (seat, at) in [(One, "A1"), (Two, "J1"), (One, "A2")] {
        fire(&mut table, seat, at).unwrap();
    }
    let marks = |viewer| {
        cells("A1 A2 C1").into_iter().map(|cell| table.view(Some(viewer)).mark(Two, cell)).collect::<Vec<_>>()
    };
    assert_eq!(marks(One), [Mark::Hit, Mark::Sunk, Mark::Unknown]);
    assert_eq!(marks(Two), [Mark::Sunk, Mark::Sunk, Mark::Ship]);
    assert_eq!(table.view(Some(One)).hulls(Two), []);
}

#[test]
fn the_second_player_places_the_boats_that_the_first_drew() {
    let mut table = open("boats".parse().unwrap());
    assert_eq!(table.submit(Two, place("A1 B1 C1 D1 E1")), Err(Refusal::BoatsNotDrawn));
    assert_eq!(table.submit(One, place("A1")), Err(FleetError::ShipCount { expected: 5 }.into()));
    table.submit(One, place("A1 B1-B8 C1 D1 E1-E2")).unwrap();
    assert_eq!(table.view(Some(Two)).rules().lengths(), [8, 2, 1, 1, 1]);
    assert!(table.submit(Two, place("A1 B1 C1 D1 E1")).is_err());
    assert_eq!(fire(&mut table, One, "A1"), Err(Refusal::FleetsNotPlaced));
    table.submit(Two, place("A1-H1 A2-A3 C3 D4 E5")).unwrap();
    assert_eq!(table.public().shooter(), Some(One));
}

#[test]
fn a_retry_gets_its_first_result_and_a_stale_volley_is_refused() {
    let mut table = battle("sail fleet=3", "A1-A3");
    let request = |at| Request::Fire { turn: 0, cells: cells(at) };
    let first = table.submit(One, request("A1")).unwrap();
    let again = table.submit(One, request("A1")).unwrap();
    assert_eq!((first.is_retry, again.is_retry, &again.events), (false, true, &first.events));
    assert_eq!(table.submit(One, request("A2")), Err(Refusal::StaleTurn { current: 1 }));
    assert_eq!(table.public().log().len(), 1);
}

#[test]
fn resigning_ends_the_game_and_a_rematch_changes_sides() {
    let mut table = battle("classic fleet=2", "A1-A2");
    table.submit(One, Request::Resign).unwrap();
    assert_eq!(table.public().outcome(), Some(Outcome { winner: Two, ending: Ending::Resigned }));
    assert!(table.view(Some(One)).fleet(Two).is_some());
    assert_eq!(fire(&mut table, One, "A1"), Err(Refusal::GameOver));
    let next = table.rematch(entropy());
    assert_eq!((next.record().first, next.record().tally), (Two, PerSeat([0, 1])));
}

#[test]
fn a_viewer_catches_a_false_answer_and_a_moved_fleet() {
    let mut table = battle("classic fleet=2", "A1-A2");
    fire(&mut table, One, "A1").unwrap();
    table.submit(Two, Request::Resign).unwrap();
    let check = |tamper: fn(&mut Event)| {
        let mut events = table.events(Some(One), 0);
        events.iter_mut().for_each(tamper);
        View::of(Some(One), &table.record().rules, &events).unwrap().fairness(Two)
    };
    let lie = |event: &mut Event| {
        if let Event::Fired { shots, .. } = event {
            shots[0].answer = Answer::Miss;
        }
    };
    let slip_away = |event: &mut Event| {
        if let Event::Ended { fleets: PerSeat([_, Some(fleet)]), .. } = event {
            fleet.ships = vec!["A1-B1".parse().unwrap()];
        }
    };
    assert_eq!(check(|_| ()), Some(Fairness::Proven));
    assert_eq!(check(lie), Some(Fairness::FalseAnswer));
    assert_eq!(check(slip_away), Some(Fairness::BrokenSeal));
}
