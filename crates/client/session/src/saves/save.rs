// SPDX-License-Identifier: MIT
//! A local game as it is stored: its record, and a fleet that is being placed.

use seabattle_protocol::Seat;
use seabattle_referee::{RecordError, Table};
use seabattle_rules::Ship;
use seabattle_text::Message;
use serde::{Deserialize, Serialize};

use super::storage::{damaged, versioned};
use super::{Home, Stored};

const BROWSER_VERSION: u64 = 1;

pub struct Save {
    pub table: Table,
    /// Empty unless some ship of it is placed.
    pub draft: Vec<Option<Ship>>,
}

/// In a file the draft rides in the record, where other readers pass over it.
#[derive(Serialize, Deserialize)]
struct InFile {
    #[serde(skip_serializing_if = "Option::is_none")]
    placing: Option<Placing>,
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
    /// The record's own JSON, which has a version of its own.
    record: String,
}

impl Save {
    fn new(table: Table, draft: Vec<Option<Ship>>) -> Self {
        Self { table, draft: if draft.iter().any(Option::is_some) { draft } else { Vec::new() } }
    }

    pub fn from_file(bytes: &[u8]) -> Result<Self, RecordError> {
        let table = Table::from_json(bytes)?;
        let file = versioned(bytes, u64::MAX).ok().and_then(|text| serde_json::from_str::<InFile>(text).ok());
        let placing =
            file.and_then(|file| file.placing).filter(|placing| Some(placing.seat) == placer(&table));
        Ok(Self::new(table, placing.map(|placing| placing.slots).unwrap_or_default()))
    }

    /// The save, and when it was last written.
    pub(super) fn unpack(home: Home, stored: &Stored) -> Result<(Self, Option<u64>), Message> {
        if home == Home::Files {
            return Ok((Self::from_file(&stored.bytes)?, stored.changed));
        }
        let InBrowser { saved_at, draft, record, .. } =
            serde_json::from_str(versioned(&stored.bytes, BROWSER_VERSION)?).map_err(damaged)?;
        Ok((Self::new(Table::from_json(record.as_bytes())?, draft), Some(saved_at)))
    }

    /// Whether a person has done anything in it.
    pub(super) fn has_progress(&self) -> bool {
        let record = self.table.record();
        !self.draft.is_empty() || record.moves.iter().any(|made| record.players[made.seat].computer.is_none())
    }
}

pub(super) fn pack(home: Home, table: &Table, draft: &[Option<Ship>], now: u64) -> String {
    let (record, slots) = (table.record(), draft.to_vec());
    match home {
        Home::Files if slots.is_empty() => record.to_json(),
        Home::Files => {
            record.to_json_with(InFile { placing: placer(table).map(|seat| Placing { seat, slots }) })
        }
        Home::Browser => {
            let save =
                InBrowser { version: BROWSER_VERSION, saved_at: now, draft: slots, record: record.to_json() };
            serde_json::to_string(&save).unwrap_or_default()
        }
    }
}

/// The person whose fleet a draft is.
fn placer(table: &Table) -> Option<Seat> {
    let is_placing =
        |&seat: &Seat| table.public().must_place(seat) && table.record().players[seat].computer.is_none();
    Seat::BOTH.into_iter().find(is_placing)
}
