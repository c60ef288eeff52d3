// SPDX-License-Identifier: MIT

use proptest::prelude::*;
use seabattle_rules::{Class, Preset, Rules};

use crate::rules;

#[test]
fn every_preset_passes_its_own_checks() {
    for &preset in Preset::ALL {
        assert_eq!(Rules::try_from(preset.settings()), Ok(preset.rules()));
        assert_eq!(preset.rules().to_string(), preset.name());
        assert_eq!(rules(preset.name()).preset(), Some(preset));
    }
}

#[test]
fn rule_text_is_read_as_people_type_it() {
    let typed = rules(" Classic  SIZE = 8, fleet=2, 4 ,3\tturn=again\r\n");
    assert_eq!(typed.to_string(), "classic size=8 fleet=4,3,2 turn=again");
    assert_eq!(typed.preset(), None);
}

#[test]
fn unplayable_rules_name_the_cause() {
    let cases = [
        ("", "preset"),
        ("chess", "preset"),
        ("classic colour=red", "a change is"),
        ("classic size=16", "from 3 to 15"),
        ("classic size=10x2", "from 3 to 15"),
        ("classic size=10x", "from 3 to 15"),
        ("classic turn=10", "from 2 to 9"),
        ("classic weapons=laser:1", "a stock such as"),
        ("classic weapons=bomb:10", "0 to 9 of each"),
        ("classic weapons=bomb:1,bomb:2", "a stock such as"),
        ("boxed sinking=silent", "contradicts hits=named"),
        ("salvo sinking=silent", "contradicts turn=salvo"),
        ("arsenal turn=3", "weapons need turn=one"),
        ("arsenal turn=salvo", "weapons need turn=one"),
        ("classic size=3x5 fleet=5,5,5 contact=corners", "does not fit a sea of 3 by 5"),
        ("classic size=4", "length"),
        ("classic fleet=0", "length"),
        ("classic fleet=a", "ship lengths"),
        ("classic fleet=1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1", "from 1 to 15 ships"),
        ("classic turn=never", "one, again, salvo"),
        ("russian size=6", "does not fit a sea of 6 by 6 with the ships apart"),
        ("boats size=3 contact=apart", "does not fit"),
        // The hardest refusals to prove among all fleets, for each kind of contact.
        ("classic size=9 fleet=9,9,9,9,8,7,7,6,6,6", "does not fit"),
        ("console size=9 fleet=6,6,5,5,4,4,4,3,1,1", "does not fit"),
    ];
    for (text, cause) in cases {
        let error = text.parse::<Rules>().unwrap_err().to_string();
        assert!(error.contains(cause), "{text}: {error}");
    }
}

#[test]
fn a_new_setting_is_printed_in_rule_text_and_needs_the_second_version() {
    let changes = [
        "size=11",
        "size=10x9",
        "fleet=1,1,1,1,1,1,1,1,1,1,1",
        "contact=corners",
        "turn=2",
        "sinking=silent",
        "hits=named",
        "weapons=bomb:1",
    ];
    for text in
        changes.map(|change| format!("classic {change}")).into_iter().chain(["boxed hits=plain".into()])
    {
        assert_eq!((rules(&text).to_string(), rules(&text).format_version()), (text, 2));
    }
    let same = rules("classic size=10X10 turn=1 hits=plain weapons = bomb : 0");
    assert_eq!((same.preset(), same.format_version()), (Some(Preset::Classic), 1));
    assert_eq!(serde_json::json!(same).as_object().map(serde_json::Map::len), Some(6));
    assert!(Preset::ALL.iter().all(|preset| Preset::OFFERED.contains(preset)));
}

#[test]
fn stand_in_boats_shrink_to_fit_a_small_sea() {
    assert_eq!(rules("boats").lengths(), [4, 3, 2, 2, 1]);
    assert_eq!(rules("boats size=3").lengths(), [2, 2, 2, 2, 1]);
}

#[test]
fn ships_take_their_class_from_the_preset() {
    let classes = |text| (0..3).map(|ship| rules(text).class(ship)).collect::<Vec<_>>();
    assert_eq!(classes("classic fleet=6,3,3"), [None, Some(Class::Submarine), Some(Class::Destroyer)]);
    assert_eq!(classes("russian"), [Some(Class::Battleship), Some(Class::Cruiser), Some(Class::Cruiser)]);
    assert_eq!(classes("boats"), [None; 3]);
}

proptest! {
    #![proptest_config(seabattle_testkit::cases(200))]

    #[test]
    fn rules_survive_text_and_json(original in seabattle_testkit::any_rules()) {
        prop_assert_eq!(rules(&original.to_string()), original);
        prop_assert_eq!(serde_json::from_str::<Rules>(&serde_json::to_string(&original)?)?, original);
    }
}
