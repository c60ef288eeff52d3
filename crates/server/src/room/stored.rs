// SPDX-License-Identifier: MIT
//! A room as the store holds it: JSON with a format number, the facts and the game's record.

use seabattle_protocol::{Seat, Terms};
use seabattle_store::{Contents, Keys, Patch};
use seabattle_table::{Record, Table};
use serde::{Deserialize, Serialize};

use super::packed::Packed;
use super::{Facts, Moment, Room};

const FORMAT: u32 = 1;

/// A record ends with its moves and the facts begin with the time of the last, so a move changes one short
/// stretch of the text, which is all that the embedded store then writes.
#[derive(Serialize, Deserialize)]
struct State<R = Record, F = Facts> {
    format: u32,
    record: R,
    room: F,
}

pub(super) fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("a room has only string keys")
}

pub(super) fn whole(record: &Record, room: &Facts) -> String {
    json(&State { format: FORMAT, record, room })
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
        self.packed = None;
        self.contents(whole(self.table.record(), &self.facts))
    }

    /// What has changed since the last call, which must have been stored.
    pub(crate) fn pack_changes(&mut self, moment: Moment) -> Contents<Patch> {
        self.tidy(moment);
        let patch = Packed::update(&mut self.packed, self.table.record(), &self.facts);
        self.contents(patch)
    }

    fn contents<T>(&self, state: T) -> Contents<T> {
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
