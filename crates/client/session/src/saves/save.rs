// SPDX-License-Identifier: MIT
//! A local game as it is stored: its record, and a fleet that is being placed or a salvo that is being aimed.

use seabattle_protocol::Seat;
use seabattle_referee::{MoveKind, RecordError, Table};
use seabattle_rules::{Cell, Ship};
use seabattle_text::Message;
use serde::{Deserialize, Serialize};

use crate::Unsent;
use crate::storage::{Home, Shelf, Storage, Stored, damaged, versioned};

const BROWSER_VERSION: u64 = 1;

pub struct Save {
    pub table: Table,
    pub unsent: Unsent,
}

/// In a file these ride in the record, where other readers pass over them.
#[derive(Default, Serialize, Deserialize)]
struct InFile {
    #[serde(skip_serializing_if = "Option::is_none")]
    placing: Option<Placing>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    marks: Vec<Cell>,
}

#[derive(Serialize, Deserialize)]
struct Placing {
    seat: Seat,
    slots: Vec<Option<Ship>>,
}

#[derive(Serialize, Deserialize)]
struct InBrowser {
    version: u64,
    /// Milliseconds since 1970.
    saved_at: u64,
    draft: Vec<Option<Ship>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    marks: Vec<Cell>,
    /// The record's own JSON, which has a version of its own.
    record: String,
}

impl Save {
    fn new(table: Table, mut ships: Vec<Option<Ship>>, marks: Vec<Cell>) -> Self {
        if ships.iter().all(Option::is_none) {
            ships.clear();
        }
        Self { table, unsent: Unsent { ships, marks } }
    }

    pub fn from_file(bytes: &[u8]) -> Result<Self, RecordError> {
        let table = Table::from_json(bytes)?;
        let file = versioned(bytes, u64::MAX).ok().and_then(|text| serde_json::from_str(text).ok());
        let InFile { placing, marks } = file.unwrap_or_default();
        let placing = placing.filter(|placing| Some(placing.seat) == placer(&table));
        Ok(Self::new(table, placing.map(|placing| placing.slots).unwrap_or_default(), marks))
    }

    /// The save, and when it was last written.
    pub(super) fn unpack(home: Home, stored: &Stored) -> Result<(Self, Option<u64>), Message> {
        if home == Home::Files {
            return Ok((Self::from_file(&stored.bytes)?, stored.changed));
        }
        let InBrowser { saved_at, draft, marks, record, .. } =
            serde_json::from_str(versioned(&stored.bytes, BROWSER_VERSION)?).map_err(damaged)?;
        Ok((Self::new(Table::from_json(record.as_bytes())?, draft, marks), Some(saved_at)))
    }

    /// Whether a person has done anything in it, a friend far away included.
    pub(super) fn has_progress(&self) -> bool {
        let record = self.table.record();
        !self.unsent.ships.is_empty()
            || record.exchange().is_some_and(|exchange| exchange.reply.is_some())
            || record
                .moves
                .iter()
                .any(|made| record.is_played_here(made.seat) && !matches!(made.kind, MoveKind::Chart(_)))
    }
}

pub(super) fn pack(home: Home, table: &Table, unsent: &Unsent, now: u64) -> String {
    let (record, Unsent { ships: slots, marks }) = (table.record(), unsent.clone());
    match home {
        Home::Files => {
            let placing =
                if slots.is_empty() { None } else { placer(table).map(|seat| Placing { seat, slots }) };
            record.to_json_with(InFile { placing, marks })
        }
        Home::Browser => {
            let save = InBrowser {
                version: BROWSER_VERSION,
                saved_at: now,
                draft: slots,
                marks,
                record: record.to_json_with(InFile::default()),
            };
            serde_json::to_string(&save).unwrap_or_default()
        }
    }
}

/// The person whose fleet a draft is.
fn placer(table: &Table) -> Option<Seat> {
    let is_placing = |&seat: &Seat| table.public().must_place(seat) && table.record().is_played_here(seat);
    Seat::BOTH.into_iter().find(is_placing)
}

impl dyn Storage + '_ {
    /// A save, and when it was last written.
    pub(super) fn load_save(&self, name: &str) -> Result<(Save, Option<u64>), Message> {
        Save::unpack(self.home(), &self.fetch(Shelf::Games, name)?)
    }
}
