// SPDX-License-Identifier: MIT
//! Writes a room's JSON by editing what it was before. Serialising it whole was a third of a move's cost, and grew
//! with the game.

use std::sync::Arc;

use seabattle_table::Record;
use serde::Serialize;

use super::Facts;
use super::stored::FORMAT;

/// Closes a record's list of moves, and the record.
const RECORD_END: &str = "]}";
const FACTS_START: &str = r#"{"moved_at":"#;
/// Enough for a move.
const GROWTH_BYTES: usize = 128;

pub(super) struct Packed {
    /// Shared with a store that keeps it in memory.
    pub(super) text: Arc<str>,
    facts: Facts,
    moves: usize,
    /// Where the last of those moves ends in the text.
    moves_end: usize,
    /// Where the facts go on after the time of the last move.
    other_facts_start: usize,
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("a room has only string keys")
}

impl Packed {
    /// Within one game, a record may change only by gaining moves.
    pub(super) fn after(before: Option<Self>, record: &Record, facts: &Facts) -> Self {
        let before = before.filter(|before| before.facts.game == facts.game);
        let mut text =
            before.as_ref().map_or_else(|| up_to_last_move(record), |before| before.with_moves(record));
        let moves_end = text.len();
        text.extend([RECORD_END, r#","room":"#, FACTS_START, &json(&facts.moved_at)]);
        let other_facts_start = text.len();

        let same = before.and_then(|mut before| {
            before.facts.moved_at = facts.moved_at;
            (before.facts == *facts).then_some(before)
        });
        let facts = match same {
            Some(before) => {
                text.push_str(&before.text[before.other_facts_start..]);
                before.facts
            }
            None => {
                let whole = json(facts);
                let time_on = whole.strip_prefix(FACTS_START).expect("the facts begin with the time");
                text.extend([time_on.trim_start_matches(|digit: char| digit.is_ascii_digit()), "}"]);
                facts.clone()
            }
        };
        Self { text: text.into(), facts, moves: record.moves.len(), moves_end, other_facts_start }
    }

    fn with_moves(&self, record: &Record) -> String {
        let mut text = String::with_capacity(self.text.len() + GROWTH_BYTES);
        text.push_str(&self.text[..self.moves_end]);
        for (number, action) in record.moves.iter().enumerate().skip(self.moves) {
            text.extend([if number == 0 { "" } else { "," }, &json(action)]);
        }
        text
    }
}

fn up_to_last_move(record: &Record) -> String {
    let record = json(record);
    let record = record.strip_suffix(RECORD_END).expect("a record ends with its moves");
    format!(r#"{{"format":{FORMAT},"record":{record}"#)
}
