// SPDX-License-Identifier: MIT
//! The sailor, who plays as most people do: at random until a hit, then beside it, then along the line.

use seabattle_rules::{Cell, CellSet, Direction, SeededRng};

use crate::reckoning::{Reckoning, any_of};

pub(crate) fn aim(reckoning: &Reckoning, open: CellSet, rng: &mut SeededRng) -> Option<Cell> {
    let wounds = reckoning.wounds;
    let line_ends = Direction::BOTH.map(|along| (wounds & wounds.beside(along)).beside(along));
    // A line that is closed at both ends with nothing sunk is several ships side by side.
    let neighbours = Direction::BOTH.map(|along| wounds.beside(along));
    [line_ends.into_iter().collect(), neighbours.into_iter().collect(), open]
        .into_iter()
        .find_map(|cells: CellSet| any_of(cells & open, rng))
}
