// SPDX-License-Identifier: MIT
//! What a player's finished games teach: habits for the Admiral, and skill and drills for the player.

mod drill;
mod lessons;
mod notebook;
mod report;

pub use drill::{Drill, Drills};
pub(crate) use lessons::Lessons;
pub(crate) use notebook::{Assessment, Notebook};
pub use report::{Form, Habit, Memory};
