// SPDX-License-Identifier: MIT
//! The computer players, and the hints and reviews that the best of them gives.
//!
//! A player is a pure function of a seed, a `Sea`, which holds only the answers that any shooter hears, and the
//! enemy's [`Habits`] in earlier games. It keeps no state, so a saved game resumes with the shots that it would have
//! made anyway.

mod admiral;
mod cadet;
mod captain;
mod habits;
mod hiding;
mod hint;
mod mooring;
mod player;
mod reckoning;
pub mod review;
mod sailor;
mod session;
mod shore;
mod strikes;
mod styles;
mod turning;

pub use habits::{Habits, PastGame};
pub use hint::{Hint, best_volley};
pub use player::{decide, decide_knowing, fire, fire_knowing, place, place_knowing};
pub use session::{Reply, Session};
pub use styles::Style;
