// SPDX-License-Identifier: MIT
//! A sea as rows of characters.

use seabattle_rules::{Cell, CellSet, Sea};
use seabattle_text::Text;

pub(crate) const DIVIDER: &str = "---------------------";

/// Draws a sea with its shots, and with `ships` uncovered.
pub(crate) fn draw(sea: &Sea, ships: CellSet, text: &Text) -> String {
    let echo = if ships.is_empty() { sea.echoes().collect() } else { CellSet::EMPTY };
    let layers = [(sea.hits(), 'X'), (sea.misses(), 'M'), (sea.marked(), '.'), (ships, 'O'), (echo, '?')];
    let symbol =
        |cell: Cell| layers.iter().find(|(cells, _)| cells.contains(cell)).map_or('~', |&(_, symbol)| symbol);
    let size = sea.rules().size();
    let rows: Vec<_> = (0..size.rows).map(|row| text.axis_labels(row).0).collect();
    // Only the last label may overhang its column, as 10 does in the fixed dialogue.
    let width = text.axis_labels(size.columns - 2).1.chars().count();
    let columns: Vec<_> =
        (0..size.columns).map(|column| format!("{:>width$}", text.axis_labels(column).1)).collect();
    let margin = rows.last().map_or(1, |label| label.chars().count());
    let mut board = format!("{:margin$} {}", "", columns.join(" "));
    for cell in sea.rules().cells() {
        if cell.column() == 0 {
            board += &format!("\n{:>margin$}", rows[usize::from(cell.row())]);
        }
        board += &format!(" {:>width$}", symbol(cell));
    }
    board
}
