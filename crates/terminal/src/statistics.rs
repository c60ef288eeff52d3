// SPDX-License-Identifier: MIT
//! The tally of games against the computer: its file and its screen.

use ratatui::style::Stylize;
use seabattle_local::{Standing, Statistics};
use seabattle_table::Record;
use seabattle_text::{Text, t};

use crate::app::{Screen, Step};
use crate::input::{Input, Key};
use crate::look::{Canvas, KeyLabel, colour};
use crate::shell::Shell;
use crate::widgets::{Heard, List, columns};

const FILE: &str = "statistics.json";

/// Counts a finished game. The file is read afresh, since another copy of the program may have added to
/// it, and one that cannot be read is left as it is.
pub(crate) fn count(record: &Record, shell: &mut Shell) {
    let would_count = Statistics::default().count(record);
    if !would_count {
        return;
    }
    let counted = shell.load(FILE).and_then(|mut statistics: Statistics| {
        if statistics.count(record) { shell.store(FILE, &statistics) } else { Ok(()) }
    });
    if let Err(error) = counted {
        shell.notice = Some(t!(shell.text, "term-statistics-unsaved", cause = shell.io_error(&error)));
    }
}

pub(crate) struct StatisticsScreen {
    statistics: Statistics,
    list: List,
}

impl StatisticsScreen {
    pub(crate) fn new(shell: &mut Shell) -> Self {
        let statistics = shell.load(FILE).unwrap_or_else(|error| {
            let (file, cause) = (shell.around.home.join(FILE).display().to_string(), shell.io_error(&error));
            shell.notice = Some(t!(shell.text, "term-statistics-damaged", file = file, cause = cause));
            Statistics::default()
        });
        Self { statistics, list: List::default() }
    }
}

fn row(text: &Text, standing: &Standing) -> Vec<String> {
    let or_dash = |figure: Option<String>| figure.unwrap_or_else(|| "–".into());
    vec![
        text.rules_name(&standing.rules),
        text.level_name(standing.level),
        standing.games.to_string(),
        standing.wins.to_string(),
        or_dash(standing.best_shots.map(|shots| shots.to_string())),
        or_dash(standing.mean_shots().map(|mean| text.decimal(&format!("{mean:.1}")))),
    ]
}

impl Screen for StatisticsScreen {
    fn draw(&self, canvas: &mut Canvas) {
        let (text, standings) = (canvas.text(), self.statistics.standings());
        let keys = [KeyLabel::new(Key::Escape, t!(text, "term-key-back"))];
        let area = canvas.page(&t!(text, "term-statistics"), standings.len().max(3) + 8, &keys);
        let Some(selected) = standings.get(self.list.selected) else {
            canvas.paragraph(area, &t!(text, "term-statistics-empty"), colour::MUTED);
            return;
        };
        let headings = ["rules", "level", "games", "wins", "best", "mean"];
        let headings = headings.map(|heading| text.get(&format!("term-column-{heading}"))).to_vec();
        let rows = [headings].into_iter().chain(standings.iter().map(|standing| row(text, standing)));
        let mut lines = columns(rows.collect(), area.width.saturating_sub(List::INDENT), 2);
        let about = format!(
            "{}\n{}",
            text.describe_rules(&selected.rules).join(" "),
            t!(text, "term-statistics-about")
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
