// SPDX-License-Identifier: MIT
//! A whole, legal fleet.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};
use thiserror::Error;

use crate::packing::{self, Effort};
use crate::{
    Answer, Cell, CellSet, Hits, PlacementError, Rules, SeededRng, Ship, Sinking, placement, random,
};

/// Why some ships are no fleet. See [`Fleet`].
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
///
/// ```
/// # use seabattle_rules::*;
/// let rules: Rules = "classic fleet=2,1".parse()?;
/// let fleet = Fleet::new(&rules, &["C1".parse()?, "A1-A2".parse()?])?;
/// assert_eq!(fleet.ships()[0].length(), 2);
/// assert_eq!(fleet.answer("A1".parse()?, CellSet::EMPTY, &rules), Answer::Hit);
/// assert_eq!(Fleet::new(&rules, &[]), Err(FleetError::ShipCount { expected: 2 }));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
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
        let mut taken = CellSet::EMPTY;
        for (index, &ship) in fleet.0.iter().enumerate() {
            placement::check(rules, index, ship, taken)
                .map_err(|cause| FleetError::Misplaced { ship, cause })?;
            taken |= ship.cells();
        }
        Ok(fleet)
    }

    /// A random fleet: uniform over all legal layouts, except for fleets that barely fit.
    pub fn random(rules: &Rules, rng: &mut SeededRng) -> Self {
        let ships = random::scatter(rules.cells(), rules.lengths(), rules.contact(), Effort::UNLIMITED, rng);
        Self(ships.expect("a `Rules` exists only if its fleet fits"))
    }

    /// The ships pushed towards the upper left corner. No randomness goes into it.
    pub fn packed(rules: &Rules) -> Self {
        let mut effort = Effort::UNLIMITED;
        let ships = packing::pack(rules.cells(), rules.lengths(), rules.contact(), &mut effort);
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
    pub fn answer(&self, cell: Cell, hits: CellSet, rules: &Rules) -> Answer {
        let sinking = rules.sinking();
        match self.0.iter().enumerate().find(|(_, ship)| ship.cells().contains(cell)) {
            None => Answer::Miss,
            Some(_) if sinking == Sinking::Silent => Answer::Hit,
            Some((index, &ship)) if ship.cells().is_subset(hits | CellSet::of(cell)) => {
                Answer::Sunk { ship: index, wreck: (sinking == Sinking::Wreck).then_some(ship) }
            }
            Some((ship, _)) => rules.hit_on(ship),
        }
    }
}

impl Rules {
    /// The answer to a hit that leaves a ship afloat.
    pub fn hit_on(&self, ship: usize) -> Answer {
        if self.hits() == Hits::Named { Answer::Named { ship } } else { Answer::Hit }
    }
    /// The rules in force once `fleet` has settled the lengths.
    pub fn settled_by(&self, fleet: &Fleet) -> Self {
        self.with_lengths(fleet.ships().iter().map(|ship| ship.length()))
    }
}
