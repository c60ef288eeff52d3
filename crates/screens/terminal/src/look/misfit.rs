// SPDX-License-Identifier: MIT
//! Lets the tests see what a picture hides: words that were cut off, left out or written over.

use ratatui::buffer::Buffer;
use ratatui::layout::{Alignment, Rect};
use ratatui::text::Line;

/// What is wrong with writing this line on the first row of an area.
pub(super) fn of(line: &Line, area: Rect, buffer: &Buffer) -> Option<String> {
    let (area, words) = (area.intersection(buffer.area), line.to_string());
    if !words.contains(char::is_alphabetic) {
        return None;
    }
    if area.is_empty() || Line::from(words.trim_end()).width() > area.width.into() {
        return Some(format!("no room for “{words}”"));
    }
    let width = area.width.min(line.width() as u16);
    let indent = match line.alignment {
        Some(Alignment::Center) => (area.width - width) / 2,
        Some(Alignment::Right) => area.width - width,
        _ => 0,
    };
    let mut covered = Rect::new(area.x + indent, area.y, width, 1).positions();
    covered
        .any(|at| buffer[at].symbol().contains(char::is_alphabetic))
        .then(|| format!("“{words}” covers other words"))
}
