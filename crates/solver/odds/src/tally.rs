// SPDX-License-Identifier: MIT
//! What a count of the layouts comes to.

use seabattle_rules::{CellSet, Grid, Size};

use crate::Odds;

/// The number of layouts, and how many of them cover each cell.
#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    pub(crate) layouts: u128,
    pub(crate) covering: Grid<u128>,
}

impl Tally {
    pub(crate) fn credit(&mut self, cells: CellSet, layouts: u128) {
        cells.iter().for_each(|cell| self.covering[cell] += layouts);
    }

    pub(crate) fn odds(&self) -> Option<Odds> {
        let mut chances = Grid::default();
        for cell in CellSet::sea(Size::LARGEST) {
            chances[cell] = self.covering[cell] as f64 / self.layouts as f64;
        }
        (self.layouts > 0).then_some(Odds { layouts: self.layouts, exact: true, chances })
    }
}
