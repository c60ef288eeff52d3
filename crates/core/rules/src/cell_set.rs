// SPDX-License-Identifier: MIT
//! Sets of cells, as bits of one integer.

use std::fmt;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

use crate::cell::STRIDE;
use crate::{Cell, Direction, MAX_SIZE};

/// A set of cells. It iterates in reading order.
///
/// ```
/// # use seabattle_rules::*;
/// let corner = CellSet::of("A1".parse()?);
/// assert_eq!(format!("{:?}", corner.grown() - corner), "{A2, B1, B2}");
/// assert!(corner.is_subset(CellSet::sea(3)));
/// assert_eq!((CellSet::sea(3) - corner).heads(3, Direction::Down).len(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct CellSet(pub(crate) u128);

impl CellSet {
    pub const EMPTY: Self = Self(0);
    const LARGEST_SEA: Self = Self::sea(MAX_SIZE);

    /// Every cell of a sea of this size.
    pub const fn sea(size: u8) -> Self {
        let (mut bits, mut row) = (0, 0);
        while row < size && row < MAX_SIZE {
            bits |= ((1 << if size < MAX_SIZE { size } else { MAX_SIZE }) - 1) << (row * STRIDE);
            row += 1;
        }
        Self(bits)
    }

    pub const fn of(cell: Cell) -> Self {
        Self(1 << cell.0)
    }

    /// One bit for each member, at its [`Cell::index`].
    pub const fn bits(self) -> u128 {
        self.0
    }

    pub const fn contains(self, cell: Cell) -> bool {
        self.0 >> cell.0 & 1 == 1
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub const fn intersects(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub const fn is_subset(self, other: Self) -> bool {
        self.0 & !other.0 == 0
    }

    pub const fn insert(&mut self, cell: Cell) {
        self.0 |= 1 << cell.0;
    }

    pub const fn remove(&mut self, cell: Cell) {
        self.0 &= !(1 << cell.0);
    }

    pub fn first(self) -> Option<Cell> {
        (self.0 != 0).then(|| Cell(self.0.trailing_zeros() as u8))
    }

    pub fn iter(self) -> Cells {
        Cells(self)
    }

    /// The cells one step from a member, forwards or backwards along a direction.
    pub const fn beside(self, direction: Direction) -> Self {
        let step = direction.step();
        Self((self.0 << step | self.0 >> step) & Self::LARGEST_SEA.0)
    }

    /// The members and all that touch one, even at a corner.
    #[inline]
    pub fn grown(self) -> Self {
        let wide = self | self.beside(Direction::Across);
        wide | wide.beside(Direction::Down)
    }

    /// The heads of the ships of this length and direction that lie wholly within the set.
    #[inline]
    pub fn heads(self, length: u8, direction: Direction) -> Self {
        Self((1..length).fold(self.0, |heads, along| heads & self.0 >> (along * direction.step())))
    }
}

/// The cells of a [`CellSet`], in reading order.
#[derive(Clone, Debug)]
pub struct Cells(CellSet);

impl Iterator for Cells {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        let cell = self.0.first()?;
        self.0.0 &= self.0.0 - 1;
        Some(cell)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.len(), Some(self.0.len()))
    }
}

impl ExactSizeIterator for Cells {}

impl IntoIterator for CellSet {
    type Item = Cell;
    type IntoIter = Cells;

    fn into_iter(self) -> Cells {
        self.iter()
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        cells.into_iter().map(Self::of).collect()
    }
}

/// The union of the sets.
impl FromIterator<Self> for CellSet {
    fn from_iter<I: IntoIterator<Item = Self>>(sets: I) -> Self {
        sets.into_iter().fold(Self::EMPTY, BitOr::bitor)
    }
}

macro_rules! set_operator {
    ($op:ident::$method:ident, $assign:ident::$assign_method:ident, |$a:ident, $b:ident| $bits:expr) => {
        impl $op for CellSet {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                let ($a, $b) = (self.0, other.0);
                Self($bits)
            }
        }

        impl $assign for CellSet {
            #[inline]
            fn $assign_method(&mut self, other: Self) {
                *self = self.$method(other);
            }
        }
    };
}

set_operator!(BitOr::bitor, BitOrAssign::bitor_assign, |a, b| a | b);
set_operator!(BitAnd::bitand, BitAndAssign::bitand_assign, |a, b| a & b);
set_operator!(Sub::sub, SubAssign::sub_assign, |a, b| a & !b);

impl fmt::Debug for CellSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
