// SPDX-License-Identifier: MIT
//! The captain: fires where the ships afloat fit in the most ways, counting each ship alone.

use seabattle_rules::{Cell, CellSet, Grid, Sea, SeededRng};

use crate::reckoning::{Reckoning, any_of};

/// How many times a place counts for each wound that it would explain. The weights are whole numbers so
/// that ties, and therefore games, are the same on every platform; 50⁹ for each of a cell's places fits.
const WOUND_WEIGHT: u64 = 50;

/// Ties go to one `colour` of a chessboard, 0 or 1, for the whole game. Shots on one colour leave fewer gaps
/// for a ship to hide in, which saves 0.4 shots under `classic`.
pub(crate) fn volley(
    sea: &Sea,
    reckoning: &Reckoning,
    count: usize,
    colour: u8,
    rng: &mut SeededRng,
) -> Vec<Cell> {
    let mut places: Vec<CellSet> = (sea.afloat().flat_map(|(ship, _)| sea.places(ship)))
        .map(|place| place.cells())
        .filter(|cells| !cells.intersects(reckoning.claimed))
        .collect();
    reckoning.volley(count, |open| {
        let mut ways = Grid::<u64>::default();
        for &place in &places {
            let weight = WOUND_WEIGHT.pow((place & reckoning.wounds).len() as u32);
            (place & open).iter().for_each(|cell| ways[cell] += weight);
        }
        let merit = |cell: Cell| (ways[cell], (cell.row() + cell.column()) % 2 == colour);
        let most = open.iter().map(merit).max()?;
        let cell = any_of(open.iter().filter(|&cell| merit(cell) == most).collect(), rng)?;
        // One shot of a salvo is enough to find a ship, but a wounded one needs all its cells hit.
        places.retain(|place| !place.contains(cell) || place.intersects(reckoning.wounds));
        Some(cell)
    })
}
