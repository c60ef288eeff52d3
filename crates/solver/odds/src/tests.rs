// SPDX-License-Identifier: MIT
//! Each method against plain enumeration, and against the others where that would take too long.

use proptest::prelude::*;
use rand::seq::IteratorRandom;
use seabattle_rules::{Answer, CellSet, Fleet, Preset, Rules, Sea, Ship, seeded};
use seabattle_testkit::{cases, rules_up_to};

use crate::tally::Tally;
use crate::{Evidence, enumeration, sampling, sweep};

/// A sea after some random shots at a random fleet.
fn after_shots(rules: Rules, shots: usize, seed: u64) -> Sea {
    let (rng, mut sea) = (&mut seeded(seed), Sea::new(rules));
    let fleet = Fleet::random(&rules, rng);
    for _ in 0..shots {
        sea.untried().iter().choose(rng).and_then(|cell| sea.fire_at(&fleet, cell));
    }
    sea
}

/// Tries every layout, and keeps those that answer each shot as it was answered.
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
        return;
    }
    let fleet = Fleet::new(rules, ships).unwrap();
    let mut replay = Sea::new(*rules);
    let heard = |answer| match answer {
        Answer::Sunk { ship, wreck } => Answer::Sunk { ship: rules.lengths()[ship].into(), wreck },
        other => other,
    };
    let mut agrees =
        |cell, answer| replay.fire_at(&fleet, cell).map(|shot| heard(shot.answer)) == Some(heard(answer));
    if sea.shots().iter().all(|shot| agrees(shot.cell, shot.answer)) {
        tally.layouts += 1;
        tally.credit(fleet.cells(), 1);
    }
}

fn swept(sea: &Sea) -> Tally {
    sweep::count(&Evidence::of(sea), usize::MAX, &mut |_| ()).unwrap()
}

fn enumerated(sea: &Sea) -> Tally {
    enumeration::count(&Evidence::of(sea), &mut |_| ())
}

proptest! {
    #![proptest_config(cases(400))]

    #[test]
    fn both_counts_agree_with_plain_enumeration(
        rules in prop_oneof![rules_up_to(4, 6), rules_up_to(6, 3), rules_up_to(10, 2)],
        shots in 0..20_usize,
        seed: u64,
    ) {
        prop_assume!(!rules.is_drawn() || rules.size() <= 4);
        let (sea, mut expected) = (after_shots(rules, shots, seed), Tally::default());
        enumerate(&sea, &mut Vec::new(), &mut expected);
        prop_assert_eq!(&enumerated(&sea), &expected);
        prop_assert_eq!(&swept(&sea), &expected);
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
    for (preset, shots, seed) in [(Preset::Russian, 30, 1), (Preset::Russian, 45, 2), (Preset::Salvo, 25, 3)]
    {
        let sea = after_shots(preset.rules(), shots, seed);
        let exact = if preset == Preset::Russian { swept(&sea) } else { enumerated(&sea) }.odds().unwrap();
        let estimate = sampling::estimate(&Evidence::of(&sea), 200_000).unwrap();
        assert!(!estimate.is_exact());
        assert!((estimate.layouts() as f64 / exact.layouts() as f64 - 1.0).abs() < 0.02, "{preset:?}");
        for cell in sea.rules().cells() {
            assert!((estimate.chance(cell) - exact.chance(cell)).abs() < 0.02, "{preset:?} {cell}");
        }
    }
}

#[test]
fn a_sweep_gives_up_when_memory_runs_out() {
    let sea = Sea::new(Preset::Russian.rules());
    assert_eq!(sweep::count(&Evidence::of(&sea), 1 << 20, &mut |_| ()), None);
}
