// SPDX-License-Identifier: MIT
//! The battle: both seas, each with its fleet and the latest shots at it, and a line on what to do.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;
use seabattle_flow::{AimNotice, BeatKind};
use seabattle_protocol::{LoggedShot, Mark, Refusal, Seat};
use seabattle_rules::{Answer, TurnRule};
use seabattle_text::{Text, t};

use super::motion;
use super::plan::{Plan, Side, Wants};
use super::scene::Scene;
use crate::input::{Key, SPACE};
use crate::look::{Canvas, KeyLabel, colour, split_top, width_of, wrapped};
use crate::widgets::FleetPanel;

const LOG_COLUMNS: u16 = 14;

pub(super) fn draw(canvas: &mut Canvas, mut scene: Scene) {
    let text = canvas.text();
    scene.keys.splice(..0, keys(&scene, text));
    if scene.hint.is_some() {
        scene.notes.push((t!(text, "term-hint-about"), colour::MUTED));
    }
    let panel = FleetPanel::rows(scene.view().rules()).len().max(5) as u16;
    let Some(plan) = scene.plan(canvas, Wants { header: 1, panel, notes: 2 }) else { return };
    scene.draw_header(canvas, plan.header);
    for owner in Seat::BOTH {
        draw_sea(canvas, &scene, plan.sides[owner], owner);
        draw_panel(canvas, &scene, plan.sides[owner].panel, owner);
        draw_title(
            canvas,
            &plan,
            owner,
            scene.sea_title(owner, text),
            scene.play.attacker() == Some(owner.other()),
        );
    }
    draw_footer(canvas, &plan, scene.note_lines(plan.notes.width), status(&scene, text));
    motion::draw(canvas, &scene, &plan);
}

fn keys(scene: &Scene, text: &Text) -> Vec<KeyLabel> {
    let aim = KeyLabel::group("←↑↓→", t!(text, "term-key-aim"));
    let is_salvo = scene.view().rules().turn() == TurnRule::Salvo;
    let space = match scene.play.beat() {
        _ if scene.is_watching || !scene.view().fleets_placed() => return Vec::new(),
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

pub(super) fn draw_title(canvas: &mut Canvas, plan: &Plan, owner: Seat, title: String, is_lit: bool) {
    let Side { title: area, board, .. } = plan.sides[owner];
    let line = Line::from(title).bold().fg(if is_lit { colour::GOLD } else { colour::TEXT });
    let water = board.water();
    match area.y < board.corner.y {
        true if line.width() <= water.width.into() => {
            canvas.line(Rect { y: area.y, ..water }, line.centered())
        }
        true => canvas.line(area, line.centered()),
        false => canvas.line(area, line),
    }
}

/// The notes and the status. A status too long for its row takes rows that the notes leave.
pub(super) fn draw_footer(canvas: &mut Canvas, plan: &Plan, notes: Vec<Line>, status: Line) {
    let used = notes.len() as u16;
    let free = if plan.has_notes_beside() { 0 } else { plan.notes.height.saturating_sub(used) };
    let is_short = status.width() <= plan.status.width.into();
    match plan.has_notes_beside() {
        true => canvas.lines(plan.notes, notes),
        false => canvas.lines(
            split_top(plan.notes, if is_short { free } else { 0 }).1,
            notes.into_iter().map(Line::centered),
        ),
    };
    if is_short {
        return canvas.line(plan.status, status.centered());
    }
    let lines = wrapped(&status.to_string(), plan.status.width, colour::TEXT);
    let borrowed = (lines.len() as u16).saturating_sub(plan.status.height).min(free);
    let area = Rect { y: plan.status.y - borrowed, height: plan.status.height + borrowed, ..plan.status };
    // What to do next comes last, and matters most.
    let hidden = lines.len().saturating_sub(area.height.into());
    canvas.lines(area, lines.into_iter().skip(hidden).map(Line::centered));
}

fn draw_sea(canvas: &mut Canvas, scene: &Scene, Side { board, .. }: Side, owner: Seat) {
    let (play, view, aiming) = (scene.play, scene.view(), scene.play.aiming());
    let is_aimed_at = play.gunner() == Some(owner.other());
    let is_under_fire = play.attacker() == Some(owner.other());
    let hint = scene.hint.filter(|_| is_aimed_at);
    let reticle = motion::reticle(scene).filter(|_| is_under_fire);
    board.draw(canvas, reticle.or(is_aimed_at.then_some(aiming.cursor())));
    board.draw_view(canvas, view, owner, view.last_volley(owner));
    if let Some(hint) = hint {
        board.heat(canvas, &hint.heat, view.sea(owner).untried(), &hint.best);
    }
    for &mark in aiming.marks().iter().filter(|_| is_under_fire) {
        board.flash(canvas, mark, "+", colour::FLAME);
    }
    let cursor = aiming.cursor();
    let has_figure =
        hint.is_some() && view.sea(owner).untried().contains(cursor) && !aiming.marks().contains(&cursor);
    match reticle {
        Some(cell) => board.cursor(canvas, cell, colour::FLAME),
        None if is_aimed_at && has_figure => board.pointer(canvas, cursor, "►", colour::GOLD),
        None if is_aimed_at => board.cursor(canvas, cursor, colour::GOLD),
        None => {}
    }
    if view.viewer().map_or(is_under_fire, |viewer| viewer != owner) {
        board.listen(canvas);
    }
}

fn draw_panel(canvas: &mut Canvas, scene: &Scene, area: Rect, owner: Seat) {
    let (text, view) = (canvas.text(), scene.view());
    let log_width = if area.width >= 2 * LOG_COLUMNS { LOG_COLUMNS } else { 0 };
    let fleet_width = (area.width - log_width).min(26);
    if !view.rules().is_drawn() {
        let mut fleet = FleetPanel::of(view, owner);
        motion::sink_in_panel(scene, owner, &mut fleet);
        fleet.draw(canvas, Rect { width: fleet_width.saturating_sub(1), ..area });
    }
    let latest = view.last_volley(owner);
    let entries = view.sea(owner).shots().iter().rev().map(|shot| {
        let (mark, ink) = match shot.answer {
            Answer::Miss if latest.contains(shot.cell) => (Mark::Miss, colour::TEXT),
            Answer::Miss => (Mark::Miss, colour::MUTED),
            Answer::Hit => (Mark::Hit, colour::FLAME),
            Answer::Sunk { .. } => (Mark::Sunk, colour::EMBER),
        };
        format!("{:<3} {}", text.cell(shot.cell), text.mark(mark)).fg(ink)
    });
    // The rule keeps a shot from being read as a remark on the ship beside it.
    let lines = entries.chain(std::iter::repeat("".into())).map(|entry| "│ ".fg(colour::RULE) + entry);
    canvas.lines(Rect { x: area.x + fleet_width, width: log_width, ..area }, lines.take(area.height.into()));
}

fn status(scene: &Scene, text: &Text) -> Line<'static> {
    let (play, view) = (scene.play, scene.view());
    let name = |seat| scene.name(seat, text);
    let report = |&LoggedShot { by, shot, .. }: &LoggedShot| {
        let words = t!(
            text,
            "term-report",
            name = name(by),
            cell = text.cell(shot.cell),
            answer = text.answer(view.rules(), shot.answer)
        );
        words.fg(if shot.answer == Answer::Miss { colour::TEXT } else { colour::FLAME })
    };
    let last = view.log().last().map(report);
    match (play.beat(), play.attacker()) {
        (Some(beat), _) if beat.kind == BeatKind::Aim => t!(text, "term-aiming", name = name(beat.by)).into(),
        (Some(beat), _) if beat.kind == BeatKind::Fire => {
            t!(text, "term-firing", name = name(beat.by), cell = text.cell(beat.cell)).into()
        }
        (Some(_), _) => Line::from_iter(last).bold(),
        (None, None) => {
            let waited_for = Seat::BOTH.into_iter().find(|&seat| view.must_place(seat)).unwrap_or(Seat::Two);
            t!(text, "term-waiting-for-fleet", name = name(waited_for)).into()
        }
        (None, Some(seat)) => match objection(scene, text) {
            Some(objection) => objection.fg(colour::FLAME).into(),
            None => {
                let gap = last.is_some().then(|| "  ".into());
                Line::from_iter(
                    last.into_iter().chain(gap).chain([prompt(scene, seat, text).fg(colour::GOLD).bold()]),
                )
            }
        },
    }
}

fn objection(scene: &Scene, text: &Text) -> Option<String> {
    Some(match scene.play.gunner().and(scene.play.aiming().notice())? {
        AimNotice::Tried(cell) => text.refusal(Refusal::Tried { cell }),
        AimNotice::SalvoFull => t!(text, "term-salvo-full"),
        AimNotice::MarkMore(count) => t!(text, "term-mark-more", count = count),
    })
}

fn prompt(scene: &Scene, shooter: Seat, text: &Text) -> String {
    let (play, view, name) = (scene.play, scene.view(), scene.names[shooter].as_str());
    let turn = if scene.you == Some(shooter) {
        t!(text, "term-your-turn")
    } else {
        t!(text, "term-turn-of", name = name)
    };
    match (play.gunner(), view.rules().turn(), play.aiming().marks()) {
        (None, ..) => turn,
        (_, TurnRule::Salvo, _) if play.can_fire() => t!(text, "term-salvo-ready"),
        (_, TurnRule::Salvo, marks) => {
            format!("{turn} {}", t!(text, "term-marked", count = marks.len(), due = view.shots_due()))
        }
        (_, _, &[cell]) => t!(text, "term-click-again", cell = text.cell(cell)),
        _ => format!("{turn} {}", t!(text, "term-aimed-at", cell = text.cell(play.aiming().cursor()))),
    }
}
