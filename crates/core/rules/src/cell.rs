// SPDX-License-Identifier: MIT
//! One square of a sea, and a value for each square.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use crate::{MAX_SIZE, Size};

/// Rows are one cell wider than the largest sea, so that a set of cells shifted sideways never wraps.
pub const STRIDE: u8 = MAX_SIZE + 1;

/// A square of the largest sea. Written with Latin letters (`B4`) in saves and protocols.
///
/// ```
/// # use seabattle_rules::*;
/// let cell: Cell = "B4".parse()?;
/// assert_eq!((cell.row(), cell.column()), (1, 3));
/// assert_eq!(cell.offset(1, -1, 4.into()), Cell::new(2, 2));
/// assert_eq!(cell.offset(0, 1, 4.into()), None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Cell(pub(crate) u8);

impl Cell {
    /// The cell at a row and column counted from 0, unless that is outside the largest sea.
    pub const fn new(row: u8, column: u8) -> Option<Self> {
        if row < MAX_SIZE && column < MAX_SIZE { Some(Self(row * STRIDE + column)) } else { None }
    }

    pub const fn row(self) -> u8 {
        self.0 / STRIDE
    }

    pub const fn column(self) -> u8 {
        self.0 % STRIDE
    }

    /// The cell's row times [`STRIDE`], plus its column.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub const fn is_within(self, size: Size) -> bool {
        self.row() < size.rows && self.column() < size.columns
    }

    /// The cell so many rows down and columns to the right, if a sea of this size has it.
    pub fn offset(self, rows: i8, columns: i8, size: Size) -> Option<Self> {
        let cell =
            Self::new(self.row().checked_add_signed(rows)?, self.column().checked_add_signed(columns)?)?;
        cell.is_within(size).then_some(cell)
    }
}

/// A value for every cell.
///
/// ```
/// # use seabattle_rules::*;
/// let mut visits = Grid::<u32>::default();
/// visits["B4".parse()?] += 2;
/// assert_eq!(CellSet::sea(4.into()).iter().map(|cell| visits[cell]).sum::<u32>(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid<T>([T; (STRIDE * MAX_SIZE) as usize]);

impl<T: Default> Default for Grid<T> {
    fn default() -> Self {
        Self(std::array::from_fn(|_| T::default()))
    }
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    fn index(&self, cell: Cell) -> &T {
        &self.0[usize::from(cell.0)]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.0[usize::from(cell.0)]
    }
}
