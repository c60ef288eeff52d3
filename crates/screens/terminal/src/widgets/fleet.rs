// SPDX-License-Identifier: MIT
//! A fleet at a glance: a row of pips for each ship, and its name.

use ratatui::layout::Rect;
use ratatui::style::{Color, Stylize};
use ratatui::text::{Line, Span};
use seabattle_protocol::Mark;
use seabattle_rules::{CellSet, Rules};
use seabattle_session::Picture;
use seabattle_text::Message;

use crate::look::{Canvas, colour};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pip {
    Afloat,
    Hit,
    Sunk,
    /// Part of a ship that is going down now.
    Burning,
    Unplaced,
    InHand,
}

impl Pip {
    const fn look(self) -> (&'static str, Color) {
        match self {
            Self::Afloat => ("■", colour::STEEL),
            Self::Hit => ("✕", colour::EMBER),
            Self::Sunk => ("▼", colour::EMBER),
            Self::Burning => ("✕", colour::GOLD),
            Self::Unplaced => ("◦", colour::MUTED),
            Self::InHand => ("+", colour::GREEN),
        }
    }
}

pub(crate) struct FleetPanel {
    pub(crate) rules: Rules,
    /// Each ship's pips, by its index in the fleet.
    pub(crate) ships: Vec<Vec<Pip>>,
}

impl FleetPanel {
    /// Hits show only on ships whose place is known.
    pub(crate) fn of(picture: &Picture) -> Self {
        let hits: CellSet =
            picture.cells().filter(|&(_, mark)| mark == Mark::Hit).map(|(cell, _)| cell).collect();
        let pip = |cell| if hits.contains(cell) { Pip::Hit } else { Pip::Afloat };
        let pips = |(ship, &length): (usize, &u8)| match picture.hulls.iter().find(|hull| hull.index == ship)
        {
            _ if !picture.afloat[ship] => vec![Pip::Sunk; length.into()],
            Some(hull) => hull.ship.cells().iter().map(pip).collect(),
            None => vec![Pip::Afloat; length.into()],
        };
        Self { rules: picture.rules, ships: picture.rules.lengths().iter().enumerate().map(pips).collect() }
    }

    /// Draws the ships by name, or only their pips where that does not fit.
    pub(crate) fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let rows = self.rules.kinds();
        let widest = rows.iter().map(|ships| self.pips(ships.clone()).width()).max().unwrap_or(0);
        if rows.len() > area.height.into() || widest + 6 > area.width.into() {
            return self.draw_pips(canvas, area);
        }
        let text = canvas.text();
        let lines = rows.iter().map(|ships| {
            let mut line = self.pips(ships.clone());
            let pips = || self.ships[ships.clone()].iter().flatten();
            let name = Span::from(text.say(Message::ship(&self.rules, ships.start)));
            line.push_span(" ".repeat(widest - line.width()));
            line.push_span(match pips().find(|pip| matches!(pip, Pip::Burning | Pip::InHand)) {
                Some(pip) => name.fg(pip.look().1).bold(),
                None if pips().all(|&pip| pip == Pip::Sunk) => name.fg(colour::MUTED).crossed_out(),
                None => name,
            });
            line
        });
        canvas.lines(area, lines);
    }

    fn draw_pips(&self, canvas: &mut Canvas, area: Rect) {
        let mut lines: Vec<Line> = Vec::new();
        for pips in (0..self.ships.len()).map(|ship| self.pips(ship..ship + 1)) {
            match lines.last_mut().filter(|line| line.width() + pips.width() <= area.width.into()) {
                Some(line) => line.spans.extend(pips.spans),
                None => lines.push(pips),
            }
        }
        canvas.lines(area, lines);
    }

    fn pips(&self, ships: std::ops::Range<usize>) -> Line<'static> {
        let pip = |pip: &Pip| pip.look().0.fg(pip.look().1);
        self.ships[ships].iter().flat_map(|ship| ship.iter().map(pip).chain([" ".into()])).collect()
    }
}
