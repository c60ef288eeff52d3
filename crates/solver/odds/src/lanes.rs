// SPDX-License-Identifier: MIT
//! A small number for every cell, laid out so that the compiler works on many cells with each instruction.
//!
//! All arithmetic wraps: the counts that come out fit in 16 bits even where the terms on the way do not.
//! Everything here is inlined, so that it is compiled with the instructions that its caller may use.

use seabattle_rules::CellSet;

pub(crate) const LANES: usize = 128;

/// Lane `i` belongs to the cell of index `i`.
pub(crate) type Lanes = [u16; LANES];

/// Lanes with zeros on both sides, so that they can be read shifted.
#[derive(Clone)]
#[repr(align(64))]
pub(crate) struct Plane([u16; 3 * LANES]);

impl Default for Plane {
    fn default() -> Self {
        Self([0; 3 * LANES])
    }
}

impl Plane {
    #[inline(always)]
    pub(crate) fn lanes(&self) -> &[u16] {
        self.ahead(0)
    }

    /// For each cell, the value of the cell `offset` further on.
    #[inline(always)]
    pub(crate) fn ahead(&self, offset: u8) -> &[u16] {
        &self.0[LANES + usize::from(offset) % LANES..][..LANES]
    }

    /// For each cell, the value of the cell `offset` before it.
    #[inline(always)]
    pub(crate) fn behind(&self, offset: u8) -> &[u16] {
        &self.0[LANES - usize::from(offset) % LANES..][..LANES]
    }

    #[inline(always)]
    pub(crate) fn fill(&mut self, value: impl Fn(usize) -> u16) {
        for lane in 0..LANES {
            self.0[LANES + lane] = value(lane);
        }
    }

    /// Sets the members' lanes to 1 and the others to 0.
    #[inline(always)]
    pub(crate) fn mark(&mut self, cells: CellSet) {
        let bytes = cells.bits().to_le_bytes();
        for (lanes, byte) in self.0[LANES..].as_chunks_mut().0.iter_mut().zip(bytes) {
            *lanes = BITS[usize::from(byte)];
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
pub(crate) fn add(sum: &mut Lanes, term: &[u16]) {
    for lane in 0..LANES {
        sum[lane] = sum[lane].wrapping_add(term[lane]);
    }
}

#[inline(always)]
pub(crate) fn subtract(sum: &mut Lanes, term: &[u16]) {
    for lane in 0..LANES {
        sum[lane] = sum[lane].wrapping_sub(term[lane]);
    }
}
