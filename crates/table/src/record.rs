// SPDX-License-Identifier: MIT
//! A game as it is stored: how it was set up, and every move (docs/records.md).

use seabattle_bot::{Computer, Level};
use seabattle_protocol::{PerSeat, PlayerName, Refusal, Salt, Seat};
use seabattle_rules::Rules;
use serde::{Deserialize, Serialize};
use thiserror::Error;

use crate::Action;

const FORMAT: &str = "seabattle-record";
pub const RECORD_VERSION: u64 = 1;
pub const MAX_RECORD_BYTES: usize = 1_000_000;

/// The randomness that one game needs. The shell takes it from the operating system.
#[derive(Clone, Copy, Debug)]
pub struct Entropy {
    pub salts: PerSeat<Salt>,
    pub seeds: PerSeat<u64>,
}

impl Entropy {
    pub fn draw(mut fill: impl FnMut(&mut [u8])) -> Self {
        let (mut salts, mut seeds) = ([[0; 16]; 2], [[0; 8]; 2]);
        fill(salts.as_flattened_mut());
        fill(seeds.as_flattened_mut());
        Self { salts: PerSeat(salts.map(Salt)), seeds: PerSeat(seeds.map(u64::from_le_bytes)) }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<PlayerName>,
    /// `None` for a person.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub computer: Option<Computer>,
    pub salt: Salt,
}

/// A game, not yet checked: [`Table::replay`](crate::Table::replay) does that. It holds both fleets.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    pub rules: Rules,
    pub players: PerSeat<Player>,
    pub first: Seat,
    /// Each seat's wins in the earlier games of the series.
    pub tally: PerSeat<u32>,
    /// Two people share the screen, with both fleets hidden, instead of passing the device.
    pub table_mode: bool,
    /// The record was exported before the end, so a player may have read the other's fleet.
    pub assisted: bool,
    /// A player asked for a hint.
    pub hinted: bool,
    /// The computer's moves are here too, so a record does not depend on how a later version would play.
    pub moves: Vec<Action>,
}

#[derive(Clone, Debug, Error, PartialEq, Eq)]
pub enum RecordError {
    #[error("it is larger than 1 MB, which no saved game is")]
    TooLarge,
    #[error("it is cut short")]
    CutShort,
    #[error("it is not a Sea Battle game")]
    NotARecord,
    #[error(
        "it is from a newer version of the game (format {version}; this one reads up to {RECORD_VERSION})"
    )]
    Newer { version: u64 },
    #[error("it is damaged: {detail}")]
    Damaged { detail: String },
    #[error("move {number} is illegal: {cause}")]
    IllegalMove { number: usize, cause: Refusal },
}

#[derive(Serialize, Deserialize)]
struct Header {
    format: Option<String>,
    version: Option<u64>,
}

impl Record {
    /// The first game of a series. Seat one is a person; seat two is another, or the computer at `level`.
    pub fn new(rules: Rules, level: Option<Level>, entropy: Entropy) -> Self {
        let player = |seat| Player {
            name: None,
            computer: level
                .filter(|_| seat == Seat::Two)
                .map(|level| Computer { level, seed: entropy.seeds[seat] }),
            salt: entropy.salts[seat],
        };
        Self {
            rules,
            players: PerSeat::from_fn(player),
            first: Seat::One,
            tally: PerSeat::default(),
            table_mode: false,
            assisted: false,
            hinted: false,
            moves: Vec::new(),
        }
    }

    pub fn to_json(&self) -> String {
        #[derive(Serialize)]
        struct Stored<'a> {
            #[serde(flatten)]
            header: Header,
            #[serde(flatten)]
            record: &'a Record,
        }

        let header = Header { format: Some(FORMAT.into()), version: Some(RECORD_VERSION) };
        serde_json::to_string_pretty(&Stored { header, record: self }).expect("a record has only string keys")
            + "\n"
    }

    pub fn from_json(bytes: &[u8]) -> Result<Self, RecordError> {
        if bytes.len() > MAX_RECORD_BYTES {
            return Err(RecordError::TooLarge);
        }
        let json = str::from_utf8(bytes).map_err(|error| match error.error_len() {
            None => RecordError::CutShort,
            Some(_) => RecordError::Damaged { detail: "the text is not UTF-8".into() },
        })?;
        let json = json.trim_start_matches('\u{feff}');
        let damaged = |error: serde_json::Error| match error.classify() {
            serde_json::error::Category::Eof => RecordError::CutShort,
            _ if !json.trim_ascii_start().starts_with('{') => RecordError::NotARecord,
            _ => RecordError::Damaged {
                detail: seabattle_protocol::harmless(&error.to_string()).chars().take(200).collect(),
            },
        };
        // The version is read first, because a newer format may lay out everything else differently.
        let Header { format, version } = serde_json::from_str(json).map_err(damaged)?;
        match version.filter(|_| format.as_deref() == Some(FORMAT)) {
            Some(RECORD_VERSION) => serde_json::from_str(json).map_err(damaged),
            Some(version) if version > RECORD_VERSION => Err(RecordError::Newer { version }),
            _ => Err(RecordError::NotARecord),
        }
    }
}
