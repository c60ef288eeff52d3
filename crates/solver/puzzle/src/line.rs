// SPDX-License-Identifier: MIT
//! Rows and columns, treated alike.

use seabattle_rules::{Cell, CellSet, Direction, STRIDE, Ship, Size};

/// A value for each row, or for each column. Those beyond the sea are zero.
pub(crate) type PerLine = [u16; STRIDE as usize];

/// A row if it runs across, and otherwise a column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line {
    pub direction: Direction,
    pub index: u8,
}

impl Line {
    pub const fn through(cell: Cell, direction: Direction) -> Self {
        let index = if matches!(direction, Direction::Across) { cell.row() } else { cell.column() };
        Self { direction, index }
    }

    /// The lines of a sea that run one way.
    pub fn all(size: Size, direction: Direction) -> impl Iterator<Item = Self> {
        let count = if direction == Direction::Across { size.rows } else { size.columns };
        (0..count).map(move |index| Self { direction, index })
    }

    pub fn cells(self, size: Size) -> CellSet {
        self.pick(u16::MAX) & CellSet::sea(size)
    }

    /// The line's cells at the places whose bits are set.
    #[inline]
    pub(crate) fn pick(self, places: u16) -> CellSet {
        let mut lines = PerLine::default();
        lines[usize::from(self.index % STRIDE)] = places;
        join(lines, self.direction)
    }

    /// The ship that lies along the line, from a place in it.
    pub(crate) fn ship(self, start: u8, length: u8) -> Option<Ship> {
        let head = match self.direction {
            Direction::Across => Cell::new(self.index, start),
            Direction::Down => Cell::new(start, self.index),
        };
        Ship::new(head?, length, self.direction)
    }
}

/// Each line's members, as bits.
#[inline]
pub(crate) fn split(cells: CellSet, direction: Direction) -> PerLine {
    if direction == Direction::Across { cells } else { cells.transposed() }.rows()
}

/// The opposite of [`split`].
#[inline]
pub(crate) fn join(lines: PerLine, direction: Direction) -> CellSet {
    let cells = CellSet::from_rows(lines);
    if direction == Direction::Across { cells } else { cells.transposed() }
}

/// How many members each line has.
#[inline]
pub(crate) fn tally(cells: CellSet, direction: Direction) -> PerLine {
    split(cells, direction).map(|line| line.count_ones() as u16)
}
