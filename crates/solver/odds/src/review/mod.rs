// SPDX-License-Identifier: MIT
//! Judges each shot of a game by the odds that it had, so as to tell bad luck from bad shots.
//!
//! An [`Attack`] is one side's shots. It is judged a volley at a time, so that a screen can show progress,
//! and the [`Step`]s add up to a [`Review`]. Only the answers are used, never the fleets, so a heat map is
//! exactly what the shooter, person or computer, could have known.
//!
//! ```
//! use seabattle_odds::review::{Attack, Review, Volley};
//! use seabattle_rules::{Answer, Shot};
//!
//! let corner = Shot { cell: "A1".parse()?, answer: Answer::Hit };
//! let start = seabattle_rules::Sea::new("classic size=3 fleet=2".parse()?);
//! let attack = Attack { start, volleys: vec![Volley::Shots(vec![corner])] };
//! let mut review = Review::default();
//! for volley in 0..attack.volleys.len() {
//!     review.steps.extend(attack.judge(volley));
//! }
//! let step = &review.steps[0];
//! assert_eq!((step.chance.percent(), step.best, step.best_chance.percent()), (17, "B2".parse()?, 33));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod account;
mod attack;

pub use account::{Account, Hits, Review};
pub use attack::{Attack, Step, Volley};
