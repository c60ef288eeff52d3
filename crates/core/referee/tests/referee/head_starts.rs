// SPDX-License-Identifier: MIT
use proptest::prelude::*;
use seabattle_protocol::{Event, Fairness, HeadStart, Refusal, Request, Seat, View};
use seabattle_referee::{Entropy, MoveKind, Record, RecordError, Table};
use seabattle_rules::{CellSet, Rules};

use crate::{advance, cells, entropy, place};

/// Written by format version 2. Never edit a fixture.
const VERSION_2: &str = include_str!("../fixtures/record-v2.json");

fn open(rules: Rules, head_start: HeadStart, seed: u64) -> Table {
    let entropy = Entropy { seeds: seabattle_protocol::PerSeat([seed; 2]), ..entropy() };
    Table::open(Record::new(rules, None, entropy).with_head_start(head_start, entropy))
}

/// Both ships lie on A1 and A2, in a sea of three by three.
fn tiny(head_start: &str, seed: u64) -> Table {
    let rules = "classic size=3 fleet=2".parse().expect("playable rules");
    let mut table = open(rules, head_start.parse().expect("a head start"), seed);
    for seat in Seat::BOTH {
        table.submit(seat, place("A1-A2")).expect("a legal fleet");
    }
    table
}

proptest! {
    #![proptest_config(seabattle_testkit::cases(100))]

    #[test]
    fn true_water_is_charted_for_one_seat_and_everyone_sees_it(
        rules in seabattle_testkit::any_rules(), lead in -110..110, seed: u64,
    ) {
        let head_start = HeadStart::default().with_lead(Seat::One, lead);
        let mut table = open(rules, head_start, seed);
        while advance(&mut table, seed) {}
        let (view, seat) = (table.public(), head_start.seat);
        let (charted, fleet) = (view.sea(seat.other()).before_fire().charted(), view.fleet(seat.other()).unwrap());
        prop_assert_eq!(charted.len(), view.rules().water().min(lead.unsigned_abs() as usize));
        prop_assert!(!charted.intersects(fleet.cells() | view.sea(seat.other()).fired()));
        prop_assert_eq!(view.sea(seat).before_fire().charted(), CellSet::EMPTY);
        prop_assert_eq!(view.sea(seat.other()).before_fire().shots_taken(), 0);
        for viewer in [Some(Seat::One), Some(Seat::Two), None] {
            let told = table.view(viewer);
            prop_assert_eq!(told.sea(seat.other()).before_fire().charted(), charted);
            prop_assert_eq!(told.fairness(seat.other()), Some(Fairness::Proven));
        }
        prop_assert_eq!(table.record().format_version(), if lead == 0 { rules.format_version() } else { 2 });
        let again = Table::from_json(table.record().to_json().as_bytes())?;
        prop_assert_eq!(again.public(), view);
    }
}

#[test]
fn every_pair_of_water_cells_is_drawn_about_equally_often() {
    let mut counts = std::collections::BTreeMap::<Vec<String>, u32>::new();
    for seed in 0..4200 {
        let charted = tiny("2", seed).public().sea(Seat::Two).charted();
        *counts.entry(charted.iter().map(|cell| cell.to_string()).collect()).or_default() += 1;
    }
    // Each of the 21 pairs is expected 200 times, give or take 14.
    assert!(counts.len() == 21 && counts.values().all(|count| (150..=250).contains(count)), "{counts:?}");
}

#[test]
fn charted_water_cannot_be_fired_at_and_its_seed_is_told_to_nobody() {
    let mut table = tiny("7", 123_456_789);
    let fire = Request::Fire { turn: 0, cells: cells("C3") };
    assert_eq!(table.submit(Seat::One, fire).err(), Some(Refusal::Tried { cell: cells("C3")[0] }));
    assert!(table.record().to_json().contains("123456789"));
    for viewer in [Some(Seat::One), Some(Seat::Two), None] {
        assert!(!serde_json::to_string(&table.events(viewer, 0)).unwrap().contains("123456789"));
    }
}

#[test]
fn a_record_whose_chart_is_untrue_is_refused() {
    for chart in ["A1 C3", "C3", "C3 C3", "B1 B2 B3", "C3 D4"] {
        let mut record = tiny("2", 0).record().clone();
        record.moves[2].kind = MoveKind::Chart(cells(chart));
        let refusal = RecordError::IllegalMove { number: 3, cause: Refusal::FalseChart };
        assert_eq!(Table::replay(record).err(), Some(refusal), "{chart}");
    }
}

#[test]
fn the_seal_check_catches_a_table_that_charted_a_ship() {
    let mut table = tiny("1", 0);
    table.submit(Seat::One, Request::Resign).unwrap();
    let mut events = table.events(Some(Seat::One), 0);
    let chart = events.iter_mut().find(|event| matches!(event, Event::Charted { .. })).unwrap();
    *chart = Event::Charted { seat: Seat::One, cells: cells("A2") };
    let view = View::of(Some(Seat::One), &table.record().rules, &events).unwrap();
    assert_eq!(view.fairness(Seat::Two), Some(Fairness::FalseAnswer));
}

#[test]
fn a_version_2_record_opens_whole_and_its_rematch_moves_the_head_start() {
    let mut table = Table::from_json(VERSION_2.as_bytes()).unwrap();
    assert_eq!(table.record().to_json(), VERSION_2);
    assert_eq!(table.public().sea(Seat::One).charted().len(), 3);
    table.submit(Seat::Two, Request::Resign).unwrap();
    assert!(table.rematch(entropy()).public().head_start().lead(Seat::Two) > 3);
}
