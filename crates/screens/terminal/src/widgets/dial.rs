// SPDX-License-Identifier: MIT
//! Rows of a list whose values the left and right arrows turn.

use ratatui::style::Stylize;
use ratatui::text::Line;
use seabattle_text::{Text, t};

use crate::look::{colour, width_of};

/// The value after `current`, or before it, going round at the ends.
pub(crate) fn turned<T: Copy + PartialEq>(values: &[T], current: T, is_forward: bool) -> T {
    let index = values.iter().position(|&value| value == current).unwrap_or(0);
    values[(index + if is_forward { 1 } else { values.len() - 1 }) % values.len()]
}

pub(crate) fn on_or_off(is_on: bool, text: &Text) -> String {
    if is_on { t!(text, "term-on") } else { t!(text, "term-off") }
}

/// Each row is a label and its value. In a narrow window the label gives way.
pub(crate) fn dials(rows: Vec<(String, String)>, width: u16) -> Vec<Line<'static>> {
    let widest = |part: fn(&(String, String)) -> &String| {
        rows.iter().map(|row| width_of(part(row))).max().unwrap_or(0)
    };
    let labels = widest(|row| &row.0).min(width.saturating_sub(widest(|row| &row.1) + 8).max(8));
    let line = |(label, value): (String, String)| {
        let label = format!("{:<1$}  ", crate::look::clipped(&label, labels), usize::from(labels));
        Line::from(vec![label.into(), "‹ ".fg(colour::MUTED), value.bold(), " ›".fg(colour::MUTED)])
    };
    rows.into_iter().map(line).collect()
}
