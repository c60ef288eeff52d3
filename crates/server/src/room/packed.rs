// SPDX-License-Identifier: MIT
//! Works out what a room's JSON has gained without writing it out. Serialising it whole was a third of a move's cost,
//! and grew with the game; even copying it to the store's thread was a tenth.

use seabattle_store::Patch;
use seabattle_table::Record;

use super::Facts;
use super::stored::{json, whole};

/// Closes a record's list of moves and the record, and opens the facts.
const JOINT: &str = r#"]},"room":{"moved_at":"#;
const USUAL_PATCH_BYTES: usize = 64;

/// What was last written of a room, and where.
pub(super) struct Packed {
    facts: Facts,
    moves: usize,
    /// Where the last of those moves ends in the text.
    moves_end: u32,
    /// How much of the text follows the time of the last move.
    rest_bytes: u32,
}

/// The text's end, from after the time of the last move.
fn rest(facts: &Facts) -> String {
    let facts = json(facts);
    let start = facts.find(',').expect("the facts go on after the time");
    [&facts[start..], "}"].concat()
}

impl Packed {
    /// Brings `last` up to date, and returns the change. Within one game, a record may only gain moves.
    pub(super) fn update(last: &mut Option<Self>, record: &Record, facts: &Facts) -> Patch {
        match last {
            Some(last) if last.facts.game == facts.game => last.extend(record, facts),
            _ => {
                let (text, rest_bytes) = (whole(record, facts), rest(facts).len());
                let moves_end = text.len() - rest_bytes - json(&facts.moved_at).len() - JOINT.len();
                *last = Some(Self {
                    facts: facts.clone(),
                    moves: record.moves.len(),
                    moves_end: moves_end as u32,
                    rest_bytes: rest_bytes as u32,
                });
                Patch::whole(text)
            }
        }
    }

    fn extend(&mut self, record: &Record, facts: &Facts) -> Patch {
        let mut middle = String::with_capacity(USUAL_PATCH_BYTES);
        for (number, action) in record.moves.iter().enumerate().skip(self.moves) {
            middle.extend([if number == 0 { "" } else { "," }, &json(action)]);
        }
        let head = self.moves_end;
        (self.moves, self.moves_end) = (record.moves.len(), head + middle.len() as u32);
        middle.extend([JOINT, &json(&facts.moved_at)]);

        self.facts.moved_at = facts.moved_at;
        if self.facts == *facts {
            return Patch { head, middle, tail: self.rest_bytes };
        }
        let rest = rest(facts);
        (self.facts, self.rest_bytes) = (facts.clone(), rest.len() as u32);
        Patch { head, middle: middle + &rest, tail: 0 }
    }
}
