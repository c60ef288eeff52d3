// SPDX-License-Identifier: MIT

use serde::{Deserialize, Serialize};
use thiserror::Error;

use crate::Refusal;

/// Why a server did not do as it was asked.
///
/// ```
/// # use seabattle_protocol::*;
/// let problem = Problem::from(Refusal::OutOfTurn);
/// assert_eq!(problem.to_string(), "it is the other player's turn");
/// assert!(!problem.is_passing() && Problem::Stopping.is_passing());
/// ```
#[derive(Clone, Debug, Error, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Problem {
    #[error(transparent)]
    Illegal(#[from] Refusal),
    #[error("the message cannot be read: {detail}")]
    Malformed { detail: String },
    #[error("the message is too large")]
    TooLarge,
    #[error("the server speaks version {supported} of the protocol")]
    WrongVersion { supported: u32 },
    #[error("no game has this code")]
    UnknownCode,
    #[error("no game has this token")]
    UnknownToken,
    #[error("both seats are taken")]
    SeatsTaken,
    #[error("the game has as many watchers as it can")]
    TooManyWatchers,
    #[error("a watcher can only watch")]
    OnlyWatching,
    #[error("the message does not fit this stage of the game")]
    NotNow,
    #[error("the game was cancelled or has expired")]
    Gone,
    #[error("the seat is open in too many other places")]
    Replaced,
    #[error("this address has opened too many games")]
    TooManyGames,
    #[error("this address has tried too many wrong codes")]
    TooManyGuesses,
    #[error("the server has no room for a new game")]
    ServerFull,
    #[error("messages are coming too fast")]
    TooFast,
    #[error("the connection was silent for too long")]
    Silent,
    #[error("the server cannot reach its store")]
    StoreFailed,
    #[error("the server is stopping")]
    Stopping,
    #[error("the tournament has as many players as it can")]
    TournamentFull,
    #[error("the tournament is over")]
    TournamentOver,
    #[error("too few players are here for a round")]
    TooFewPlayers,
    #[error("only the organiser may do that")]
    NotOrganiser,
    #[error("this player is no longer in the tournament")]
    Removed,
}

impl Problem {
    /// Whether a client should simply try again in a moment.
    pub const fn is_passing(&self) -> bool {
        matches!(self, Self::TooFast | Self::Silent | Self::StoreFailed | Self::Stopping)
    }
}
