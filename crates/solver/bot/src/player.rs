// SPDX-License-Identifier: MIT
//! The two questions that a computer player answers.

use rand::Rng;
use seabattle_protocol::{Computer, Level};
use seabattle_rules::{Cell, Fleet, Rules, Sea, SeededRng, seeded};

use crate::reckoning::Reckoning;
use crate::{admiral, cadet, captain, hiding, sailor};

pub fn place(computer: Computer, rules: &Rules) -> Fleet {
    let rng = &mut rng(computer, 0);
    if computer.level == Level::Admiral { hiding::hide(rules, rng) } else { Fleet::random(rules, rng) }
}

/// Chooses `count` different untried cells, or all that are left if there are fewer.
pub fn fire(computer: Computer, sea: &Sea, count: usize) -> Vec<Cell> {
    let rng = &mut rng(computer, 1 + sea.shots().len() as u64);
    let reckoning = Reckoning::of(sea);
    let count = count.min(sea.untried().len());
    let colour = (computer.seed % 2) as u8;
    match computer.level {
        Level::Cadet => reckoning.volley(count, |open| cadet::aim(&reckoning, open, rng)),
        Level::Sailor => reckoning.volley(count, |open| sailor::aim(&reckoning, open, rng)),
        Level::Captain => captain::volley(sea, &reckoning, count, colour, rng),
        Level::Admiral => admiral::volley(sea, &reckoning, count, rng)
            .unwrap_or_else(|| captain::volley(sea, &reckoning, count, colour, rng)),
    }
}

/// A generator for each decision of a game. The seed is scrambled first, so that neighbouring seeds
/// share no streams with each other or with a fleet drawn from the same number.
fn rng(computer: Computer, decision: u64) -> SeededRng {
    seeded(seeded(computer.seed).next_u64().wrapping_add(decision))
}
