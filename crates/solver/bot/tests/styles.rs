// SPDX-License-Identifier: MIT

use proptest::prelude::*;
use seabattle_bot::Style;
use seabattle_rules::{Cell, Fleet, Preset, Ship, seeded};

const FLEETS: u64 = 40;

fn is_on_border(cell: Cell) -> bool {
    cell.row().is_multiple_of(9) || cell.column().is_multiple_of(9)
}

/// The percentage of ships of which something holds, given the rest of their fleet.
fn percent(place: &dyn Fn(u64) -> Fleet, holds: &dyn Fn(Ship, &Fleet) -> bool) -> usize {
    let fleets: Vec<Fleet> = (0..FLEETS).map(place).collect();
    let ships = || fleets.iter().flat_map(|fleet| fleet.ships().iter().map(move |&ship| (ship, fleet)));
    100 * ships().filter(|&(ship, fleet)| holds(ship, fleet)).count() / ships().count()
}

#[test]
fn each_style_keeps_its_habit() {
    for rules in [Preset::Russian, Preset::Classic].map(Preset::rules) {
        let share = |style: Style, holds: &dyn Fn(Ship, &Fleet) -> bool| {
            percent(&|seed| style.place(&rules, &mut seeded(seed)), holds)
        };
        let touches_border = |ship: Ship, _: &Fleet| ship.cells().iter().any(is_on_border);
        let is_close = |ship: Ship, fleet: &Fleet| {
            ship.claim(rules.contact()).grown().intersects(fleet.cells() - ship.cells())
        };
        let is_long_and_inland =
            |ship: Ship, _: &Fleet| ship.length() > 2 && !ship.cells().iter().all(is_on_border);
        assert!(share(Style::Shore, &is_long_and_inland) < 25, "{rules}");
        assert!(share(Style::Edges, &touches_border) > 70, "{rules}");
        assert_eq!(share(Style::Inland, &touches_border), 0, "{rules}");
        assert!(share(Style::Huddle, &is_close) > 95, "{rules}");
        let by_chance = percent(&|seed| Fleet::random(&rules, &mut seeded(seed)), &is_close);
        assert!(share(Style::Spread, &is_close) < by_chance * 3 / 4, "{rules}");
    }
}

#[test]
fn a_style_favours_no_side_of_the_sea() {
    let rules = Preset::Russian.rules();
    let place = |seed| Style::Shore.place(&rules, &mut seeded(seed));
    for side in [Cell::row, Cell::column] {
        assert!((35..65).contains(&percent(&place, &|ship, _| side(ship.head()) < 5)));
    }
}

proptest! {
    #![proptest_config(seabattle_testkit::cases(60))]

    #[test]
    fn every_style_gives_a_legal_fleet_under_any_rules(
        rules in seabattle_testkit::any_rules(),
        style in prop::sample::select(Style::ALL.to_vec()),
        seed: u64,
    ) {
        let fleet = style.place(&rules, &mut seeded(seed));
        prop_assert!(Fleet::new(&rules, fleet.ships()).is_ok());
    }
}
