// SPDX-License-Identifier: MIT
//! What lies on a sea: hulls, marks, odds and the cursor. Each has a shape of its own as well as a colour.

use ratatui::layout::Rect;
use ratatui::style::{Color, Style};
use seabattle_odds::HeatMap;
use seabattle_protocol::Mark;
use seabattle_rules::{Cell, CellSet, Direction};
use seabattle_session::Picture;
use seabattle_voyage::Livery;

use super::{Board, livery, ship_tag};
use crate::look::{Canvas, colour};

/// The colours of a hull, and the symbol on each of its cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Paint {
    plating: Color,
    fittings: Color,
    symbol: &'static str,
}

impl Paint {
    pub(crate) const AFLOAT: Self = Self { plating: colour::STEEL, fittings: colour::DECK, symbol: "■" };
    pub(crate) const WRECKED: Self = Self { plating: colour::WRECK, fittings: colour::EMBER, symbol: "▼" };
    pub(crate) const BURNING: Self = Self { plating: colour::FLAME, fittings: colour::NIGHT, symbol: "✕" };
    pub(crate) const IN_HAND: Self = Self { plating: colour::GREEN, fittings: colour::NIGHT, symbol: "+" };
    pub(crate) const MISPLACED: Self = Self { plating: colour::FIRE, fittings: colour::TEXT, symbol: "!" };

    /// A ship afloat, as its owner has painted it.
    pub(crate) fn of(livery: Livery) -> Self {
        let painted = |paint| Self { plating: livery::shade(paint), fittings: colour::NIGHT, ..Self::AFLOAT };
        livery.paint.map_or(Self::AFLOAT, painted)
    }
}

/// The large forms of the symbols, for cells of three rows.
type Emblem = [&'static str; 3];
const SPLASH: Emblem = ["╭───╮", "│ ● │", "╰───╯"];
const CROSS: Emblem = ["▀▄ ▄▀", "  █  ", "▄▀ ▀▄"];
const GOING_DOWN: Emblem = ["▄▄▄▄▄", " ▀█▀ ", "     "];
const TURRET: Emblem = [" ╭─╮ ", " │■│ ", " ╰─╯ "];

impl Board {
    pub(crate) fn draw_picture(self, canvas: &mut Canvas, picture: &Picture) {
        let mut hulls = CellSet::EMPTY;
        for hull in &picture.hulls {
            if hull.sunk {
                hull.ship.cells().iter().for_each(|cell| self.clear(canvas, cell, colour::DEEP));
            }
            let paint = if hull.sunk { Paint::WRECKED } else { Paint::of(picture.livery) };
            self.hull(canvas, hull.ship.cells(), hull.ship.direction(), paint);
            hulls |= hull.ship.cells();
        }
        for (cell, mark) in picture.cells() {
            match mark {
                Mark::Sunk if hulls.contains(cell) => {}
                Mark::Hit if hulls.contains(cell) => self.damage(canvas, cell),
                _ => self.mark(canvas, cell, mark, picture.last.contains(cell)),
            }
        }
        self.draw_tags(canvas, picture);
        for cell in picture.echo & picture.unknown() {
            self.clear(canvas, cell, colour::MILD);
            self.symbol(canvas, cell, "?", Style::new().fg(colour::TEXT).bold());
        }
        if let Some(ghost) = picture.ghost {
            let paint = if ghost.objection.is_some() { Paint::MISPLACED } else { Paint::IN_HAND };
            self.hull(canvas, ghost.cells(self.size), ghost.direction, paint);
        }
        match &picture.heat {
            Some(heat) => {
                self.heat(canvas, heat, picture.unknown(), picture.best);
                let echo = (picture.echo & picture.unknown()) - picture.best;
                for spot in echo.iter().map(|cell| self.spot(cell)).filter(|spot| spot.width > 2) {
                    canvas.put(spot.x, spot.y, "?", Style::new().bold());
                }
            }
            None => picture.best.iter().for_each(|cell| self.flash(canvas, cell, "★", colour::GREEN)),
        }
    }

    /// An island's lesson: the cells that can hold no ship, and the one to try, which has the hint's star.
    pub(crate) fn draw_guidance(self, canvas: &mut Canvas, picture: &Picture) {
        for cell in picture.shunned {
            self.clear(canvas, cell, colour::DEEP);
            self.symbol(canvas, cell, "/", colour::MUTED);
        }
        picture.hand.into_iter().for_each(|cell| self.flash(canvas, cell, "★", colour::GREEN));
    }

    /// Beside each named hit, the tag that its ship has in the fleet's panel. A hull on show needs none.
    pub(crate) fn draw_tags(self, canvas: &mut Canvas, picture: &Picture) {
        let is_hidden = |ship| picture.hulls.iter().all(|hull| hull.index != ship);
        for &(cell, ship) in picture.named.iter().filter(|&&(_, ship)| is_hidden(ship)) {
            let spot = self.spot(cell);
            let x = if spot.width > 2 { spot.right() - 1 } else { spot.x };
            canvas.put(x, self.middle(cell).y, &ship_tag(ship), Style::new().bold());
        }
    }

    pub(crate) fn mark(self, canvas: &mut Canvas, cell: Cell, mark: Mark, is_latest: bool) {
        let (shade, ink, symbol, large) = match mark {
            Mark::Unknown | Mark::Water | Mark::Ship => return,
            Mark::Miss => (colour::DEEP, colour::FOAM, "●", Some(SPLASH)),
            Mark::Ring => (colour::DEEP, colour::MUTED, "◦", None),
            Mark::Hit => (colour::FIRE, colour::TEXT, "✕", Some(CROSS)),
            Mark::Sunk => (colour::WRECK, colour::EMBER, "▼", Some(GOING_DOWN)),
        };
        self.clear(canvas, cell, shade);
        self.emblem(
            canvas,
            cell,
            symbol,
            large,
            if is_latest && mark == Mark::Miss { colour::GOLD } else { ink },
        );
    }

    /// A hit on a hull that is on show, which keeps its outline.
    pub(super) fn damage(self, canvas: &mut Canvas, cell: Cell) {
        let (spot, middle) = (self.spot(cell), self.middle(cell));
        let width = if spot.height > 1 { 5 } else { 1 };
        canvas.fill(Rect::new(middle.x - width / 2, spot.y, width, spot.height), colour::FIRE);
        self.emblem(canvas, cell, "✕", Some(CROSS), colour::TEXT);
    }

    /// A symbol, or its large form where the cell has three rows.
    fn emblem(self, canvas: &mut Canvas, cell: Cell, symbol: &str, large: Option<Emblem>, ink: Color) {
        let spot = self.spot(cell);
        match large {
            Some(rows) if spot.height > 1 && !canvas.shell.is_ascii() => {
                for (row, y) in rows.into_iter().zip(spot.y..) {
                    let margin = row.len() - row.trim_start().len();
                    canvas.put(spot.x + 1 + margin as u16, y, row.trim(), ink);
                }
            }
            _ => self.symbol(canvas, cell, symbol, Style::new().fg(ink).bold()),
        }
    }

    /// Draws a hull over cells that lie in a line.
    pub(crate) fn hull(self, canvas: &mut Canvas, cells: CellSet, direction: Direction, paint: Paint) {
        let Some(area) = cells.iter().map(|cell| self.spot(cell)).reduce(Rect::union) else { return };
        let (is_large, is_narrow) = (self.pitch.down > 2 && !canvas.shell.is_ascii(), self.pitch.across == 2);
        let plating = Style::new().fg(paint.fittings).bg(paint.plating).not_underlined();
        let edge = Style::new().fg(paint.plating).not_underlined();
        for at in area.positions() {
            let row = usize::from(at.y > area.y) + usize::from(at.y + 1 == area.bottom());
            let (from_left, from_right) = (at.x - area.x, area.right() - 1 - at.x);
            let (symbol, style) = match (from_left, from_right, direction) {
                // A large hull has its corners cut off.
                (0, ..) | (_, 0, _) if is_large && row != 1 => continue,
                (1, ..) if is_large && row != 1 => (["▟", "", "▜"][row], edge),
                (_, 1, _) if is_large && row != 1 => (["▙", "", "▛"][row], edge),
                (0, ..) if !is_narrow => ("▐", edge),
                (_, 0, _) if !is_narrow => ("▌", edge),
                (1.., _, Direction::Across) if area.height == 1 => ("═", plating),
                (1, 1, Direction::Down) => ("║", plating),
                _ => (" ", plating),
            };
            canvas.put(at.x, at.y, symbol, style);
        }
        let large = match paint {
            _ if paint.symbol == Paint::AFLOAT.symbol => Some(TURRET),
            Paint::WRECKED => Some(GOING_DOWN),
            _ => None,
        };
        cells.iter().for_each(|cell| self.emblem(canvas, cell, paint.symbol, large, paint.fittings));
    }

    /// Lights a whole cell behind a symbol.
    pub(crate) fn flash(self, canvas: &mut Canvas, cell: Cell, symbol: &str, shade: Color) {
        canvas.fill(self.spot(cell), shade);
        self.symbol(canvas, cell, symbol, Style::new().fg(colour::NIGHT).bold());
    }

    /// Lights and brackets a cell, and leaves what is in it on show.
    pub(crate) fn cursor(self, canvas: &mut Canvas, cell: Cell, shade: Color) {
        let style = Style::new().fg(colour::NIGHT).bg(shade).bold().not_underlined();
        canvas.tint(self.spot(cell), style);
        self.enclose(canvas, cell, ["[", "]"], style);
    }

    /// The narrowest cells have room only for the opening bracket.
    pub(super) fn enclose(
        self,
        canvas: &mut Canvas,
        cell: Cell,
        [opening, closing]: [&str; 2],
        style: Style,
    ) {
        let spot = self.spot(cell);
        for y in spot.y..spot.bottom() {
            canvas.put(spot.x, y, opening, style);
            if spot.width > 2 {
                canvas.put(spot.right() - 1, y, closing, style);
            }
        }
    }

    /// Writes each open cell's chance as a percentage, on a shade that warms with it, and points at `best`.
    fn heat(self, canvas: &mut Canvas, heat: &HeatMap, open: CellSet, best: CellSet) {
        const SHADES: [Color; 5] = [colour::WATER, colour::COOL, colour::MILD, colour::WARM, colour::HOT];
        let hottest = open.iter().map(|cell| usize::from(heat.chance(cell).0)).max().unwrap_or(0).max(1);
        for cell in open {
            let (chance, is_best) = (heat.chance(cell), best.contains(cell));
            let level = (usize::from(chance.0).pow(3) / hottest.pow(2)) * SHADES.len() / (hottest + 1);
            let shade = if is_best { colour::GREEN } else { SHADES[level] };
            let ink = if is_best { colour::NIGHT } else { colour::TEXT };
            let figure = match chance.percent() {
                0 => "  ".to_owned(),
                100 => "!!".to_owned(),
                percent => format!("{percent:>2}"),
            };
            self.clear(canvas, cell, shade);
            self.figure(canvas, cell, &figure, ink);
            if is_best {
                self.pointer(canvas, cell, "★", shade);
            }
        }
    }

    fn figure(self, canvas: &mut Canvas, cell: Cell, figure: &str, ink: Color) {
        let (spot, middle) = (self.spot(cell), self.middle(cell));
        // In the narrowest cells figures have no gap, so every other one is set off.
        let is_set_off = spot.width == 2 && cell.column() % 2 == 1;
        let style = if is_set_off { Style::new().fg(ink).bold().underlined() } else { ink.into() };
        canvas.put(middle.x.min(spot.right() - 2), middle.y, figure, style);
    }

    /// Lights a cell and points at it from the left, clear of a figure in it.
    pub(crate) fn pointer(self, canvas: &mut Canvas, cell: Cell, symbol: &str, shade: Color) {
        let spot = self.spot(cell);
        canvas.tint(spot, Style::new().fg(colour::NIGHT).bg(shade).bold());
        if spot.width > 2 {
            canvas.put(spot.x, spot.y, symbol, Style::new());
        }
    }
}
