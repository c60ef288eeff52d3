// SPDX-License-Identifier: MIT
//! The computer players.
//!
//! A player is a pure function of a seed and a `Sea`, which holds only the answers that any shooter hears.
//! It keeps no state, so a saved game resumes with the shots that it would have made anyway.

mod admiral;
mod cadet;
mod captain;
mod hiding;
mod hint;
mod player;
mod reckoning;
mod sailor;
mod session;
mod strikes;

pub use hint::{Hint, best_volley};
pub use player::{decide, fire, place};
pub use session::{Reply, Session};
