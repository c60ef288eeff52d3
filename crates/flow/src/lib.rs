// SPDX-License-Identifier: MIT
//! What a player sees and does during a game, for any screen.
//!
//! A [`Play`] is pure: [`Input`]s and the table's events go in, [`Effect`]s come out as values, and the
//! shell draws whatever state it finds. It holds no text, so the language can change at any instant.

mod aiming;
mod beat;
mod effect;
mod placing;
mod play;

pub use aiming::{AimInput, AimNotice, Aiming};
pub use beat::{Beat, BeatKind, Speed};
pub use effect::{Cue, Effect, Timer};
pub use placing::{Ghost, Objection, PlaceInput, Placing};
pub use play::{Input, Options, Play, Screen};

use seabattle_rules::Cell;

/// An arrow key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrow {
    Up,
    Down,
    Left,
    Right,
}

impl Arrow {
    /// The next cell this way, unless the sea ends there.
    pub fn from(self, cell: Cell, size: u8) -> Option<Cell> {
        match self {
            Self::Up => cell.offset(-1, 0, size),
            Self::Down => cell.offset(1, 0, size),
            Self::Left => cell.offset(0, -1, size),
            Self::Right => cell.offset(0, 1, size),
        }
    }
}
