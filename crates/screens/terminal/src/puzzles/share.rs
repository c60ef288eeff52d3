// SPDX-License-Identifier: MIT
//! A puzzle's link, on show to be copied.

use ratatui::layout::Constraint;
use ratatui::style::Stylize;
use ratatui::text::Line;
use seabattle_text::t;

use crate::input::{Input, Key};
use crate::look::{Canvas, KeyLabel, colour, split_top};
use crate::screen::{Screen, Step};
use crate::shell::Shell;

pub(super) struct Share(pub(super) String);

impl Screen for Share {
    /// There is no frame, which would be copied along with a link of two rows.
    fn draw(&self, canvas: &mut Canvas) {
        let text = canvas.text();
        let area = canvas.key_bar(&[KeyLabel::back(text)]);
        let link: Vec<char> = self.0.chars().collect();
        let rows =
            link.chunks(area.width.into()).map(|row| Line::from(String::from_iter(row)).fg(colour::FOAM));
        let area = area.centered_vertically(Constraint::Length(rows.len() as u16 + 6));
        canvas.line(area, t!(text, "puzzle-share").fg(colour::GOLD).bold());
        let below = canvas.lines(split_top(area, 2).1, rows);
        canvas.paragraph(split_top(below, 1).1, &t!(text, "puzzle-share-code"), colour::MUTED);
        canvas.let_text_be_selected();
    }

    fn input(&mut self, input: Input, _: &mut Shell) -> Step {
        if matches!(input, Input::Key(Key::Escape | Key::Enter)) { Step::Back } else { Step::Stay }
    }
}
