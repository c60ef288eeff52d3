// SPDX-License-Identifier: MIT
//! How the admiral places its fleet: a good shooter starts where ships fit in the most ways, so the
//! admiral leans towards the cells where they fit in the fewest.

use rand::seq::IndexedRandom;
use seabattle_rules::{CellSet, Fleet, Grid, Rules, SeededRng, Ship};

/// How many times each ship is lifted and put down again. The first layout is forgotten after two.
const ROUNDS: usize = 4;
/// Weights are whole numbers, and this is large enough that rounding them makes no odds.
const SCALE: u32 = 2520;

pub(crate) fn hide(rules: &Rules, rng: &mut SeededRng) -> Fleet {
    let uniform = Fleet::random(rules, rng);
    let mut ships = uniform.ships().to_vec();
    for moved in (0..ROUNDS).flat_map(|_| 0..rules.lengths().len()) {
        let lifted = ships[moved];
        let mut ways = Grid::<u32>::default();
        for cell in Ship::all_within(rules.cells(), lifted.length()).flat_map(Ship::cells) {
            ways[cell] += 1;
        }
        let seclusion = |place: &Ship| place.cells().iter().map(|cell| SCALE / ways[cell]).sum::<u32>();
        let others = ships.iter().filter(|&&ship| ship != lifted);
        let claimed: CellSet = others.map(|ship| ship.claim(rules.contact())).collect();
        let places: Vec<Ship> = Ship::all_within(rules.cells() - claimed, lifted.length()).collect();
        let chosen = places.choose_weighted(rng, |place| u64::from(seclusion(place)).pow(2));
        ships[moved] = chosen.copied().unwrap_or(lifted);
    }
    Fleet::new(rules, &ships).unwrap_or(uniform)
}
