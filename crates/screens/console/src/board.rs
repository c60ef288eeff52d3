// SPDX-License-Identifier: MIT
//! A sea as rows of characters.

use seabattle_rules::{Cell, CellSet, Sea};
use seabattle_text::Text;

pub(crate) const DIVIDER: &str = "---------------------";

/// Draws a sea with its shots, and with `ships` uncovered.
pub(crate) fn draw(sea: &Sea, ships: CellSet, text: &Text) -> String {
    let layers = [(sea.hits(), 'X'), (sea.misses(), 'M'), (sea.marked(), '.'), (ships, 'O')];
    let symbol =
        |cell: Cell| layers.iter().find(|(cells, _)| cells.contains(cell)).map_or('~', |&(_, symbol)| symbol);
    let (rows, columns): (Vec<_>, Vec<_>) =
        (0..sea.rules().size()).map(|index| text.axis_labels(index)).unzip();
    let margin = rows.last().map_or(1, |label| label.chars().count());
    let mut board = format!("{:margin$} {}", "", columns.join(" "));
    for cell in sea.rules().cells() {
        if cell.column() == 0 {
            board += &format!("\n{:>margin$}", rows[usize::from(cell.row())]);
        }
        board.extend([' ', symbol(cell)]);
    }
    board
}
