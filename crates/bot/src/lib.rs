// SPDX-License-Identifier: MIT
//! The computer players.
//!
//! A player is a pure function of a seed and a [`Sea`], which holds only the answers that any shooter hears.
//! It keeps no state, so a saved game resumes with the shots that it would have made anyway.

mod admiral;
mod cadet;
mod captain;
mod hiding;
mod hint;
mod level;
mod reckoning;
mod sailor;
mod seed_text;
mod session;

use rand::Rng;
use seabattle_rules::{Cell, Fleet, Rules, Sea, SeededRng, seeded};
use serde::{Deserialize, Serialize};

pub use hint::{Hint, best_volley};
pub use level::{Level, UnknownLevel};
pub use session::{Reply, Session};

use reckoning::Reckoning;

/// A computer player in one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Computer {
    pub level: Level,
    #[serde(with = "seed_text")]
    pub seed: u64,
}

impl Computer {
    pub fn place(&self, rules: &Rules) -> Fleet {
        let rng = &mut self.rng(0);
        if self.level == Level::Admiral { hiding::hide(rules, rng) } else { Fleet::random(rules, rng) }
    }

    /// Chooses `count` different untried cells, or all that are left if there are fewer.
    pub fn fire(&self, sea: &Sea, count: usize) -> Vec<Cell> {
        let rng = &mut self.rng(1 + sea.shots().len() as u64);
        let reckoning = Reckoning::of(sea);
        let count = count.min(sea.untried().len());
        let colour = (self.seed % 2) as u8;
        match self.level {
            Level::Cadet => reckoning.volley(count, |open| cadet::aim(&reckoning, open, rng)),
            Level::Sailor => reckoning.volley(count, |open| sailor::aim(&reckoning, open, rng)),
            Level::Captain => captain::volley(sea, &reckoning, count, colour, rng),
            Level::Admiral => admiral::volley(sea, &reckoning, count, rng)
                .unwrap_or_else(|| captain::volley(sea, &reckoning, count, colour, rng)),
        }
    }

    /// A generator for each decision of a game. The seed is scrambled first, so that neighbouring seeds
    /// share no streams with each other or with a fleet drawn from the same number.
    fn rng(&self, decision: u64) -> SeededRng {
        seeded(seeded(self.seed).next_u64().wrapping_add(decision))
    }
}
