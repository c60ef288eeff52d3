// SPDX-License-Identifier: MIT
//! Each weapon's key and glyph, and a side's stock on one line.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;
use seabattle_rules::{Heading, Stock, Strike, Weapon};

use crate::input::{Key, Target};
use crate::look::{Canvas, colour};

/// Digits are the same in every keyboard layout, and no vi key.
pub(crate) const fn weapon_digit(weapon: Weapon) -> char {
    match weapon {
        Weapon::Sonar => '1',
        Weapon::Bomb => '2',
        Weapon::Torpedo => '3',
    }
}

pub(crate) const fn weapon_glyph(weapon: Weapon) -> &'static str {
    match weapon {
        Weapon::Sonar => "◎",
        Weapon::Bomb => "◆",
        Weapon::Torpedo => "►",
    }
}

/// A torpedo's glyph shows the way that it runs.
pub(crate) const fn strike_glyph(strike: Strike) -> &'static str {
    match strike {
        Strike::Torpedo(_, Heading::Right) => "→",
        Strike::Torpedo(_, Heading::Down) => "↓",
        Strike::Torpedo(_, Heading::Left) => "←",
        Strike::Torpedo(_, Heading::Up) => "↑",
        _ => weapon_glyph(strike.weapon()),
    }
}

pub(crate) struct StockLine {
    /// What each side began with.
    pub(crate) issued: Stock,
    pub(crate) left: Stock,
    /// Whether the keys take these weapons.
    pub(crate) has_keys: bool,
    pub(crate) in_hand: Option<Weapon>,
    /// The one that an island's lesson points at.
    pub(crate) advised: Option<Weapon>,
}

impl StockLine {
    /// Draws each weapon's name and a glyph for each one left, or only the glyph and a count where that does not fit.
    pub(crate) fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let text = canvas.text();
        let named = |weapon, issued: u8| {
            let (left, spent) = (self.left[weapon], issued.saturating_sub(self.left[weapon]));
            let glyphs = weapon_glyph(weapon).repeat(left.into());
            format!("{} {glyphs}{}", text.say(weapon), "·".repeat(spent.into()))
        };
        let counted = |weapon, _| format!("{}×{}", weapon_glyph(weapon), self.left[weapon]);
        let entries = |words: &dyn Fn(Weapon, u8) -> String| -> Vec<(Weapon, Line)> {
            self.issued
                .iter()
                .map(|(weapon, issued)| (weapon, self.entry(weapon, words(weapon, issued))))
                .collect()
        };
        let width: usize = entries(&named).iter().map(|(_, line)| line.width() + 1).sum();
        let gap = if width < area.width.into() { 2 } else { 1 };
        let mut x = area.x;
        for (weapon, line) in
            if width <= usize::from(area.width) + 1 { entries(&named) } else { entries(&counted) }
        {
            let place = Rect { x, width: line.width() as u16, ..area }.intersection(area);
            x += line.width() as u16 + gap;
            if self.has_keys {
                canvas.target(place, Target::Key(Key::Char(weapon_digit(weapon))));
            }
            canvas.line(place, line);
        }
    }

    fn entry(&self, weapon: Weapon, words: String) -> Line<'static> {
        let words = match self.left[weapon] {
            _ if self.in_hand == Some(weapon) => words.fg(colour::NIGHT).bg(colour::FOAM).bold(),
            0 => words.fg(colour::MUTED),
            _ => words.fg(colour::FOAM),
        };
        let key = self.has_keys.then(|| format!("{} ", weapon_digit(weapon)).fg(colour::GOLD).bold());
        let star = (self.advised == Some(weapon)).then(|| "★".fg(colour::NIGHT).bg(colour::GREEN).bold());
        star.into_iter().chain(key).chain([words]).collect()
    }
}
