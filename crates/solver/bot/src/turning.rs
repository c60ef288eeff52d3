// SPDX-License-Identifier: MIT
//! The ways to turn and mirror a sea onto itself.

use seabattle_rules::{Cell, Ship, Size};

#[derive(Clone, Copy)]
pub(crate) struct Turn {
    size: Size,
    flips_rows: bool,
    flips_columns: bool,
    transposes: bool,
}

impl Turn {
    /// Eight for a square sea and four for any other. The first changes nothing.
    pub(crate) fn all(size: Size) -> impl Iterator<Item = Self> {
        (0..if size.is_square() { 8 } else { 4 }).map(move |bits| Self {
            size,
            flips_rows: bits & 1 != 0,
            flips_columns: bits & 2 != 0,
            transposes: bits & 4 != 0,
        })
    }

    fn cell(self, cell: Cell) -> Option<Cell> {
        let flipped =
            |flips, index: u8, side: u8| if flips { side.checked_sub(index + 1) } else { Some(index) };
        let row = flipped(self.flips_rows, cell.row(), self.size.rows)?;
        let column = flipped(self.flips_columns, cell.column(), self.size.columns)?;
        if self.transposes { Cell::new(column, row) } else { Cell::new(row, column) }
    }

    /// `None` only for a ship outside the sea.
    pub(crate) fn ship(self, ship: Ship) -> Option<Ship> {
        Ship::between(self.cell(ship.head())?, self.cell(ship.tail())?)
    }
}
