// SPDX-License-Identifier: MIT
//! Placing a fleet by taps and keys.

use proptest::prelude::*;
use seabattle_play::PlaceInput::{self, *};
use seabattle_play::{Arrow, Objection, Options, Placing, Play};
use seabattle_protocol::{PerSeat, Seat, View};
use seabattle_rules::{Cell, CellSet, Fleet, PlacementError};

fn cell(text: &str) -> Cell {
    text.parse().expect("a cell")
}

fn after(rules: &str, inputs: &[PlaceInput]) -> Placing {
    let view = View::begin(Some(Seat::One), rules.parse().expect("rule text"), Seat::One, PerSeat::default());
    let mut play = Play::new(view, Options::default(), &[]);
    inputs.iter().for_each(|&input| drop(play.place(input)));
    play.placing().expect("a fleet to place").clone()
}

fn ships(placing: &Placing) -> String {
    placing.draft().ships().map(|ship| ship.to_string()).collect::<Vec<_>>().join(" ")
}

fn tap(at: &str) -> PlaceInput {
    Tap(cell(at))
}

#[test]
fn a_ship_over_the_edge_or_another_stays_in_hand_with_the_reason() {
    for (at, cause, visible) in [("C6", PlacementError::OffTheSea, 1), ("B4", PlacementError::Touches, 2)] {
        let placing = after("junior", &[tap("A1"), tap(at)]);
        assert_eq!((ships(&placing).as_str(), placing.objection()), ("A1-A3", Some(Objection::Place(cause))));
        assert_eq!(placing.ghost().unwrap().cells(6.into()).len(), visible);
    }
}

#[test]
fn a_placed_ship_is_turned_and_moved_by_taps_alone() {
    let rules = "junior fleet=3";
    assert_eq!(ships(&after(rules, &[tap("C2"), tap("C3"), Rotate])), "B3-D3");
    assert_eq!(ships(&after(rules, &[tap("C2"), tap("C2"), tap("C2")])), "C2-E2");
    assert_eq!(ships(&after(rules, &[tap("F1"), tap("F1"), Rotate])), "D1-F1", "it slides in from the edge");
    assert_eq!(ships(&after(rules, &[tap("C2"), tap("C3"), tap("E5")])), "E4-E6");
    assert_eq!(ships(&after(rules, &[tap("C2"), tap("C2"), Point(cell("C3")), tap("C3")])), "C3-C5");
}

#[test]
fn rotating_with_nothing_in_hand_changes_nothing() {
    let rotated = after("classic", &[Random, Rotate, Step(Arrow::Down)]);
    assert_eq!((ships(&rotated), rotated.ghost()), (ships(&after("classic", &[Random])), None));
}

#[test]
fn random_and_clear_let_go_of_a_ship_that_was_picked_up() {
    let random = after("junior", &[tap("A1"), tap("A1"), Random]);
    assert_eq!((random.fleet().unwrap().ships().len(), random.held()), (4, None));
    let cleared = after("junior", &[tap("A1"), tap("C1"), tap("C1"), Clear]);
    assert_eq!((ships(&cleared).as_str(), cleared.ghost(), cleared.held()), ("", None, Some(0)));
    assert_eq!(ships(&after("junior", &[tap("A1"), Clear, Undo])), "A1-A3");
}

#[test]
fn the_fleet_is_not_ready_while_a_ship_is_held_away_from_its_place() {
    let moved = [tap("A1"), tap("A1"), Point(cell("D6"))];
    assert!(after("junior fleet=3", &moved).fleet().is_none());
    assert!(after("junior fleet=3", &[&moved[..], &[Withdraw]].concat()).fleet().is_some());
}

#[test]
fn a_boat_being_drawn_keeps_to_its_line_and_stops_at_another() {
    let (right, down) = (Step(Arrow::Right), Step(Arrow::Down));
    let placing = after(
        "boats",
        &[tap("A4"), tap("C4"), Point(cell("B1")), Put, right, down, right, right, right, Put],
    );
    assert_eq!(ships(&placing), "A4-C4 B1-B3");
    let on_top = after("boats", &[tap("A4"), tap("C4"), Put]);
    assert_eq!(
        (on_top.anchor(), on_top.objection()),
        (None, Some(Objection::Place(PlacementError::Overlaps)))
    );
    assert_eq!(after("boats", &[tap("A1"), tap("B2")]).objection(), Some(Objection::Bent));
}

#[test]
fn a_refused_drag_leaves_no_anchor_for_the_next() {
    let drag = |from, to, is_over_sea| [Grab(cell(from)), Point(cell(to)), Release { is_over_sea }];
    assert_eq!(after("boats", &drag("A1", "B4", true)).objection(), Some(Objection::Bent));
    for first in [drag("A1", "B4", true), drag("A1", "A4", false)] {
        assert_eq!(ships(&after("boats", &[first, drag("H4", "H1", true)].concat())), "H1-H4");
    }
}

#[test]
fn a_dragged_ship_moves_or_goes_back_if_it_is_let_go_off_the_sea() {
    for (is_over_sea, place) in [(true, "D2-D4"), (false, "A1-A3")] {
        let inputs = [tap("A1"), Grab(cell("A2")), Point(cell("D3")), Release { is_over_sea }];
        let placing = after("junior fleet=3", &inputs);
        assert_eq!((ships(&placing).as_str(), placing.fleet().is_some()), (place, true));
    }
}

#[test]
fn a_ship_with_no_room_to_turn_is_tapped_back() {
    let (rules, turned) = ("classic size=3 fleet=3,3", [tap("A1"), tap("B1"), tap("A1"), tap("A1")]);
    assert!(after(rules, &turned).fleet().is_none());
    assert!(after(rules, &[&turned[..], &[tap("A1")]].concat()).fleet().is_some());
}

#[test]
fn undo_is_on_offer_only_while_there_is_something_to_take_back() {
    let can_undo = |inputs| after("boats", inputs).can_undo();
    assert_eq!(
        [&[][..], &[Put], &[Random, Clear], &[Random, Undo]].map(can_undo),
        [false, true, true, false]
    );
}

fn any_input() -> impl Strategy<Value = PlaceInput> {
    let cell = || prop::sample::select(CellSet::sea(10.into()).iter().collect::<Vec<_>>());
    let plain = vec![Withdraw, Pick, Put, Rotate, Undo, Random, Clear, Step(Arrow::Up), Step(Arrow::Right)];
    prop_oneof![
        cell().prop_map(Tap),
        cell().prop_map(Point),
        cell().prop_map(Grab),
        any::<bool>().prop_map(|is_over_sea| Release { is_over_sea }),
        (0..12_usize).prop_map(Select),
        prop::sample::select(plain)
    ]
}

proptest! {
    #![proptest_config(seabattle_testkit::cases(100))]

    #[test]
    fn no_inputs_make_an_illegal_fleet_ready(rules in seabattle_testkit::any_rules(), inputs in prop::collection::vec(any_input(), 0..40)) {
        let placing = after(&rules.to_string(), &inputs);
        prop_assert!(placing.cursor().is_within(rules.size()));
        prop_assert!(placing.fleet().is_none_or(|fleet| Fleet::new(&rules, fleet.ships()).is_ok()));
    }
}
