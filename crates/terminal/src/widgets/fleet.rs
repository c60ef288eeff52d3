// SPDX-License-Identifier: MIT
//! A fleet at a glance: a row of pips for each ship, and its name.

use ratatui::layout::Rect;
use ratatui::style::{Color, Stylize};
use ratatui::text::{Line, Span};
use seabattle_protocol::{Seat, View};
use seabattle_rules::Rules;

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
    /// A seat's fleet as a view knows it: hits show only on ships whose place is known.
    pub(crate) fn of(view: &View, owner: Seat) -> Self {
        let sea = view.sea(owner);
        let pip = |cell| if sea.hits().contains(cell) { Pip::Hit } else { Pip::Afloat };
        let pips = |(ship, &length): (usize, &u8)| match view.fleet(owner) {
            _ if !sea.is_afloat(ship) => vec![Pip::Sunk; length.into()],
            Some(fleet) => fleet.ships()[ship].cells().iter().map(pip).collect(),
            None => vec![Pip::Afloat; length.into()],
        };
        Self { rules: *view.rules(), ships: view.rules().lengths().iter().enumerate().map(pips).collect() }
    }

    /// The rows that a fleet takes with its names: ships of one class and length share a row.
    pub(crate) fn rows(rules: &Rules) -> Vec<Vec<usize>> {
        let ships: Vec<usize> = (0..rules.lengths().len()).collect();
        let kind = |ship: usize| (rules.class(ship), rules.lengths()[ship]);
        ships.chunk_by(|&one, &other| kind(one) == kind(other)).map(<[usize]>::to_vec).collect()
    }

    /// Draws the ships by name, or only their pips where that does not fit.
    pub(crate) fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let rows = Self::rows(&self.rules);
        let widest = rows.iter().map(|ships| self.pips(ships).width()).max().unwrap_or(0);
        if rows.len() > area.height.into() || widest + 6 > area.width.into() {
            return self.draw_pips(canvas, area);
        }
        let text = canvas.text();
        let lines = rows.iter().map(|ships| {
            let mut line = self.pips(ships);
            let pips = || ships.iter().flat_map(|&ship| &self.ships[ship]);
            let name = Span::from(text.ship_name(&self.rules, ships[0]));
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
        for pips in (0..self.ships.len()).map(|ship| self.pips(&[ship])) {
            match lines.last_mut().filter(|line| line.width() + pips.width() <= area.width.into()) {
                Some(line) => line.spans.extend(pips.spans),
                None => lines.push(pips),
            }
        }
        canvas.lines(area, lines);
    }

    fn pips(&self, ships: &[usize]) -> Line<'static> {
        let ship = |&ship: &usize| {
            self.ships[ship].iter().map(|pip| pip.look().0.fg(pip.look().1)).chain([" ".into()])
        };
        ships.iter().flat_map(ship).collect()
    }
}
