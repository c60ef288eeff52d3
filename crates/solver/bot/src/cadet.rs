// SPDX-License-Identifier: MIT
//! The cadet, for a small child to beat: fires at random, and follows up a hit only now and then.

use rand::RngExt;
use rand::seq::IndexedRandom;
use seabattle_rules::{Cell, CellSet, Sea, SeededRng, Strike};

use crate::reckoning::{Reckoning, any_of};
use crate::{sailor, strikes};

/// Gives about 80 shots a game under `classic`.
const FOLLOW_UP_PERCENT: u32 = 15;
/// It cannot wait to try its weapons.
const PLAY_PERCENT: u32 = 20;

/// Any weapon, anywhere, whatever else is going on.
pub(crate) fn strike(sea: &Sea, rng: &mut SeededRng) -> Option<Strike> {
    if !rng.random_ratio(PLAY_PERCENT, 100) {
        return None;
    }
    strikes::of(strikes::any_weapon(sea, rng)?, sea).choose(rng).copied()
}

pub(crate) fn aim(reckoning: &Reckoning, open: CellSet, rng: &mut SeededRng) -> Option<Cell> {
    if rng.random_ratio(FOLLOW_UP_PERCENT, 100) {
        sailor::aim(reckoning, open, rng)
    } else {
        any_of(open, rng)
    }
}
