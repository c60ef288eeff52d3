// SPDX-License-Identifier: MIT
//! Drawing boats of any length, from end to end.

use seabattle_rules::{Cell, Direction, PlacementError, Ship};

use super::{Ghost, Objection, Placing};
use crate::Cue;

impl Placing {
    /// The boat from `anchor` to the cursor.
    pub(super) fn boat_from(&self, anchor: Cell) -> Option<Ghost> {
        let slot = self.draft.first_empty_slot()?;
        let place = |cell: Cell| (cell.row() as i8, cell.column() as i8);
        Some(match Ship::between(anchor, self.cursor) {
            Some(boat) => {
                Ghost::judged(slot, place(boat.head()), boat.length(), boat.direction(), &self.draft)
            }
            None => {
                let objection = Some(Objection::Bent);
                Ghost { slot, head: place(anchor), length: 1, direction: Direction::Across, objection }
            }
        })
    }

    /// Whether an arrow may move the cursor to `cell`: while a boat is being drawn, only along a legal one.
    pub(super) fn keeps_line(&self, cell: Cell) -> bool {
        let (Some(anchor), Some(slot)) = (self.anchor, self.draft.first_empty_slot()) else { return true };
        let is_legal =
            |end| Ship::between(anchor, end).is_some_and(|boat| self.draft.check(slot, boat).is_ok());
        // A mouse can leave the cursor off the line, and the arrows must be able to bring it back.
        is_legal(cell) || !is_legal(self.cursor)
    }

    /// Starts a boat at the cursor, or ends the one that is started.
    pub(super) fn draw(&mut self) -> Option<Cue> {
        let Some(ghost) = self.boat_from(self.anchor.unwrap_or(self.cursor)) else {
            self.refusal = Some(Objection::Place(PlacementError::NoSuchShip));
            return Some(Cue::Buzz);
        };
        match (ghost.ship(), self.anchor) {
            (None, _) => {
                self.refusal = ghost.objection;
                Some(Cue::Buzz)
            }
            (Some(_), None) => {
                (self.anchor, self.pointing) = (Some(self.cursor), true);
                Some(Cue::Tap)
            }
            (Some(boat), Some(_)) => {
                self.commit(ghost.slot, boat);
                self.anchor = None;
                Some(Cue::Thunk)
            }
        }
    }

    pub(super) fn rub_out(&mut self, slot: usize) -> Option<Cue> {
        let mut draft = self.draft.clone();
        draft.remove(slot);
        self.replace(draft);
        Some(Cue::Tick)
    }
}
