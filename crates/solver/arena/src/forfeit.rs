// SPDX-License-Identifier: MIT
use std::time::Duration;

use seabattle_protocol::Refusal;
use seabattle_rules::{Cell, FleetError, NotationError, StrikeError, StrikeTextError};
use thiserror::Error;

/// Why a player lost a game without being sunk.
#[derive(Clone, Debug, Error)]
pub(crate) enum Forfeit {
    #[error("it could not be started: {0}")]
    Start(String),
    #[error("it could not be started again: {0}")]
    Restart(String),
    #[error("it ended before it answered {question} ({status})")]
    Ended { question: &'static str, status: String },
    #[error("it did not answer {question} within {patience:?}")]
    Hung { question: &'static str, patience: Duration },
    #[error("it answered {question} with {reply}")]
    Unexpected { question: &'static str, reply: String },
    #[error("its reply could not be read: {cause}")]
    Notation { cause: NotationError, reply: String },
    #[error("its fleet is illegal: {0}")]
    Fleet(#[from] FleetError),
    #[error("it fired the wrong number of shots")]
    ShotCount { expected: usize },
    #[error("it fired at a cell already fired at or ringed")]
    Repeated(Cell),
    #[error("its reply could not be read: {cause}")]
    StrikeText { cause: StrikeTextError, reply: String },
    #[error("its use of a weapon is illegal: {0}")]
    Strike(StrikeError),
}

impl Forfeit {
    /// The reason, with what is left out of it so that like forfeits are counted together.
    pub(crate) fn in_full(&self) -> String {
        match self {
            Self::Notation { reply, .. } | Self::StrikeText { reply, .. } => format!("{self}, in {reply}"),
            Self::ShotCount { expected } => format!("{self}: go asked for {expected}"),
            Self::Repeated(cell) => format!("{self}: {cell}"),
            _ => self.to_string(),
        }
    }

    /// The reason in full, and what is likely to be wrong with the program.
    pub(crate) fn diagnosis(&self) -> String {
        format!("{}. Likely cause: {}", self.in_full(), self.likely_cause())
    }

    const fn likely_cause(&self) -> &'static str {
        match self {
            Self::Start(_) => "the name is mistyped, or the program is not installed or not executable",
            Self::Restart(_) | Self::Ended { .. } => "the command is mistyped, or the program crashes",
            Self::Hung { .. } => "it does not flush its output after each reply, or needs a longer --timeout",
            Self::Unexpected { .. } => "it prints something besides its replies, or replies to an answer",
            Self::Notation { .. } | Self::Fleet(_) => "it does not follow the rules line",
            Self::StrikeText { .. } => "it leaves out a torpedo's heading, or writes more than one cell",
            Self::Strike(_) => "it does not count its weapons, or aims them at what it knows",
            Self::ShotCount { .. } => "it does not read the number after go",
            Self::Repeated(_) => "it forgets its shots, or fires into the ring round a wreck",
        }
    }
}

impl From<Refusal> for Forfeit {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::IllegalFleet(error) => Self::Fleet(error),
            Refusal::ShotCount { expected } => Self::ShotCount { expected },
            Refusal::Tried { cell } | Refusal::NamedTwice { cell } => Self::Repeated(cell),
            Refusal::IllegalStrike(error) => Self::Strike(error),
            _ => unreachable!("a player is asked only in its turn, and its cells are read within the sea"),
        }
    }
}
