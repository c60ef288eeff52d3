// SPDX-License-Identifier: MIT
//! A number for every cell, with the few operations on whole seas that the admiral needs.
//!
//! Only the four basic operations are used, in a fixed order, so every platform gets the same bits.

use std::ops::{Index, IndexMut, RangeInclusive};

use seabattle_rules::{Cell, CellSet, MAX_SIZE, STRIDE};

const SIDE: usize = MAX_SIZE as usize;
const ROW: usize = STRIDE as usize;
const LANES: usize = SIDE * ROW;

/// From one cell of a ship to the next, for each direction.
pub(super) const STEPS: [usize; 2] = [1, ROW];

#[derive(Clone, Copy)]
pub(crate) struct Field([f32; LANES]);

impl Field {
    pub(super) const ZERO: Self = Self([0.0; LANES]);
    pub(super) const ONE: Self = Self([1.0; LANES]);

    /// 1 on the cells and 0 elsewhere.
    pub(super) fn marking(cells: CellSet) -> Self {
        let mut field = Self::ZERO;
        field.credit(cells, 1.0);
        field
    }

    pub(super) fn credit(&mut self, cells: CellSet, amount: f32) {
        cells.iter().for_each(|cell| self[cell] += amount);
    }

    pub(super) fn apply(&mut self, change: impl Fn(f32) -> f32) {
        self.0.iter_mut().for_each(|value| *value = change(*value));
    }

    /// Combines each value with that of the same cell in `other`.
    pub(super) fn merge(&mut self, other: &Self, combine: impl Fn(f32, f32) -> f32) {
        self.merge_ahead(other, 0, combine);
    }

    /// Combines each value with the one `offset` cells further on in `other`.
    pub(super) fn merge_ahead(&mut self, other: &Self, offset: usize, combine: impl Fn(f32, f32) -> f32) {
        self.0.iter_mut().zip(&other.0[offset..]).for_each(|(own, &other)| *own = combine(*own, other));
    }

    /// Combines each value with the one `offset` cells before it in `other`.
    pub(super) fn merge_behind(&mut self, other: &Self, offset: usize, combine: impl Fn(f32, f32) -> f32) {
        self.0[offset..].iter_mut().zip(&other.0).for_each(|(own, &other)| *own = combine(*own, other));
    }

    pub(super) fn sum(&self) -> f32 {
        self.fold(|sum, value| sum + value)
    }

    pub(super) fn peak(&self) -> f32 {
        self.fold(|peak, value| if value > peak { value } else { peak })
    }

    /// Folds four interleaved runs, which the compiler can then do side by side. They change places after each
    /// row: any other order would round a sum differently, and so change the games that a seed gives.
    fn fold(&self, combine: impl Fn(f32, f32) -> f32) -> f32 {
        let mut runs = [0.0; 4];
        for row in self.0.as_chunks::<ROW>().0 {
            for values in row.as_chunks::<4>().0 {
                runs.iter_mut().zip(values).for_each(|(run, &value)| *run = combine(*run, value));
            }
            runs = [runs[3], runs[0], runs[1], runs[2]];
        }
        combine(combine(runs[3], runs[0]), combine(runs[1], runs[2]))
    }
}

impl Index<Cell> for Field {
    type Output = f32;

    fn index(&self, cell: Cell) -> &f32 {
        &self.0[cell.index()]
    }
}

impl IndexMut<Cell> for Field {
    fn index_mut(&mut self, cell: Cell) -> &mut f32 {
        &mut self.0[cell.index()]
    }
}

/// A field's running totals, from which its sum over any rectangle takes four look-ups. Entry
/// `[row][SIDE + column]` is the sum of everything above and to the left, for columns beyond the sea too.
pub(super) struct Totals([[f32; 3 * SIDE + 2]; SIDE + 1]);

impl Totals {
    pub(super) fn of(field: &Field) -> Self {
        let mut totals = [[0.0; 3 * SIDE + 2]; SIDE + 1];
        for row in 0..SIDE {
            let mut along = 0.0;
            for column in 0..SIDE {
                along += field.0[row * ROW + column];
                totals[row + 1][SIDE + column + 1] = totals[row][SIDE + column + 1] + along;
            }
            let whole = totals[row + 1][2 * SIDE];
            totals[row + 1][2 * SIDE..].fill(whole);
        }
        Self(totals)
    }

    /// Adds to each cell the sum over the rectangle that lies so many rows and columns from it.
    pub(super) fn add_around(&self, rows: RangeInclusive<i8>, columns: RangeInclusive<i8>, sums: &mut Field) {
        let side = MAX_SIZE as i8;
        let (left, right) = ((side + columns.start()) as usize, (side + columns.end() + 1) as usize);
        for row in 0..side {
            let top = &self.0[(row + rows.start()).clamp(0, side) as usize];
            let bottom = &self.0[(row + rows.end() + 1).clamp(0, side) as usize];
            let corners = [
                &bottom[right..][..SIDE],
                &bottom[left..][..SIDE],
                &top[right..][..SIDE],
                &top[left..][..SIDE],
            ];
            for (column, sum) in sums.0[row as usize * ROW..][..SIDE].iter_mut().enumerate() {
                *sum += (corners[0][column] - corners[1][column]) - (corners[2][column] - corners[3][column]);
            }
        }
    }
}
