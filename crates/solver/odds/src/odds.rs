// SPDX-License-Identifier: MIT
//! The result, by whichever method it was found.

use seabattle_rules::{Cell, Grid};

/// The odds of one position. Each way to get them gives `None` if no layout fits the answers.
#[derive(Clone, Debug, PartialEq)]
pub struct Odds {
    pub(crate) layouts: u128,
    pub(crate) exact: bool,
    pub(crate) chances: Grid<f64>,
}

impl Odds {
    /// How many layouts fit, with ships of equal length interchangeable.
    pub const fn layouts(&self) -> u128 {
        self.layouts
    }

    pub const fn is_exact(&self) -> bool {
        self.exact
    }

    /// The share of the layouts that have a ship on this cell. It is 1 for a hit.
    pub fn chance(&self, cell: Cell) -> f64 {
        self.chances[cell]
    }
}
