// SPDX-License-Identifier: MIT
//! One viewer's side of a game: placing, aiming, and showing shots beat by beat.
//!
//! A [`Play`] is pure: what the player does and the table's events go in, and [`Effect`]s come out as values. It
//! holds no text, so the language can change at any instant.

mod aiming;
mod arrow;
mod beat;
mod effect;
mod frames;
mod guard;
mod options;
mod placing;
mod play;

pub use aiming::{AimInput, AimNotice, Aiming, has_fine_cells};
pub use arrow::Arrow;
pub use beat::{Beat, BeatKind};
pub use effect::{Cue, Effect, Timer};
pub use guard::{Care, Guard, Press};
pub use options::{Options, Speed};
pub use placing::{Ghost, Objection, PlaceInput, Placing};
pub use play::Play;
