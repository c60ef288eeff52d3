// SPDX-License-Identifier: MIT
//! When the admiral uses a weapon, and where.
//!
//! A weapon gains the shots of the hunt that it makes needless. It is kept while a better moment is likely, and
//! that grows less likely as the hunt runs out.

use seabattle_rules::{CellSet, Sea, Strike, Weapon};

use super::belief::Belief;
use super::field::Field;
use super::hunt;
use crate::strikes;

/// No weapon is used while it is this likely that a ship is wounded or heard: plain shots seldom miss then.
const LEAD_CERTAINTY: f32 = 0.5;
/// While boats hide nearly every cell has to be tried, so even the worst is worth this much of a shot.
const LEAST_WORTH: f32 = 0.75;
/// A weapon waits for a gain of one shot more for each so many that the hunt has left, shared among the weapons.
const HUNT_PER_GAIN: f32 = 9.0;

/// The gain that is seldom bettered later.
const fn good_gain(weapon: Weapon) -> f32 {
    match weapon {
        Weapon::Sonar => 4.0,
        Weapon::Bomb => 4.4,
        Weapon::Torpedo => 3.5,
    }
}

pub(super) fn choose(sea: &Sea, belief: &Belief, open: CellSet) -> Option<Strike> {
    if belief.wound_chance() > LEAD_CERTAINTY {
        return None;
    }
    let contact = sea.rules().contact();
    let mut worth = hunt::prospects(belief, contact, open);
    if hunt::saves_rings(belief, contact) {
        worth.merge(&Field::marking(open), |worth, open| open * (LEAST_WORTH + (1.0 - LEAST_WORTH) * worth));
    }
    let mut water = belief.wounded;
    water.apply(|wounded| 1.0 - wounded);
    for unseen in &belief.unseen {
        water.merge(&unseen.cover(), |water, cover| (water - unseen.ships * cover).max(0.0));
    }
    let weapons: f32 = sea.stock().iter().map(|(_, count)| f32::from(count)).sum();
    let patience = 1.0 + worth.sum() / (HUNT_PER_GAIN * weapons);
    let margin =
        |strike: Strike| gain(strike, sea, belief, &worth, &water) - good_gain(strike.weapon()).min(patience);
    let margins = strikes::all(sea).into_iter().map(|strike| (strike, margin(strike)));
    margins
        .filter(|&(_, margin)| margin > 0.0)
        .max_by(|one, other| one.1.total_cmp(&other.1))
        .map(|(strike, _)| strike)
}

/// In shots of the hunt, from each cell's `worth` to the hunt and its chance of being `water`.
fn gain(strike: Strike, sea: &Sea, belief: &Belief, worth: &Field, water: &Field) -> f32 {
    let cover = sea.cover(strike);
    let whole: f32 = cover.iter().map(|cell| worth[cell]).sum();
    match strike {
        // For the last ship, what an echo saves and what silence saves come to just this together.
        Strike::Sonar(_) => belief.unseen.iter().fold(whole, |gain, unseen| gain * unseen.avoids(cover)),
        Strike::Bomb(_) => whole,
        Strike::Torpedo(..) => {
            let run = strike.reach(sea.rules().size()).into_iter().filter(|&cell| cover.contains(cell));
            run.rev().fold(0.0, |beyond, cell| worth[cell] + water[cell] * beyond)
        }
    }
}
