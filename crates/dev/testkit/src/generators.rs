// SPDX-License-Identifier: MIT
//! Generators that the other crates' property tests share.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use seabattle_rules::{
    Contact, FleetSetting, MAX_SHIPS, MAX_SIZE, MIN_SIZE, Preset, Rules, Settings, Sinking, TurnRule,
};

/// Runs so many cases from a fixed seed, so that a failure repeats on every machine.
pub fn cases(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Any playable rule set: a preset, or any mixture of settings.
pub fn any_rules() -> impl Strategy<Value = Rules> {
    prop_oneof![
        1 => select(Preset::ALL).prop_map(Preset::rules),
        3 => rules_up_to(MAX_SIZE, MAX_SHIPS),
    ]
}

/// Playable rule sets with at most this sea and this many ships (five, if they are drawn).
pub fn rules_up_to(size: u8, ships: usize) -> impl Strategy<Value = Rules> {
    let settings = (MIN_SIZE..=size).prop_flat_map(move |size| {
        let lengths = prop::collection::vec(prop_oneof![1..=3_u8, 1..=size], 1..=ships);
        let fleet = prop_oneof![1 => Just(FleetSetting::Drawn), 9 => lengths.prop_map(FleetSetting::Lengths)];
        (select(Preset::ALL), fleet, select(Contact::ALL), select(TurnRule::ALL), select(Sinking::ALL))
            .prop_map(move |(base, fleet, contact, turn, sinking)| Settings {
                base,
                size,
                fleet,
                contact,
                turn,
                sinking,
            })
    });
    settings.prop_filter_map("the fleet must fit", |settings| settings.try_into().ok())
}
