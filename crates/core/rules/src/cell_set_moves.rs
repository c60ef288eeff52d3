// SPDX-License-Identifier: MIT
//! Moving a whole set of cells at once.

use crate::bits::Bits;
use crate::{CellSet, Direction, STRIDE, Size};

const LARGEST_SEA: CellSet = CellSet::sea(Size::LARGEST);

impl CellSet {
    /// The set with these [`rows`](Self::rows), as far as the largest sea reaches.
    #[inline]
    pub fn from_rows(rows: [u16; STRIDE as usize]) -> Self {
        let bytes = rows.map(u16::to_le_bytes);
        let halves = bytes.as_flattened().as_chunks().0;
        Self(Bits { low: u128::from_le_bytes(halves[0]), high: u128::from_le_bytes(halves[1]) }) & LARGEST_SEA
    }

    /// Each member moved one step right or down.
    #[inline]
    pub fn onward(self, direction: Direction) -> Self {
        Self(match direction {
            Direction::Across => self.0 << 1,
            Direction::Down => self.0 << STRIDE,
        }) & LARGEST_SEA
    }

    /// Each member moved one step left or up.
    #[inline]
    pub fn backward(self, direction: Direction) -> Self {
        Self(match direction {
            Direction::Across => self.0 >> 1,
            Direction::Down => self.0 >> STRIDE,
        }) & LARGEST_SEA
    }

    /// With rows and columns changed over.
    ///
    /// ```
    /// # use seabattle_rules::*;
    /// for cell in CellSet::sea(Size::LARGEST) {
    ///     assert_eq!(CellSet::of(cell).transposed().first(), Cell::new(cell.column(), cell.row()));
    /// }
    /// ```
    #[inline]
    pub fn transposed(self) -> Self {
        /// In each square of twice `side`, swaps the upper right quarter, which `quarters` marks, with the lower left.
        #[inline]
        const fn swap(half: u128, side: u32, quarters: u128) -> u128 {
            let moved = (half ^ half >> (15 * side)) & quarters;
            half ^ moved ^ moved << (15 * side)
        }
        let within = |half| {
            let half = swap(half, 4, 0xf0f0_f0f0_f0f0_f0f0);
            let half = swap(half, 2, 0xcccc_cccc_0000_0000_cccc_cccc);
            swap(half, 1, 0xaaaa_0000_aaaa_0000_aaaa_0000_aaaa)
        };
        let Bits { low, high } = self.0;
        let moved = (low >> 8 ^ high) & (u128::MAX / 0xffff * 0xff);
        Self(Bits { low: within(low ^ moved << 8), high: within(high ^ moved) })
    }
}
