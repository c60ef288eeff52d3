// SPDX-License-Identifier: MIT
//! Each method against plain enumeration, and against the others where that would take too long.

use proptest::prelude::*;
use rand::RngExt;
use rand::seq::IteratorRandom;
use seabattle_rules::{CellSet, Fit, Fleet, Observation, Preset, Rules, Sea, Ship, Shot, Strike, seeded};
use seabattle_testkit::{cases, rules_up_to};

use crate::sweep::Budget;
use crate::tally::Tally;
use crate::{Evidence, Odds, enumeration, sampling, sweep};

const UNLIMITED: Budget = Budget { bytes: usize::MAX, work: u64::MAX };

/// A sea after some random moves at a random fleet. Where there are weapons, some moves are a sonar's or chart water.
fn after_shots(rules: Rules, shots: usize, seed: u64) -> Sea {
    let (rng, mut sea) = (&mut seeded(seed), Sea::new(rules));
    let fleet = Fleet::random(&rules, rng);
    for _ in 0..shots {
        let Some(cell) = sea.untried().iter().choose(rng) else { break };
        let echo = sea.cover(Strike::Sonar(cell)).intersects(fleet.cells());
        match if rules.weapons().is_none() { 0 } else { rng.random_range(0..4) } {
            1 | 2 => sea.observe(Observation::Sonar { cell, echo }).unwrap(),
            3 if !fleet.cells().contains(cell) => sea.chart(cell).unwrap(),
            _ => _ = sea.fire_at(&fleet, cell),
        }
    }
    sea
}

/// Tries every layout, and keeps those that give every observation.
fn enumerate(sea: &Sea, ships: &mut Vec<Ship>, tally: &mut Tally) {
    let rules = sea.rules();
    if let Some(&length) = rules.lengths().get(ships.len()) {
        let claimed: CellSet = ships.iter().map(|ship| ship.claim(rules.contact())).collect();
        for ship in Ship::all_within(rules.cells() - claimed - sea.misses(), length) {
            if ships.last().is_none_or(|&last| last.length() > length || last < ship) {
                ships.push(ship);
                enumerate(sea, ships, tally);
                ships.pop();
            }
        }
    } else if let Some(fleet) = numbered(sea, ships).filter(|fleet| sea.is_true_of(fleet)) {
        tally.layouts += 1;
        tally.credit(fleet.cells(), 1);
    }
}

/// Gives each number that an answer names to the ship on that answer's cell, and the other numbers in order.
fn numbered(sea: &Sea, ships: &[Ship]) -> Option<Fleet> {
    let mut ships = ships.to_vec();
    for &Shot { cell, answer } in sea.shots() {
        if let Some(ship) = answer.ship() {
            let struck = ships.iter().position(|it| it.cells().contains(cell))?;
            (ships[struck].length() == ships[ship].length()).then(|| ships.swap(struck, ship))?;
        }
    }
    Fleet::new(sea.rules(), &ships).ok()
}

fn swept(sea: &Sea) -> Tally {
    sweep::count(&Evidence::of(sea), UNLIMITED, &mut |_| ()).unwrap()
}

fn enumerated(sea: &Sea) -> Tally {
    enumeration::count(&Evidence::of(sea), &mut |_| ())
}

proptest! {
    #![proptest_config(cases(600))]

    #[test]
    fn both_counts_agree_with_plain_enumeration(
        rules in prop_oneof![rules_up_to(4, 6), rules_up_to(6, 3), rules_up_to(15, 2)],
        shots in prop_oneof![0..6_usize, 0..20_usize],
        seed: u64,
    ) {
        prop_assume!(!rules.is_drawn() || rules.size().longer_side() <= 4);
        let (sea, mut expected) = (after_shots(rules, shots, seed), Tally::default());
        enumerate(&sea, &mut Vec::new(), &mut expected);
        prop_assert_eq!(&enumerated(&sea), &expected);
        prop_assert_eq!(&swept(&sea), &expected);
        prop_assert!(matches!(sea.fit(), Fit::Found(fleet) if sea.is_true_of(&fleet)));
    }
}

proptest! {
    #![proptest_config(cases(60))]

    #[test]
    fn the_counts_agree_on_larger_seas(rules in rules_up_to(7, 6), shots in 0..30_usize, seed: u64) {
        let sea = after_shots(rules, shots, seed);
        prop_assert_eq!(enumerated(&sea), swept(&sea));
    }
}

#[test]
fn estimates_come_close_to_the_count() {
    for (rules, shots, seed) in [
        ("russian", 30, 1),
        ("russian", 45, 2),
        ("salvo", 25, 3),
        ("arsenal", 16, 4),
        ("boxed weapons=sonar", 12, 5),
        ("classic size=12x7 contact=corners sinking=silent weapons=sonar", 20, 6),
    ] {
        let sea = after_shots(rules.parse().unwrap(), shots, seed);
        let exact = Odds::exact(&sea, &mut |_| ()).unwrap();
        let estimate = sampling::estimate(&Evidence::of(&sea), 200_000).unwrap();
        assert!(!estimate.is_exact());
        assert!((estimate.layouts() as f64 / exact.layouts() as f64 - 1.0).abs() < 0.02, "{rules}");
        for cell in sea.rules().cells() {
            assert!((estimate.chance(cell) - exact.chance(cell)).abs() < 0.02, "{rules} {cell}");
        }
    }
}

#[test]
fn counts_beyond_16_and_64_bits_do_not_wrap() {
    for rules in
        ["classic size=15 fleet=3,2,1", "console size=15 fleet=2,2,2,1", "classic size=15x7 fleet=3,2,2"]
    {
        let sea = Sea::new(rules.parse().unwrap());
        assert_eq!(enumerated(&sea), swept(&sea), "{rules}");
    }
    let boats = Sea::new(format!("classic size=15 fleet={}", ["1"; 15].join(",")).parse().unwrap());
    assert_eq!(swept(&boats).layouts, (1..=15).fold(1, |ways, boat| ways * (226 - boat) / boat));
}

#[test]
fn a_sweep_gives_up_when_memory_or_work_runs_out() {
    let sea = Sea::new(Preset::Russian.rules());
    for budget in [Budget { bytes: 1 << 20, ..UNLIMITED }, Budget { work: 1 << 20, ..UNLIMITED }] {
        assert_eq!(sweep::count(&Evidence::of(&sea), budget, &mut |_| ()), None);
    }
}
