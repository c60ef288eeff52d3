// SPDX-License-Identifier: MIT
//! The preview of a ship in hand.

use seabattle_rules::{Cell, CellSet, Direction, Draft, PlacementError, Ship, Size};

/// Why a ship or a boat cannot go where it is pointed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Objection {
    Place(PlacementError),
    /// A drawn boat's ends share no row or column.
    Bent,
}

/// A ship where it would go. It may hang over the edge of the sea, so its place is signed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ghost {
    pub slot: usize,
    /// The row and column of its top or left end.
    pub head: (i8, i8),
    pub length: u8,
    pub direction: Direction,
    pub objection: Option<Objection>,
}

impl Ghost {
    pub(super) fn judged(
        slot: usize,
        head: (i8, i8),
        length: u8,
        direction: Direction,
        draft: &Draft,
    ) -> Self {
        let ghost = Self { slot, head, length, direction, objection: None };
        let verdict = ghost.ship().map_or(Err(PlacementError::OffTheSea), |ship| draft.check(slot, ship));
        Self { objection: verdict.err().map(Objection::Place), ..ghost }
    }

    /// Its cells that lie in a sea of this size.
    pub fn cells(&self, size: Size) -> CellSet {
        let (row, column) = self.head;
        let cell = |along: i8| match self.direction {
            Direction::Across => Cell::default().offset(row, column + along, size),
            Direction::Down => Cell::default().offset(row + along, column, size),
        };
        (0..self.length as i8).filter_map(cell).collect()
    }

    /// The ship, if nothing speaks against its place.
    pub fn ship(&self) -> Option<Ship> {
        if self.objection.is_some() {
            return None;
        }
        let head = Cell::default().offset(self.head.0, self.head.1, Size::LARGEST)?;
        Ship::new(head, self.length, self.direction)
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Held {
    pub(super) slot: usize,
    pub(super) direction: Direction,
    /// Which of the ship's cells is under the cursor, from 0 at its head.
    pub(super) grip: u8,
}

impl Held {
    pub(super) fn ghost(self, cursor: Cell, draft: &Draft) -> Ghost {
        let (row, column, grip) = (cursor.row() as i8, cursor.column() as i8, self.grip as i8);
        let head =
            if self.direction == Direction::Across { (row, column - grip) } else { (row - grip, column) };
        Ghost::judged(self.slot, head, draft.rules().lengths()[self.slot], self.direction, draft)
    }

    /// The nearest legal place across `ship`, with the grip that it is then held by.
    pub(super) fn turned_in_place(self, ship: Ship, draft: &Draft) -> Option<(Ship, u8)> {
        let crossings =
            (0..).zip(ship.cells()).flat_map(|pivot| (0..ship.length()).map(move |grip| (pivot, grip)));
        let legal = crossings.filter_map(|((along, pivot), grip): ((u8, Cell), u8)| {
            let turned =
                Self { direction: self.direction.turned(), grip, ..self }.ghost(pivot, draft).ship()?;
            Some(((along.abs_diff(self.grip), grip.abs_diff(self.grip)), (turned, grip)))
        });
        legal.min_by_key(|&(distance, _)| distance).map(|(_, place)| place)
    }
}
