// SPDX-License-Identifier: MIT
//! One whole game under every preset, as it was released: its record, and all that each seat was told.
//! These files are never edited.

use seabattle_protocol::Seat;
use seabattle_referee::Table;
use seabattle_rules::Preset;

fn read(preset: Preset, kind: &str) -> String {
    let path = format!("tests/playthroughs/{}.{kind}", preset.name());
    std::fs::read_to_string(&path).unwrap_or_else(|error| panic!("{path}: {error}"))
}

/// Each event on a line of its own, after the number of the seat that hears it.
fn events(table: &Table) -> String {
    let line = |seat: Seat, event| format!("{} {}\n", seat.number(), serde_json::json!(event));
    let told = |seat| table.events(Some(seat), 0).into_iter().map(move |event| line(seat, event));
    Seat::BOTH.into_iter().flat_map(told).collect()
}

#[test]
fn every_preset_s_playthrough_is_unchanged() {
    for &preset in Preset::ALL {
        let record = read(preset, "json");
        let table = Table::from_json(record.as_bytes()).unwrap();
        assert_eq!(table.record().rules, preset.rules());
        assert!(table.public().outcome().is_some());
        assert_eq!(table.record().to_json(), record);
        assert_eq!(events(&table), read(preset, "events"), "{preset:?}");
    }
}
