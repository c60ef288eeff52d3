// SPDX-License-Identifier: MIT

use std::collections::{HashMap, HashSet};

use proptest::prelude::*;
use seabattle_rules::{Contact, Draft, Fleet, FleetSetting, PlacementError, Preset, Rules, Settings, seeded};

use crate::{all_layouts, rules, ships};

#[test]
fn each_refusal_has_a_reason() {
    let mut draft = Draft::new(rules("console size=8"));
    draft.put(0, ships("A1-A5")[0]).unwrap();
    let cases = [
        ("C1-C3", PlacementError::WrongLength { expected: 4 }),
        ("C6-C9", PlacementError::OffTheSea),
        ("A3-D3", PlacementError::Overlaps),
        ("B6-E6", PlacementError::Touches),
    ];
    for (ship, cause) in cases {
        assert_eq!(draft.put(1, ships(ship)[0]), Err(cause));
    }
    assert_eq!(draft.put(0, ships("A2-A6")[0]), Ok(()), "a ship is no obstacle to itself");
    assert_eq!(draft.finish(), None);
}

#[test]
fn drawn_boats_settle_the_lengths() {
    let boats = rules("boats");
    let fleet = Fleet::new(&boats, &ships("A1 B1-B8 C1-C2 D1 E1-E6")).unwrap();
    assert_eq!(boats.settled_by(&fleet).lengths(), [8, 6, 2, 1, 1]);
    assert!(Fleet::new(&boats.settled_by(&fleet), &ships("A1 B1-B7 C1-C2 D1 E1-E6")).is_err());
}

#[test]
fn filling_keeps_placed_ships_or_changes_nothing() {
    let mut draft = Draft::new(rules("junior size=3 fleet=3,1"));
    draft.put(0, ships("B1-B3")[0]).unwrap();
    let blocked = draft.clone();
    assert!(!draft.can_be_finished() && !draft.fill(&mut seeded(1)));
    assert_eq!(draft, blocked);

    draft.put(0, ships("A1-A3")[0]).unwrap();
    assert!(draft.fill(&mut seeded(1)));
    assert_eq!(draft.finish().unwrap().ships()[0], ships("A1-A3")[0]);
}

#[test]
fn random_fleets_are_uniform_over_all_layouts() {
    for text in ["classic size=4 fleet=3,2", "russian size=4 fleet=2,1,1"] {
        let (rules, rng) = (rules(text), &mut seeded(1));
        let mut seen: HashMap<_, f64> = all_layouts(&rules).into_iter().map(|layout| (layout, 0.0)).collect();
        let (layouts, each) = (seen.len(), 100);
        for _ in 0..layouts * each {
            *seen.get_mut(Fleet::random(&rules, rng).ships()).expect("a legal layout") += 1.0;
        }
        let chi_squared: f64 = seen.values().map(|count| (count - each as f64).powi(2) / each as f64).sum();
        let freedom = (layouts - 1) as f64;
        assert!((chi_squared - freedom).abs() < 4.0 * (2.0 * freedom).sqrt(), "{text}: χ² {chi_squared}");
    }
}

#[test]
fn tight_fleets_are_placed_and_vary() {
    for text in
        ["classic fleet=10,10,10,10,10,10,10,10,10,9", "russian size=7", "console fleet=10,10,10,10,10"]
    {
        let rules = rules(text);
        let fleets: HashSet<_> = (0..4).map(|seed| Fleet::random(&rules, &mut seeded(seed))).collect();
        assert!(fleets.len() > 1, "{text}");
        assert!(fleets.iter().all(|fleet| Fleet::new(&rules, fleet.ships()).is_ok()), "{text}");
    }
}

/// Tries every place for every ship, with none of the real search's shortcuts.
fn fits_plainly(water: seabattle_rules::CellSet, lengths: &[u8], contact: Contact) -> bool {
    lengths.split_first().is_none_or(|(&length, rest)| {
        seabattle_rules::Ship::all_within(water, length)
            .any(|ship| fits_plainly(water - ship.claim(contact), rest, contact))
    })
}

proptest! {
    #![proptest_config(seabattle_testkit::cases(300))]

    #[test]
    fn random_fleets_are_legal(rules in seabattle_testkit::any_rules(), seed: u64) {
        let fleet = Fleet::random(&rules, &mut seeded(seed));
        prop_assert_eq!(Fleet::new(&rules, fleet.ships()), Ok(fleet));
    }

    #[test]
    fn a_fleet_is_refused_only_if_it_cannot_fit(
        size in 4..=5_u8,
        mut lengths in prop::collection::vec(1..=4_u8, 2..=6),
        contact in prop::sample::select(Contact::ALL),
    ) {
        lengths.sort_unstable_by(|a, b| b.cmp(a));
        let fits = fits_plainly(seabattle_rules::CellSet::sea(size.into()), &lengths, contact);
        let settings = Settings { size: size.into(), contact, fleet: FleetSetting::Lengths(lengths), ..Preset::Classic.settings() };
        prop_assert_eq!(Rules::try_from(settings).is_ok(), fits);
    }
}
