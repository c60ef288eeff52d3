// SPDX-License-Identifier: MIT
//! The cadet, for a small child to beat: fires at random, and follows up a hit only now and then.

use rand::RngExt;
use seabattle_rules::{Cell, CellSet, SeededRng};

use crate::reckoning::{Reckoning, any_of};
use crate::sailor;

/// Gives about 80 shots a game under `classic`.
const FOLLOW_UP_PERCENT: u32 = 15;

pub(crate) fn aim(reckoning: &Reckoning, open: CellSet, rng: &mut SeededRng) -> Option<Cell> {
    if rng.random_ratio(FOLLOW_UP_PERCENT, 100) {
        sailor::aim(reckoning, open, rng)
    } else {
        any_of(open, rng)
    }
}
