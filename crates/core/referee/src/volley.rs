// SPDX-License-Identifier: MIT
//! Judges and answers one volley.

use seabattle_protocol::Refusal;
use seabattle_rules::{Cell, CellSet, Fleet, Sea, Shot};

/// The answers to `cells`, if they are `expected` different cells that may still be fired at.
pub(crate) fn answer(
    fleet: &Fleet,
    sea: &Sea,
    cells: &[Cell],
    expected: usize,
) -> Result<Vec<Shot>, Refusal> {
    if cells.len() != expected {
        return Err(Refusal::ShotCount { expected });
    }
    let (mut shots, mut named) = (Vec::with_capacity(expected), CellSet::EMPTY);
    for &cell in cells {
        if !cell.is_within(sea.rules().size()) {
            return Err(Refusal::OffTheSea { cell });
        } else if !sea.untried().contains(cell) {
            return Err(Refusal::Tried { cell });
        } else if named.contains(cell) {
            return Err(Refusal::NamedTwice { cell });
        }
        named.insert(cell);
        shots.push(Shot { cell, answer: fleet.answer(cell, sea.hits() | named, sea.rules()) });
    }
    Ok(shots)
}
