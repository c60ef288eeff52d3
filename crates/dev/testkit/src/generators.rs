// SPDX-License-Identifier: MIT
//! Generators that the other crates' property tests share.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use seabattle_rules::{
    Contact, FleetSetting, Hits, MAX_SHIPS, MAX_SIZE, MIN_SIZE, Preset, Rules, Settings, Sinking, Size,
    Stock, TurnRule, VOLLEY_SIZES,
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
    let side = move || MIN_SIZE..=size;
    let oblong = (side(), side()).prop_map(|(columns, rows)| Size { columns, rows });
    let settings = prop_oneof![side().prop_map(Size::square), oblong].prop_flat_map(move |size| {
        let lengths = prop::collection::vec(prop_oneof![1..=3_u8, 1..=size.longer_side()], 1..=ships);
        let fleet = prop_oneof![1 => Just(FleetSetting::Drawn), 9 => lengths.prop_map(FleetSetting::Lengths)];
        let named_turn = select(&[TurnRule::One, TurnRule::Again, TurnRule::Salvo][..]);
        let turn = prop_oneof![4 => named_turn, 1 => VOLLEY_SIZES.prop_map(TurnRule::Volley)];
        let hits = prop_oneof![2 => Just(Hits::Plain), 1 => Just(Hits::Named)];
        let weapons = prop_oneof![Just(Stock::NONE), [0..=3_u8, 0..=2, 0..=2].prop_map(Stock)];
        (select(Preset::ALL), fleet, select(Contact::ALL), turn, select(Sinking::ALL), hits, weapons)
            .prop_map(move |(base, fleet, contact, turn, sinking, hits, weapons)| {
                let weapons = if turn.is_volley() { Stock::NONE } else { weapons };
                Settings { base, size, fleet, contact, turn, sinking, hits, weapons }
            })
    });
    settings.prop_filter_map("the settings must agree and the fleet fit", |settings| settings.try_into().ok())
}
