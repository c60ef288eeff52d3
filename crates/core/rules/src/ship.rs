// SPDX-License-Identifier: MIT
//! A straight run of cells.

use serde::{Deserialize, Serialize};

use crate::{Cell, CellSet, Contact, Direction, MAX_SIZE, Size};

/// A ship in its place. Written as its two ends (`B2-B4`), or as one cell.
///
/// ```
/// # use seabattle_rules::*;
/// let ship: Ship = "D2-B2".parse()?;
/// assert_eq!(Ship::new("B2".parse()?, 3, Direction::Down), Some(ship));
/// assert_eq!(ship.tail().to_string(), "D2");
/// assert_eq!([Contact::Touch, Contact::Corners, Contact::Apart].map(|it| ship.claim(it).len()), [3, 11, 15]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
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
    pub fn cells(self) -> CellSet {
        /// A ship of each direction and length, with its head in the corner.
        const IN_CORNER: [[CellSet; MAX_SIZE as usize + 1]; 2] = {
            let (mut ships, mut length) = ([[CellSet::EMPTY; MAX_SIZE as usize + 1]; 2], 1);
            while length <= MAX_SIZE {
                ships[Direction::Across as usize][length as usize] =
                    CellSet::sea(Size { columns: length, rows: 1 });
                ships[Direction::Down as usize][length as usize] =
                    CellSet::sea(Size { columns: 1, rows: length });
                length += 1;
            }
            ships
        };
        CellSet(IN_CORNER[self.direction as usize][usize::from(self.length)].0 << self.head.0)
    }

    /// The cells that no other ship may use.
    #[inline]
    pub fn claim(self, contact: Contact) -> CellSet {
        contact.claim(self.cells())
    }
}
