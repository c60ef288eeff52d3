// SPDX-License-Identifier: MIT
//! What screens have in common: the keys along the bottom, the notice above them, and a card to write on.

use ratatui::layout::{Constraint, Margin, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType};
use seabattle_text::{Text, t};

use super::{Canvas, clipped, colour, split_bottom, width_of, wrapped};
use crate::input::{Key, SPACE, Target};

const CARD_WIDTH: u16 = 78;
const WIDE_MARGIN: u16 = 3;

/// A key and what it does.
#[derive(Clone)]
pub(crate) struct KeyLabel {
    cap: Cap,
    action: String,
}

#[derive(Clone, Copy)]
enum Cap {
    One(Key),
    /// Several keys, so a click on the label has no one meaning.
    Group(&'static str),
}

impl KeyLabel {
    pub(crate) const fn new(key: Key, action: String) -> Self {
        Self { cap: Cap::One(key), action }
    }

    pub(crate) const fn group(keys: &'static str, action: String) -> Self {
        Self { cap: Cap::Group(keys), action }
    }

    fn line(&self, text: &Text) -> Line<'_> {
        let cap = match self.cap {
            Cap::Group(keys) => keys.to_owned(),
            Cap::One(SPACE) => t!(text, "term-space"),
            Cap::One(Key::Char(letter)) => letter.to_uppercase().collect(),
            Cap::One(Key::Ctrl(letter)) => format!("Ctrl-{}", letter.to_uppercase()),
            Cap::One(Key::Escape) => "Esc".into(),
            Cap::One(Key::Delete) => "Del".into(),
            Cap::One(key) => format!("{key:?}"),
        };
        Line::from(vec![cap.fg(colour::GOLD).bold(), " ".into(), self.action.as_str().fg(colour::MUTED)])
    }
}

impl Canvas<'_> {
    /// Draws the keys along the bottom, on as many rows as they need, and returns the area above.
    pub(crate) fn key_bar(&mut self, keys: &[KeyLabel]) -> Rect {
        const GAP: u16 = 2;
        let whole = self.area();
        let mut rows: Vec<(u16, Vec<(&KeyLabel, Line)>)> = Vec::new();
        for (key, line) in keys.iter().map(|key| (key, key.line(self.text()))) {
            let width = line.width() as u16;
            match rows.last_mut().filter(|(used, _)| used + GAP + width <= whole.width) {
                Some((used, row)) => {
                    *used += GAP + width;
                    row.push((key, line));
                }
                None => rows.push((width, vec![(key, line)])),
            }
        }
        let (above, bar) = split_bottom(whole, rows.len().max(1) as u16);
        self.fill(bar, colour::PANEL);
        for ((used, row), y) in rows.into_iter().zip(bar.y..) {
            let mut x = whole.width.saturating_sub(used) / 2;
            for (key, line) in row {
                let area = Rect::new(x, y, line.width() as u16, 1);
                x = area.right() + GAP;
                match key.cap {
                    // Its place is kept, so that the bar stands still.
                    Cap::One(key) if !self.shell.is_live(key) => continue,
                    Cap::One(key) => self.target(area, Target::Key(key)),
                    Cap::Group(_) => {}
                }
                self.line(area, line);
            }
        }
        above
    }

    /// Draws the notice, if there is one, at the bottom of an area.
    pub(crate) fn notice(&mut self, area: Rect) {
        let lines = self.shell.notice.iter().flat_map(|notice| wrapped(notice, area.width, colour::FLAME));
        let lines: Vec<Line> = lines.map(Line::centered).collect();
        let (_, rows) = split_bottom(area, lines.len() as u16);
        self.fill(rows, colour::NIGHT);
        self.lines(rows, lines);
    }

    /// The least width that the inside of a page has.
    pub(crate) fn page_width(&self) -> u16 {
        self.area().width.min(CARD_WIDTH).saturating_sub(2 * WIDE_MARGIN)
    }

    pub(crate) fn notice_rows(&self) -> u16 {
        self.shell
            .notice
            .as_ref()
            .map_or(0, |notice| wrapped(notice, self.area().width, colour::FLAME).len() as u16)
    }

    /// Draws the keys, the notice and a card for so many rows, and returns the inside of the card.
    pub(crate) fn page(&mut self, title: &str, rows: usize, keys: &[KeyLabel]) -> Rect {
        let area = self.key_bar(keys);
        self.notice(area);
        // Room for a short notice is always kept, so that the card does not jump when one comes.
        let (above, _) = split_bottom(area, self.notice_rows().max(if area.height > 18 { 2 } else { 0 }));
        self.card(above, title, CARD_WIDTH, rows)
    }

    /// Draws a card in the middle of an area, and returns its inside.
    pub(crate) fn card(&mut self, area: Rect, title: &str, width: u16, rows: usize) -> Rect {
        let height = u16::try_from(rows + 4).unwrap_or(u16::MAX);
        let card = area.centered(Constraint::Length(width), Constraint::Length(height));
        self.fill(card, colour::NIGHT);
        let border = Block::bordered().border_type(BorderType::Rounded);
        self.widget(card, border.border_style(Style::new().fg(colour::RULE)));
        let title = format!(" {} ", clipped(title, card.width.saturating_sub(6)));
        self.line(Rect::new(card.x + 2, card.y, width_of(&title), 1), title.fg(colour::GOLD).bold());
        card.inner(Margin::new(
            if card.width > 50 { WIDE_MARGIN } else { 1 },
            if card.height > 12 || card.height == height { 2 } else { 1 },
        ))
    }
}
