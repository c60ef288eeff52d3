// SPDX-License-Identifier: MIT
//! The lines of a file that a person or a spreadsheet wrote, such as a position or a puzzle.

/// Whether it parts the words of such a line.
pub fn is_word_gap(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';' | '\u{feff}')
}

/// The lines that say something, trimmed and without their `#` comments, each with its number from 1.
pub fn numbered_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let lines = text.lines().flat_map(|line| line.split('\r'));
    let uncommented = lines.map(|line| line.split('#').next().unwrap_or(line).trim_matches(is_word_gap));
    (1_usize..).zip(uncommented).filter(|(_, text)| !text.is_empty())
}
