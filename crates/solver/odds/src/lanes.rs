// SPDX-License-Identifier: MIT
//! A small number for every cell, laid out so that the compiler works on many cells with each instruction.
//!
//! All arithmetic wraps: the counts that come out fit in a lane even where the terms on the way do not.
//! Everything here is inlined, so that it is compiled with the instructions that its caller may use.

use seabattle_rules::{CellSet, Size};

/// The number in one lane.
pub(crate) trait Lane: Copy + Default + From<u16> + Into<u32> {
    fn plus(self, other: Self) -> Self;
    fn minus(self, other: Self) -> Self;
    fn times(self, other: Self) -> Self;
    fn shifted_down(self, bits: u32) -> Self;
}

macro_rules! lane {
    ($($number:ty),*) => {$(
        impl Lane for $number {
            #[inline(always)]
            fn plus(self, other: Self) -> Self {
                self.wrapping_add(other)
            }

            #[inline(always)]
            fn minus(self, other: Self) -> Self {
                self.wrapping_sub(other)
            }

            #[inline(always)]
            fn times(self, other: Self) -> Self {
                self.wrapping_mul(other)
            }

            #[inline(always)]
            fn shifted_down(self, bits: u32) -> Self {
                self.wrapping_shr(bits)
            }
        }
    )*};
}

lane!(u16, u32);

/// The lane of a row and a column. Each row has a spare lane, for a ship that is grown to the right.
pub(crate) const fn lane(row: u8, column: u8, size: Size) -> u8 {
    row.wrapping_mul(size.columns + 1).wrapping_add(column)
}

/// More than any offset, so that none needs a check.
const MARGIN: usize = 256;
/// An odd number of cache lines, so that the planes spread over the cache.
const PLANE: usize = 3 * MARGIN + 32;

/// Lanes with zeros on both sides, so that they can be read shifted.
#[derive(Clone)]
#[repr(align(64))]
pub(crate) struct Plane<T, const LANES: usize>([T; PLANE]);

impl<T: Lane, const LANES: usize> Default for Plane<T, LANES> {
    fn default() -> Self {
        Self([T::default(); PLANE])
    }
}

impl<T: Lane, const LANES: usize> Plane<T, LANES> {
    #[inline(always)]
    pub(crate) fn lanes(&self) -> &[T] {
        self.ahead(0)
    }

    /// For each cell, the value of the cell `offset` further on.
    #[inline(always)]
    pub(crate) fn ahead(&self, offset: u8) -> &[T] {
        &self.0[MARGIN + usize::from(offset)..][..LANES]
    }

    /// For each cell, the value of the cell `offset` before it.
    #[inline(always)]
    pub(crate) fn behind(&self, offset: u8) -> &[T] {
        &self.0[MARGIN - usize::from(offset)..][..LANES]
    }

    #[inline(always)]
    pub(crate) fn fill(&mut self, value: impl Fn(usize) -> T) {
        for lane in 0..LANES {
            self.0[MARGIN + lane] = value(lane);
        }
    }

    /// Sets the members' lanes to 1 and the others to 0. The zeros after a row are overwritten by the next.
    #[inline(always)]
    pub(crate) fn mark(&mut self, cells: CellSet, size: Size) {
        for (row, bits) in cells.rows().into_iter().enumerate().take(size.rows.into()) {
            let lanes = &mut self.0[MARGIN + usize::from(lane(row as u8, 0, size))..][..16];
            for (lanes, byte) in lanes.as_chunks_mut().0.iter_mut().zip(bits.to_le_bytes()) {
                *lanes = BITS[usize::from(byte)].map(T::from);
            }
        }
    }
}

/// The bits of each byte, lowest first.
static BITS: [[u16; 8]; 256] = {
    let mut table = [[0; 8]; 256];
    let mut index = 0;
    while index < 256 * 8 {
        table[index / 8][index % 8] = (index as u16 / 8) >> (index % 8) & 1;
        index += 1;
    }
    table
};

#[inline(always)]
pub(crate) fn add<T: Lane, const LANES: usize>(sum: &mut [T; LANES], term: &[T]) {
    for lane in 0..LANES {
        sum[lane] = sum[lane].plus(term[lane]);
    }
}

#[inline(always)]
pub(crate) fn subtract<T: Lane, const LANES: usize>(sum: &mut [T; LANES], term: &[T]) {
    for lane in 0..LANES {
        sum[lane] = sum[lane].minus(term[lane]);
    }
}
