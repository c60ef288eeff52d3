// SPDX-License-Identifier: MIT
//! One line of reasoning, as far as it has got.

use seabattle_rules::CellSet;

use super::step::{Clash, Known, Reason, Step};
use crate::puzzle::Puzzle;

#[derive(Clone, Copy)]
pub(super) struct Trail<'a> {
    pub(super) puzzle: &'a Puzzle,
    pub(super) known: Known,
    pub(super) first: Option<Step>,
    pub(super) steps: usize,
}

impl<'a> Trail<'a> {
    pub(super) const fn new(puzzle: &'a Puzzle, known: Known) -> Self {
        Self { puzzle, known, first: None, steps: 0 }
    }

    #[inline]
    pub(super) fn open(&self) -> CellSet {
        self.puzzle.rules().cells() - self.known.cells()
    }

    /// Takes a step, unless it finds nothing new. What it finds must not be known to be otherwise.
    #[inline]
    pub(super) fn conclude(&mut self, reason: Reason, found: Known) {
        let open = self.open();
        let found = Known { ship: found.ship & open, water: found.water & open };
        if !found.cells().is_empty() {
            self.first.get_or_insert(Step { reason, found });
            self.known = self.known.and(found);
            self.steps += 1;
        }
    }

    /// The same for a step that may contradict what is known.
    #[inline]
    pub(super) fn demand(&mut self, reason: Reason, found: Known, or_else: Clash) -> Result<(), Clash> {
        if found.water.intersects(self.known.ship) || !found.ship.is_subset(self.known.ship | self.open()) {
            return Err(or_else);
        }
        self.conclude(reason, found);
        Ok(())
    }
}
