// SPDX-License-Identifier: MIT
use std::io;
use std::time::Duration;

use seabattle_protocol::Refusal;
use seabattle_rules::{FleetError, NotationError};
use thiserror::Error;

/// Why a player lost a game without being sunk.
#[derive(Debug, Error)]
pub(crate) enum Forfeit {
    #[error("it could not be started again: {0}")]
    Restart(io::Error),
    #[error("it ended before it answered {question} ({status})")]
    Ended { question: &'static str, status: String },
    #[error("it did not answer {question} within {patience:?}")]
    Hung { question: &'static str, patience: Duration },
    #[error("it answered {question} with {reply}")]
    Unexpected { question: &'static str, reply: String },
    #[error("its reply could not be read: {0}")]
    Notation(#[from] NotationError),
    #[error("its fleet is illegal: {0}")]
    Fleet(#[from] FleetError),
    #[error("it fired the wrong number of shots")]
    ShotCount,
    #[error("it fired at a cell already fired at or ringed")]
    Repeated,
}

impl From<Refusal> for Forfeit {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::IllegalFleet(error) => Self::Fleet(error),
            Refusal::ShotCount { .. } => Self::ShotCount,
            _ => Self::Repeated,
        }
    }
}
