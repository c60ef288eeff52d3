// SPDX-License-Identifier: MIT
//! The places of a puzzle that can be pressed.

use seabattle_play::Arrow;
use seabattle_puzzle::Line;
use seabattle_rules::{Cell, Direction, Size};

/// The rows' counts stand in one more column, and the columns' counts in one more row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spot {
    Cell(Cell),
    Count(Line),
}

impl Spot {
    pub fn at(row: u8, column: u8, size: Size) -> Option<Self> {
        match (row == size.rows, column == size.columns) {
            (false, true) if row < size.rows => {
                Some(Self::Count(Line { direction: Direction::Across, index: row }))
            }
            (true, false) if column < size.columns => {
                Some(Self::Count(Line { direction: Direction::Down, index: column }))
            }
            _ => Cell::new(row, column).filter(|cell| cell.is_within(size)).map(Self::Cell),
        }
    }

    /// In reading order.
    pub fn all(size: Size) -> impl Iterator<Item = Self> {
        (0..=size.rows)
            .flat_map(move |row| (0..=size.columns).filter_map(move |column| Self::at(row, column, size)))
    }

    /// Its row and its column.
    pub const fn place(self, size: Size) -> (u8, u8) {
        match self {
            Self::Cell(cell) => (cell.row(), cell.column()),
            Self::Count(Line { direction: Direction::Across, index }) => (index, size.columns),
            Self::Count(Line { direction: Direction::Down, index }) => (size.rows, index),
        }
    }

    /// The next one this way, or the same at an edge.
    pub fn moved(self, arrow: Arrow, size: Size) -> Self {
        let (row, column) = self.place(size);
        let (row, column) = match arrow {
            Arrow::Up => (row.saturating_sub(1), column),
            Arrow::Down => (row + 1, column),
            Arrow::Left => (row, column.saturating_sub(1)),
            Arrow::Right => (row, column + 1),
        };
        Self::at(row, column, size).unwrap_or(self)
    }
}
