// SPDX-License-Identifier: MIT
//! How many shots the admiral expects to need from a position, against a fleet placed at random.
//!
//! Each ship unseen is taken to turn up at a random moment of a sweep of its own, and the hunt lasts until the
//! last has. The weights that correct this were fitted to the admiral's games by least squares.

use seabattle_rules::{Contact, Sea, Weapon};

use super::belief::Belief;
use super::field::Field;
use super::hunt;
use super::unseen::Unseen;

/// Misses for each of the [`measures`], while a one-cell boat hides and otherwise.
const WEIGHTS: [[f32; 6]; 2] =
    [[0.99, -1.83, -0.57, 1.46, 2.07, 1.75], [0.93, -0.11, -0.35, -0.05, 0.51, 2.0]];
/// The share of the misses that any number of weapons could save, at most.
const MOST_SAVED: f32 = 0.6;

/// The misses that one weapon saves in a long hunt.
const fn saving(weapon: Weapon) -> f32 {
    match weapon {
        Weapon::Sonar => 1.0,
        Weapon::Bomb | Weapon::Torpedo => 3.6,
    }
}

pub(super) fn shots_left(sea: &Sea, belief: &Belief) -> f32 {
    let has_boat = belief.unseen.last().is_some_and(|unseen| unseen.length == 1);
    let weighed = measures(sea, belief).into_iter().zip(WEIGHTS[usize::from(!has_boat)]);
    let misses = weighed.map(|(measure, weight)| measure * weight).sum::<f32>().max(0.0);
    let saved: f32 = sea.stock().iter().map(|(weapon, count)| f32::from(count) * saving(weapon)).sum();
    unhit(sea) + misses - saved.min(MOST_SAVED * misses)
}

fn unhit(sea: &Sea) -> f32 {
    sea.rules().decks().saturating_sub(sea.hits().len()) as f32
}

/// How many shots would be sure to find one such ship.
fn sweep(sea: &Sea, belief: &Belief, unseen: &Unseen) -> f32 {
    let (mut cover, open) = (unseen.cover(), sea.untried());
    if unseen.length == 1 {
        return open
            .iter()
            .filter(|&cell| cover[cell] > 0.0)
            .map(|cell| 1.0 - belief.claimed[cell])
            .sum::<f32>()
            .max(1.0);
    }
    cover.apply(|chance| chance * chance);
    (f32::from(unseen.length) / cover.sum().max(f32::MIN_POSITIVE)).min(open.len() as f32)
}

fn measures(sea: &Sea, belief: &Belief) -> [f32; 6] {
    let sweeps: Vec<f32> = belief.unseen.iter().map(|unseen| sweep(sea, belief, unseen)).collect();
    let longest = sweeps.iter().copied().fold(1.0, f32::max);
    let goes_on = |shots: u16| {
        let found = belief.unseen.iter().zip(&sweeps);
        1.0 - found.map(|(unseen, sweep)| unseen.all((f32::from(shots) / sweep).min(1.0))).product::<f32>()
    };
    let hunt: f32 = (1..=longest as u16).map(goes_on).sum();
    // The share of the sea's cells that the hunt would fire at.
    let swept = hunt / longest / belief.unseen.last().map_or(1.0, |unseen| f32::from(unseen.length));
    let decks: f32 = belief.unseen.iter().map(|unseen| unseen.ships * f32::from(unseen.length)).sum();
    let mut rings = Field::ZERO;
    if sea.rules().contact() != Contact::Touch {
        rings = hunt::rings(&belief.unseen);
        rings.merge(&Field::marking(sea.untried()), |ring, open| ring * open);
    }
    let long_ships: f32 = belief.unseen.iter().filter(|it| it.length > 1).map(|it| it.ships).sum();
    let doubt: f32 = belief.wounds.iter().map(|scenario| scenario.chance * (1.0 - scenario.chance)).sum();
    // The shooter's own losses, which set the size of a salvo, are taken to match the enemy's.
    let blind_shots = sea.shots_due(sea.afloat().count()).saturating_sub(1) as f32;
    [hunt, swept * (decks - 1.0).max(0.0), swept * rings.sum(), long_ships, doubt, blind_shots]
}
