// SPDX-License-Identifier: MIT
//! Whether one ship may lie in a place.

use serde::{Deserialize, Serialize};
use thiserror::Error;

use crate::{CellSet, Rules, Ship};

/// Why a ship may not lie in a place. See [`Draft`](crate::Draft).
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PlacementError {
    #[error("the fleet has no such ship")]
    NoSuchShip,
    #[error("the ship must be {expected} cells long")]
    WrongLength { expected: u8 },
    #[error("the ship is outside the sea")]
    OffTheSea,
    #[error("the ship lies on another")]
    Overlaps,
    #[error("the ship touches another")]
    Touches,
}

/// Whether `ship` may be the fleet's ship at this index, when the others cover `taken`.
pub(crate) fn check(rules: &Rules, index: usize, ship: Ship, taken: CellSet) -> Result<(), PlacementError> {
    let &expected = rules.lengths().get(index).ok_or(PlacementError::NoSuchShip)?;
    if ship.length() != expected && !rules.is_drawn() {
        Err(PlacementError::WrongLength { expected })
    } else if !ship.tail().is_within(rules.size()) {
        Err(PlacementError::OffTheSea)
    } else if ship.cells().intersects(taken) {
        Err(PlacementError::Overlaps)
    } else if ship.claim(rules.contact()).intersects(taken) {
        Err(PlacementError::Touches)
    } else {
        Ok(())
    }
}
