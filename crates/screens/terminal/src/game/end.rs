// SPDX-License-Identifier: MIT
//! The end: the result, the fleets, the score or the stars, and the check of the other side's sealed fleet.

use ratatui::layout::Rect;
use ratatui::style::{Color, Stylize};
use ratatui::text::Line;
use seabattle_protocol::{Fairness, PerSeat};
use seabattle_rules::CellSet;
use seabattle_session::{GameId, Picture, Summary};
use seabattle_text::{Message, t};

use super::frame::Frame;
use super::plan::{PANEL_COLUMNS, Wants};
use super::sending;
use crate::look::art::{self, BANNER_ROWS};
use crate::look::{Canvas, colour, split_top, width_of, wrapped};
use crate::widgets::livery;

/// Enough for the stars, the rewards and the remarks beside a solo attack's sea.
const REMARK_ROWS: u16 = 8;

pub(super) fn draw(canvas: &mut Canvas, mut frame: Frame) {
    let (text, session, Some(summary)) = (frame.text, frame.session, frame.session.summary()) else { return };
    let is_alone = frame.lone_attacker().is_some();
    let escape = frame.keys.pop();
    frame.keys.extend(sending::end_keys(session, text).into_iter().chain(escape));
    if let Some(fairness) = summary.fairness {
        let (sign, ink) =
            if fairness == Fairness::Proven { ("✓", colour::GREEN) } else { ("!", colour::FLAME) };
        frame.notes.insert(0, (Message::Joined(" ", vec![sign.into(), fairness.into()]), ink));
    }
    frame.notes.extend(notes(&frame, &summary));

    // A daily sea is a score, and no victory.
    let is_victory =
        !summary.has_lost && !matches!(session.id(), GameId::Watched(_)) && session.day().is_none();
    let header = if is_victory { BANNER_ROWS } else { 1 };
    let shots = PerSeat::from_fn(|seat| {
        t!(text, "term-score-shots", name = session.who(seat), shots = summary.scores[seat].shots)
    });
    let has_long_name = shots.0.iter().any(|shots| width_of(shots) > PANEL_COLUMNS);
    let panel = if is_alone {
        REMARK_ROWS
    } else {
        2 + u16::from(canvas.area().width < 80) + u16::from(has_long_name)
    };
    let notes = frame.note_lines(canvas.area().width).len().max(1) as u16 + 1;
    // A row is kept for a notice, so that the cells do not shrink when one comes.
    let least_notes = notes - u16::from(canvas.notice_rows() > 0);
    let mut result = Line::from(text.say(&summary.story).fg(colour::GOLD).bold());
    if summary.has_scores && !matches!(summary.tally.0, [1, 0] | [0, 1]) {
        result.push_span(format!("  {}", frame.series()));
    }
    result
        .spans
        .extend(summary.stars.map(|stars| format!("  {}", art::star_row(stars)).fg(colour::GOLD).bold()));
    // A daily sea's text to share repeats its score, so the line below it says what the text is for.
    let (heading, status) = match session.day().and(session.parcel()) {
        Some(parcel) => (result, Line::from(text.say(parcel.about)).fg(colour::GREEN)),
        None => (Line::from(text.say(&summary.title)).fg(colour::GOLD).bold(), result),
    };
    let Some(plan) = frame.plan(canvas, Wants { header, panel, notes, least_notes }, status) else { return };
    match (is_victory, summary.stars) {
        _ if plan.header.is_empty() => {}
        (false, _) => frame.draw_header(canvas, plan.header),
        (true, Some(stars)) => art::stars(canvas, plan.header, stars),
        (true, None) => art::banner(canvas, plan.header, &t!(text, "term-victory")),
    }

    for (owner, picture) in frame.pictures() {
        let (side, score, ships) = (plan.sides[owner], summary.scores[owner.other()], picture.afloat.len());
        let livery = picture.livery;
        side.board.draw(canvas, None);
        side.board.draw_picture(canvas, &Picture { last: CellSet::EMPTY, ..picture });
        if is_alone {
            canvas.line(side.title, heading.clone());
            draw_remarks(canvas, side.panel, &summary);
            continue;
        }
        frame.draw_title(canvas, &plan, owner, livery, owner == summary.outcome.winner);
        if summary.has_scores {
            let (sunk, accuracy) = (ships - summary.scores[owner].ships_left, score.accuracy());
            let hits = t!(
                text,
                "term-score-hits",
                hits = score.hits,
                accuracy = accuracy,
                sunk = sunk,
                ships = ships
            );
            let lines = wrapped(&shots[owner.other()], side.panel.width, colour::TEXT)
                .into_iter()
                .map(|line| line.bold())
                .chain(wrapped(&hits, side.panel.width, colour::TEXT));
            canvas.lines(
                side.panel,
                lines.map(|line| if plan.has_notes_beside() { line } else { line.centered() }),
            );
        } else if owner == summary.outcome.winner && !summary.rewards.is_empty() {
            canvas.line(side.panel, rewards(&summary).centered());
        }
    }
    frame.draw_footer(canvas, &plan);
}

fn notes(frame: &Frame, summary: &Summary) -> Vec<(Message, Color)> {
    let mut notes = Vec::new();
    if frame.lone_attacker().is_none() {
        notes.extend(summary.remarks.iter().map(|remark| (remark.clone(), colour::GREEN)));
    }
    // A link is too long to share the screen with two seas, and has a page of its own.
    notes.extend(frame.session.parcel().map(|parcel| match parcel.link {
        Some(_) => (parcel.about, colour::GREEN),
        None => (parcel.text, colour::TEXT),
    }));
    notes.extend(summary.next.clone().map(|next| (next, colour::GREEN)));
    notes.extend(
        (!summary.aids.is_empty()).then(|| (Message::Joined(" ", summary.aids.clone()), colour::MUTED)),
    );
    notes
}

fn rewards(summary: &Summary) -> Line<'static> {
    summary.rewards.iter().flat_map(|&reward| livery::sample(reward)).collect()
}

fn draw_remarks(canvas: &mut Canvas, mut area: Rect, summary: &Summary) {
    if !summary.rewards.is_empty() {
        area = split_top(canvas.lines(area, [rewards(summary)]), 1).1;
    }
    let remarks = canvas.text().say(Message::Joined("\n", summary.remarks.clone()));
    canvas.paragraph(area, &remarks, colour::TEXT);
}
