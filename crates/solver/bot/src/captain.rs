// SPDX-License-Identifier: MIT
//! The captain: fires where the ships afloat fit in the most ways, counting each ship alone.

use seabattle_rules::{Cell, CellSet, Grid, Sea, SeededRng, Strike, Weapon};

use crate::reckoning::{Reckoning, any_of, has_boats_apart};
use crate::{shore, strikes};

/// How many times a place counts for each wound that it would explain. The weights are whole numbers so
/// that ties, and therefore games, are the same on every platform; 50¹⁶ for each of a cell's places fits.
const WOUND_WEIGHT: u128 = 50;

/// With nothing to follow up, a weapon where it covers the most ways. A sonar would hardly ever say no in a
/// crowded sea, so it waits until half the fleet's cells are hit.
pub(crate) fn strike(sea: &Sea, reckoning: &Reckoning, rng: &mut SeededRng) -> Option<Strike> {
    let is_due = |weapon| weapon != Weapon::Sonar || 2 * sea.hits().len() >= sea.rules().decks();
    let weapon = sea.stock().iter().map(|(weapon, _)| weapon).filter(|&weapon| is_due(weapon)).last()?;
    if reckoning.has_lead() {
        return None;
    }
    let ways = ways(&places(sea, reckoning), reckoning, sea.untried());
    strikes::best(weapon, sea, &|cover| cover.iter().map(|cell| ways[cell]).sum(), rng)
}

/// The cells of each place, with how many times it counts. Where boats hide among ships that lie apart, a long ship's
/// place counts once more along the shore and once more beside a wreck: people like those, and so does chance.
fn places(sea: &Sea, reckoning: &Reckoning) -> Vec<(CellSet, u128)> {
    let (shore, beside_wrecks) = (shore::border(sea.rules().size()), reckoning.claimed.grown());
    let favours_snug = has_boats_apart(sea.rules());
    let times = |cells: CellSet| {
        let snugness = u128::from(cells.is_subset(shore)) + u128::from(cells.intersects(beside_wrecks));
        if favours_snug && cells.len() > 1 { 1 + snugness } else { 1 }
    };
    (sea.afloat().flat_map(|(ship, _)| sea.places(ship)))
        .map(|place| place.cells())
        .filter(|cells| !cells.intersects(reckoning.claimed))
        .map(|cells| (cells, times(cells)))
        .collect()
}

/// An echo counts as one more wound.
fn ways(places: &[(CellSet, u128)], reckoning: &Reckoning, open: CellSet) -> Grid<u128> {
    let mut ways = Grid::default();
    for &(place, times) in places {
        let leads = (place & reckoning.wounds).len() as u32 + u32::from(place.intersects(reckoning.heard));
        let weight = times * WOUND_WEIGHT.pow(leads);
        (place & open).iter().for_each(|cell| ways[cell] += weight);
    }
    ways
}

/// Ties go to one `colour` of a chessboard, 0 or 1, for the whole game. Shots on one colour leave fewer gaps
/// for a ship to hide in, which saves 0.4 shots under `classic`.
pub(crate) fn volley(
    sea: &Sea,
    reckoning: &Reckoning,
    count: usize,
    colour: u8,
    rng: &mut SeededRng,
) -> Vec<Cell> {
    let mut places = places(sea, reckoning);
    reckoning.volley(count, |open| {
        let ways = ways(&places, reckoning, open);
        let merit = |cell: Cell| (ways[cell], (cell.row() + cell.column()) % 2 == colour);
        let most = open.iter().map(merit).max()?;
        let cell = any_of(open.iter().filter(|&cell| merit(cell) == most).collect(), rng)?;
        // One shot of a salvo is enough to find a ship, but a wounded one needs all its cells hit.
        places.retain(|(place, _)| !place.contains(cell) || place.intersects(reckoning.wounds));
        Some(cell)
    })
}
