// SPDX-License-Identifier: MIT

use proptest::prelude::*;
use seabattle_protocol::{Ending, Fairness, Outcome, Refusal, Seat};
use seabattle_referee::{MAX_RECORD_BYTES, Move, RecordError, Table};
use seabattle_rules::UncheckedRulesError;

use crate::{advance, open};

/// Written by format version 1. Never edit a fixture: add one for each new version.
const VERSION_1: &str = include_str!("../fixtures/record-v1.json");

fn refusal(json: &str) -> RecordError {
    Table::from_json(json.as_bytes()).err().expect("a refusal")
}

#[test]
fn a_version_1_record_opens_whole_and_can_be_played_on() {
    let mut table = Table::from_json(VERSION_1.as_bytes()).unwrap();
    assert_eq!(table.record().to_json(), VERSION_1);
    assert_eq!(table.record().players[Seat::One].name.as_ref().unwrap().as_str(), "Маша");
    assert_eq!((table.public().score(Seat::One).hits, table.public().shooter()), (1, Some(Seat::Two)));

    while advance(&mut table, 1) {}
    assert_eq!(table.public().fairness(Seat::Two), Some(Fairness::Proven));
}

#[test]
fn every_kind_of_move_in_version_1_is_read() {
    for (json, winner, ending) in [
        (include_str!("../fixtures/record-v1-salvo.json"), Seat::One, Ending::OutOfTime),
        (include_str!("../fixtures/record-v1-repeat.json"), Seat::Two, Ending::Resigned),
    ] {
        let table = Table::from_json(json.as_bytes()).unwrap();
        assert_eq!(table.record().to_json(), json);
        assert_eq!(table.public().outcome(), Some(Outcome { winner, ending }));
    }
}

#[test]
fn a_record_loads_however_an_editor_saved_it() {
    let variants =
        [VERSION_1.replace('\n', "\r\n"), format!("\u{feff}{VERSION_1}"), VERSION_1.replace("  ", "\t")];
    for variant in variants {
        assert_eq!(Table::from_json(variant.as_bytes()).unwrap().record().to_json(), VERSION_1);
    }
}

#[test]
fn a_record_cut_anywhere_is_refused_as_cut_short() {
    for end in 0..VERSION_1.trim_end().len() {
        assert_eq!(
            Table::from_json(&VERSION_1.as_bytes()[..end]).err(),
            Some(RecordError::CutShort),
            "at {end}"
        );
    }
}

#[test]
fn a_setting_from_a_later_release_is_refused_by_name() {
    let islands = VERSION_1.replace("\"size\": 6,", "\"size\": 6, \"islands\": 3,");
    assert_eq!(refusal(&islands), RecordError::Rules(UncheckedRulesError::UnknownSetting("islands".into())));
    let remark = VERSION_1.replace("\"first\": 1,", "\"first\": 1, \"remark\": 3,");
    assert!(remark != VERSION_1 && Table::from_json(remark.as_bytes()).is_ok(), "only the rules are strict");
}

#[test]
fn a_picture_is_no_record_and_other_encodings_are_named() {
    let utf16: Vec<u8> = format!("\u{feff}{VERSION_1}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(Table::from_json(&utf16).err(), Some(RecordError::NotUtf8));
    assert_eq!(Table::from_json(b"{\"name\": \"\xcc\xe0\xf8\xe0\"}").err(), Some(RecordError::NotUtf8));
    assert_eq!(Table::from_json(b"\x89PNG\r\n\x1a\n\xff").err(), Some(RecordError::NotARecord));
}

#[test]
fn other_bad_records_are_refused_with_the_cause() {
    assert_eq!(refusal(&" ".repeat(MAX_RECORD_BYTES + 1)), RecordError::TooLarge);
    assert_eq!(refusal("dear diary"), RecordError::NotARecord);
    assert_eq!(refusal(r#"{"version": 1}"#), RecordError::NotARecord);
    assert_eq!(refusal(r#"{"format": "seabattle-record", "version": 3}"#), RecordError::Newer { version: 3 });
    assert_eq!(
        refusal(&VERSION_1.replace("2 fire D4", "1 fire D4")),
        RecordError::IllegalMove { number: 4, cause: Refusal::OutOfTurn }
    );
    assert!(refusal(&VERSION_1.replace("\"size\": 6", "\"size\": 3")).to_string().contains("does not fit"));
    assert!(refusal(&VERSION_1.replace("2 fire D4", "2 fire Z4")).to_string().contains("outside the sea"));
}

#[test]
fn a_game_of_any_number_of_repeats_is_saved_at_a_size_that_opens() {
    let opening = ["1 place A1-A2", "2 place A1-A2", "1 fire B1", "2 fire B1"];
    for (repeats, kept) in [(64_000, 64_000), (100_001, 1)] {
        let mut table = open("console fleet=2".parse().unwrap());
        let idling = ["1 repeat B1", "2 repeat B1"].into_iter().cycle().take(repeats);
        for made in opening.into_iter().chain(idling) {
            table.act(made.parse::<Move>().unwrap()).unwrap();
        }
        let loaded = Table::from_json(table.record().to_json().as_bytes()).unwrap();
        assert_eq!(loaded.record().moves.len(), opening.len() + kept);
        assert_eq!(
            (loaded.public().shooter(), loaded.public().log()),
            (table.public().shooter(), table.public().log())
        );
    }
}

proptest! {
    #![proptest_config(seabattle_testkit::cases(24))]

    #[test]
    fn a_record_survives_a_round_trip_at_every_move(rules in seabattle_testkit::any_rules(), seed: u64) {
        let mut table = open(rules);
        while advance(&mut table, seed) {
            let loaded = Table::from_json(table.record().to_json().as_bytes())?;
            prop_assert_eq!(loaded.record(), table.record());
            prop_assert_eq!(loaded.events(Some(Seat::One), 0), table.events(Some(Seat::One), 0));
            table = loaded;
        }
        prop_assert!(Seat::BOTH.iter().all(|&seat| table.public().fairness(seat) == Some(Fairness::Proven)));
    }
}
