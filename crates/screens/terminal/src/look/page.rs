// SPDX-License-Identifier: MIT
//! What screens have in common: the keys along the bottom, the notice above them, and a card to write on.

use ratatui::layout::{Constraint, Margin, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType};
use seabattle_text::t;

use super::keys::{Cap, KeyLabel};
use super::{Canvas, clipped, colour, split_bottom, width_of, wrapped};
use crate::input::{Key, Target};

const CARD_WIDTH: u16 = 78;
const WIDE_MARGIN: u16 = 3;

impl Canvas<'_> {
    /// Names the key that opens the help, for the end of the bar.
    pub(crate) const fn offer_help(&mut self, key: Key) {
        self.bar.help = Some(key);
    }

    /// Blanks the bar for something else to be drawn in, which has these keys, and returns its area.
    pub(crate) fn cover_key_bar(&mut self, keys: &[KeyLabel]) -> Rect {
        self.bar.keys = keys.into();
        self.drop_targets();
        self.fill(self.bar.area, colour::PANEL);
        self.bar.area
    }

    /// Draws the keys along the bottom, on as many rows as they need, and returns the area above.
    pub(crate) fn key_bar(&mut self, keys: &[KeyLabel]) -> Rect {
        const GAP: u16 = 2;
        self.cover_key_bar(keys);
        let (whole, text) = (self.area(), self.text());
        let help = self
            .bar
            .help
            .map(|key| [t!(text, "term-key-help"), String::new()].map(|it| KeyLabel::new(key, it)));
        let mut rows: Vec<(u16, Vec<(&KeyLabel, Line)>)> = Vec::new();
        for (key, line) in keys.iter().filter(|key| key.is_on_bar).map(|key| (key, key.line(text))) {
            let width = line.width() as u16;
            match rows.last_mut().filter(|(used, _)| used + GAP + width <= whole.width) {
                Some((used, row)) => {
                    *used += GAP + width;
                    row.push((key, line));
                }
                None => rows.push((width, vec![(key, line)])),
            }
        }
        // The help never costs the seas a row: it drops its word, and then goes unnamed.
        if let Some((used, row)) = rows.last_mut() {
            let mut forms = help.iter().flatten().map(|key| (key, key.line(text)));
            if let Some(form) = forms.find(|(_, line)| *used + GAP + line.width() as u16 <= whole.width) {
                *used += GAP + form.1.width() as u16;
                row.push(form);
            }
        }
        let (above, bar) = split_bottom(whole, rows.len().max(1) as u16);
        self.bar.area = bar;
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
