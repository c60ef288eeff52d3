// SPDX-License-Identifier: MIT
//! The admiral (docs/computer.md).
//!
//! Every game takes the same number of hits, so the admiral minds only its misses, and most of all those that
//! it would not have had to make anyway. The constants of this module were tuned by play.

mod armoury;
mod belief;
mod field;
mod hunt;
mod net;
mod outlook;
mod plan;
mod reading;
mod scenario;
mod search;
mod unseen;

use seabattle_odds::Evidence;
use seabattle_rules::{Cell, Sea, SeededRng, Strike};

pub(crate) use plan::Plan;
pub(crate) use reading::{Theory, theories};

use crate::reckoning::Reckoning;
use belief::Belief;

/// `None` if there is no [`Plan`].
pub(crate) fn volley(
    sea: &Sea,
    reckoning: &Reckoning,
    theories: &[Theory],
    count: usize,
    rng: &mut SeededRng,
) -> Option<Vec<Cell>> {
    let mut plan = Plan::of(sea, theories, count, rng)?;
    Some(reckoning.volley(count, |open| plan.best(open, rng).inspect(|&cell| plan.take(cell))))
}

/// The weapon to use in place of a shot, if now is the time for one.
pub(crate) fn strike(
    sea: &Sea,
    reckoning: &Reckoning,
    theories: &[Theory],
    rng: &mut SeededRng,
) -> Option<Strike> {
    let belief = Belief::of(sea, &Evidence::of(sea), theories, rng)?;
    armoury::choose(sea, &belief, sea.untried() - reckoning.claimed)
}
