// SPDX-License-Identifier: MIT
use seabattle_rules::{Cell, Size};

/// An arrow key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrow {
    Up,
    Down,
    Left,
    Right,
}

impl Arrow {
    /// The next cell this way, unless the sea ends there.
    pub fn from(self, cell: Cell, size: Size) -> Option<Cell> {
        match self {
            Self::Up => cell.offset(-1, 0, size),
            Self::Down => cell.offset(1, 0, size),
            Self::Left => cell.offset(0, -1, size),
            Self::Right => cell.offset(0, 1, size),
        }
    }
}
