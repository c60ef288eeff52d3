// SPDX-License-Identifier: MIT
//! A whole, legal fleet.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};
use thiserror::Error;

use crate::{Answer, Cell, CellSet, Draft, PlacementError, Rules, SeededRng, Ship, Sinking, random};

#[derive(Clone, Copy, Debug, Error, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum FleetError {
    #[error("the fleet must have {expected} ships")]
    ShipCount { expected: usize },
    #[error("{ship}: {cause}")]
    Misplaced { ship: Ship, cause: PlacementError },
}

/// Every ship of one side, longest first, in legal places.
///
/// It has no `Serialize`, so that it cannot reach a message by accident.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Fleet(Vec<Ship>);

impl Fleet {
    /// Checks ships given in any order. Those of equal length keep their order.
    pub fn new(rules: &Rules, ships: &[Ship]) -> Result<Self, FleetError> {
        let expected = rules.lengths().len();
        if ships.len() != expected {
            return Err(FleetError::ShipCount { expected });
        }
        let fleet = Self::trusting(ships.to_vec());
        let mut draft = Draft::new(*rules);
        for (slot, &ship) in fleet.0.iter().enumerate() {
            draft.put(slot, ship).map_err(|cause| FleetError::Misplaced { ship, cause })?;
        }
        Ok(fleet)
    }

    /// A random fleet: uniform over all legal layouts, except for fleets that barely fit.
    pub fn random(rules: &Rules, rng: &mut SeededRng) -> Self {
        let ships = random::scatter(rules.cells(), rules.lengths(), rules.contact(), rng);
        Self(ships.expect("a `Rules` exists only if its fleet fits"))
    }

    pub(crate) fn trusting(mut ships: Vec<Ship>) -> Self {
        ships.sort_by_key(|ship| Reverse(ship.length()));
        Self(ships)
    }

    pub fn ships(&self) -> &[Ship] {
        &self.0
    }

    pub fn cells(&self) -> CellSet {
        self.0.iter().map(|ship| ship.cells()).collect()
    }

    /// The true answer to a shot at a new cell, after earlier shots have hit `hits`.
    pub fn answer(&self, cell: Cell, hits: CellSet, sinking: Sinking) -> Answer {
        match self.0.iter().enumerate().find(|(_, ship)| ship.cells().contains(cell)) {
            None => Answer::Miss,
            Some((index, &ship)) if ship.cells().is_subset(hits | CellSet::of(cell)) => {
                Answer::Sunk { ship: index, wreck: (sinking == Sinking::Wreck).then_some(ship) }
            }
            Some(_) => Answer::Hit,
        }
    }
}
