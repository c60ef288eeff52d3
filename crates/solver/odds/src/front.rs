// SPDX-License-Identifier: MIT
//! What a [sweep](crate::sweep) has left to decide.

use seabattle_rules::{CellSet, STRIDE};

/// The bits after the last row stand for echoes.
pub(crate) const CELL_BITS: usize = 240;
pub(crate) const MOST_ECHOES: usize = 256 - CELL_BITS;

/// A bit for each undecided cell, at its index, and one for each echo that no ship has explained yet.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct Front([u64; 4]);

impl Front {
    /// `echoes` has a bit for each.
    pub(crate) fn new(cells: CellSet, echoes: u16) -> Self {
        let mut rows = cells.rows();
        rows[CELL_BITS / usize::from(STRIDE)] = echoes;
        let word = |rows: &[u16]| rows.iter().rev().fold(0, |word, &row| word << STRIDE | u64::from(row));
        Self(std::array::from_fn(|index| word(&rows[4 * index..][..4])))
    }

    pub(crate) fn without(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & !other.0[word]))
    }

    pub(crate) fn includes(self, other: Self) -> bool {
        other.without(self).0.into_iter().fold(0, |all, word| all | word) == 0
    }

    pub(crate) fn has_echo(self, echo: usize) -> bool {
        self.0[3] >> (CELL_BITS % 64 + echo) & 1 == 1
    }

    /// The index of the first undecided cell, or [`CELL_BITS`] if there is none.
    pub(crate) fn first(self) -> usize {
        let word = self.0.iter().position(|&word| word != 0).unwrap_or(3);
        (64 * word + self.0[word].trailing_zeros() as usize).min(CELL_BITS)
    }

    /// How many cells are undecided, if need be once each is `grown` a cell to the right and down.
    pub(crate) fn area(self, grown: bool) -> u32 {
        let (mut area, mut above) = (0, 0);
        for word in self.without(Self([0, 0, 0, u64::MAX << (CELL_BITS % 64)])).0 {
            let wide = word | word << 1;
            area += if grown { wide | wide << STRIDE | above } else { word }.count_ones();
            above = wide >> (64 - STRIDE);
        }
        area
    }
}
