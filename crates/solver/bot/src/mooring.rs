// SPDX-License-Identifier: MIT
//! Draws a fleet to a taste.

use rand::seq::IndexedRandom;
use seabattle_rules::{CellSet, Fleet, Rules, SeededRng, Ship};

/// How often a fleet is begun afresh before it is taken to be too tight for that.
const TRIES: usize = 20;

/// Weighs a place, given the other ships.
pub(crate) type Liking<'a> = &'a dyn Fn(Ship, &[Ship]) -> f64;

/// Places the ships one by one, longest first, as a person does. A fleet that barely fits is random instead.
pub(crate) fn build(rules: &Rules, liking: Liking, rng: &mut SeededRng) -> Fleet {
    let mut attempt = || {
        let mut ships = Vec::new();
        for &length in rules.lengths() {
            ships.push(choose(rules, length, &ships, liking, rng)?);
        }
        Fleet::new(rules, &ships).ok()
    };
    (0..TRIES).find_map(|_| attempt()).unwrap_or_else(|| Fleet::random(rules, rng))
}

/// Lifts every ship and puts it down again, `rounds` times. The fleet is legal at every step, however tight.
pub(crate) fn rearrange(
    rules: &Rules,
    fleet: Fleet,
    rounds: usize,
    liking: Liking,
    rng: &mut SeededRng,
) -> Fleet {
    let mut ships = fleet.ships().to_vec();
    for moved in (0..rounds).flat_map(|_| 0..rules.lengths().len()) {
        let lifted = ships.remove(moved);
        ships.insert(moved, choose(rules, lifted.length(), &ships, liking, rng).unwrap_or(lifted));
    }
    Fleet::new(rules, &ships).unwrap_or(fleet)
}

fn choose(rules: &Rules, length: u8, others: &[Ship], liking: Liking, rng: &mut SeededRng) -> Option<Ship> {
    let claimed: CellSet = others.iter().map(|ship| ship.claim(rules.contact())).collect();
    let places = Ship::all_within(rules.cells() - claimed, length);
    let places: Vec<(Ship, f64)> = places.map(|place| (place, liking(place, others))).collect();
    places.choose_weighted(rng, |&(_, liking)| liking).ok().map(|&(place, _)| place)
}

/// `base` to a whole power. The library's own may round differently on another platform.
pub(crate) fn power(base: f64, exponent: usize) -> f64 {
    (0..exponent).fold(1.0, |power, _| power * base)
}
