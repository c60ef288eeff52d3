// SPDX-License-Identifier: MIT
//! An online game before its second player has come, or after it has failed.

use ratatui::layout::{Constraint, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::Line;
use seabattle_session::{Company, Invitation, QrCode, Scene, Session};
use seabattle_text::{Message, t};

use super::{controls, frame};
use crate::input::Key;
use crate::look::{Canvas, KeyLabel, colour, split_top, wrapped};

const WORD_COLUMNS: u16 = 38;

/// `cause` is the socket's own account of its last failure.
pub(super) fn draw(canvas: &mut Canvas, session: &Session, cause: Option<&str>) {
    let (text, Some(company), Some(prompt)) = (canvas.text(), session.company(), session.prompt()) else {
        return;
    };
    if let (Scene::Inviting, Some(invitation)) = (session.scene(), &company.invitation) {
        let advice = if invitation.server.is_loopback() {
            t!(text, "online-local-link")
        } else {
            text.say(prompt.message)
        };
        return draw_invitation(canvas, invitation, &company, &advice);
    }
    let area = canvas.page(&t!(text, "term-online"), 6, &controls::labels(session, text));
    let rest = canvas.paragraph(area, &text.say(prompt.message), frame::ink(prompt.tone));
    let details = [Some(company.server.to_string().into()), company.alert, cause.map(Message::from)];
    let details = Message::Joined("\n", details.into_iter().flatten().collect());
    canvas.paragraph(split_top(rest, 1).1, &text.say(details), colour::MUTED);
}

fn draw_invitation(canvas: &mut Canvas, invitation: &Invitation, company: &Company, advice: &str) {
    let (text, link) = (canvas.text(), invitation.to_string());
    let keys = [
        KeyLabel::new(Key::Escape, t!(text, "term-key-wait-elsewhere")),
        KeyLabel::new(Key::Char('x'), t!(text, "term-key-withdraw")),
    ];
    let area = canvas.key_bar(&keys);
    let heading: Vec<Line> =
        wrapped(&link, area.width, colour::GOLD).into_iter().map(|line| line.bold().centered()).collect();
    let heading_rows = heading.len() as u16 + 1;
    let has_room = |rows: &Vec<String>| {
        rows.len() as u16 + heading_rows <= area.height && qr_width(rows) + WORD_COLUMNS < area.width
    };
    let qr = QrCode::of(&link)
        .map(|code| code.half_blocks())
        .filter(|rows| has_room(rows) && !canvas.shell.is_ascii());

    let width = if qr.is_some() { WORD_COLUMNS } else { area.width.min(WORD_COLUMNS * 2) };
    let mut words = vec![Line::from(t!(text, "invite")).bold(), Line::default()];
    words.extend(wrapped(advice, width, colour::TEXT));
    words.extend([
        Line::default(),
        t!(text, "term-code").fg(colour::MUTED)
            + format!(" {}", invitation.code.spaced()).fg(colour::GOLD).bold(),
    ]);
    let terms = company
        .terms
        .map(|terms| format!("{} · {}", text.say(terms.rules), text.say(Message::clock(terms.clock))));
    words.extend(terms.iter().flat_map(|terms| wrapped(terms, width, colour::MUTED)));
    words.push(Line::default());
    words.extend(match &company.alert {
        Some(alert) => wrapped(&text.say(alert), width, colour::FLAME),
        None => wrapped(&t!(text, "term-waiting-for-friend"), width, colour::GREEN),
    });

    let (qr_rows, beside) = qr.as_ref().map_or((0, 0), |rows| (rows.len(), qr_width(rows) + 2));
    let block = area.centered_vertically(Constraint::Length(heading_rows + qr_rows.max(words.len()) as u16));
    let body = split_top(canvas.lines(block, heading), 1)
        .1
        .centered_horizontally(Constraint::Length(beside + width));
    for (row, y) in qr.iter().flatten().zip(body.y..) {
        canvas.put(body.x, y, row, Style::new().fg(colour::NIGHT).bg(colour::TEXT));
    }
    let column = Rect { x: body.x + beside, width: body.width.saturating_sub(beside), ..body };
    canvas.lines(column.centered_vertically(Constraint::Length(words.len() as u16)), words);
    canvas.notice(area);
    canvas.let_text_be_selected();
}

fn qr_width(rows: &[String]) -> u16 {
    rows.first().map_or(0, |row| row.chars().count() as u16)
}
