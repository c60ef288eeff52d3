// SPDX-License-Identifier: MIT
//! Sets of cells, as bits.

use std::fmt;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

use crate::bits::Bits;
use crate::{Cell, Direction, MAX_SIZE, STRIDE, Size};

/// The first cell of each of eight rows.
const FIRST_COLUMN: u128 = u128::MAX / 0xffff;

/// A set of cells. It iterates in reading order.
///
/// ```
/// # use seabattle_rules::*;
/// let corner = CellSet::of("A1".parse()?);
/// assert_eq!(format!("{:?}", corner.grown() - corner), "{A2, B1, B2}");
/// assert!(corner.is_subset(CellSet::sea(3.into())));
/// assert_eq!((CellSet::sea(3.into()) - corner).heads(3, Direction::Down).len(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct CellSet(pub(crate) Bits);

impl CellSet {
    pub const EMPTY: Self = Self(Bits::ZERO);
    const LARGEST_SEA: Self = Self::sea(Size::LARGEST);

    /// Every cell of a sea of this size.
    #[inline]
    pub const fn sea(Size { columns, rows }: Size) -> Self {
        const fn half(row: u128, rows: u8) -> u128 {
            if rows < 8 { row * (FIRST_COLUMN & ((1 << (16 * rows)) - 1)) } else { row * FIRST_COLUMN }
        }
        let row = (1 << if columns < MAX_SIZE { columns } else { MAX_SIZE }) - 1;
        let rows = if rows < MAX_SIZE { rows } else { MAX_SIZE };
        Self(Bits { low: half(row, rows), high: half(row, rows.saturating_sub(8)) })
    }

    #[inline]
    pub const fn of(cell: Cell) -> Self {
        Self(Bits::one(cell.0))
    }

    /// One bit for each member in a row, at its column.
    #[inline]
    pub const fn row(self, row: u8) -> u16 {
        ((if row < 8 { self.0.low } else { self.0.high }) >> (16 * (row % 8))) as u16
    }

    /// Every [`row`](Self::row), and an empty one after them.
    #[inline]
    pub fn rows(self) -> [u16; STRIDE as usize] {
        let bytes = [self.0.low, self.0.high].map(u128::to_le_bytes);
        std::array::from_fn(|row| u16::from_le_bytes(bytes.as_flattened().as_chunks().0[row]))
    }

    #[inline]
    pub fn contains(self, cell: Cell) -> bool {
        self.intersects(Self::of(cell))
    }

    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0.is_zero()
    }

    #[inline]
    pub const fn len(self) -> usize {
        self.0.count() as usize
    }

    #[inline]
    pub fn intersects(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    #[inline]
    pub fn is_subset(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    #[inline]
    pub fn insert(&mut self, cell: Cell) {
        *self |= Self::of(cell);
    }

    #[inline]
    pub fn remove(&mut self, cell: Cell) {
        *self -= Self::of(cell);
    }

    #[inline]
    pub fn first(self) -> Option<Cell> {
        self.iter().next()
    }

    #[inline]
    pub fn iter(self) -> Cells {
        Cells(self)
    }

    /// The cells one step from a member, forwards or backwards along a direction.
    #[inline]
    pub fn beside(self, direction: Direction) -> Self {
        let step = direction.step();
        Self((self.0 << step | self.0 >> step) & Self::LARGEST_SEA.0)
    }

    /// The cells that share a side with a member.
    #[inline]
    pub fn sides(self) -> Self {
        self.beside(Direction::Across) | self.beside(Direction::Down)
    }

    /// The cells that touch a member at a corner.
    #[inline]
    pub fn corners(self) -> Self {
        self.beside(Direction::Across).beside(Direction::Down)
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
        // A shift by a constant takes a few instructions, and one by a variable many.
        Self(match direction {
            Direction::Across => (1..length).fold(self.0, |heads, _| heads & heads >> 1),
            Direction::Down => (1..length).fold(self.0, |heads, _| heads & heads >> STRIDE),
        })
    }
}

/// The cells of a [`CellSet`], in reading order.
#[derive(Clone, Debug)]
pub struct Cells(CellSet);

impl Iterator for Cells {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        self.0.0.pop().map(Cell)
    }

    #[inline]
    fn nth(&mut self, skipped: usize) -> Option<Cell> {
        self.0.0.skip(skipped);
        self.next()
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
