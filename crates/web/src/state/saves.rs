// SPDX-License-Identifier: MIT
//! Games, online seats and statistics in the browser's storage (docs/browser.md).

use std::cmp::Reverse;

use seabattle_local::Statistics;
use seabattle_online::Ticket;
use seabattle_rules::Ship;
use seabattle_table::{Record, RecordError, Table};
use serde::{Deserialize, Serialize};

use crate::browser::{files, now, random_number, storage};

const GAMES: &str = "game.";
const TICKETS: &str = "ticket.";
const STATISTICS: &str = "statistics";
const VERSION: u64 = 1;
/// Unfinished games are kept until the player deletes them; finished ones, only this many.
const FINISHED_KEPT: usize = 10;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Save {
    version: u64,
    /// Milliseconds since 1970.
    pub(crate) saved_at: u64,
    /// The fleet being placed, which the record does not hold until it is ready.
    pub(super) draft: Vec<Option<Ship>>,
    /// The record's own JSON, which has a version of its own.
    pub(super) record: String,
}

impl Save {
    pub(super) fn new(record: String, draft: Vec<Option<Ship>>) -> Self {
        Self { version: VERSION, saved_at: now(), draft, record }
    }

    pub(super) fn table(&self) -> Result<Table, RecordError> {
        Table::from_json(self.record.as_bytes())
    }
}

pub(crate) struct Listed {
    pub(crate) key: String,
    pub(crate) game: Result<(Save, Table), RecordError>,
}

impl Listed {
    pub(crate) fn is_unfinished(&self) -> bool {
        self.game.as_ref().is_ok_and(|(_, table)| table.public().outcome().is_none())
    }

    /// Whether no person has done anything in it.
    pub(crate) fn is_untouched(&self) -> bool {
        self.game.as_ref().is_ok_and(|(save, table)| {
            let Record { moves, players, tally, .. } = table.record();
            moves.iter().all(|action| players[action.seat].computer.is_some())
                && save.draft.iter().all(Option::is_none)
                && tally.0 == [0, 0]
        })
    }
}

pub(super) fn fresh_key() -> String {
    format!("{:016x}", random_number())
}

pub(super) fn read(key: &str) -> Option<Result<Save, RecordError>> {
    Some(match serde_json::from_str::<Save>(&storage::read(&format!("{GAMES}{key}"))?) {
        Ok(save) if save.version > VERSION => Err(RecordError::Newer { version: save.version }),
        Ok(save) => Ok(save),
        Err(error) => Err(RecordError::Damaged { detail: error.to_string() }),
    })
}

pub(super) fn write(key: &str, save: &Save) -> bool {
    storage::write(&format!("{GAMES}{key}"), &serde_json::to_string(save).unwrap_or_default())
}

pub(crate) fn delete(key: &str) {
    storage::remove(&format!("{GAMES}{key}"));
}

/// Every saved game, the latest first and the damaged ones last.
pub(crate) fn list() -> Vec<Listed> {
    let open = |key: String| {
        Some(Listed { game: read(&key)?.and_then(|save| save.table().map(|table| (save, table))), key })
    };
    let mut games: Vec<Listed> = storage::list(GAMES).into_iter().filter_map(open).collect();
    games.sort_unstable_by_key(|listed| Reverse(listed.game.as_ref().ok().map(|(save, _)| save.saved_at)));
    games
}

/// Drops the untouched games, and the oldest finished ones.
pub(super) fn tidy() {
    let mut finished = 0;
    for listed in list() {
        let is_finished = listed.game.is_ok() && !listed.is_unfinished();
        finished += usize::from(is_finished);
        if listed.is_untouched() || (is_finished && finished > FINISHED_KEPT) {
            delete(&listed.key);
        }
    }
}

/// Hands the player a game's record. One that is not over is marked as assisted, here and in the file.
pub(crate) fn export(key: &str) {
    let Some(Ok(save)) = read(key) else { return };
    let Ok(mut table) = save.table() else { return };
    table.mark_exported();
    let save = Save { record: table.record().to_json(), ..save };
    write(key, &save);
    files::download(&format!("seabattle-{}.json", key.chars().take(6).collect::<String>()), &save.record);
}

pub(crate) fn statistics() -> Statistics {
    let stored =
        storage::read(STATISTICS).filter(|_| !are_statistics_newer()).map(|json| serde_json::from_str(&json));
    stored.unwrap_or_else(|| Ok(Statistics::default())).unwrap_or_else(|_| {
        storage::set_aside(STATISTICS);
        Statistics::default()
    })
}

fn are_statistics_newer() -> bool {
    storage::is_newer(STATISTICS, Statistics::VERSION)
}

/// Adds a finished game to the statistics, unless it is there already.
pub(super) fn count(record: &Record) {
    let mut statistics = statistics();
    if statistics.count(record) && !are_statistics_newer() {
        storage::write(STATISTICS, &serde_json::to_string(&statistics).unwrap_or_default());
    }
}

pub(crate) fn tickets() -> Vec<(String, Ticket)> {
    storage::list(TICKETS).into_iter().filter_map(|key| ticket(&key).map(|ticket| (key, ticket))).collect()
}

pub(super) fn ticket(key: &str) -> Option<Ticket> {
    serde_json::from_str(&storage::read(&format!("{TICKETS}{key}"))?).ok()
}

pub(super) fn keep_ticket(key: &str, ticket: &Ticket) -> bool {
    storage::write(&format!("{TICKETS}{key}"), &serde_json::to_string(ticket).unwrap_or_default())
}

pub(crate) fn forget_ticket(key: &str) {
    storage::remove(&format!("{TICKETS}{key}"));
}
