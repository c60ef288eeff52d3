// SPDX-License-Identifier: MIT
//! Where the seas and their panels go, in a window of any size.

use ratatui::layout::{Constraint, Position, Rect};
use seabattle_protocol::{PerSeat, Seat};
use seabattle_rules::Size;

use crate::look::{split_bottom, split_top};
use crate::settings::Layout;
use crate::widgets::{Board, Pitch};

/// A panel needs this much for the fleet's names and the log side by side, and can do with less.
pub(super) const PANEL_COLUMNS: u16 = 37;
const ROOMY_PANEL_COLUMNS: u16 = 42;
const LEAST_PANEL_COLUMNS: u16 = 20;
const LEAST_PANEL_ROWS: u16 = 3;
/// One sea has large cells only if they leave its panel this much.
const LONE_PANEL_COLUMNS: u16 = 32;

/// The rows that each part would like.
#[derive(Clone, Copy, Debug)]
pub(super) struct Wants {
    pub(super) header: u16,
    pub(super) panel: u16,
    pub(super) notes: u16,
    /// The rows of notes that come before large cells.
    pub(super) least_notes: u16,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Side {
    pub(super) title: Rect,
    pub(super) board: Board,
    pub(super) panel: Rect,
}

/// The header and the panels may be empty. The seas, their titles, the notes and the status never are.
#[derive(Clone, Copy, Debug)]
pub(super) struct Plan {
    pub(super) layout: Layout,
    pub(super) header: Rect,
    pub(super) sides: PerSeat<Side>,
    pub(super) notes: Rect,
    /// Free rows for the notes that do not fit their own.
    pub(super) spill: Rect,
    pub(super) status: Rect,
}

/// Rows to hand out, to the most needed part first.
struct Spare(u16);

impl Spare {
    fn take(&mut self, wanted: u16) -> u16 {
        let given = wanted.min(self.0);
        self.0 -= given;
        given
    }

    fn take_all_or_none(&mut self, wanted: u16) -> u16 {
        if wanted <= self.0 { self.take(wanted) } else { 0 }
    }
}

/// Takes rows off the top of an area.
fn cut(area: &mut Rect, rows: u16) -> Rect {
    let top;
    (top, *area) = split_top(*area, rows);
    top
}

impl Plan {
    /// The chosen layout with the largest cells that fit, or else the other layout. The `near` seat's sea
    /// goes on the left, or below.
    pub(super) fn nearest(area: Rect, chosen: Layout, size: Size, near: Seat, wants: Wants) -> Option<Self> {
        let mut candidates = [chosen, chosen.other()]
            .into_iter()
            .flat_map(|layout| Pitch::LARGEST_FIRST.map(|pitch| (layout, pitch)));
        let mut plan = candidates.find_map(|(layout, pitch)| {
            let board = Board { corner: Position::ORIGIN, pitch, size };
            match layout {
                Layout::SideBySide => Self::side_by_side(area, board, wants),
                Layout::Stacked => {
                    Self::stacked(area, board, wants).or_else(|| Self::stacked_bare(area, board, wants))
                }
            }
        })?;
        plan.widen_far_sea(area);
        if near == Seat::Two {
            plan.sides.0.reverse();
        }
        Some(plan)
    }

    /// The one sea of a solo attack, with its title and panel beside it, or below in a narrow window. It suits either
    /// `layout`. The attacker's side is only a place for the shells to come from.
    pub(super) fn alone(
        area: Rect,
        layout: Layout,
        size: Size,
        attacker: Seat,
        wants: Wants,
    ) -> Option<Self> {
        Pitch::LARGEST_FIRST.into_iter().find_map(|pitch| {
            let sea = pitch.room(size);
            let beside = area.width.checked_sub(sea.width)?.saturating_sub(3).min(ROOMY_PANEL_COLUMNS);
            let is_beside = beside >= LEAST_PANEL_COLUMNS;
            let least = sea.height + u16::from(!is_beside);
            let mut spare = Spare(area.height.checked_sub(least + 2)?);
            if pitch.gutter() > 0 && (beside < LONE_PANEL_COLUMNS || spare.0 + 1 < wants.notes + wants.header)
            {
                return None;
            }
            let notes = 1 + spare.take(wants.notes - 1);
            let header = spare.take_all_or_none(wants.header);
            let body = least
                + spare.take(if is_beside { (wants.panel + 2).saturating_sub(least) } else { wants.panel });
            let [below_header, above_notes] = [spare.take(header.min(1)), spare.take(1)];

            let mut rest = area.centered_vertically(Constraint::Length(area.height - spare.0));
            let header = split_top(cut(&mut rest, header + below_header), header).0;
            let body = split_top(cut(&mut rest, body + above_notes), body).0;
            let x = area.x + (area.width - sea.width - if is_beside { beside + 3 } else { 0 }) / 2;
            let column = if is_beside {
                Rect { x: x + sea.width + 3, width: beside, ..body }
            } else {
                split_top(body, sea.height).1
            };
            let (title, panel) = split_top(column, 1 + u16::from(is_beside));
            let side = |seat| {
                let corner = if seat == attacker { column.as_position() } else { Position::new(x, body.y) };
                Side { title, board: Board { corner, pitch, size }, panel }
            };
            let notes = cut(&mut rest, notes);
            Some(Self {
                layout,
                header,
                sides: PerSeat::from_fn(side),
                notes,
                spill: Rect::ZERO,
                status: rest,
            })
        })
    }

    /// The narrowest cells have no room for a column's two digits. Where only one sea can have wider ones, it is the one
    /// that is aimed at.
    fn widen_far_sea(&mut self, area: Rect) {
        let [near, far] = &mut self.sides.0;
        let wide = Board { pitch: Pitch::COMPACT, ..far.board };
        let is_cramped = self.layout == Layout::SideBySide && far.board.pitch == Pitch::NARROW;
        let spare = area.width.saturating_sub(near.board.area().width + wide.area().width);
        if is_cramped && wide.size.columns > 10 && spare > 0 {
            let margin = spare / 3;
            near.board.corner.x = area.x + margin;
            let x = area.right() - margin - wide.area().width;
            far.board = Board { corner: Position { x, ..wide.corner }, ..wide };
        }
    }

    pub(super) const fn has_notes_beside(&self) -> bool {
        self.notes.width < self.status.width
    }

    fn side_by_side(area: Rect, board: Board, wants: Wants) -> Option<Self> {
        let (sea, is_large) = (board.area(), board.pitch.gutter() > 0);
        let least_panel = if is_large { LEAST_PANEL_ROWS.min(wants.panel) } else { 0 };
        let mut spare = Spare(area.height.checked_sub(sea.height + 3 + least_panel)?);
        let half = (area.width / 2).min(sea.width.max(PANEL_COLUMNS) + 6);
        if half <= sea.width || (is_large && 1 + spare.0 < wants.least_notes) {
            return None;
        }
        let notes = 1 + spare.take(wants.notes - 1);
        let panel = least_panel + spare.take(wants.panel.saturating_sub(least_panel));
        let header = spare.take_all_or_none(wants.header);
        let [above_panel, below_header] = [spare.take(1), spare.take(header.min(1))];

        let mut rest = area.centered_vertically(Constraint::Length(area.height - spare.0));
        let header = cut(&mut rest, header);
        cut(&mut rest, below_header);
        let (title, top) = (cut(&mut rest, 1), cut(&mut rest, sea.height + above_panel).y);
        let panel = cut(&mut rest, panel);
        let side = |left: u16| {
            let width = sea.width.clamp(PANEL_COLUMNS, ROOMY_PANEL_COLUMNS).min(half - 1);
            let column = Rect { x: left + (half - width).div_ceil(2), width, ..panel };
            let board = Board { corner: Position::new(left + (half - sea.width) / 2, top), ..board };
            Side { title: Rect { y: title.y, height: 1, ..column }, board, panel: column }
        };
        let middle = area.x + area.width / 2;
        let sides = PerSeat([side(middle - half), side(middle)]);
        Some(Self {
            layout: Layout::SideBySide,
            header,
            sides,
            notes: cut(&mut rest, notes),
            spill: Rect::ZERO,
            status: rest,
        })
    }

    /// The titles and the notes go beside the seas too, which is how this fits 24 rows.
    fn stacked(area: Rect, board: Board, wants: Wants) -> Option<Self> {
        let sea = board.area();
        let least = sea.height.max(1 + LEAST_PANEL_ROWS + wants.notes);
        let mut spare = Spare(area.height.checked_sub(least * 2 + 1)?);
        let beside = area.width.checked_sub(sea.width + 3).filter(|&width| width >= LEAST_PANEL_COLUMNS)?;
        let roomy = wants.panel + wants.notes * 2 + 2;
        let block = least + spare.take(roomy.saturating_sub(least) * 2) / 2;
        let between = spare.take(1);
        let header = spare.take_all_or_none(wants.header + 1);
        let above_status = spare.take(1);

        let beside = beside.min(ROOMY_PANEL_COLUMNS);
        let mut rest =
            area.centered_vertically(Constraint::Length(header + block * 2 + between + above_status + 1));
        let header = split_top(cut(&mut rest, header), wants.header).0;
        let left = area.x + (area.width - sea.width - 3 - beside) / 2;
        let mut side = |gap: u16| {
            let rows = split_top(cut(&mut rest, block + gap), block).0;
            let (title, panel) = split_top(Rect { x: left + sea.width + 3, width: beside, ..rows }, 1);
            Side { title, board: Board { corner: Position::new(left, rows.y), ..board }, panel }
        };
        let (mut far, mut near) = (side(between), side(above_status));
        let notes;
        (near.panel, notes) =
            split_bottom(near.panel, near.panel.height.saturating_sub(wants.panel + 1).max(wants.notes));
        near.panel.height = near.panel.height.min(wants.panel);
        let spill = split_top(far.panel, wants.panel + 1).1;
        far.panel.height = far.panel.height.min(wants.panel);
        Some(Self {
            layout: Layout::Stacked,
            header,
            sides: PerSeat([near, far]),
            notes,
            spill,
            status: rest,
        })
    }

    /// For a narrow window, such as a phone's: no panels.
    fn stacked_bare(area: Rect, board: Board, wants: Wants) -> Option<Self> {
        let sea = board.area();
        let mut spare = Spare(area.height.checked_sub((sea.height + 1) * 2 + 2)?);
        if board.pitch.gutter() > 0 {
            return None;
        }
        let margin = area.width.checked_sub(sea.width)? / 2;
        let (notes, status) = (1 + spare.take(wants.notes * 2 - 1), 1 + spare.take(1));
        let panel = spare.take(wants.panel * 2) / 2;
        let mut rest = area.centered_vertically(Constraint::Length(area.height - spare.0));
        let mut side = || {
            let (title, corner) =
                (cut(&mut rest, 1), Position::new(area.x + margin, cut(&mut rest, sea.height).y));
            Side { title, board: Board { corner, ..board }, panel: cut(&mut rest, panel) }
        };
        let (far, near) = (side(), side());
        let (notes, status) = (cut(&mut rest, notes), cut(&mut rest, status));
        Some(Self {
            layout: Layout::Stacked,
            header: Rect::ZERO,
            sides: PerSeat([near, far]),
            notes,
            spill: Rect::ZERO,
            status,
        })
    }
}
