// SPDX-License-Identifier: MIT
//! A room as the store holds it: JSON with a format number, the facts and the game's record.

use std::sync::Arc;

use seabattle_protocol::{Seat, Terms};
use seabattle_store::{Contents, Keys};
use seabattle_table::{Record, Table};
use serde::{Deserialize, Serialize};

use super::{Facts, Moment, Room};

const FORMAT: u32 = 1;

/// A record ends with its moves and the facts begin with the time of the last, so a move changes one short
/// stretch of the text, which is all that the embedded store then writes.
#[derive(Deserialize)]
struct State {
    format: u32,
    record: Record,
    room: Facts,
}

/// Closes a record's list of moves, and the record.
const RECORD_END: &str = "]}";
/// Usually enough for a new move and the facts.
const TAIL_BYTES: usize = 1024;

/// The text that a room last became. The next is made from it, so that a move costs the same however many came
/// before.
pub(super) struct Packed {
    /// Shared with a store that keeps it in memory.
    text: Arc<str>,
    game: u32,
    moves: usize,
    /// Where the last of those moves ends in the text.
    moves_end: usize,
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("a room has only string keys")
}

/// Players are matched only under the very same terms.
pub(crate) fn queue_name(terms: Terms) -> String {
    format!("{} clock={}", terms.rules, terms.clock.unwrap_or(0))
}

impl Room {
    pub(crate) fn keys(&self) -> Keys {
        Keys {
            code: self.facts.code.number().cast_signed(),
            watch_code: self.facts.watch_code.number().cast_signed(),
            host: self.facts.players[Seat::One].as_ref().map(|host| host.key).unwrap_or_default(),
        }
    }

    pub(crate) fn pack(&mut self, moment: Moment) -> Contents {
        self.tidy(moment);
        let mut text = self.text_to_last_move();
        let (game, moves, moves_end) = (self.facts.game, self.table.record().moves.len(), text.len());
        text.extend([RECORD_END, r#","room":"#, &json(&self.facts), "}"]);
        let state = Arc::<str>::from(text);
        self.packed = Some(Packed { text: state.clone(), game, moves, moves_end });
        Contents {
            state,
            guest: self.facts.players[Seat::Two].as_ref().map(|guest| guest.key),
            queue: self.is_queued().then(|| queue_name(self.terms())),
            due: self.facts.due.try_into().unwrap_or(i64::MAX),
        }
    }

    fn text_to_last_move(&self) -> String {
        let record = self.table.record();
        let Some(last) = self.packed.as_ref().filter(|last| last.game == self.facts.game) else {
            let record = json(record);
            let record = record.strip_suffix(RECORD_END).expect("a record ends with its moves");
            return format!(r#"{{"format":{FORMAT},"record":{record}"#);
        };
        let mut text = String::with_capacity(last.moves_end + TAIL_BYTES);
        text.push_str(&last.text[..last.moves_end]);
        for (number, action) in record.moves.iter().enumerate().skip(last.moves) {
            text.extend([if number == 0 { "" } else { "," }, &json(action)]);
        }
        text
    }

    /// The error is for the log, so it quotes nothing from the room.
    pub(crate) fn unpack(state: &str) -> Result<Self, String> {
        let state: State = serde_json::from_str(state)
            .map_err(|error| format!("it is unreadable at byte {}", error.column()))?;
        if state.format != FORMAT {
            return Err(format!("it is in format {}, and this server reads {FORMAT}", state.format));
        }
        let table = Table::replay(state.record).map_err(|_| "it holds an illegal move")?;
        Ok(Self { facts: state.room, table, packed: None })
    }
}
