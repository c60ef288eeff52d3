// SPDX-License-Identifier: MIT
//! Placing a fleet: one sea, the ships beside it, and the ship in hand where it would go.

use ratatui::layout::{Constraint, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;
use seabattle_play::Placing;
use seabattle_session::Picture;
use seabattle_text::{Message, Text, t};
use seabattle_voyage::Livery;

use super::frame::{self, Frame};
use super::lineup;
use crate::input::{Key, SPACE};
use crate::look::{Canvas, KeyLabel, colour, split_bottom, split_top, wrapped};
use crate::widgets::{Board, FleetPanel, Pip, Pitch};

const PANEL_COLUMNS: u16 = 32;
const GAP: u16 = 4;

pub(super) fn draw(canvas: &mut Canvas, mut frame: Frame) {
    let (Some(placing), Some(prompt)) = (frame.play.placing(), frame.session.prompt()) else { return };
    let (text, rules) = (frame.text, placing.draft().rules());
    frame.keys.splice(..0, keys(placing, text));
    frame.notes.extend(lineup::notes(frame.session));
    let area = canvas.key_bar(&frame.keys);
    // Large cells must leave room for the panel; small ones do without it if they must.
    let fits = |pitch: &Pitch| {
        let room = pitch.room(rules.size());
        let (columns, rows) = if pitch.gutter() > 0 { (GAP + PANEL_COLUMNS, 6) } else { (0, 1) };
        room.width + columns <= area.width && room.height + rows <= area.height
    };
    let Some(pitch) = Pitch::LARGEST_FIRST.into_iter().find(fits) else { return canvas.ask_for_room() };
    let room = pitch.room(rules.size());

    let mut footer = frame.note_lines(area.width);
    let advice = wrapped(&text.say(prompt.message), area.width, frame::ink(prompt.tone));
    footer.extend(advice.into_iter().map(|line| line.bold()));
    let (height, footer_rows) = (room.height.max(11), footer.len().max(3) as u16);
    let (above, below) = split_bottom(
        area.centered_vertically(Constraint::Length(height + 3 + footer_rows)),
        footer_rows.min(area.height - room.height),
    );
    let (header, middle) = split_top(above, above.height.saturating_sub(height).min(3));
    frame.draw_header(canvas, header);
    let (_, footer_rows) = split_bottom(below, footer.len() as u16);
    // What to do next comes last, and matters most.
    let hidden = footer.len() - usize::from(footer_rows.height);
    canvas.lines(footer_rows, footer.into_iter().skip(hidden).map(Line::centered));

    let beside = (area.width - room.width)
        .checked_sub(GAP)
        .filter(|&width| width >= 12)
        .map_or(0, |width| GAP + width.min(PANEL_COLUMNS));
    let middle = middle.centered_horizontally(Constraint::Length(room.width + beside));
    let near = frame.session.near();
    let livery = frame.session.picture(near).map(|picture| picture.livery).unwrap_or_default();
    draw_sea(canvas, Board { corner: middle.as_position(), pitch, size: rules.size() }, placing, livery);
    let panel = Rect { x: middle.x + room.width + GAP, width: beside.saturating_sub(GAP), ..middle };
    let title = frame.sea_title(near, livery, panel.width);
    let panel = canvas.lines(panel, [title.fg(colour::GOLD).bold(), Line::default()]);
    let rest = draw_fleet(canvas, panel, placing);
    let [_, contact, ..] = Message::basic_rules(rules);
    canvas.paragraph(split_top(rest, 1).1, &text.say(contact), colour::MUTED);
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

fn draw_sea(canvas: &mut Canvas, board: Board, placing: &Placing, livery: Livery) {
    // The next ship comes into hand over the one just put down, and would look like a mistake there.
    let ghost = placing.ghost().or(placing.ghost_at_cursor().filter(|ghost| ghost.objection.is_none()));
    board.draw(canvas, Some(placing.cursor()));
    board.draw_picture(canvas, &Picture { livery, ..Picture::placing(placing, ghost) });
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
                format!(" {}", t!(text, "ship-of-length", length = boat.length())).into(),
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
    .draw(canvas, area)
}
