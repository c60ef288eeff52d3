// SPDX-License-Identifier: MIT
//! Placing a fleet: one sea, the ships beside it, and the ship in hand where it would go.

use ratatui::layout::{Constraint, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;
use seabattle_flow::{Objection, Placing};
use seabattle_protocol::Seat;
use seabattle_rules::NotationError;
use seabattle_text::{Text, t};

use super::scene::Scene;
use crate::input::{Key, SPACE};
use crate::look::{Canvas, KeyLabel, colour, split_bottom, split_top, wrapped};
use crate::widgets::{Board, FleetPanel, Paint, Pip, Pitch};

const PANEL_COLUMNS: u16 = 32;
const GAP: u16 = 4;

pub(super) fn draw(canvas: &mut Canvas, scene: &Scene, placing: &Placing) {
    let (text, rules) = (canvas.text(), placing.draft().rules());
    let keys: Vec<KeyLabel> = keys(placing, text).into_iter().chain(scene.keys.iter().cloned()).collect();
    let area = canvas.key_bar(&keys);
    // Large cells must leave room for the panel; small ones do without it if they must.
    let fits = |pitch: &Pitch| {
        let room = pitch.room(rules.size());
        let (columns, rows) = if pitch.gutter() > 0 { (GAP + PANEL_COLUMNS, 6) } else { (0, 1) };
        room.width + columns <= area.width && room.height + rows <= area.height
    };
    let Some(pitch) = Pitch::LARGEST_FIRST.into_iter().find(fits) else { return canvas.ask_for_room() };
    let room = pitch.room(rules.size());

    let mut footer = scene.note_lines(area.width);
    let (words, ink) = status(placing, text);
    footer.extend(wrapped(&words, area.width, ink).into_iter().map(|line| line.bold()));
    let height = room.height.max(11);
    let (above, below) = split_bottom(
        area.centered_vertically(Constraint::Length(height + 6)),
        3.min(area.height - room.height),
    );
    let (header, middle) = split_top(above, above.height.saturating_sub(height).min(3));
    scene.draw_header(canvas, header);
    let (_, footer_rows) = split_bottom(below, footer.len() as u16);
    canvas.lines(footer_rows, footer.into_iter().map(Line::centered));

    let beside = (area.width - room.width)
        .checked_sub(GAP)
        .filter(|&width| width >= 12)
        .map_or(0, |width| GAP + width.min(PANEL_COLUMNS));
    let middle = middle.centered_horizontally(Constraint::Length(room.width + beside));
    draw_sea(canvas, Board { corner: middle.as_position(), pitch, size: rules.size() }, placing);
    let panel = Rect { x: middle.x + room.width + GAP, width: beside.saturating_sub(GAP), ..middle };
    let title = scene.sea_title(scene.view().viewer().unwrap_or(Seat::One), text);
    let panel = canvas.lines(panel, [Line::from(title).fg(colour::GOLD).bold(), Line::default()]);
    let rest = draw_fleet(canvas, panel, placing);
    let [_, contact, ..] = text.describe_rules(rules);
    canvas.paragraph(split_top(rest, 1).1, &contact, colour::MUTED);
}

fn keys(placing: &Placing, text: &Text) -> Vec<KeyLabel> {
    let key = |letter, action| KeyLabel::new(Key::Char(letter), action);
    let mut keys = vec![KeyLabel::group("←↑↓→", t!(text, "term-key-steer"))];
    keys.extend(match placing.draft().rules().is_drawn() {
        true => vec![KeyLabel::new(SPACE, t!(text, "term-key-draw")), key('x', t!(text, "term-key-rub-out"))],
        false => vec![
            KeyLabel::new(SPACE, t!(text, "term-key-put")),
            key('r', t!(text, "term-key-rotate")),
            KeyLabel::new(Key::Tab, t!(text, "term-key-next-ship")),
        ],
    });
    keys.extend([
        key('a', t!(text, "term-key-random")),
        key('u', t!(text, "term-key-undo")),
        key('c', t!(text, "term-key-clear")),
    ]);
    keys.push(KeyLabel::new(Key::Enter, t!(text, "term-key-ready")));
    keys
}

fn draw_sea(canvas: &mut Canvas, board: Board, placing: &Placing) {
    // The next ship comes into hand over the one just put down, and would look like a mistake there.
    let ghost = placing.ghost().or(placing.ghost_at_cursor().filter(|ghost| ghost.objection.is_none()));
    board.draw(canvas, Some(placing.cursor()));
    for (slot, ship) in placing.draft().slots().iter().enumerate() {
        if let Some(ship) = ship.filter(|_| ghost.is_none_or(|ghost| ghost.slot != slot)) {
            board.hull(canvas, ship.cells(), ship.direction(), Paint::AFLOAT);
        }
    }
    if let Some(ghost) = ghost {
        let paint = if ghost.objection.is_some() { Paint::MISPLACED } else { Paint::IN_HAND };
        board.hull(canvas, ghost.cells(board.size), ghost.direction, paint);
    }
    if ghost.is_none() || placing.anchor().is_some() {
        board.cursor(canvas, placing.cursor(), colour::GOLD);
    }
    board.listen(canvas);
}

/// Returns the rows left below.
fn draw_fleet(canvas: &mut Canvas, area: Rect, placing: &Placing) -> Rect {
    let (text, draft) = (canvas.text(), placing.draft());
    if draft.rules().is_drawn() {
        let lines = draft.slots().iter().map(|slot| match slot {
            Some(boat) => Line::from(vec![
                "■".repeat(boat.length().into()).fg(colour::STEEL),
                format!(" {}", text.ship_of_length(boat.length())).into(),
            ]),
            None => Line::from("◦").fg(colour::MUTED),
        });
        return canvas.lines(area, lines);
    }
    let pips = |(slot, &length): (usize, &u8)| {
        let at_rest = if draft.slots()[slot].is_some() { Pip::Afloat } else { Pip::Unplaced };
        vec![if placing.held() == Some(slot) { Pip::InHand } else { at_rest }; length.into()]
    };
    FleetPanel {
        rules: *draft.rules(),
        ships: draft.rules().lengths().iter().enumerate().map(pips).collect(),
    }
    .draw(canvas, area);
    split_top(area, FleetPanel::rows(draft.rules()).len() as u16).1
}

fn status(placing: &Placing, text: &Text) -> (String, ratatui::style::Color) {
    let (draft, rules) = (placing.draft(), placing.draft().rules());
    let words = match (placing.objection(), placing.held(), draft.first_empty_slot()) {
        (Some(Objection::Place(error)), ..) => return (text.placement_error(error), colour::FLAME),
        (Some(Objection::Bent), ..) => {
            return (text.notation_error(NotationError::Bent, rules.size()), colour::FLAME);
        }
        (None, Some(slot), _) => {
            t!(text, "term-place", ship = text.ship_name(rules, slot), count = rules.lengths()[slot])
        }
        (None, None, None) => return (t!(text, "term-fleet-ready"), colour::GREEN),
        (None, None, Some(_)) if placing.anchor().is_some() => t!(text, "term-end-boat"),
        (None, None, Some(_)) => {
            t!(text, "term-start-boat", number = draft.ships().count() + 1, count = draft.slots().len())
        }
    };
    (words, colour::GOLD)
}
