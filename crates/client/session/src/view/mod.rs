// SPDX-License-Identifier: MIT
//! What a session shows. All of it reads the game as far as it has been shown, so none of it gives a result away.

mod actions;
mod company;
mod hall;
mod occasion;
mod picture;
mod prompt;
mod scene;
mod seas;
mod summary;

pub use actions::Offer;
pub use company::{Clock, Company};
pub use hall::{Hall, Pairing, Placing, Step, TOURNAMENT_CLOCKS, USUAL_ROUNDS, USUAL_TOURNAMENT_CLOCK};
pub use picture::Picture;
pub use prompt::{Line, Tone};
pub use scene::Scene;
pub use summary::Summary;
