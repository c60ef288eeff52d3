// SPDX-License-Identifier: MIT
//! Judges and answers one volley.

use seabattle_protocol::Refusal;
use seabattle_rules::{Cell, CellSet, Fleet, Sea, Shot};

/// Checks that `cells` are `expected` different cells that may still be fired at.
pub fn check_volley(sea: &Sea, cells: &[Cell], expected: usize) -> Result<(), Refusal> {
    if cells.len() != expected {
        return Err(Refusal::ShotCount { expected });
    }
    let mut named = CellSet::EMPTY;
    for &cell in cells {
        if !cell.is_within(sea.rules().size()) {
            return Err(Refusal::OffTheSea { cell });
        } else if !sea.untried().contains(cell) {
            return Err(Refusal::Tried { cell });
        } else if named.contains(cell) {
            return Err(Refusal::NamedTwice { cell });
        }
        named.insert(cell);
    }
    Ok(())
}

/// The answers to a volley, if it is legal.
pub(crate) fn answer(
    fleet: &Fleet,
    sea: &Sea,
    cells: &[Cell],
    expected: usize,
) -> Result<Vec<Shot>, Refusal> {
    check_volley(sea, cells, expected)?;
    let mut struck = sea.hits();
    let shot = |&cell: &Cell| {
        struck.insert(cell);
        Shot { cell, answer: fleet.answer(cell, struck, sea.rules()) }
    };
    Ok(cells.iter().map(shot).collect())
}
