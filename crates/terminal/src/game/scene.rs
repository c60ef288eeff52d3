// SPDX-License-Identifier: MIT
//! All that is needed to draw a game, whoever owns its `Play`.

use ratatui::layout::Rect;
use ratatui::style::{Color, Stylize};
use ratatui::text::Line;
use seabattle_bot::Hint;
use seabattle_flow::{Play, Screen};
use seabattle_protocol::{Fairness, PerSeat, Seat, View};
use seabattle_text::{Text, t};

use super::plan::{Plan, Wants};
use super::{battle, end, placing};
use crate::input::Key;
use crate::look::{Canvas, KeyLabel, colour, wrapped};
use crate::settings::Layout;

pub(super) type Note = (String, Color);

pub(super) struct Scene<'a> {
    pub(super) play: &'a Play,
    pub(super) names: PerSeat<String>,
    pub(super) title: String,
    /// The seat to address as "you". Two people at one screen go by their names.
    pub(super) you: Option<Seat>,
    pub(super) is_watching: bool,
    /// How far the beat on show has got, from 0 to 1.
    pub(super) progress: f32,
    pub(super) hint: Option<&'a Hint>,
    /// The check of a fleet that nobody at this screen placed.
    pub(super) fairness: Option<Fairness>,
    /// The owner's own remarks, most urgent first, and its own keys.
    pub(super) notes: Vec<Note>,
    pub(super) keys: Vec<KeyLabel>,
}

impl Scene<'_> {
    pub(super) fn draw(mut self, canvas: &mut Canvas) {
        self.keys.push(KeyLabel::new(Key::Escape, t!(canvas.text(), "term-key-menu")));
        self.notes.splice(..0, canvas.shell.notice.clone().map(|notice| (notice, colour::FLAME)));
        match self.play.screen() {
            Screen::Placing(fleet) => placing::draw(canvas, &self, fleet),
            Screen::Waiting | Screen::Battle => battle::draw(canvas, self),
            Screen::End(outcome) => end::draw(canvas, self, outcome),
        }
    }

    pub(super) fn view(&self) -> &View {
        self.play.shown()
    }

    /// Lays out the two seas, or else says that the window is too small.
    pub(super) fn plan(&mut self, canvas: &mut Canvas, wants: Wants) -> Option<Plan> {
        let (area, chosen) = (canvas.key_bar(&self.keys), canvas.shell.settings.layout);
        let near = self.view().viewer().unwrap_or(Seat::One);
        let Some(plan) = Plan::nearest(area, chosen, self.view().rules().size(), near, wants) else {
            canvas.ask_for_room();
            return None;
        };
        match (chosen, plan.layout) {
            (Layout::Stacked, Layout::SideBySide) => {
                self.notes.push((t!(canvas.text(), "term-too-low"), colour::MUTED))
            }
            (Layout::SideBySide, Layout::Stacked) => {
                self.notes.push((t!(canvas.text(), "term-too-narrow"), colour::MUTED))
            }
            _ => {}
        }
        Some(plan)
    }

    pub(super) fn name(&self, seat: Seat, text: &Text) -> String {
        if self.you == Some(seat) { t!(text, "term-you") } else { self.names[seat].clone() }
    }

    pub(super) fn sea_title(&self, owner: Seat, text: &Text) -> String {
        match self.view().viewer() {
            Some(viewer) if viewer == owner && self.you.is_some() => t!(text, "term-your-fleet"),
            Some(viewer) if viewer == owner => {
                format!("{} · {}", t!(text, "term-your-fleet"), self.names[owner])
            }
            Some(_) => format!("{} · {}", t!(text, "term-enemy-waters"), self.names[owner]),
            None => t!(text, "term-fleet-of", name = self.names[owner].as_str()),
        }
    }

    pub(super) fn draw_header(&self, canvas: &mut Canvas, area: Rect) {
        let (text, view) = (canvas.text(), self.view());
        // Drawn boats settle into lengths that no preset has, but the rules are still the ones that were chosen.
        let mut settings = view.rules().settings();
        if settings.base.rules().is_drawn() {
            settings.fleet = settings.base.settings().fleet;
        }
        let rules = text.rules_name(&settings.try_into().unwrap_or(*view.rules()));
        let mut line = Line::from(vec![self.title.as_str().bold(), format!(" · {rules}").fg(colour::MUTED)]);
        if view.tally() != PerSeat::default() {
            line.push_span(format!(" · {}", self.series(text)).fg(colour::MUTED));
        }
        canvas.line(area, line.centered());
    }

    pub(super) fn series(&self, text: &Text) -> String {
        let (tally, near) = (self.view().tally(), self.view().viewer().unwrap_or(Seat::One));
        t!(text, "term-series", one = tally[near], two = tally[near.other()])
    }

    pub(super) fn note_lines(&self, width: u16) -> Vec<Line<'static>> {
        self.notes.iter().flat_map(|(note, colour)| wrapped(note, width, *colour)).collect()
    }
}
