// SPDX-License-Identifier: MIT
//! A room as the store holds it: JSON with a format number, the facts and the game's record.

use seabattle_protocol::{Seat, Terms};
use seabattle_store::{Contents, Keys};
use seabattle_table::{Record, Table};
use serde::Deserialize;

use super::packed::Packed;
use super::{Facts, Moment, Room};

pub(super) const FORMAT: u32 = 1;

/// A record ends with its moves and the facts begin with the time of the last, so a move changes one short
/// stretch of the text, which is all that the embedded store then writes.
#[derive(Deserialize)]
struct State {
    format: u32,
    record: Record,
    room: Facts,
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
        let packed = Packed::after(self.packed.take(), self.table.record(), &self.facts);
        let state = self.packed.insert(packed).text.clone();
        Contents {
            state,
            guest: self.facts.players[Seat::Two].as_ref().map(|guest| guest.key),
            queue: self.is_queued().then(|| queue_name(self.terms())),
            due: self.facts.due.try_into().unwrap_or(i64::MAX),
        }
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
