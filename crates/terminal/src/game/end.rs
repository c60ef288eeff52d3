// SPDX-License-Identifier: MIT
//! The end: the result, both fleets, the score, and the check of the other side's sealed fleet.

use ratatui::style::Stylize;
use ratatui::text::Line;
use seabattle_protocol::{Ending, Fairness, Outcome, Seat};
use seabattle_rules::CellSet;
use seabattle_text::{Text, t};

use super::battle::{draw_footer, draw_title};
use super::plan::Wants;
use super::scene::Scene;
use crate::look::art::{self, BANNER_ROWS};
use crate::look::{Canvas, colour, wrapped};

pub(super) fn draw(canvas: &mut Canvas, mut scene: Scene, outcome: Outcome) {
    let text = canvas.text();
    if let Some(fairness) = scene.fairness {
        let (sign, ink) =
            if fairness == Fairness::Proven { ("✓", colour::GREEN) } else { ("!", colour::FLAME) };
        scene.notes.insert(0, (format!("{sign} {}", text.fairness(fairness)), ink));
    }
    let has_lost = scene.you == Some(outcome.winner.other());
    let panel = if canvas.area().width < 80 { 3 } else { 2 };
    let notes = scene.note_lines(canvas.area().width).len().max(1) as u16 + 1;
    let Some(plan) =
        scene.plan(canvas, Wants { header: if has_lost { 1 } else { BANNER_ROWS }, panel, notes })
    else {
        return;
    };
    match has_lost {
        true => scene.draw_header(canvas, plan.header),
        false => art::banner(canvas, plan.header, &t!(text, "term-victory")),
    }
    for owner in Seat::BOTH {
        let (side, score) = (plan.sides[owner], scene.view().score(owner.other()));
        draw_title(canvas, &plan, owner, scene.sea_title(owner, text), owner == outcome.winner);
        side.board.draw(canvas, None);
        side.board.draw_view(canvas, scene.view(), owner, CellSet::EMPTY);
        let ships = scene.view().rules().lengths().len();
        let sunk = ships - scene.view().score(owner).ships_left;
        let shots = t!(text, "term-score-shots", name = scene.name(owner.other(), text), shots = score.shots);
        let hits = t!(
            text,
            "term-score-hits",
            hits = score.hits,
            accuracy = score.accuracy(),
            sunk = sunk,
            ships = ships
        );
        let lines =
            [Line::from(shots).bold()].into_iter().chain(wrapped(&hits, side.panel.width, colour::TEXT));
        canvas.lines(
            side.panel,
            lines.map(|line| if plan.has_notes_beside() { line } else { line.centered() }),
        );
    }
    let mut result = Line::from(result(&scene, outcome, text).fg(colour::GOLD).bold());
    if !matches!(scene.view().tally().0, [1, 0] | [0, 1]) {
        result.push_span(format!("  {}", scene.series(text)));
    }
    draw_footer(canvas, &plan, scene.note_lines(plan.notes.width), result);
}

fn result(scene: &Scene, Outcome { winner, ending }: Outcome, text: &Text) -> String {
    let (name, loser) = (scene.names[winner].as_str(), scene.names[winner.other()].as_str());
    match (scene.you.map(|you| you == winner), ending) {
        (Some(true), Ending::FleetSunk) => t!(text, "term-won"),
        (Some(false), Ending::FleetSunk) => t!(text, "term-lost", name = name),
        (None, Ending::FleetSunk) => t!(text, "term-winner", name = name),
        (Some(false), Ending::Resigned) => t!(text, "term-you-resigned"),
        (Some(false), Ending::OutOfTime) => t!(text, "term-your-time-ran-out"),
        (_, Ending::Resigned) => t!(text, "term-resigned", name = name, loser = loser),
        (_, Ending::OutOfTime) => t!(text, "term-time-ran-out", name = name, loser = loser),
    }
}
