// SPDX-License-Identifier: MIT
//! The end: the result, both fleets, the score, and the check of the other side's sealed fleet.

use ratatui::style::Stylize;
use ratatui::text::Line;
use seabattle_protocol::{Fairness, PerSeat, Seat};
use seabattle_rules::CellSet;
use seabattle_session::{GameId, Picture};
use seabattle_text::{Message, t};

use super::frame::Frame;
use super::plan::{PANEL_COLUMNS, Wants};
use crate::look::art::{self, BANNER_ROWS};
use crate::look::{Canvas, colour, width_of, wrapped};

pub(super) fn draw(canvas: &mut Canvas, mut frame: Frame) {
    let (text, Some(summary)) = (frame.text, frame.session.summary()) else { return };
    if let Some(fairness) = summary.fairness {
        let (sign, ink) =
            if fairness == Fairness::Proven { ("✓", colour::GREEN) } else { ("!", colour::FLAME) };
        frame.notes.insert(0, (Message::Joined(" ", vec![sign.into(), fairness.into()]), ink));
    }
    frame.notes.extend(summary.next.map(|next| (next, colour::GREEN)));
    frame
        .notes
        .extend((!summary.aids.is_empty()).then_some((Message::Joined(" ", summary.aids), colour::MUTED)));
    let is_victory = !summary.has_lost && !matches!(frame.session.id(), GameId::Watched(_));
    let header = if is_victory { BANNER_ROWS } else { 1 };
    let shots = PerSeat::from_fn(|seat| {
        t!(text, "term-score-shots", name = frame.session.who(seat), shots = summary.scores[seat].shots)
    });
    let has_long_name = shots.0.iter().any(|shots| width_of(shots) > PANEL_COLUMNS);
    let panel = 2 + u16::from(canvas.area().width < 80) + u16::from(has_long_name);
    let notes = frame.note_lines(canvas.area().width).len().max(1) as u16 + 1;
    let mut result = Line::from(text.say(summary.story).fg(colour::GOLD).bold());
    if !matches!(summary.tally.0, [1, 0] | [0, 1]) {
        result.push_span(format!("  {}", frame.series()));
    }
    let Some(plan) = frame.plan(canvas, Wants { header, panel, notes }, result) else { return };
    match is_victory {
        false => frame.draw_header(canvas, plan.header),
        true => art::banner(canvas, plan.header, &t!(text, "term-victory")),
    }
    for owner in Seat::BOTH {
        let Some(picture) = frame.session.picture(owner) else { continue };
        let (side, score, ships) = (plan.sides[owner], summary.scores[owner.other()], picture.afloat.len());
        frame.draw_title(canvas, &plan, owner, owner == summary.outcome.winner);
        side.board.draw(canvas, None);
        side.board.draw_picture(canvas, &Picture { last: CellSet::EMPTY, ..picture });
        let (sunk, accuracy) = (ships - summary.scores[owner].ships_left, score.accuracy());
        let hits =
            t!(text, "term-score-hits", hits = score.hits, accuracy = accuracy, sunk = sunk, ships = ships);
        let lines = wrapped(&shots[owner.other()], side.panel.width, colour::TEXT)
            .into_iter()
            .map(|line| line.bold())
            .chain(wrapped(&hits, side.panel.width, colour::TEXT));
        canvas.lines(
            side.panel,
            lines.map(|line| if plan.has_notes_beside() { line } else { line.centered() }),
        );
    }
    frame.draw_footer(canvas, &plan);
}
