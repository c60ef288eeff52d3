// SPDX-License-Identifier: MIT
//! The sailor, who plays as most people do: at random until a hit, then beside it, then along the line.

use rand::RngExt;
use seabattle_rules::{Cell, CellSet, Direction, Sea, SeededRng, Strike};

use crate::reckoning::{Reckoning, any_of};
use crate::strikes;

/// How often a shot at random gives way to a weapon.
const WEAPON_PERCENT: u32 = 20;

/// With nothing to follow up, now and then a weapon where it covers the most.
pub(crate) fn strike(sea: &Sea, reckoning: &Reckoning, rng: &mut SeededRng) -> Option<Strike> {
    if reckoning.has_lead() || !rng.random_ratio(WEAPON_PERCENT, 100) {
        return None;
    }
    let weapon = strikes::any_weapon(sea, rng)?;
    strikes::best(weapon, sea, &|cover| (cover - reckoning.claimed).len() as u128, rng)
}

pub(crate) fn aim(reckoning: &Reckoning, open: CellSet, rng: &mut SeededRng) -> Option<Cell> {
    let wounds = reckoning.wounds;
    let line_ends = Direction::BOTH.map(|along| (wounds & wounds.beside(along)).beside(along));
    // A line that is closed at both ends with nothing sunk is several ships side by side.
    let neighbours = wounds.sides();
    [line_ends.into_iter().collect(), neighbours, reckoning.heard, open]
        .into_iter()
        .find_map(|cells: CellSet| any_of(cells & open, rng))
}
