// SPDX-License-Identifier: MIT
//! Works out what a room's JSON has gained without writing it out. Serialising it whole was a third of a move's cost,
//! and grew with the game; even copying it to the store's thread was a tenth.

use seabattle_referee::Record;
use seabattle_store::Patch;

use super::details::Details;
use super::state::{json, whole};

/// Closes a record's list of moves and the record, and opens the details.
const JOINT: &str = r#"]},"room":{"moved_at":"#;
const USUAL_PATCH_BYTES: usize = 64;

/// What was last written of a room, and where.
pub(super) struct Packed {
    details: Details,
    moves: usize,
    /// Where the last of those moves ends in the text.
    moves_end: u32,
    /// How much of the text follows the time of the last move.
    rest_bytes: u32,
}

/// The text's end, from after the time of the last move.
fn rest(details: &Details) -> String {
    let details = json(details);
    let start = details.find(',').expect("the details go on after the time");
    [&details[start..], "}"].concat()
}

impl Packed {
    /// Brings `last` up to date, and returns the change. Within one game, a record may only gain moves.
    pub(super) fn update(last: &mut Option<Self>, record: &Record, details: &Details) -> Patch {
        match last {
            Some(last) if last.details.game == details.game => last.extend(record, details),
            _ => {
                let (text, rest_bytes) = (whole(record, details), rest(details).len());
                let moves_end = text.len() - rest_bytes - json(&details.moved_at).len() - JOINT.len();
                *last = Some(Self {
                    details: details.clone(),
                    moves: record.moves.len(),
                    moves_end: moves_end as u32,
                    rest_bytes: rest_bytes as u32,
                });
                Patch::whole(text)
            }
        }
    }

    fn extend(&mut self, record: &Record, details: &Details) -> Patch {
        let mut middle = String::with_capacity(USUAL_PATCH_BYTES);
        for (number, made) in record.moves.iter().enumerate().skip(self.moves) {
            middle.extend([if number == 0 { "" } else { "," }, &json(made)]);
        }
        let head = self.moves_end;
        (self.moves, self.moves_end) = (record.moves.len(), head + middle.len() as u32);
        middle.extend([JOINT, &json(&details.moved_at)]);

        self.details.moved_at = details.moved_at;
        if self.details == *details {
            return Patch { head, middle, tail: self.rest_bytes };
        }
        let rest = rest(details);
        (self.details, self.rest_bytes) = (details.clone(), rest.len() as u32);
        Patch { head, middle: middle + &rest, tail: 0 }
    }
}
