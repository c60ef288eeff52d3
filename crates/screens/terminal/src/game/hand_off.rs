// SPDX-License-Identifier: MIT
//! The screen between two people's turns. The session holds nothing about either sea meanwhile.

use ratatui::layout::Constraint;
use ratatui::style::Stylize;
use ratatui::text::Line;
use seabattle_protocol::Seat;
use seabattle_session::Session;
use seabattle_text::t;

use super::controls;
use crate::input::Key;
use crate::look::art::{self, SEASCAPE_ROWS};
use crate::look::{Canvas, colour, split_top, wrapped};

pub(super) fn draw(canvas: &mut Canvas, session: &Session, seat: Seat) {
    let (text, name) = (canvas.text(), session.name(seat));
    let area = canvas.key_bar(&controls::labels(session, canvas.shell));
    let task = match canvas.shell.is_live(Key::Enter) {
        true => text.say(session.prompt().unwrap_or_default().message),
        false => t!(text, "term-hand-off-wait"),
    };
    let title = wrapped(&t!(text, "term-hand-off", name = name), area.width, colour::GOLD);
    let mut lines: Vec<Line> = title.into_iter().map(|line| line.bold()).chain([Line::default()]).collect();
    lines.extend(wrapped(&task, area.width, colour::TEXT));
    let sea_rows = if area.height > SEASCAPE_ROWS + 8 { SEASCAPE_ROWS + 2 } else { 0 };
    let (sea, words) =
        split_top(area.centered_vertically(Constraint::Length(sea_rows + lines.len() as u16)), sea_rows);
    art::seascape(canvas, sea);
    canvas.lines(words, lines.into_iter().map(Line::centered));
    canvas.notice(area);
}
