// SPDX-License-Identifier: MIT
//! An online game before its second player has come, or after it has failed.

use ratatui::layout::{Constraint, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::Line;
use seabattle_protocol::{PlayerName, Terms};
use seabattle_rules::Rules;
use seabattle_session::{Action, Address, Company, Invitation, QrCode, Scene, Session};
use seabattle_text::{Message, t};

use super::{controls, frame};
use crate::input::{Input, Key, Target};
use crate::look::{Canvas, KeyLabel, colour, split_top, wrapped};
use crate::outline::outline;
use crate::shell::Shell;

const WORD_COLUMNS: u16 = 38;
/// How many other people's searches a quick match lists.
const MOST_OTHERS: usize = 3;
const CHANGE_CODE: Key = Key::Char('c');

/// The link that led to a game, and the name given with it.
pub(super) type Link = (Invitation, Option<PlayerName>);

/// A way from here into another game.
pub(super) enum Detour {
    Seek(Address, Terms),
    PlayComputer(Rules),
    ChangeCode(Link),
    /// Asks for the friend's next link in a duel by link.
    PasteLink,
}

pub(super) fn detour(input: Input, session: &Session, link: Option<&Link>, shell: &Shell) -> Option<Detour> {
    match (input.command()?, session.scene()) {
        _ if controls::action(input, session, shell) == Some(Action::PlayComputer) => {
            session.rules().map(Detour::PlayComputer)
        }
        (Key::Char(digit), Scene::Seeking) => {
            let company = session.company()?;
            let (_, &terms) = others(&company).find(|&(key, _)| key == digit)?;
            Some(Detour::Seek(company.server.clone(), terms))
        }
        (CHANGE_CODE, Scene::Failed) => link.cloned().map(Detour::ChangeCode),
        _ => None,
    }
}

fn others(company: &Company) -> impl Iterator<Item = (char, &Terms)> {
    ('1'..).zip(&company.others).take(MOST_OTHERS)
}

pub(super) fn about_terms(terms: Terms) -> Message {
    Message::Joined(" · ", vec![terms.rules.into(), Message::clock(terms.clock)])
}

/// `cause` is the socket's own account of its last failure.
pub(super) fn draw(canvas: &mut Canvas, session: &Session, link: Option<&Link>, cause: Option<&str>) {
    let (text, company, Some(prompt)) = (canvas.text(), session.company(), session.prompt()) else { return };
    let company = company.as_ref();
    if let Some(company) = company
        && let (Scene::Inviting, Some(invitation)) = (session.scene(), &company.invitation)
    {
        let advice = if invitation.server.is_loopback() {
            t!(text, "online-local-link")
        } else {
            text.say(prompt.message)
        };
        return draw_invitation(canvas, invitation, company, session.head_start(), &advice);
    }
    let (is_seeking, mut keys) = (session.scene() == Scene::Seeking, controls::labels(session, canvas.shell));
    let link = if session.scene() == Scene::Failed { link } else { None };
    keys.splice(..0, link.map(|_| KeyLabel::new(CHANGE_CODE, t!(text, "term-key-change-code"))));
    let terms = if is_seeking { company.and_then(|it| it.terms) } else { None };
    let details = [
        company.and_then(|it| it.role.clone()),
        terms.map(about_terms),
        terms.map(|terms| outline(&terms.rules)),
        terms.and(session.head_start()),
        link.map(|(invitation, _)| invitation.to_string())
            .or(session.server().map(Address::to_string))
            .map(Message::from),
        company.and_then(|it| it.alert.clone()),
        cause.map(Message::from),
    ];
    let others: Vec<_> = if is_seeking { company.into_iter().flat_map(others).collect() } else { Vec::new() };
    let details = text.say(Message::Joined("\n", details.into_iter().flatten().collect()));
    let detail_rows = wrapped(&details, canvas.page_width(), colour::MUTED).len();
    let rows = 3 + detail_rows.max(3) + if others.is_empty() { 0 } else { others.len() + 2 };
    let area = canvas.page(&t!(text, "term-online"), rows, &keys);
    let rest = canvas.paragraph(area, &text.say(prompt.message), frame::ink(prompt.tone));
    let mut rest = canvas.paragraph(split_top(rest, 1).1, &details, colour::MUTED);
    if !others.is_empty() {
        rest = canvas.paragraph(split_top(rest, 1).1, &t!(text, "term-others-waiting"), colour::GREEN);
    }
    for (key, &terms) in others {
        canvas.target(split_top(rest, 1).0, Target::Key(Key::Char(key)));
        rest = canvas
            .lines(rest, [format!("{key}  ").fg(colour::GOLD).bold() + text.say(about_terms(terms)).into()]);
    }
}

fn draw_invitation(
    canvas: &mut Canvas,
    invitation: &Invitation,
    company: &Company,
    head_start: Option<Message>,
    advice: &str,
) {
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
    let terms = company.terms.map(|terms| text.say(about_terms(terms)));
    words.extend(terms.iter().flat_map(|terms| wrapped(terms, width, colour::MUTED)));
    words.extend(head_start.iter().flat_map(|it| wrapped(&text.say(it), width, colour::TEXT)));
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
