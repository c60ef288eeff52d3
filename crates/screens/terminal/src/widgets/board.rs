// SPDX-License-Identifier: MIT
//! Where a sea lies on the screen, and the water, lines and letters under everything else.

use ratatui::layout::{Position, Rect, Size as Room};
use ratatui::style::{Color, Style};
use seabattle_rules::{Cell, CellSet, Size};

use crate::input::Target;
use crate::look::{Canvas, colour, width_of};

/// The columns to the left of a sea, for the labels of its rows.
const LETTER_COLUMNS: u16 = 2;

/// The columns and rows from one cell to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pitch {
    pub(super) across: u16,
    pub(super) down: u16,
}

impl Pitch {
    /// The cells of an 80 by 24 window.
    pub(crate) const COMPACT: Self = Self { across: 3, down: 1 };
    pub(crate) const NARROW: Self = Self { across: 2, down: 1 };
    pub(crate) const LARGEST_FIRST: [Self; 4] =
        [Self { across: 8, down: 4 }, Self { across: 4, down: 2 }, Self::COMPACT, Self::NARROW];

    /// The room that a sea needs, with its letters and numbers.
    pub(crate) const fn room(self, size: Size) -> Room {
        let (width, height) = (self.across * size.columns as u16, self.down * size.rows as u16);
        Room::new(LETTER_COLUMNS + width + self.gutter(), 1 + height + self.gutter())
    }

    /// Larger cells have a row and a column between them, where whole gridlines can run.
    pub(crate) const fn gutter(self) -> u16 {
        (self.down > 1) as u16
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Board {
    pub(crate) corner: Position,
    pub(crate) pitch: Pitch,
    pub(crate) size: Size,
}

impl Board {
    pub(crate) fn area(self) -> Rect {
        Rect::from((self.corner, self.pitch.room(self.size)))
    }

    /// The sea without its letters and numbers.
    pub(crate) fn water(self) -> Rect {
        let Rect { x, y, width, height } = self.area();
        Rect::new(x + LETTER_COLUMNS, y + 1, width - LETTER_COLUMNS, height - 1)
    }

    pub(crate) fn spot(self, cell: Cell) -> Rect {
        let (Pitch { across, down }, gutter, water) = (self.pitch, self.pitch.gutter(), self.water());
        let (x, y) = (u16::from(cell.column()) * across, u16::from(cell.row()) * down);
        Rect::new(water.x + gutter + x, water.y + gutter + y, across - gutter, down - gutter)
    }

    /// Where a cell's one symbol goes.
    pub(crate) fn middle(self, cell: Cell) -> Position {
        let spot = self.spot(cell);
        Position::new(spot.x + spot.width / 2, spot.y + (spot.height - 1) / 2)
    }

    /// Draws the empty sea, with the row and the column of `sights` lit.
    pub(crate) fn draw(self, canvas: &mut Canvas, sights: Option<Cell>) {
        let has_lines = canvas.shell.settings.gridlines;
        canvas.fill(self.water(), colour::WATER);
        for cell in CellSet::sea(self.size) {
            let is_sighted = sights.is_some_and(|at| at.row() == cell.row() || at.column() == cell.column());
            let is_chequered =
                !has_lines && self.pitch.gutter() == 0 && (cell.row() + cell.column()) % 2 == 1;
            let shade = match (is_sighted, is_chequered) {
                (true, _) => colour::SIGHT,
                (false, true) => colour::SWELL,
                (false, false) => colour::WATER,
            };
            self.clear(canvas, cell, shade);
            if !has_lines {
                self.symbol(canvas, cell, if canvas.shell.is_ascii() { "." } else { "·" }, colour::RIPPLE);
            }
        }
        if has_lines && self.pitch.gutter() > 0 {
            self.draw_whole_lines(canvas);
        }
        self.draw_labels(canvas, sights);
    }

    /// Blanks a cell. Where there is no room for whole gridlines, it carries its own left and lower edges.
    pub(super) fn clear(self, canvas: &mut Canvas, cell: Cell, shade: Color) {
        let spot = self.spot(cell);
        canvas.fill(spot, shade);
        if canvas.shell.settings.gridlines && self.pitch.gutter() == 0 {
            canvas.tint(spot, Style::new().fg(colour::RIPPLE).underlined());
            canvas.put(spot.x, spot.y, "▏", Style::new());
        }
    }

    pub(crate) fn symbol(self, canvas: &mut Canvas, cell: Cell, symbol: &str, style: impl Into<Style>) {
        let Position { x, y } = self.middle(cell);
        canvas.put(x, y, symbol, style);
    }

    /// Lets the mouse reach the cells, with no dead strip between them.
    pub(crate) fn listen(self, canvas: &mut Canvas) {
        for cell in CellSet::sea(self.size) {
            let reach = Rect { width: self.pitch.across, height: self.pitch.down, ..self.spot(cell) };
            canvas.target(reach, Target::Cell(cell));
        }
    }

    fn draw_whole_lines(self, canvas: &mut Canvas) {
        const JOINTS: [[&str; 3]; 3] = [["╭", "┬", "╮"], ["├", "┼", "┤"], ["╰", "┴", "╯"]];
        let water = self.water();
        let part = |at: u16, length: u16| usize::from(at > 0) + usize::from(at + 1 == length);
        for at in water.positions() {
            let (x, y) = (at.x - water.x, at.y - water.y);
            let symbol = match (x % self.pitch.across, y % self.pitch.down) {
                (0, 0) => JOINTS[part(y, water.height)][part(x, water.width)],
                (0, _) => "│",
                (_, 0) => "─",
                _ => continue,
            };
            canvas.put(at.x, at.y, symbol, colour::RIPPLE);
        }
    }

    fn draw_labels(self, canvas: &mut Canvas, sights: Option<Cell>) {
        let style = |is_lit| {
            if is_lit { Style::new().fg(colour::GOLD).bold() } else { Style::new().fg(colour::MUTED) }
        };
        for cell in (0..self.size.rows).filter_map(|row| Cell::new(row, 0)) {
            let (label, _) = canvas.text().axis_labels(cell.row());
            let is_lit = sights.map(Cell::row) == Some(cell.row());
            canvas.put(self.corner.x, self.middle(cell).y, &label, style(is_lit));
        }
        let label = |column| canvas.text().axis_labels(column).1;
        let labels: Vec<String> = (0..self.size.columns).map(label).collect();
        // In the narrowest cells, numbers of two digits would run together, so they drop their tens.
        let is_tight =
            self.pitch == Pitch::NARROW && labels.iter().rev().skip(1).any(|label| width_of(label) > 1);
        for (cell, label) in CellSet::sea(self.size).iter().zip(&labels) {
            let (x, is_lit) = (self.middle(cell).x, sights.map(Cell::column) == Some(cell.column()));
            let label = if is_tight && width_of(label) > 1 { &label[1..] } else { label };
            canvas.put(x, self.corner.y, label, style(is_lit));
        }
    }
}
