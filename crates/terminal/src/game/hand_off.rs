// SPDX-License-Identifier: MIT
//! The screen between two people's turns. It is given a name, and nothing about either sea.

use ratatui::layout::Constraint;
use ratatui::style::Stylize;
use ratatui::text::Line;
use seabattle_text::t;

use crate::input::Key;
use crate::look::art::{self, SEASCAPE_ROWS};
use crate::look::{Canvas, KeyLabel, colour, split_top, wrapped};

pub(super) fn draw(canvas: &mut Canvas, name: &str, is_placing: bool) {
    let text = canvas.text();
    let keys = [
        KeyLabel::new(Key::Enter, t!(text, "term-key-take-over")),
        KeyLabel::new(Key::Escape, t!(text, "term-key-menu")),
    ];
    let area = canvas.key_bar(&keys);
    let task = if is_placing { t!(text, "term-hand-off-place") } else { t!(text, "term-hand-off-fire") };
    let mut lines =
        vec![Line::from(t!(text, "term-hand-off", name = name)).fg(colour::GOLD).bold(), Line::default()];
    lines.extend(wrapped(&task, area.width, colour::TEXT));
    let sea_rows = if area.height > SEASCAPE_ROWS + 8 { SEASCAPE_ROWS + 2 } else { 0 };
    let (sea, words) =
        split_top(area.centered_vertically(Constraint::Length(sea_rows + lines.len() as u16)), sea_rows);
    art::seascape(canvas, sea);
    canvas.lines(words, lines.into_iter().map(Line::centered));
    canvas.notice(area);
}
