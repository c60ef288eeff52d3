// SPDX-License-Identifier: MIT
//! The beats of a shot, a weapon and scouting, drawn over the seas. They read only the shown view, so they give nothing away.

use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Style};
use seabattle_play::{Beat, BeatKind};
use seabattle_protocol::Mark;
use seabattle_rules::{Cell, CellSet, Direction, Strike, Weapon};
use seabattle_session::Picture;

use super::frame::Frame;
use super::plan::Plan;
use crate::look::{Canvas, colour};
use crate::widgets::{Board, FleetPanel, Paint, Pip, strike_glyph, weapon_glyph};

/// The part of its beat in which the reticle travels; for the rest it lies on the cell.
const AIM_TRAVEL: f32 = 0.65;
/// The part of its beat in which a ship goes under, from one end to the other.
const SINKING: std::ops::Range<f32> = 0.3..0.85;
/// The part of its beat in which a bomb is in the air.
const BOMB_FLIGHT: f32 = 0.7;
const WAKE_CELLS: usize = 2;

fn between(from: impl Into<f32>, to: impl Into<f32>, share: f32) -> f32 {
    let from = from.into();
    from + (to.into() - from) * share
}

/// Where the other side's sights are, on their way from its last shot to its next.
pub(super) fn reticle(frame: &Frame, Beat { kind, by, cell, .. }: Beat) -> Option<Cell> {
    let sea = frame.view().sea(by.other());
    let from = sea.shots().last().map_or(Cell::default(), |shot| shot.cell);
    let share = match kind {
        BeatKind::Aim => (frame.progress / AIM_TRAVEL).min(1.0),
        BeatKind::Fire => 1.0,
        _ => return None,
    };
    let step = |from: u8, to: u8| between(from, to, share).round() as u8;
    Cell::new(step(from.row(), cell.row()), step(from.column(), cell.column()))
}

/// How many of a sinking ship's cells are already under.
fn cells_under(length: usize, progress: f32) -> usize {
    (((progress - SINKING.start) / (SINKING.end - SINKING.start)).clamp(0.0, 1.0) * length as f32) as usize
}

pub(super) fn sink_in_panel(picture: &Picture, progress: f32, fleet: &mut FleetPanel) {
    if let Some(Beat { kind: BeatKind::Sink(ship), .. }) = picture.beat {
        let pips = &mut fleet.ships[ship];
        let under = cells_under(pips.len(), progress);
        pips[under..].fill(Pip::Burning);
    }
}

pub(super) fn draw(canvas: &mut Canvas, frame: &Frame, plan: &Plan) {
    let Some(Beat { kind, by, cell, .. }) = frame.play.beat() else { return };
    let (board, progress) = (plan.sides[by.other()].board, frame.progress);
    let phase = (progress * 5.0) as usize;
    let is_open = |cell: &Cell| matches!(frame.view().mark(by.other(), *cell), Mark::Unknown | Mark::Water);
    let square = CellSet::of(cell).grown() & frame.view().rules().cells();
    let around: CellSet = square.iter().filter(is_open).collect();
    let blast = |canvas: &mut Canvas, stages: &[(&str, Color)], spray: &str, ink: Color| {
        if let Some(&(symbol, shade)) = stages.get(phase) {
            board.flash(canvas, cell, symbol, shade);
        }
        // The spray reaches the four sides first, and then the corners.
        let is_side = |other: &Cell| other.row() == cell.row() || other.column() == cell.column();
        for other in around.iter().filter(|other| phase == 2 || (phase == 1 && is_side(other))) {
            board.symbol(canvas, other, spray, ink);
        }
    };
    match kind {
        BeatKind::Fire => shell(canvas, plan.sides[by].board.water(), board.middle(cell), progress, "●"),
        BeatKind::Splash => blast(
            canvas,
            &[("●", colour::FOAM), ("○", colour::FOAM), ("○", colour::RIPPLE)],
            "≈",
            colour::FOAM,
        ),
        BeatKind::Burst => blast(
            canvas,
            &[("✶", colour::TEXT), ("✶", colour::GOLD), ("✕", colour::FLAME)],
            "✶",
            colour::GOLD,
        ),
        BeatKind::Sink(ship) => {
            // Where the rules keep a wreck's place secret, the view has no hull, and only the struck cell burns.
            let hull = frame.view().hulls(by.other()).into_iter().find(|hull| hull.index == ship);
            let (cells, direction) = hull.map_or((CellSet::of(cell), Direction::Across), |hull| {
                (hull.ship.cells(), hull.ship.direction())
            });
            burn(canvas, board, cells, direction, progress);
        }
        BeatKind::Scout => {
            let sea = frame.view().rules().cells();
            for swept in sea.iter().filter(|swept| swept.column() == cell.column() && is_open(swept)) {
                board.symbol(canvas, swept, "≈", colour::FOAM);
            }
            board.flash(canvas, cell, "►", colour::FOAM);
        }
        BeatKind::Sonar => {
            // Each ping spreads from the middle to the sides, and then to the corners.
            let wave = (progress * 9.0) as u8 % 3;
            let steps =
                |other: &Cell| other.row().abs_diff(cell.row()) + other.column().abs_diff(cell.column());
            for other in square.iter().filter(|other| steps(other) == wave) {
                board.flash(canvas, other, weapon_glyph(Weapon::Sonar), colour::FOAM);
            }
        }
        BeatKind::Echo(true) if phase.is_multiple_of(2) => {
            let heard = square & frame.view().sea(by.other()).untried();
            heard.iter().for_each(|other| board.flash(canvas, other, "?", colour::GOLD));
        }
        BeatKind::Echo(false) if phase < 3 => {
            let water = square & frame.view().sea(by.other()).charted();
            water.iter().for_each(|other| board.symbol(canvas, other, "≈", colour::FOAM));
        }
        BeatKind::Bomb => {
            let glyph = weapon_glyph(Weapon::Bomb);
            if progress < BOMB_FLIGHT {
                return shell(
                    canvas,
                    plan.sides[by].board.water(),
                    board.middle(cell),
                    progress / BOMB_FLIGHT,
                    glyph,
                );
            }
            for other in frame.view().sea(by.other()).cover(Strike::Bomb(cell)) {
                board.flash(canvas, other, if other == cell { glyph } else { "✶" }, colour::GOLD);
            }
        }
        BeatKind::Torpedo { heading, .. } => {
            let torpedo = Strike::torpedo_through(cell, heading, board.size);
            let run = torpedo.reach(board.size).into_iter().rev().skip_while(|&ahead| ahead != cell);
            run.skip(1).take(WAKE_CELLS).for_each(|behind| board.symbol(canvas, behind, "≈", Style::new()));
            board.flash(canvas, cell, strike_glyph(torpedo), colour::GOLD);
        }
        BeatKind::Aim | BeatKind::Echo(_) | BeatKind::Rest | BeatKind::Turn => {}
    }
}

fn burn(canvas: &mut Canvas, board: Board, cells: CellSet, direction: Direction, progress: f32) {
    let above: CellSet = cells.iter().skip(cells_under(cells.len(), progress)).collect();
    board.hull(canvas, above, direction, Paint::BURNING);
    let flame = above.iter().nth((progress * 14.0) as usize % above.len().max(1));
    flame.into_iter().for_each(|cell| board.symbol(canvas, cell, "✶", Style::new()));
}

/// The shell and its trail, on an arc from the middle of the attacker's sea.
fn shell(canvas: &mut Canvas, from: Rect, to: Position, progress: f32, glyph: &str) {
    let from = Position::new(from.x + from.width / 2, from.y + from.height / 2);
    let height = f32::from(from.x.abs_diff(to.x)) / 10.0;
    for (lag, symbol, ink) in [
        (0.15, "·", colour::MUTED),
        (0.1, "·", colour::FLAME),
        (0.05, "◦", colour::FLAME),
        (0.0, glyph, colour::GOLD),
    ] {
        let share = (progress - lag).max(0.0);
        let y = between(from.y, to.y, share) - height * 4.0 * share * (1.0 - share);
        canvas.put(
            between(from.x, to.x, share).round() as u16,
            y.round() as u16,
            symbol,
            Style::new().fg(ink).bold(),
        );
    }
}
