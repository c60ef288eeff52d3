// SPDX-License-Identifier: MIT
//! The end: the result, both fleets, the score, and the check of the other side's sealed fleet.

use ratatui::style::Stylize;
use ratatui::text::Line;
use seabattle_protocol::{Fairness, Seat};
use seabattle_rules::CellSet;
use seabattle_session::Picture;
use seabattle_text::{Message, t};

use super::frame::Frame;
use super::plan::Wants;
use crate::look::art::{self, BANNER_ROWS};
use crate::look::{Canvas, colour, wrapped};

pub(super) fn draw(canvas: &mut Canvas, mut frame: Frame) {
    let (text, Some(summary)) = (frame.text, frame.session.summary()) else { return };
    if let Some(fairness) = summary.fairness {
        let (sign, ink) =
            if fairness == Fairness::Proven { ("✓", colour::GREEN) } else { ("!", colour::FLAME) };
        frame.notes.insert(0, (Message::Joined(" ", vec![sign.into(), fairness.into()]), ink));
    }
    frame.notes.extend(summary.aids.into_iter().map(|aid| (aid, colour::MUTED)));
    let header = if summary.has_lost { 1 } else { BANNER_ROWS };
    let panel = if canvas.area().width < 80 { 3 } else { 2 };
    let notes = frame.note_lines(canvas.area().width).len().max(1) as u16 + 1;
    let Some(plan) = frame.plan(canvas, Wants { header, panel, notes }) else { return };
    match summary.has_lost {
        true => frame.draw_header(canvas, plan.header),
        false => art::banner(canvas, plan.header, &t!(text, "term-victory")),
    }
    for owner in Seat::BOTH {
        let Some(picture) = frame.session.picture(owner) else { continue };
        let (side, score, ships) = (plan.sides[owner], summary.scores[owner.other()], picture.afloat.len());
        frame.draw_title(canvas, &plan, owner, owner == summary.outcome.winner);
        side.board.draw(canvas, None);
        side.board.draw_picture(canvas, &Picture { last: CellSet::EMPTY, ..picture });
        let (sunk, accuracy) = (ships - summary.scores[owner].ships_left, score.accuracy());
        let shots =
            t!(text, "term-score-shots", name = frame.session.who(owner.other()), shots = score.shots);
        let hits =
            t!(text, "term-score-hits", hits = score.hits, accuracy = accuracy, sunk = sunk, ships = ships);
        let lines =
            [Line::from(shots).bold()].into_iter().chain(wrapped(&hits, side.panel.width, colour::TEXT));
        canvas.lines(
            side.panel,
            lines.map(|line| if plan.has_notes_beside() { line } else { line.centered() }),
        );
    }
    let mut result = Line::from(text.say(summary.story).fg(colour::GOLD).bold());
    if !matches!(summary.tally.0, [1, 0] | [0, 1]) {
        result.push_span(format!("  {}", frame.series()));
    }
    frame.draw_footer(canvas, &plan, result);
}
