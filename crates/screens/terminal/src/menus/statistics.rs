// SPDX-License-Identifier: MIT
//! The tally of games against the computer.

use ratatui::style::Stylize;
use seabattle_session::{Shelf, Standing, Statistics};
use seabattle_text::{Message, message, t};

use crate::input::{Input, Key};
use crate::look::{Canvas, KeyLabel, colour};
use crate::screen::{Screen, Step};
use crate::shell::Shell;
use crate::widgets::{Heard, List, columns};

pub(super) struct StatisticsScreen {
    statistics: Statistics,
    list: List,
}

impl StatisticsScreen {
    pub(super) fn new(shell: &mut Shell) -> Self {
        let statistics = shell.storage().statistics().unwrap_or_else(|cause| {
            let file = shell.folder().path(Shelf::Own, "statistics").display().to_string();
            shell.notify(message!("term-statistics-damaged", file = file, cause = cause));
            Statistics::default()
        });
        Self { statistics, list: List::default() }
    }
}

impl Screen for StatisticsScreen {
    fn draw(&self, canvas: &mut Canvas) {
        let (text, standings) = (canvas.text(), self.statistics.standings());
        let keys = [KeyLabel::new(Key::Escape, t!(text, "term-key-back"))];
        let area = canvas.page(&t!(text, "statistics"), standings.len().max(3) + 8, &keys);
        let Some(selected) = standings.get(self.list.selected) else {
            canvas.paragraph(area, &t!(text, "statistics-empty"), colour::MUTED);
            return;
        };
        let row = |first: [Message; 2], figures: [Message; 4]| {
            first.iter().chain(&figures).map(|cell| text.say(cell)).collect()
        };
        let rows = standings
            .iter()
            .map(|standing| row([standing.rules.into(), standing.level.into()], standing.figures()));
        let rows =
            [row([message!("rules"), message!("level")], Standing::headings())].into_iter().chain(rows);
        let mut lines = columns(rows.collect(), area.width.saturating_sub(List::INDENT), 2);
        let about = format!(
            "{}\n{}",
            text.say(Message::rules_in_full(&selected.rules)),
            t!(text, "statistics-about")
        );
        let heading = lines.remove(0).fg(colour::MUTED);
        self.list.draw_with_notes(canvas, area, Some(heading), lines, &about);
    }

    fn input(&mut self, input: Input, _: &mut Shell) -> Step {
        match self.list.hear(input, self.statistics.standings().len()) {
            Heard::Back => Step::Back,
            _ => Step::Stay,
        }
    }
}
