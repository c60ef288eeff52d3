// SPDX-License-Identifier: MIT
//! Draws the water of a head start.

use rand::seq::IteratorRandom;
use seabattle_protocol::HeadStart;
use seabattle_rules::{Cell, CellSet, seeded};
use serde::{Deserialize, Serialize};

/// Keeps the draw apart from a fleet that was drawn from the same seed.
const STREAM: u64 = 0x5c0_07ed_5ea5;

/// A game's head start, as its [`Record`](crate::Record) holds it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scouting {
    pub head_start: HeadStart,
    /// It is as secret as a fleet: whoever knew it could tell which cells the draw had passed over.
    #[serde(with = "seabattle_protocol::seed_text")]
    pub seed: u64,
}

impl Scouting {
    /// Every choice of `count` cells is as likely as another, so the odds of the layouts that are left stay equal.
    pub(crate) fn draw(self, mut water: CellSet, count: usize) -> Vec<Cell> {
        let (all, rng) = (water, &mut seeded(self.seed ^ STREAM));
        for _ in 0..count {
            water.iter().choose(rng).into_iter().for_each(|cell| water.remove(cell));
        }
        (all - water).iter().collect()
    }
}
