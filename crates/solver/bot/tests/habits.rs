// SPDX-License-Identifier: MIT

use proptest::prelude::*;
use seabattle_bot::{Habits, PastGame, Style, fire_knowing, place, place_knowing};
use seabattle_protocol::{Computer, Level};
use seabattle_rules::{Cell, Fleet, Preset, Rules, Sea, seeded};

const fn admiral(seed: u64) -> Computer {
    Computer { level: Level::Admiral, seed }
}

/// A game of someone who fires in reading order.
fn past(rules: Rules, fleet: &Fleet) -> PastGame {
    PastGame { rules, fleet: fleet.ships().to_vec(), shots: rules.cells().iter().collect() }
}

fn attack(habits: &Habits, rules: Rules, fleet: &Fleet, seed: u64) -> Sea {
    let mut sea = Sea::new(rules);
    while !sea.is_cleared() {
        sea.fire_at(fleet, fire_knowing(admiral(seed), habits, &sea, 1)[0]).expect("an untried cell");
    }
    sea
}

#[test]
fn a_fleet_that_is_used_again_is_soon_sunk_and_a_new_one_still_is() {
    let rules = Preset::Russian.rules();
    let [favourite, other] = [1, 2].map(|seed| Fleet::random(&rules, &mut seeded(seed)));
    let habits = Habits::learn(&rules, &vec![past(rules, &favourite); 3]);
    assert!(attack(&habits, rules, &favourite, 0).misses().len() < 5);
    assert!(attack(&habits, rules, &other, 0).is_cleared());
}

#[test]
fn a_steady_style_is_expected_from_the_first_shot() {
    let rules = Preset::Classic.rules();
    let games: Vec<_> =
        (0..10).map(|seed| past(rules, &Style::Edges.place(&rules, &mut seeded(seed)))).collect();
    let is_on_border = |habits: &Habits| {
        let first: Cell = fire_knowing(admiral(0), habits, &Sea::new(rules), 1)[0];
        first.row().is_multiple_of(9) || first.column().is_multiple_of(9)
    };
    assert!(is_on_border(&Habits::learn(&rules, &games)) && !is_on_border(&Habits::default()));
}

#[test]
fn the_admiral_hides_where_the_player_looks_last() {
    for rules in [Preset::Russian, Preset::Classic].map(Preset::rules) {
        let habits = Habits::learn(&rules, &vec![past(rules, &place(admiral(0), &rules)); 10]);
        let fleets = (0..30).map(|seed| place_knowing(admiral(seed), &habits, &rules));
        let smallest = fleets.filter_map(|fleet| fleet.ships().last().copied());
        let in_top_half = smallest.filter(|ship| ship.head().row() < 5).count();
        assert!(in_top_half < 6, "{rules}: {in_top_half}");
    }
}

#[test]
fn only_the_latest_games_in_the_same_kind_of_sea_count() {
    let [russian, classic] = [Preset::Russian, Preset::Classic].map(Preset::rules);
    let games: Vec<_> = (0..20).map(|seed| past(russian, &place(admiral(seed), &russian))).collect();
    let habits = Habits::learn(&russian, &games);
    assert_eq!(habits, Habits::learn(&russian, &games[20 - Habits::MOST_GAMES..]));
    assert_eq!(["A1", "J10"].map(|cell| habits.first_looks()[cell.parse().unwrap()]), [100, 0]);
    assert_eq!(Habits::learn(&classic, &games), Habits::default());
    let fleet = place_knowing(admiral(1), &habits, &classic);
    assert_eq!(fleet, place(admiral(1), &classic));
    assert_eq!(attack(&habits, classic, &fleet, 1), attack(&Habits::default(), classic, &fleet, 1));
}

#[test]
fn notes_that_no_game_could_have_left_do_no_harm() {
    let rules = Preset::Junior.rules();
    for size in ["6", "0", "\"200x1\""] {
        let fleets = r#"[[], ["A1-A15"], ["A1-A3", "A1-A3", "A2"], ["A1"], ["B1-B6", "F6"]]"#;
        let notes = format!(r#"{{"size": {size}, "contact": "apart", "fleets": {fleets}, "looks": [255]}}"#);
        let habits: Habits = serde_json::from_str(&notes).unwrap();
        attack(&habits, rules, &place_knowing(admiral(0), &habits, &rules), 0);
        assert!(
            rules.cells().iter().all(|it| habits.hiding_places()[it].max(habits.first_looks()[it]) <= 100)
        );
    }
}

proptest! {
    #![proptest_config(seabattle_testkit::cases(20))]

    #[test]
    fn habits_read_back_give_the_same_game(rules in seabattle_testkit::any_rules(), seed: u64) {
        let fleets = Style::ALL.map(|style| style.place(&rules, &mut seeded(seed)));
        let habits = Habits::learn(&rules, &fleets.each_ref().map(|fleet| past(rules, fleet)));
        let read: Habits = serde_json::from_str(&serde_json::to_string(&habits).unwrap()).unwrap();
        let game = |habits| (place_knowing(admiral(seed), habits, &rules), attack(habits, rules, &fleets[0], seed));
        prop_assert_eq!(game(&habits), game(&read));
    }
}
