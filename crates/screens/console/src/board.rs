// SPDX-License-Identifier: MIT
//! A sea as rows of characters.

use seabattle_rules::{Alphabet, Cell, CellSet, Sea};

pub(crate) const DIVIDER: &str = "---------------------";

/// Draws a sea with its shots, and with `ships` uncovered.
pub(crate) fn draw(sea: &Sea, ships: CellSet, alphabet: Alphabet) -> String {
    let size = sea.rules().size();
    let layers = [(sea.hits(), 'X'), (sea.misses(), 'M'), (sea.ring(), '.'), (ships, 'O')];
    let symbol =
        |cell: Cell| layers.iter().find(|(cells, _)| cells.contains(cell)).map_or('~', |&(_, symbol)| symbol);
    let mut board = (1..=size).fold(" ".to_owned(), |header, column| format!("{header} {column}"));
    for cell in sea.rules().cells() {
        if cell.column() == 0 {
            board.extend(['\n', alphabet.row_letter(cell)]);
        }
        board.extend([' ', symbol(cell)]);
    }
    board
}
