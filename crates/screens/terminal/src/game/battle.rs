// SPDX-License-Identifier: MIT
//! The battle: both seas, each with its fleet and the latest shots at it, and a line on what to do.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use seabattle_play::{Beat, BeatKind};
use seabattle_protocol::Seat;
use seabattle_rules::{Answer, TurnRule};
use seabattle_session::{Action, Offer, Picture, Tone};
use seabattle_text::{message, t};

use super::frame::Frame;
use super::motion;
use super::plan::{Side, Wants};
use crate::input::{Key, SPACE};
use crate::look::{Canvas, KeyLabel, colour, width_of};
use crate::widgets::FleetPanel;

const LOG_COLUMNS: u16 = 14;

pub(super) fn draw(canvas: &mut Canvas, mut frame: Frame) {
    frame.keys.splice(..0, keys(&frame));
    let advice =
        if frame.session.has_odds() { message!("term-odds-about") } else { message!("term-hint-about") };
    frame.notes.extend(frame.session.has_hint().then_some((advice, colour::MUTED)));
    let panel = frame.view().rules().kinds().len().max(5) as u16;
    let status = status(&frame);
    let Some(plan) = frame.plan(canvas, Wants { header: 1, panel, notes: 2 }, status) else { return };
    frame.draw_header(canvas, plan.header);
    for owner in Seat::BOTH {
        let Some(picture) = frame.session.picture(owner) else { continue };
        draw_sea(canvas, &frame, plan.sides[owner], owner, &picture);
        draw_panel(canvas, &frame, plan.sides[owner].panel, owner, &picture);
        frame.draw_title(canvas, &plan, owner, frame.play.attacker() == Some(owner.other()));
    }
    frame.draw_footer(canvas, &plan);
    motion::draw(canvas, &frame, &plan);
}

fn keys(frame: &Frame) -> Vec<KeyLabel> {
    let text = frame.text;
    let aim = KeyLabel::group("←↑↓→", t!(text, "term-key-aim"));
    let is_salvo = frame.view().rules().turn() == TurnRule::Salvo;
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
        .collect()
}

fn draw_sea(canvas: &mut Canvas, frame: &Frame, Side { board, .. }: Side, owner: Seat, picture: &Picture) {
    let (play, cursor) = (frame.play, frame.play.aiming().cursor());
    let is_aimed_at = play.gunner() == Some(owner.other());
    let reticle = picture.beat.and_then(|beat| motion::reticle(frame, beat));
    board.draw(canvas, reticle.or(is_aimed_at.then_some(cursor)));
    board.draw_picture(canvas, picture);
    for &mark in &picture.aimed {
        board.flash(canvas, mark, "+", colour::FLAME);
    }
    let has_figure =
        picture.heat.is_some() && picture.unknown().contains(cursor) && !picture.aimed.contains(&cursor);
    match reticle {
        Some(cell) => board.cursor(canvas, cell, colour::FLAME),
        None if is_aimed_at && has_figure => board.pointer(canvas, cursor, "►", colour::GOLD),
        None if is_aimed_at => board.cursor(canvas, cursor, colour::GOLD),
        None => {}
    }
    if frame.session.is_target(owner) && play.gunner() != Some(owner) {
        board.listen(canvas);
    }
}

fn draw_panel(canvas: &mut Canvas, frame: &Frame, area: Rect, owner: Seat, picture: &Picture) {
    let (text, view) = (frame.text, frame.view());
    let log_width = if area.width >= 2 * LOG_COLUMNS { LOG_COLUMNS } else { 0 };
    let fleet_width = (area.width - log_width).min(26);
    if !view.rules().is_drawn() {
        let mut fleet = FleetPanel::of(picture);
        motion::sink_in_panel(picture, frame.progress, &mut fleet);
        fleet.draw(canvas, Rect { width: fleet_width.saturating_sub(1), ..area });
    }
    let entries = view.sea(owner).shots().iter().rev().map(|shot| {
        let ink = match shot.answer {
            Answer::Miss if picture.last.contains(shot.cell) => colour::TEXT,
            Answer::Miss => colour::MUTED,
            Answer::Hit => colour::FLAME,
            Answer::Sunk { .. } => colour::EMBER,
        };
        format!("{:<3} {}", text.say(shot.cell), text.say(shot.answer)).fg(ink)
    });
    // The rule keeps a shot from being read as a remark on the ship beside it.
    let lines = entries.chain(std::iter::repeat("".into())).map(|entry| "│ ".fg(colour::RULE) + entry);
    canvas.lines(Rect { x: area.x + fleet_width, width: log_width, ..area }, lines.take(area.height.into()));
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
