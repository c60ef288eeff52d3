// SPDX-License-Identifier: MIT
//! The game as lines of text (docs/console.md).

mod answers;
mod board;
mod dialogue;
mod duel;
mod firing;
mod placing;
mod practice;
mod solo;
mod weapons;

use std::io;

pub use dialogue::Dialogue;
pub use duel::{AskProgram, Duel};
pub use practice::practise;
pub use solo::recall_day;

/// Why a dialogue ended before its game did.
enum Stop {
    /// The player quit, or the input ended.
    Left,
    Failed(io::Error),
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        Self::Failed(error)
    }
}

/// Leaving is no failure.
fn finish(result: Result<(), Stop>) -> io::Result<()> {
    match result {
        Ok(()) | Err(Stop::Left) => Ok(()),
        Err(Stop::Failed(error)) => Err(error),
    }
}
