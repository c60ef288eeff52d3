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
mod scenario;
mod search;
mod unseen;

use seabattle_odds::Evidence;
use seabattle_rules::{Cell, Sea, SeededRng, Strike};

use crate::reckoning::{Reckoning, any_of};
use belief::Belief;
use field::Field;
use search::{Effort, Search};

/// The endgame starts when no more layouts than this remain.
const ENDGAME_LAYOUTS: f64 = 32.0;
const ENDGAME: Effort = Effort { breadth: 3, positions: 2_000 };
const PURSUIT: Effort = Effort { breadth: 2, positions: 1_000 };
/// The pursuit starts when it is this likely that a ship is wounded. Where ships touch, that can be unsure.
const WOUND_CERTAINTY: f32 = 0.6;
/// In a salvo, a sure hit on a wounded ship is worth this many of the hunt's best shots.
const WOUND_WORTH: f32 = 6.0;
/// Cells whose worth differs only by rounding are equally good.
const TIE: f32 = 0.9999;

/// `None` in the rare position where no explanation of the hits is found within the budget.
pub(crate) fn volley(
    sea: &Sea,
    reckoning: &Reckoning,
    count: usize,
    rng: &mut SeededRng,
) -> Option<Vec<Cell>> {
    let evidence = Evidence::of(sea);
    let mut belief = Belief::of(sea, &evidence, rng)?;
    if count == 1
        && let Some(cell) = finish(sea, &evidence, &belief).or_else(|| pursue(sea, &belief))
    {
        return Some(vec![cell]);
    }
    Some(reckoning.volley(count, |open| {
        let mut worth = hunt::prospects(&belief, sea.rules().contact(), open);
        worth.merge(&belief.wounded, |prospect, wounded| prospect + WOUND_WORTH * wounded);
        let most = open.iter().map(|cell| worth[cell]).fold(0.0, f32::max);
        let worse = open.iter().filter(|&cell| worth[cell] < most * TIE).collect();
        let cell = any_of(open - worse, rng)?;
        belief.unseen.iter_mut().for_each(|unseen| unseen.pass_over(cell));
        Some(cell)
    }))
}

/// The weapon to use in place of a shot, if now is the time for one.
pub(crate) fn strike(sea: &Sea, reckoning: &Reckoning, rng: &mut SeededRng) -> Option<Strike> {
    armoury::choose(sea, &Belief::of(sea, &Evidence::of(sea), rng)?, sea.untried() - reckoning.claimed)
}

/// Once few layouts remain, plays the best shots out over all of them.
fn finish(sea: &Sea, evidence: &Evidence, belief: &Belief) -> Option<Cell> {
    if belief.layouts > ENDGAME_LAYOUTS {
        return None;
    }
    let layouts = scenario::layouts(sea, evidence, ENDGAME_LAYOUTS)?;
    Search::<1>::new(sea, &layouts, &Field::ONE, ENDGAME).best().map(|(cell, _)| cell)
}

/// Sinks the wounded ships with the least waste. A miss is not wasted if the hunt wanted that shot anyway, so
/// the best shot is often two cells from a hit rather than beside it.
fn pursue(sea: &Sea, belief: &Belief) -> Option<Cell> {
    if belief.wounds.iter().map(|scenario| scenario.chance).sum::<f32>() < WOUND_CERTAINTY {
        return None;
    }
    let waste = hunt::waste(belief, sea.rules().contact(), sea.untried());
    Search::<1>::new(sea, &belief.wounds, &waste, PURSUIT).best().map(|(cell, _)| cell)
}
