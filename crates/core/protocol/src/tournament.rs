// SPDX-License-Identifier: MIT
//! What passes over a socket about a tournament, from version 2 (docs/protocol.md). Its games are ordinary rooms.

use serde::{Deserialize, Serialize};

use crate::{Code, Name, PerSeat, PlayerName, Portrait, Seat, Token, UncheckedTerms};

pub const TOURNAMENT_VERSION: u32 = 2;
pub const FEWEST_ENTRANTS: usize = 3;
pub const MOST_ENTRANTS: usize = 256;
pub const MOST_ROUNDS: u8 = 15;
/// In seconds for each move. A longer clock would let one player hold up everybody.
pub const LONGEST_TOURNAMENT_CLOCK: u32 = 300;

/// A player's number in a tournament, in order of entry. It is never used again.
pub type EntrantId = u16;

/// A change to a tournament. A player may only rename or remove themselves. Each can be sent twice without harm.
///
/// ```
/// # use seabattle_protocol::*;
/// let start = ClientMessage::Direct(Directive::Start { round: 1 });
/// assert_eq!(serde_json::to_string(&start)?, r#"{"direct":{"start":{"round":1}}}"#);
/// # Ok::<(), serde_json::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Directive {
    /// Rounds count from 1.
    Start {
        round: u8,
    },
    /// Decides the games that are still being played.
    End {
        round: u8,
    },
    /// Ends the tournament before its last round.
    Finish,
    Rename {
        player: EntrantId,
        name: PlayerName,
    },
    Remove {
        player: EntrantId,
    },
    /// The device that entered as `device` plays for `player` from now on, and its own entry is removed.
    HandOver {
        player: EntrantId,
        device: EntrantId,
    },
}

/// A tournament as one connection is shown it. See [`Directive`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Board {
    pub code: Code,
    /// Where others can reach the server, if not at the address that this client used.
    pub address: Option<String>,
    pub terms: UncheckedTerms,
    pub stage: Stage,
    /// The latest to have begun, or 0.
    pub round: u8,
    /// As many as were asked for, unless everybody will have met sooner.
    pub rounds: u8,
    pub players: usize,
    /// Games of this round that are not over.
    pub playing: usize,
    /// From the first place. A player is told only the leaders and their own row.
    pub standings: Vec<Row>,
    /// For the organiser, this round's games.
    pub games: Vec<Fixture>,
    /// `None` for the organiser.
    pub you: Option<EntrantId>,
    /// The player's seat in a game that is waiting for them.
    pub seat: Option<Summons>,
}

impl Board {
    /// `None` for the organiser.
    pub fn own_row(&self) -> Option<&Row> {
        self.standings.iter().find(|row| Some(row.player) == self.you)
    }
}

/// See [`Board`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    /// The next round has not begun.
    Waiting,
    Playing,
    Over,
}

/// See [`Board`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Row {
    pub player: EntrantId,
    /// From 1.
    pub place: usize,
    pub name: Name,
    pub portrait: Option<Portrait>,
    pub games: u32,
    pub wins: u32,
    /// The first tie-break: the wins of everybody whom they have played.
    pub opponents: u32,
    /// The second: hits made less hits taken.
    pub margin: i32,
    /// They ran out of time, and sit out until they connect again.
    pub is_away: bool,
}

/// One game of a round. See [`Board`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fixture {
    /// `None` for the computer.
    pub players: PerSeat<Option<EntrantId>>,
    pub is_over: bool,
    pub winner: Option<Seat>,
    /// While it is played, each seat's sea as its attacker knows it, in reading order: `.` unknown, `o` a miss,
    /// `-` marked water, `x` a hit, `#` sunk. A seat that has not placed its fleet has none.
    pub seas: PerSeat<Option<String>>,
}

/// What a `resume` hello needs. See [`Board`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summons {
    pub token: Token,
    pub code: Code,
}
