// SPDX-License-Identifier: MIT
//! A message for a friend, on a page where the mouse can select it and nothing else.

use ratatui::layout::{Constraint, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::Line;
use seabattle_session::{Parcel, QrCode};
use seabattle_text::{Text, t};

use crate::input::Key;
use crate::look::{Canvas, KeyLabel, colour, split_bottom, split_top, width_of, wrapped};

pub(crate) const COPY: Key = Key::Char('c');
/// Opens this page.
pub(crate) const SEND: Key = Key::Char('s');
/// Room for `#duel1-`, by which a code is found in a message. A line may break anywhere but there.
const MARKER_COLUMNS: usize = 8;

pub(crate) fn keys(text: &Text) -> [KeyLabel; 2] {
    [KeyLabel::new(SEND, t!(text, "term-key-send")), KeyLabel::new(COPY, t!(text, "term-key-copy"))]
}

pub(crate) fn draw(canvas: &mut Canvas, title: &str, parcel: &Parcel, keys: &[KeyLabel]) {
    let (text, whole) = (canvas.text(), canvas.key_bar(keys));
    let (area, _) = split_bottom(whole, canvas.notice_rows().max(if whole.height > 18 { 2 } else { 0 }));
    let rule = Line::from("─".repeat(area.width.into())).fg(colour::RULE);
    let mut message = vec![rule.clone()];
    for line in text.say(&parcel.text).lines() {
        match parcel.link.as_deref() == Some(line) {
            true => message.extend(link_lines(line, area.width.max(1).into())),
            false => message.extend(wrapped(line, area.width, colour::TEXT)),
        }
    }
    message.push(rule);

    let mut heading = vec![Line::from(title.to_owned()).fg(colour::GOLD).bold(), Line::default()];
    heading.extend(wrapped(&text.say(&parcel.about), area.width, colour::TEXT));
    heading.push(Line::default());
    let advice = match parcel.link {
        Some(_) => format!("{} {}", t!(text, "term-select-text"), t!(text, "term-paste-answer")),
        None => t!(text, "term-select-text"),
    };
    let advice = wrapped(&advice, area.width, colour::MUTED);
    // In a small window the message comes first.
    heading.truncate(usize::from(area.height).saturating_sub(message.len()));

    let rows = (heading.len() + message.len() + advice.len()) as u16;
    let qr = qr_rows(canvas, parcel).filter(|qr| fits(qr, split_top(area, rows + 1).1)).unwrap_or_default();
    let below = if qr.is_empty() { 0 } else { qr.len() as u16 + 1 };
    let block = area.centered_vertically(Constraint::Length(rows + below));
    let lines = heading.into_iter().map(Line::centered).chain(message);
    let rest = canvas.lines(block, lines.chain(advice.into_iter().map(Line::centered)));
    put_qr(canvas, split_top(rest, 1).1, &qr);
    canvas.notice(whole);
    canvas.let_text_be_selected();
}

/// The QR code alone, for a window that has no room for it below the message.
pub(crate) fn draw_qr(canvas: &mut Canvas, parcel: &Parcel, keys: &[KeyLabel]) {
    let (area, qr) = (canvas.key_bar(keys), qr_rows(canvas, parcel).unwrap_or_default());
    if fits(&qr, area) {
        put_qr(canvas, area, &qr);
    } else {
        let rows = qr.len() as u16 + canvas.area().height - area.height;
        let words = t!(canvas.text(), "term-qr-too-large", columns = qr_width(&qr), rows = rows);
        let lines = wrapped(&words, area.width, colour::GOLD);
        let middle = area.centered_vertically(Constraint::Length(lines.len() as u16));
        canvas.lines(middle, lines.into_iter().map(Line::centered));
    }
    canvas.notice(area);
}

/// A link is ASCII, and fills each line so that it takes the fewest.
fn link_lines(link: &str, width: usize) -> Vec<Line<'static>> {
    let cramped = link.find('#').filter(|at| at % width + MARKER_COLUMNS > width);
    let (site, code) = link.split_at(cramped.unwrap_or(0));
    let pieces = site.as_bytes().chunks(width).chain(code.as_bytes().chunks(width));
    pieces.map(|piece| Line::from(String::from_utf8_lossy(piece).into_owned()).fg(colour::GOLD)).collect()
}

fn qr_rows(canvas: &Canvas, parcel: &Parcel) -> Option<Vec<String>> {
    if canvas.shell.is_ascii() { None } else { Some(QrCode::of(parcel.link.as_ref()?)?.half_blocks()) }
}

fn qr_width(qr: &[String]) -> u16 {
    qr.first().map_or(0, |row| width_of(row))
}

fn fits(qr: &[String], area: Rect) -> bool {
    qr.len() <= area.height.into() && qr_width(qr) <= area.width
}

fn put_qr(canvas: &mut Canvas, area: Rect, qr: &[String]) {
    let place = area.centered(Constraint::Length(qr_width(qr)), Constraint::Length(qr.len() as u16));
    for (row, y) in qr.iter().zip(place.y..) {
        canvas.put(place.x, y, row, Style::new().fg(colour::NIGHT).bg(colour::TEXT));
    }
}
