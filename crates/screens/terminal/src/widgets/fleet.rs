// SPDX-License-Identifier: MIT
//! A fleet at a glance: a row of pips for each ship, and its name.

use ratatui::layout::Rect;
use ratatui::style::{Color, Stylize};
use ratatui::text::{Line, Span};
use seabattle_protocol::Mark;
use seabattle_rules::{CellSet, Hits, Rules};
use seabattle_session::Picture;
use seabattle_text::{Message, Text};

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

/// The one character that stands for a ship where hits are named: 1 to 9, and then a to f.
pub(crate) fn ship_tag(ship: usize) -> String {
    format!("{:x}", ship + 1)
}

pub(crate) struct FleetPanel {
    pub(crate) rules: Rules,
    /// Each ship's pips, by its index in the fleet.
    pub(crate) ships: Vec<Vec<Pip>>,
}

impl FleetPanel {
    /// Hits show only on ships whose place is known, or that they have named.
    pub(crate) fn of(picture: &Picture) -> Self {
        let hits: CellSet =
            picture.cells().filter(|&(_, mark)| mark == Mark::Hit).map(|(cell, _)| cell).collect();
        let pip = |cell| if hits.contains(cell) { Pip::Hit } else { Pip::Afloat };
        let pips = |(ship, &length): (usize, &u8)| match picture.hulls.iter().find(|hull| hull.index == ship)
        {
            _ if !picture.afloat[ship] => vec![Pip::Sunk; length.into()],
            Some(hull) => hull.ship.cells().iter().map(pip).collect(),
            None => {
                let pip = |deck| if deck < picture.wounds(ship) { Pip::Hit } else { Pip::Afloat };
                (0..length.into()).map(pip).collect()
            }
        };
        Self { rules: picture.rules, ships: picture.rules.lengths().iter().enumerate().map(pips).collect() }
    }

    /// Draws the ships by name, or only their pips where that does not fit, or else their lengths. Returns the rows
    /// left below.
    pub(crate) fn draw(&self, canvas: &mut Canvas, area: Rect) -> Rect {
        let lines = self
            .in_full(canvas.text(), area)
            .unwrap_or_else(|| flowed((0..self.ships.len()).map(|ship| self.in_brief(ship)), area.width));
        canvas.lines(area, lines)
    }

    /// Whether an area has room for every pip.
    pub(crate) fn fits(&self, text: &Text, area: Rect) -> bool {
        self.in_full(text, area).is_some()
    }

    fn in_full(&self, text: &Text, area: Rect) -> Option<Vec<Line<'static>>> {
        let rows = self.rules.kinds();
        let widest = rows.iter().map(|ships| self.pips(ships.clone()).width()).max().unwrap_or(0);
        if rows.len() > area.height.into() || widest + 6 > area.width.into() {
            let lines = flowed((0..self.ships.len()).map(|ship| self.pips(ship..ship + 1)), area.width);
            let is_whole = lines.iter().all(|line| line.width() <= area.width.into());
            return (is_whole && lines.len() <= area.height.into()).then_some(lines);
        }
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
        Some(lines.collect())
    }

    /// The pip that says most of a ship, and its length.
    fn in_brief(&self, ship: usize) -> Line<'static> {
        let pips = &self.ships[ship];
        let (symbol, ink) = pips.iter().rfind(|&&pip| pip != Pip::Afloat).unwrap_or(&Pip::Afloat).look();
        self.tag(ship).into_iter().chain([format!("{symbol}{} ", pips.len()).fg(ink)]).collect()
    }

    fn tag(&self, ship: usize) -> Option<Span<'static>> {
        (self.rules.hits() == Hits::Named).then(|| ship_tag(ship).fg(colour::TEXT).bold())
    }

    fn pips(&self, ships: std::ops::Range<usize>) -> Line<'static> {
        let pip = |pip: &Pip| pip.look().0.fg(pip.look().1);
        let spans = |ship| self.tag(ship).into_iter().chain(self.ships[ship].iter().map(pip));
        ships.flat_map(|ship| spans(ship).chain([" ".into()])).collect()
    }
}

/// Sets ships one after another, on as few lines as will do.
fn flowed(ships: impl Iterator<Item = Line<'static>>, width: u16) -> Vec<Line<'static>> {
    let mut lines: Vec<Line> = Vec::new();
    for ship in ships {
        match lines.last_mut().filter(|line| line.width() + ship.width() <= width.into()) {
            Some(line) => line.spans.extend(ship.spans),
            None => lines.push(ship),
        }
    }
    lines
}
