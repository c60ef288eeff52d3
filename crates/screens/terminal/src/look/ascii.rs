// SPDX-License-Identifier: MIT
//! The plain stand-in for each symbol that the game draws. Letters stay as they are.

use ratatui::buffer::Cell;

const STAND_INS: &[(&str, char)] = &[
    ("█■▟▙▜▛🟩", '#'),
    ("▀“”«»", '"'),
    ("▄", ','),
    ("’", '\''),
    ("▐", '['),
    ("▌", ']'),
    ("═", '='),
    ("─–—−◦·🟦", '-'),
    ("│▏║", '|'),
    ("┼┬┴├┤╭╮╰╯✓±🟨", '+'),
    ("…☆", '.'),
    ("●", 'o'),
    ("○", 'O'),
    ("◎", '@'),
    ("◆", '%'),
    ("✕", 'X'),
    ("×", 'x'),
    ("▼", 'V'),
    ("↓", 'v'),
    ("↑▲", '^'),
    ("←‹◄", '<'),
    ("→›►", '>'),
    ("★✶", '*'),
    ("≈", '~'),
    ("№", '#'),
    ("\u{fffd}", '?'),
];

pub(super) fn flatten(cell: &mut Cell) {
    let symbol = cell.symbol();
    if !symbol.is_ascii()
        && let Some(&(_, plain)) = STAND_INS.iter().find(|(symbols, _)| symbols.contains(symbol))
    {
        cell.set_char(plain);
    }
}
