// SPDX-License-Identifier: MIT
//! A straight run of cells.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::cell::STRIDE;
use crate::{Alphabet, Cell, CellSet, Contact, MAX_SIZE, NotationError};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Direction {
    #[default]
    Across,
    Down,
}

impl Direction {
    pub const BOTH: [Self; 2] = [Self::Across, Self::Down];

    pub const fn turned(self) -> Self {
        match self {
            Self::Across => Self::Down,
            Self::Down => Self::Across,
        }
    }

    /// The directions that give different ships: a one-cell ship has only one.
    pub fn for_length(length: u8) -> &'static [Self] {
        if length == 1 { &[Self::Across] } else { &Self::BOTH }
    }

    pub(crate) const fn step(self) -> u8 {
        match self {
            Self::Across => 1,
            Self::Down => STRIDE,
        }
    }
}

/// A ship in its place. Written as its two ends (`B2-B4`), or as one cell.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Ship {
    head: Cell,
    length: u8,
    direction: Direction,
}

impl Ship {
    /// The ship whose top or left end is `head`, unless it is empty or leaves the largest sea.
    pub fn new(head: Cell, length: u8, direction: Direction) -> Option<Self> {
        let start = if direction == Direction::Across { head.column() } else { head.row() };
        let direction = if length == 1 { Direction::Across } else { direction };
        (1..=MAX_SIZE - start).contains(&length).then_some(Self { head, length, direction })
    }

    /// The ship between two ends, given in either order, unless they share no row or column.
    pub fn between(one: Cell, other: Cell) -> Option<Self> {
        let (head, tail) = (one.min(other), one.max(other));
        if head.row() == tail.row() {
            Self::new(head, tail.column() - head.column() + 1, Direction::Across)
        } else if head.column() == tail.column() {
            Self::new(head, tail.row() - head.row() + 1, Direction::Down)
        } else {
            None
        }
    }

    /// Every ship of this length that lies wholly within `water`.
    pub fn all_within(water: CellSet, length: u8) -> impl Iterator<Item = Self> {
        Direction::for_length(length).iter().flat_map(move |&direction| {
            water.heads(length, direction).iter().map(move |head| Self { head, length, direction })
        })
    }

    /// The top or left end.
    pub const fn head(self) -> Cell {
        self.head
    }

    /// The bottom or right end.
    pub const fn tail(self) -> Cell {
        Cell(self.head.0 + (self.length - 1) * self.direction.step())
    }

    pub const fn length(self) -> u8 {
        self.length
    }

    pub const fn direction(self) -> Direction {
        self.direction
    }

    #[inline]
    pub const fn cells(self) -> CellSet {
        const ROW: u128 = (1 << MAX_SIZE) - 1;
        const COLUMN: u128 = ((1 << (STRIDE * MAX_SIZE)) - 1) / ((1 << STRIDE) - 1);
        let line = match self.direction {
            Direction::Across => ROW,
            Direction::Down => COLUMN,
        };
        CellSet(line >> ((MAX_SIZE - self.length) * self.direction.step()) << self.head.0)
    }

    /// The cells that no other ship may use.
    #[inline]
    pub fn claim(self, contact: Contact) -> CellSet {
        match contact {
            Contact::Touch => self.cells(),
            Contact::Apart => self.cells().grown(),
        }
    }
}

impl fmt::Display for Ship {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Alphabet::Latin.write_ship(*self))
    }
}

impl fmt::Debug for Ship {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Ship {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        Alphabet::Latin.read_ship(text, MAX_SIZE)
    }
}

impl TryFrom<String> for Ship {
    type Error = NotationError;

    fn try_from(text: String) -> Result<Self, NotationError> {
        text.parse()
    }
}

impl From<Ship> for String {
    fn from(ship: Ship) -> Self {
        ship.to_string()
    }
}
