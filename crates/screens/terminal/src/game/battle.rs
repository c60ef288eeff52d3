// SPDX-License-Identifier: MIT
//! The battle: the seas, each with its fleet and the latest shots at it, and a line on what to do.

use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use seabattle_play::{Beat, BeatKind};
use seabattle_protocol::Seat;
use seabattle_rules::Weapon;
use seabattle_session::{Action, Offer, Picture, Tone};
use seabattle_text::{Message, message, t};

use super::frame::Frame;
use super::plan::{Side, Wants};
use super::{motion, panel};
use crate::input::{Key, SPACE};
use crate::look::{Canvas, KeyLabel, colour, width_of};
use crate::widgets::{Pitch, strike_glyph, weapon_digit, weapon_glyph};

pub(super) fn draw(canvas: &mut Canvas, mut frame: Frame) {
    frame.keys.splice(..0, keys(&frame));
    frame.notes.extend(advice(&frame).map(|advice| (advice, colour::MUTED)));
    frame.notes.extend(lesson(&frame).map(|lesson| (lesson, colour::GREEN)));
    let panel = panel::rows(frame.view().rules());
    let status = status(&frame);
    let Some(plan) = frame.plan(canvas, Wants { header: 1, panel, notes: 2, least_notes: 1 }, status) else {
        return;
    };
    frame.draw_header(canvas, plan.header);
    for (owner, picture) in frame.pictures() {
        draw_sea(canvas, &frame, plan.sides[owner], owner, &picture);
        panel::draw(canvas, &frame, plan.sides[owner].panel, owner, &picture);
        frame.draw_title(canvas, &plan, owner, picture.livery, frame.play.attacker() == Some(owner.other()));
    }
    frame.draw_footer(canvas, &plan);
    motion::draw(canvas, &frame, &plan);
}

/// What the weapon in hand does, or else how to read the hint.
fn advice(frame: &Frame) -> Option<Message> {
    let (session, key) = (frame.session, |weapon| weapon_digit(weapon).to_string());
    match (frame.play.strike().map(|strike| strike.weapon()), session.hinted_strike()) {
        (Some(weapon), _) => {
            let keys = message!("term-weapon-in-hand", key = key(weapon));
            Some(Message::Joined("\n", vec![Message::about_weapon(weapon), keys]))
        }
        (None, Some(strike)) => Some(message!("term-hint-weapon", key = key(strike.weapon()))),
        (None, None) if session.has_odds() => Some(message!("term-odds-about")),
        (None, None) => session.has_hint().then(|| message!("term-hint-about")),
    }
}

/// How to read what an island's lesson has put on the sea, or the key that it points at.
fn lesson(frame: &Frame) -> Option<Message> {
    let (session, play) = (frame.session, frame.play);
    if session.island().is_none() || play.strike().is_some() {
        return None;
    }
    let picture = session.picture(play.gunner()?.other())?;
    let weapon = session.guided_strike().map(|strike| strike.weapon());
    let parts = [
        weapon.map(|weapon| {
            message!("term-lesson-weapon", weapon = weapon, key = weapon_digit(weapon).to_string())
        }),
        picture.hand.map(|_| message!("term-lesson-hand")),
        (!picture.shunned.is_empty()).then(|| message!("term-lesson-shunned")),
    ];
    parts.iter().any(Option::is_some).then(|| Message::Joined("   ", parts.into_iter().flatten().collect()))
}

fn keys(frame: &Frame) -> Vec<KeyLabel> {
    let text = frame.text;
    let aim = KeyLabel::group("←↑↓→", t!(text, "term-key-aim"));
    let is_salvo = frame.view().rules().turn().is_volley();
    let space = match frame.play.beat() {
        _ if frame.session.offer(Action::Fire) == Offer::Hidden => return Vec::new(),
        Some(_) => t!(text, "term-key-skip"),
        None if is_salvo => t!(text, "term-key-mark"),
        None => t!(text, "term-key-fire"),
    };
    // Each word takes the room of the longest, so that the bar stands still.
    let longest = [t!(text, "term-key-skip"), t!(text, "term-key-mark"), t!(text, "term-key-fire")]
        .map(|word| width_of(&word));
    let space = KeyLabel::new(SPACE, format!("{space:<0$}", longest.into_iter().max().unwrap_or(0).into()));
    [aim, space]
        .into_iter()
        .chain(is_salvo.then(|| KeyLabel::new(Key::Enter, t!(text, "term-key-fire"))))
        .chain(weapon_keys(frame))
        .collect()
}

/// The bar has room for one label. The stock and the help name each key.
fn weapon_keys(frame: &Frame) -> Vec<KeyLabel> {
    let (text, weapons) = (frame.text, frame.view().rules().weapons());
    let label = |(weapon, _): (Weapon, u8)| {
        let words = format!("{} {}", weapon_glyph(weapon), text.say(weapon));
        KeyLabel::new(Key::Char(weapon_digit(weapon)), words).only_in_help()
    };
    let all = (!weapons.is_none()).then(|| KeyLabel::group("1-3", t!(text, "term-key-weapon")));
    all.into_iter().chain(weapons.iter().map(label)).collect()
}

fn draw_sea(canvas: &mut Canvas, frame: &Frame, Side { board, .. }: Side, owner: Seat, picture: &Picture) {
    let (play, cursor) = (frame.play, frame.play.aiming().cursor());
    let is_aimed_at = play.gunner() == Some(owner.other());
    let reticle = picture.beat.and_then(|beat| motion::reticle(frame, beat));
    board.draw(canvas, reticle.or(is_aimed_at.then_some(cursor)));
    board.draw_picture(canvas, picture);
    // Elsewhere the hand only teaches a finger to aim, and here the keys are on show for that.
    if frame.session.island().is_some() {
        board.draw_guidance(canvas, picture);
    }
    match picture.strike {
        // The hint's star stays on show, to aim by.
        Some(strike) => (picture.cover - picture.best).iter().for_each(|cell| {
            board.flash(canvas, cell, strike_glyph(strike), colour::FOAM);
        }),
        None => picture.aimed.iter().for_each(|&mark| board.flash(canvas, mark, "+", colour::FLAME)),
    }
    let has_figure = picture.heat.is_some()
        && (picture.unknown() - (picture.cover - picture.best)).contains(cursor)
        && !picture.aimed.contains(&cursor);
    match reticle {
        Some(cell) => board.cursor(canvas, cell, colour::FLAME),
        None if is_aimed_at && has_figure => board.pointer(canvas, cursor, "►", colour::GOLD),
        None if is_aimed_at => board.cursor(canvas, cursor, colour::GOLD),
        None => {}
    }
    // A tag takes the place of the cursor's closing bracket, and the narrowest cells have none.
    if board.pitch != Pitch::NARROW {
        board.draw_tags(canvas, picture);
    }
    if frame.session.is_target(owner) && play.gunner() != Some(owner) {
        board.listen(canvas);
    }
}

/// The last shot and then what to do next, or a refusal alone.
fn status(frame: &Frame) -> Line<'static> {
    // The reticle is still on its way, and the words must not get there first.
    if let Some(Beat { kind: BeatKind::Aim, by, .. }) = frame.play.beat() {
        return Line::from(t!(frame.text, "is-aiming", name = frame.session.name(by))).bold();
    }
    let report = frame.session.report().map(|report| frame.span(report));
    match (report, frame.session.prompt()) {
        (Some(report), Some(prompt)) if prompt.tone != Tone::Trouble && !frame.play.is_awaiting() => {
            Line::from(vec![Span::styled(format!("{report}  "), report.style), frame.span(prompt).bold()])
        }
        (_, Some(prompt)) => frame.span(prompt).bold().into(),
        (report, None) => Line::from_iter(report).bold(),
    }
}
