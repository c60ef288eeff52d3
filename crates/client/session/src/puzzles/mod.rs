// SPDX-License-Identifier: MIT
//! Playing the solitaire puzzle (docs/puzzles.md).
//!
//! A front end runs an [`Order`] off its own thread, and opens the [`Checked`] puzzle as a [`Solitaire`]. That takes
//! [`Input`]s, keeps the player's [`Progress`], and gives a [`Board`] to draw.

mod advice;
mod board;
mod marks;
mod order;
mod progress;
mod solitaire;
mod spot;
mod view;
mod words;

pub use board::{Board, Count, Look, Role, Shape, Tally};
pub use marks::Mark;
pub use order::{Checked, Order, Refusal, SIDES};
pub(crate) use progress::VERSION;
pub use progress::{Attempt, Progress, Score};
pub use seabattle_puzzle::{Given, Grade, Line, MAX_TEXT_BYTES, Puzzle};
pub use solitaire::{Action, Input, Outcome, Solitaire};
pub use spot::Spot;
pub use words::{about_grade, grade_name, kind_name, size_name};
