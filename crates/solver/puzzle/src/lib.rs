// SPDX-License-Identifier: MIT
//! The solitaire puzzle, also called Bimaru (docs/puzzles.md).
//!
//! Two independent parts answer a [`Puzzle`]: [`solve`] searches and counts, and the reasoner takes only the steps that a
//! person would, which gives the [`grade`] and the [`next_step`] of a hint. [`generate`] needs only the reasoner.
//!
//! ```
//! use seabattle_puzzle::{Grade, generate, grade, solve};
//!
//! let puzzle = generate("russian".parse()?, Grade::Hard, 7)?;
//! assert_eq!(solve(&puzzle, 2).count, 1);
//! assert_eq!(grade(&puzzle), Some(Grade::Hard));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod code;
mod generator;
mod line;
mod puzzle;
mod reader;
mod reasoner;
mod solver;

pub use code::CodeError;
pub use generator::{GenerateError, generate};
pub use line::Line;
pub use puzzle::{Given, NotApart, Puzzle};
pub use reader::{Fault, MAX_TEXT_BYTES, ReadError, read};
pub use reasoner::{Clash, Grade, Known, Reason, Step, grade, next_step, reason};
pub use solver::{MOST_SOLUTIONS, Solutions, solve, solve_within};
