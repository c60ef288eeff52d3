// SPDX-License-Identifier: MIT
//! Judges each shot of a game by the shots that it was expected to cost, so as to tell bad luck from bad choices.
//!
//! An [`Attack`] is one side's shots. It can be judged a volley at a time, and the [`Step`]s add up to a
//! [`Review`]. Only the answers are used, never the fleets, and the measure is the one that gives the hint.
//!
//! ```
//! use seabattle_bot::review::{Reason, Shots, judge_shot};
//!
//! let position: seabattle_odds::Position = "rules classic size=3 fleet=2\nA2 miss\nB1 miss".parse()?;
//! let corner = "A1".parse()?;
//! let judgement = judge_shot(&position.sea, corner).expect("the cell is untried");
//! assert_eq!((judgement.cost, judgement.reason), (Shots::ONE, Some(Reason::NoRoom { gap: vec![corner] })));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod account;
mod attack;
mod judge;
mod shots;

pub use account::{Account, Review};
pub use attack::{Attack, Step, Volley};
pub use judge::{Judgement, Reason, judge_shot, judge_volley};
pub use shots::Shots;
