// SPDX-License-Identifier: MIT
//! A puzzle's sea with its counts, and the fleet beside it. Each state has a shape of its own as well as a colour.

use ratatui::layout::{Position, Rect, Size as Room};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line as TextLine, Span};
use seabattle_rules::{Cell, Direction, Heading, Size};
use seabattle_session::puzzles::{Board as Picture, Count, Line, Look, Role, Shape, Spot, Tally};

use crate::input::Target;
use crate::look::{Canvas, colour};
use crate::widgets::{Board, Pitch};

/// A count of two digits, with a sign before it and one after.
const COUNT_COLUMNS: u16 = 4;

/// The room for a sea and its counts.
pub(super) const fn room(pitch: Pitch, size: Size) -> Room {
    let sea = pitch.room(size);
    Room::new(sea.width + COUNT_COLUMNS, sea.height + 1)
}

pub(super) fn draw(canvas: &mut Canvas, board: Board, picture: &Picture, cursor: Option<Spot>) {
    board.draw(canvas, if let Some(Spot::Cell(cell)) = cursor { Some(cell) } else { None });
    board.listen(canvas);
    for (index, spot) in Spot::all(board.size).enumerate() {
        let (has_cursor, has_hand) = (cursor == Some(spot), picture.hand == Some(spot));
        match spot {
            Spot::Cell(cell) => draw_cell(canvas, board, cell, picture.look(cell), has_cursor, has_hand),
            Spot::Count(line) => {
                let area = draw_count(canvas, board, line, picture.count(line));
                canvas.target(area, Target::Item(index));
                if has_cursor || has_hand {
                    let shade = if has_cursor { colour::GOLD } else { colour::GREEN };
                    canvas.tint(area, Style::new().fg(colour::NIGHT).bg(shade).bold());
                }
            }
        }
    }
}

const fn symbol(look: Look) -> &'static str {
    match look.shape {
        Shape::Open => "",
        Shape::Water if look.is_supposed => "◦",
        Shape::Water => "≈",
        Shape::Deck if look.is_supposed => "+",
        Shape::Deck => "◆",
        Shape::Boat => "●",

        Shape::End(Heading::Right) => "◄",
        Shape::End(Heading::Left) => "►",
        Shape::End(Heading::Down) => "▲",
        Shape::End(Heading::Up) => "▼",
        Shape::Middle(_) => "■",
    }
}

fn colours(look: Look) -> Style {
    let is_ship = !matches!(look.shape, Shape::Open | Shape::Water) && !look.is_supposed;
    let (ink, shade) = match (is_ship, look.role) {
        _ if look.is_wrong => (colour::TEXT, colour::FIRE),
        (true, Some(_)) => (colour::NIGHT, colour::GREEN),
        (true, None) if look.is_given => (colour::NIGHT, colour::FOAM),
        (true, None) => (colour::NIGHT, colour::STEEL),
        (false, Some(Role::Target)) => (colour::TEXT, colour::WARM),
        (false, Some(Role::Ground)) => (colour::TEXT, colour::COOL),
        (false, None) if look.is_supposed => return colour::TEXT.into(),
        (false, None) if look.shape == Shape::Open => return Style::new(),
        (false, None) => (if look.is_given { colour::TEXT } else { colour::RIPPLE }, colour::DEEP),
    };
    Style::new().fg(ink).bg(shade)
}

fn draw_cell(canvas: &mut Canvas, board: Board, cell: Cell, look: Look, has_cursor: bool, has_hand: bool) {
    canvas.tint(board.spot(cell), colours(look));
    let style = if look.is_given { Style::new().bold().underlined() } else { Style::new() };
    board.symbol(canvas, cell, symbol(look), style);
    if has_cursor {
        board.cursor(canvas, cell, colour::GOLD);
    } else if has_hand {
        canvas.tint(board.spot(cell), Style::new().fg(colour::NIGHT).bg(colour::GREEN));
    }
    let sign = match look.role {
        _ if look.is_wrong => "!",
        Some(Role::Target) => "?",
        _ => "",
    };
    let Position { x, y } = board.middle(cell);
    canvas.put(x - 1, y, sign, Style::new().bold());
}

fn draw_count(
    canvas: &mut Canvas,
    board: Board,
    line: Line,
    Count { number, tally, is_ground }: Count,
) -> Rect {
    let (water, Position { x, y }) =
        (board.water(), board.middle(line.cells(board.size).first().unwrap_or_default()));
    let area = match line.direction {
        Direction::Across => Rect::new(water.right() + 1, y, 3, 1),
        Direction::Down => Rect::new(x - 1, water.bottom(), 3, 1),
    };
    let (sign, style) = match tally {
        Tally::Short => (' ', Style::new().fg(colour::TEXT).bold()),
        Tally::Met => ('✓', Style::new().fg(colour::MUTED)),
        Tally::Broken => ('!', Style::new().fg(colour::EMBER).bold()),
    };
    let style = if is_ground { style.bg(colour::COOL).underlined() } else { style };
    canvas.put(area.x, area.y, &format!("{number:>2}{sign}"), style);
    area
}

/// The ships, on as many rows as they need, with a tick after each that is finished.
pub(super) fn fleet(picture: &Picture, width: u16) -> Vec<TextLine<'static>> {
    let mut rows: Vec<TextLine> = Vec::new();
    for (&length, finished) in picture.rules().lengths().iter().zip(picture.finished()) {
        let hull = if length == 1 { "●".into() } else { "■".repeat(length.into()) };
        let ship: Span = match finished {
            Some(_) => format!("{hull}✓ ").fg(colour::GREEN),
            None => format!("{hull}  ").fg(colour::STEEL),
        };
        match rows.last_mut().filter(|row| row.width() + ship.width() <= width.into()) {
            Some(row) => row.push_span(ship),
            None => rows.push(ship.into()),
        }
    }
    rows
}
