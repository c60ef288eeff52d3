// SPDX-License-Identifier: MIT
//! How the admiral places its fleet: where a good shooter looks last, and where this enemy has looked last.

use seabattle_rules::{CellSet, Fleet, Grid, Rules, SeededRng, Ship};

use crate::habits::Habits;
use crate::mooring::{power, rearrange};
use crate::reckoning::has_boats_apart;
use crate::shore;

/// How many times each ship is lifted and put down again. The first layout is forgotten after two.
const ROUNDS: usize = 4;
/// How many times likelier a place is for each cell less that its ring gives away.
const RING_THRIFT: f64 = 2.2;
/// What is left of that for a place that is inland, on the border, or in a corner. Thrift alone would fill the
/// same cells game after game, and a boat on the border is found early.
const SHYNESS: [f64; 3] = [1.0, 0.25, 0.075];
/// The enemy's order of fire counts once more for each so many games remembered.
const GAMES_PER_POWER: usize = 2;

pub(crate) fn hide(rules: &Rules, habits: &Habits, rng: &mut SeededRng) -> Fleet {
    let (looks, trust) = (habits.first_looks(), habits.games().div_ceil(GAMES_PER_POWER));
    // A ship is found at the first of its cells to be fired at.
    let lateness =
        |place: Ship| f64::from(105 - place.cells().iter().map(|cell| looks[cell]).max().unwrap_or(0));
    let ways = ways(rules);
    let liking = |place: Ship, others: &[Ship]| {
        match (has_boats_apart(rules), place.length()) {
            (false, _) => seclusion(place, &ways) * power(lateness(place), trust),
            // The game lasts until the last boat is found, so a long ship does better to keep its ring small.
            (true, 1) => thrift(rules, place, others) * power(lateness(place), trust),
            (true, _) => thrift(rules, place, others),
        }
    };
    rearrange(rules, Fleet::random(rules, rng), ROUNDS, &liking, rng)
}

/// For each length up to the longest ship's, how many places cover each cell.
fn ways(rules: &Rules) -> Vec<Grid<u8>> {
    let of_length = |length| {
        let mut ways = Grid::default();
        Ship::all_within(rules.cells(), length).flat_map(Ship::cells).for_each(|cell| ways[cell] += 1);
        ways
    };
    (1..=rules.lengths().iter().copied().max().unwrap_or(0)).map(of_length).collect()
}

/// A good shooter starts where ships fit in the most ways, so this favours the cells where they fit in the fewest.
fn seclusion(place: Ship, ways: &[Grid<u8>]) -> f64 {
    let ways = &ways[usize::from(place.length()) - 1];
    power(place.cells().iter().map(|cell| 1.0 / f64::from(ways[cell])).sum(), 2)
}

/// One-cell boats can be found only by trying every cell outside the rings, so the longer ships keep theirs small.
fn thrift(rules: &Rules, place: Ship, others: &[Ship]) -> f64 {
    let is_corner = |cell| (CellSet::of(cell).grown() & rules.cells()).len() == 4;
    let shores = usize::from(place.cells().intersects(shore::border(rules.size())))
        + usize::from([place.head(), place.tail()].into_iter().any(is_corner));
    if place.length() == 1 {
        return SHYNESS[shores];
    }
    let long = others.iter().filter(|ship| ship.length() > 1);
    let claimed: CellSet = long.map(|ship| ship.claim(rules.contact())).collect();
    SHYNESS[shores] / power(RING_THRIFT, ((place.claim(rules.contact()) & rules.cells()) - claimed).len())
}
