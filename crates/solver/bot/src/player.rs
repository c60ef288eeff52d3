// SPDX-License-Identifier: MIT
//! The questions that a computer player answers.

use rand::Rng;
use seabattle_protocol::{Computer, Level, Order};
use seabattle_rules::{Cell, Fleet, Rules, Sea, SeededRng, Stock, Strike, seeded};

use crate::admiral::{self, Plan};
use crate::habits::Habits;
use crate::reckoning::Reckoning;
use crate::{cadet, captain, hiding, sailor};

/// [`place_knowing`] against a stranger.
pub fn place(computer: Computer, rules: &Rules) -> Fleet {
    place_knowing(computer, &Habits::default(), rules)
}

/// [`decide_knowing`] against a stranger.
pub fn decide(computer: Computer, sea: &Sea, count: usize) -> Order {
    decide_knowing(computer, &Habits::default(), sea, count)
}

/// [`fire_knowing`] against a stranger.
pub fn fire(computer: Computer, sea: &Sea, count: usize) -> Vec<Cell> {
    fire_knowing(computer, &Habits::default(), sea, count)
}

/// The player's fleet. Here and in firing, only the admiral heeds the enemy's habits.
pub fn place_knowing(computer: Computer, habits: &Habits, rules: &Rules) -> Fleet {
    let rng = &mut rng(computer, 0);
    if computer.level == Level::Admiral {
        hiding::hide(rules, &habits.under(rules), rng)
    } else {
        Fleet::random(rules, rng)
    }
}

/// The turn's move: a weapon, or else the volley of [`fire_knowing`].
pub fn decide_knowing(computer: Computer, habits: &Habits, sea: &Sea, count: usize) -> Order {
    strike(computer, habits, sea)
        .map_or_else(|| Order::Fire(fire_knowing(computer, habits, sea, count)), Order::Strike)
}

/// The weapon that the player would use now, if any.
pub(crate) fn strike(computer: Computer, habits: &Habits, sea: &Sea) -> Option<Strike> {
    if sea.stock().is_none() || sea.is_cleared() {
        return None;
    }
    let (rng, reckoning) = (&mut rng(computer, !decision(sea)), &Reckoning::of(sea));
    match computer.level {
        Level::Cadet => cadet::strike(sea, rng),
        Level::Sailor => sailor::strike(sea, reckoning, rng),
        Level::Captain => captain::strike(sea, reckoning, rng),
        Level::Admiral => admiral::strike(sea, reckoning, habits.under(sea.rules()).theories(), rng),
    }
}

/// Chooses `count` different untried cells, or all that are left if there are fewer.
pub fn fire_knowing(computer: Computer, habits: &Habits, sea: &Sea, count: usize) -> Vec<Cell> {
    let rng = &mut rng(computer, decision(sea));
    let reckoning = Reckoning::of(sea);
    let count = count.min(sea.untried().len());
    let colour = (computer.seed % 2) as u8;
    match computer.level {
        Level::Cadet => reckoning.volley(count, |open| cadet::aim(&reckoning, open, rng)),
        Level::Sailor => reckoning.volley(count, |open| sailor::aim(&reckoning, open, rng)),
        Level::Captain => captain::volley(sea, &reckoning, count, colour, rng),
        Level::Admiral => admiral::volley(sea, &reckoning, habits.under(sea.rules()).theories(), count, rng)
            .unwrap_or_else(|| captain::volley(sea, &reckoning, count, colour, rng)),
    }
}

/// The plan from which an admiral's [`fire`] chooses.
pub(crate) fn plan(admiral: Computer, sea: &Sea, count: usize) -> Option<Plan<'_>> {
    Plan::of(sea, Habits::default().theories(), count, &mut rng(admiral, decision(sea)))
}

/// A number that grows with every move. A program hears a torpedo's water as misses, so where there are weapons
/// it counts the two alike.
fn decision(sea: &Sea) -> u64 {
    let (rules, total) = (sea.rules(), |stock: Stock| stock.0.into_iter().map(usize::from).sum::<usize>());
    let told =
        if rules.weapons().is_none() { sea.shots().len() } else { (rules.cells() - sea.untold()).len() };
    (1 + told + total(rules.weapons()) - total(sea.stock())) as u64
}

/// A generator for each decision of a game. The seed is scrambled first, so that neighbouring seeds
/// share no streams with each other or with a fleet drawn from the same number.
fn rng(computer: Computer, decision: u64) -> SeededRng {
    seeded(seeded(computer.seed).next_u64().wrapping_add(decision))
}
