// SPDX-License-Identifier: MIT
//! Packs a room for the store, and unpacks it.

use seabattle_protocol::{Seat, Terms};
use seabattle_referee::{Record, Table};
use seabattle_rules::UncheckedRules;
use seabattle_store::{Contents, Keys, Patch};

use super::packed::Packed;
use super::state::{FORMAT, State, whole};
use super::{Moment, Room};

/// Players are matched only under the very same terms.
pub(crate) fn queue_name(terms: Terms) -> String {
    format!("{} clock={}", terms.rules, terms.clock.unwrap_or(0))
}

impl Room {
    pub(crate) fn keys(&self) -> Keys {
        Keys {
            code: self.details.code.number().cast_signed(),
            watch_code: self.details.watch_code.number().cast_signed(),
            host: self.details.players[Seat::One].as_ref().map(|host| host.key).unwrap_or_default(),
        }
    }

    pub(crate) fn pack(&mut self, moment: Moment) -> Contents {
        self.tidy(moment);
        self.packed = None;
        self.contents(whole(self.table.record(), &self.details))
    }

    /// What has changed since the last call, which must have been stored.
    pub(crate) fn pack_changes(&mut self, moment: Moment) -> Contents<Patch> {
        self.tidy(moment);
        let patch = Packed::update(&mut self.packed, self.table.record(), &self.details);
        self.contents(patch)
    }

    fn contents<T>(&self, state: T) -> Contents<T> {
        Contents {
            state,
            guest: self.details.players[Seat::Two].as_ref().map(|guest| guest.key),
            queue: self.is_queued().then(|| queue_name(self.terms())),
            due: self.details.due.try_into().unwrap_or(i64::MAX),
        }
    }

    /// The error is for the log, so it quotes nothing from the room.
    pub(crate) fn unpack(state: &str) -> Result<Self, String> {
        let state: State<Record<UncheckedRules>> = serde_json::from_str(state)
            .map_err(|error| format!("it is unreadable at byte {}", error.column()))?;
        if !(1..=FORMAT).contains(&state.format) {
            return Err(format!("it is in format {}, and this server reads {FORMAT}", state.format));
        }
        // Any hello can have a room read, so that must not cost a search.
        let record = state.record.checked_before().map_err(|_| "its rules cannot be played")?;
        let table = Table::replay(record).map_err(|_| "it holds an illegal move")?;
        Ok(Self { details: state.room, table, packed: None })
    }
}
