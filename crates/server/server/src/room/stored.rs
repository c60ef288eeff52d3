// SPDX-License-Identifier: MIT
//! Packs a room for the store, and unpacks it. Its *state* is JSON with a format number, the game's record and the
//! details. The moves are stored apart, so a record in a state has none, unless an earlier release put them there.

use seabattle_protocol::{Seat, Terms};
use seabattle_referee::{Record, Table};
use seabattle_rules::UncheckedRules;
use seabattle_store::{Change, Contents, Keys, Move, WholeRoom};
use serde::{Deserialize, Serialize};

use super::details::Details;
use super::written::Written;
use super::{Moment, Room};

/// The newest format that can be read. A room is written in the lowest that can express its terms.
const FORMAT: u32 = 2;

#[derive(Serialize, Deserialize)]
struct State<R, D = Details> {
    format: u32,
    record: R,
    room: D,
}

/// Players are matched only under the very same terms.
pub(crate) fn queue_name(terms: Terms) -> String {
    format!("{} clock={}", terms.rules, terms.clock.unwrap_or(0))
}

impl Room {
    /// A room that has not been stored yet.
    pub(crate) fn pack(&mut self, moment: Moment) -> WholeRoom {
        self.tidy(moment);
        let keys = Keys {
            code: self.details.code.number().cast_signed(),
            watch_code: self.details.watch_code.number().cast_signed(),
            host: self.details.players[Seat::One].as_ref().map(|host| host.key).unwrap_or_default(),
        };
        WholeRoom { keys, contents: self.contents(self.table.record()), moves: Vec::new() }
    }

    /// What has changed since the room was unpacked, or since the last call, which must have been stored.
    pub(crate) fn pack_change(&mut self, moment: Moment) -> Change {
        self.tidy(moment);
        let (record, details) = (self.table.record(), &self.details);
        let written = self.written.take().filter(|written| written.details.game == details.game);
        let Some(mut written) = written else {
            let contents = Some(self.contents(record));
            self.written = Some(Written {
                details: details.clone(),
                opening: record.clone(),
                moves: record.moves.len(),
            });
            return Change { contents, is_new_game: true, made: Vec::new() };
        };
        let (at, new) = (details.moved_at.cast_signed(), record.moves.iter().skip(written.moves));
        let made: Vec<_> = new.map(|made| Move { at, text: made.to_string() }).collect();
        written.moves = record.moves.len();
        // A move brings its own time, and usually changes nothing else.
        if !made.is_empty() {
            written.details.moved_at = written.details.moved_at.max(details.moved_at);
        }
        let mut contents = None;
        if written.details != *details {
            (contents, written.details) = (Some(self.contents(&written.opening)), details.clone());
        }
        self.written = Some(written);
        Change { contents, is_new_game: false, made }
    }

    fn contents(&self, record: &Record) -> Contents {
        let state = State { format: self.format_version(), record, room: &self.details };
        Contents {
            state: serde_json::to_string(&state).expect("a room has only string keys"),
            guest: self.details.players[Seat::Two].as_ref().map(|guest| guest.key),
            queue: self.is_queued().then(|| queue_name(self.terms())),
            due: self.details.due.try_into().unwrap_or(i64::MAX),
        }
    }

    /// `moves` are those since the `earlier` copy, if there is one. The error is for the log, so it quotes nothing
    /// from the room.
    pub(crate) fn unpack(state: &str, moves: &[Move], earlier: Option<Self>) -> Result<Self, String> {
        const ILLEGAL: &str = "it holds an illegal move";
        let State { format, record, room: mut details }: State<Record<UncheckedRules>> =
            serde_json::from_str(state)
                .map_err(|error| format!("it is unreadable at byte {}", error.column()))?;
        if !(1..=FORMAT).contains(&format) {
            return Err(format!("it is in format {format}, and this server reads {FORMAT}"));
        }
        // Any hello can have a room read, so that must not cost a search.
        let opening = record.checked_before().map_err(|_| "its rules cannot be played")?;
        let mut table = match earlier {
            Some(Self { table, written: Some(written), .. })
                if written.details.game == details.game && written.opening == opening =>
            {
                table
            }
            _ => Table::replay(opening.clone()).map_err(|_| ILLEGAL)?,
        };
        for Move { text, .. } in moves {
            table.act(text.parse().map_err(|_| ILLEGAL)?).map_err(|_| ILLEGAL)?;
        }
        details.moved_at =
            details.moved_at.max(moves.last().map_or(0, |last| last.at.try_into().unwrap_or(0)));
        let written = Written { details: details.clone(), opening, moves: table.record().moves.len() };
        Ok(Self { details, table, written: Some(written) })
    }
}
