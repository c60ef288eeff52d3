// SPDX-License-Identifier: MIT
//! A game as it is stored: how it was set up, and every move (docs/records.md).

use seabattle_protocol::{Computer, HeadStart, Level, PerSeat, Refusal, Seat, SoloAttack, View, harmless};
use seabattle_rules::{Rules, UncheckedRules, UncheckedRulesError};
use serde::{Deserialize, Serialize};
use thiserror::Error;

use crate::{Entropy, Exchange, Move, MoveKind, Occasion, Player, Scouting};

const FORMAT: &str = "seabattle-record";
/// The newest version that can be read. A record is written in the lowest that can express it.
const RECORD_VERSION: u64 = 2;
pub const MAX_RECORD_BYTES: usize = 1_000_000;

/// A game, not yet checked: [`Table::replay`](crate::Table::replay) does that. It holds both fleets.
///
/// ```
/// # use {seabattle_protocol::*, seabattle_referee::*};
/// # let entropy = Entropy::draw(|bytes| bytes.fill(1));
/// let record = Record::new("junior".parse()?, Some(Level::Cadet), entropy);
/// let computers = record.players.0.each_ref().map(|player: &Player| player.computer.is_some());
/// assert_eq!(computers, [false, true]);
/// assert_eq!(Record::from_json(record.to_json().as_bytes()), Ok(record));
/// assert_eq!(Record::from_json(b"dear diary"), Err(RecordError::NotARecord));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record<R = Rules> {
    pub rules: R,
    pub players: PerSeat<Player>,
    pub first: Seat,
    /// Each seat's wins in the earlier games of the series.
    pub tally: PerSeat<u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub scouting: Option<Scouting>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub solo: Option<SoloAttack>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub occasion: Option<Occasion>,
    /// Two people share the screen, with both fleets hidden, instead of passing the device.
    pub table_mode: bool,
    /// The record was exported before the end, so a player may have read the other's fleet.
    pub assisted: bool,
    /// A player asked for a hint.
    pub hinted: bool,
    /// The computer's moves are here too, so a record does not depend on how a later version would play.
    pub moves: Vec<Move>,
}

/// Why a saved game cannot be opened. See [`Record`].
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
    #[error("it is not UTF-8 text, so it is not a Sea Battle game")]
    NotUtf8,
    #[error("it is damaged: {detail}")]
    Damaged { line: usize, detail: String },
    #[error("its rules cannot be played: {0}")]
    Rules(UncheckedRulesError),
    #[error("move {number} is illegal: {cause}")]
    IllegalMove { number: usize, cause: Refusal },
}

#[derive(Serialize, Deserialize)]
struct Header {
    format: Option<String>,
    version: Option<u64>,
}

impl Record<UncheckedRules> {
    /// See [`UncheckedRules::checked_before`].
    pub fn checked_before(self) -> Result<Record, UncheckedRulesError> {
        let Self {
            rules,
            players,
            first,
            tally,
            scouting,
            solo,
            occasion,
            table_mode,
            assisted,
            hinted,
            moves,
        } = self;
        Ok(Record {
            rules: rules.checked_before()?,
            players,
            first,
            tally,
            scouting,
            solo,
            occasion,
            table_mode,
            assisted,
            hinted,
            moves,
        })
    }
}

impl Record {
    /// The first game of a series. Seat one is a person; seat two is another, or the computer at `level`.
    pub fn new(rules: Rules, level: Option<Level>, entropy: Entropy) -> Self {
        let player = |seat| Player {
            computer: match seat {
                Seat::One => None,
                Seat::Two => level.map(|level| Computer { level, seed: entropy.seeds[seat] }),
            },
            ..Player::new(entropy.salts[seat])
        };
        Self {
            rules,
            players: PerSeat::from_fn(player),
            first: Seat::One,
            tally: PerSeat::default(),
            scouting: None,
            solo: None,
            occasion: None,
            table_mode: false,
            assisted: false,
            hinted: false,
            moves: Vec::new(),
        }
    }

    pub fn with_head_start(self, head_start: HeadStart, entropy: Entropy) -> Self {
        let scouting = Scouting { head_start, seed: entropy.seeds[head_start.seat.other()] };
        Self { scouting: (!head_start.is_none()).then_some(scouting), ..self }
    }

    pub fn head_start(&self) -> HeadStart {
        self.scouting.map(|scouting| scouting.head_start).unwrap_or_default()
    }

    pub const fn exchange(&self) -> Option<&Exchange> {
        if let Some(Occasion::Link(exchange)) = &self.occasion { Some(exchange) } else { None }
    }

    /// Whether a person plays a seat where the record is kept: not a computer, a program, a friend far away or a
    /// mere target.
    pub fn is_played_here(&self, seat: Seat) -> bool {
        let only = self.solo.map(|solo| solo.seat).or(self.exchange().map(|exchange| exchange.seat));
        let Player { computer, program, .. } = &self.players[seat];
        computer.is_none() && program.is_none() && only.is_none_or(|only| only == seat)
    }

    /// The first seat that an outside program plays.
    pub fn program_seat(&self) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|&seat| self.players[seat].program.is_some())
    }

    /// The lowest version that can express the game.
    pub fn format_version(&self) -> u32 {
        let kind = if self.solo.is_some() || self.occasion.is_some() { 2 } else { 1 };
        self.rules.format_version().max(self.head_start().format_version()).max(kind)
    }

    /// What a viewer knows before the first move.
    pub(crate) fn first_view(&self, viewer: Option<Seat>) -> View {
        let view = View::begin(viewer, self.rules, self.first, self.tally);
        view.with_head_start(self.head_start()).with_solo(self.solo)
    }

    pub fn to_json(&self) -> String {
        self.to_json_with(())
    }

    /// The record, followed by the fields of `more`, which a reader of records passes over.
    pub fn to_json_with(&self, more: impl Serialize) -> String {
        #[derive(Serialize)]
        struct Stored<'a, More> {
            #[serde(flatten)]
            header: Header,
            #[serde(flatten)]
            record: &'a Record,
            #[serde(flatten)]
            more: More,
        }

        let write = |record: &Self| {
            let version = Some(record.format_version().into());
            let stored =
                Stored { header: Header { format: Some(FORMAT.into()), version }, record, more: &more };
            serde_json::to_string_pretty(&stored).expect("a record has only string keys") + "\n"
        };
        // Only repeats can make a record too large to be opened again.
        let pretty = write(self);
        if pretty.len() <= MAX_RECORD_BYTES {
            return pretty;
        }
        let compact: String = pretty.lines().map(str::trim_start).collect();
        if compact.len() <= MAX_RECORD_BYTES { compact } else { write(&self.without_idle_rounds()) }
    }

    /// A round in which both sides repeat leaves the game just as it was.
    fn without_idle_rounds(&self) -> Self {
        let is_repeat = |made: &Move| matches!(made.kind, MoveKind::Repeat(_));
        let mut moves = Vec::new();
        for made in &self.moves {
            if moves.pop_if(|last| is_repeat(last) && is_repeat(made)).is_none() {
                moves.push(made.clone());
            }
        }
        Self { moves, ..self.clone() }
    }

    pub fn from_json(bytes: &[u8]) -> Result<Self, RecordError> {
        if bytes.len() > MAX_RECORD_BYTES {
            return Err(RecordError::TooLarge);
        }
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        let json = match (bytes.trim_ascii_start(), str::from_utf8(bytes)) {
            ([] | [b'{', ..], Ok(json)) => json,
            ([b'{', ..], Err(error)) if error.error_len().is_none() => return Err(RecordError::CutShort),
            ([b'{', ..] | [0xff, 0xfe, b'{', ..] | [0xfe, 0xff, 0, b'{', ..], _) => {
                return Err(RecordError::NotUtf8);
            }
            _ => return Err(RecordError::NotARecord),
        };
        // The version is read first, because a newer format may lay out everything else differently.
        let Header { format, version } = serde_json::from_str(json)?;
        match (format.as_deref(), version) {
            (Some(FORMAT), Some(1..=RECORD_VERSION)) => serde_json::from_str(json)
                .map_err(|error| fault_in_rules(json).unwrap_or_else(|| error.into())),
            (Some(FORMAT), Some(version @ 1..)) => Err(RecordError::Newer { version }),
            _ => Err(RecordError::NotARecord),
        }
    }
}

/// A parser gives only words for what is wrong, and this cause must be told in the player's language.
fn fault_in_rules(json: &str) -> Option<RecordError> {
    #[derive(Deserialize)]
    struct OnlyRules {
        rules: UncheckedRules,
    }
    Rules::try_from(serde_json::from_str::<OnlyRules>(json).ok()?.rules).err().map(RecordError::Rules)
}

impl From<serde_json::Error> for RecordError {
    fn from(error: serde_json::Error) -> Self {
        if error.is_eof() {
            return Self::CutShort;
        }
        Self::Damaged { line: error.line(), detail: harmless(&error.to_string()).chars().take(200).collect() }
    }
}
