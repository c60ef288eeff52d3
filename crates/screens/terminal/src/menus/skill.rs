// SPDX-License-Identifier: MIT
//! A player's skill game by game, and the way to their drills.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;
use seabattle_referee::PlayerId;
use seabattle_session::{Drills, Form};
use seabattle_text::{Message, message, t};

use super::drills::DrillsScreen;
use crate::input::{Input, Key, Target};
use crate::look::{Canvas, KeyLabel, colour, split_bottom, split_top, wrapped};
use crate::screen::{Screen, Step};
use crate::shell::Shell;

const CHART_ROWS: usize = 10;
const AXIS_COLUMNS: u16 = 5;
/// A bar with its gap, where there is room. That is enough for a figure below it.
const GAME_COLUMNS: u16 = 4;

pub(super) struct SkillScreen {
    player: PlayerId,
    name: Message,
    form: Option<Form>,
    drills: usize,
}

impl SkillScreen {
    pub(super) fn new(player: PlayerId, name: Message, shell: &Shell) -> Self {
        let storage = shell.storage();
        Self { player, name, form: storage.form(player), drills: Drills::read(storage, player).count() }
    }
}

impl Screen for SkillScreen {
    fn draw(&self, canvas: &mut Canvas) {
        let (text, width) = (canvas.text(), canvas.page_width());
        let title = text.say(Message::Joined(" · ", vec![message!("form-title"), self.name.clone()]));
        let drill = (self.drills > 0).then(|| KeyLabel::new(Key::Enter, t!(text, "term-key-drills")));
        let keys = Vec::from_iter(drill.into_iter().chain([KeyLabel::back(text)]));
        let Some(Form { skills, about }) = &self.form else {
            let words = wrapped(&t!(text, "term-skill-empty"), width, colour::MUTED);
            let area = canvas.page(&title, words.len(), &keys);
            canvas.lines(area, words);
            return;
        };
        let summary = wrapped(&text.say(about), width, colour::TEXT);
        let mut scale = wrapped(&t!(text, "form-about"), width, colour::MUTED);
        scale.push(Line::default());
        let drills = match self.drills {
            0 => wrapped(&t!(text, "drills-done"), width, colour::MUTED),
            count => wrapped(&t!(text, "term-drills", count = count), width, colour::GOLD),
        };
        let area = canvas.page(&title, summary.len() + 1 + CHART_ROWS + scale.len() + drills.len(), &keys);
        let area = canvas.lines(area, summary.into_iter().map(Stylize::bold));
        let (area, last) = split_bottom(area, drills.len() as u16);
        let (chart, below) = split_bottom(area, scale.len() as u16);
        draw_bars(canvas, split_top(chart, 1).1, skills);
        canvas.lines(below, scale);
        canvas.lines(last, drills);
        canvas.target(last, Target::Key(Key::Enter));
    }

    fn input(&mut self, input: Input, shell: &mut Shell) -> Step {
        match input {
            Input::Key(Key::Escape) => Step::Back,
            Input::Key(Key::Enter) if self.drills > 0 => Step::open(DrillsScreen::new(self.player, shell)),
            _ => Step::Stay,
        }
    }

    fn resume(&mut self, shell: &mut Shell) {
        *self = Self::new(self.player, self.name.clone(), shell);
    }
}

/// A bar for each of the latest games that there is room for.
fn draw_bars(canvas: &mut Canvas, area: Rect, skills: &[u8]) {
    let ((plot, foot), room) = (split_bottom(area, 2), area.width.saturating_sub(AXIS_COLUMNS));
    let skills = &skills[skills.len().saturating_sub(room.into())..];
    if plot.height < 2 || skills.is_empty() {
        return;
    }
    plot.rows().for_each(|row| canvas.put(row.x + AXIS_COLUMNS - 1, row.y, "│", colour::RULE));
    canvas.put(plot.x, plot.y, "100%", colour::MUTED);
    canvas.put(plot.x + 2, plot.bottom() - 1, "0%", colour::MUTED);
    let step = (room / skills.len() as u16).min(GAME_COLUMNS);
    for (index, &skill) in (0..).zip(skills) {
        let x = plot.x + AXIS_COLUMNS + index * step;
        let is_latest = usize::from(index) + 1 == skills.len();
        let ink = if is_latest { colour::GOLD } else { colour::GREEN };
        // Heights are counted in half rows, and even the worst game shows.
        let halves = ((u16::from(skill) * plot.height * 2 + 50) / 100).max(1);
        for (row, y) in (0..halves.div_ceil(2)).zip((plot.y..plot.bottom()).rev()) {
            let block = if row * 2 + 1 == halves { "▄" } else { "█" };
            canvas.put(x, y, &block.repeat((step - 1).max(1).into()), ink);
        }
        if step == GAME_COLUMNS {
            canvas.put(x, foot.y, &format!("{skill:^3}"), ink);
        } else if is_latest {
            let figure = skill.to_string();
            canvas.put(x + 1 - figure.len() as u16, foot.y, &figure, ink);
        }
    }
}
