// SPDX-License-Identifier: MIT
//! Random places for ships.

use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::packing::{self, Effort};
use crate::{CellSet, Contact, SeededRng, Ship};

/// `russian`, the tightest preset, succeeds once in about 3,900 tries, so it never runs out of these.
const UNIFORM_TRIES: u32 = 200_000;
const SHUFFLED_SEARCHES: u32 = 20;
const STEPS_PER_SEARCH: u64 = 500;
const STIRS: u32 = 200;

/// Random places within `water` for ships of these lengths (longest first), if any are found.
///
/// Every layout is equally likely, unless the fit is so tight that starting over at each clash does not
/// finish; a few short searches then look for some layout, and at last one of this `effort`.
pub(crate) fn scatter(
    water: CellSet,
    lengths: &[u8],
    contact: Contact,
    mut effort: Effort,
    rng: &mut SeededRng,
) -> Option<Vec<Ship>> {
    let mut brief = Effort::BRIEF;
    uniform(water, lengths, contact, rng).or_else(|| {
        let mut ships = (0..SHUFFLED_SEARCHES)
            .find_map(|_| packing::pack_shuffled(water, lengths, contact, STEPS_PER_SEARCH, &mut brief, rng))
            .or_else(|| packing::pack(water, lengths, contact, &mut effort))?;
        stir(&mut ships, water, contact, rng);
        Some(ships)
    })
}

/// Starts over at each clash. Retrying only the ship that clashed would favour some layouts.
fn uniform(water: CellSet, lengths: &[u8], contact: Contact, rng: &mut SeededRng) -> Option<Vec<Ship>> {
    let places: Vec<Vec<Ship>> =
        lengths.iter().map(|&length| Ship::all_within(water, length).collect()).collect();
    let mut ships = Vec::with_capacity(lengths.len());
    'tries: for _ in 0..UNIFORM_TRIES {
        ships.clear();
        let mut claimed = CellSet::EMPTY;
        for places in &places {
            let ship = *places.choose(rng)?;
            if ship.cells().intersects(claimed) {
                continue 'tries;
            }
            claimed |= ship.claim(contact);
            ships.push(ship);
        }
        return Some(ships);
    }
    None
}

/// Moves ships one at a time to random free places, so that a searched layout is harder to guess.
fn stir(ships: &mut [Ship], water: CellSet, contact: Contact, rng: &mut SeededRng) {
    for _ in 0..STIRS {
        let moved = rng.random_range(0..ships.len());
        let others = ships.iter().filter(|&&ship| ship != ships[moved]).map(|ship| ship.claim(contact));
        let places: Vec<Ship> = Ship::all_within(water - others.collect(), ships[moved].length()).collect();
        ships[moved] = places.choose(rng).copied().unwrap_or(ships[moved]);
    }
}
