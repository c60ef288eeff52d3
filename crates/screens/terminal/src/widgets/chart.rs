// SPDX-License-Identifier: MIT
//! A running total as bars above and below a zero line.

use std::ops::Range;

use ratatui::layout::Rect;
use ratatui::style::Color;

use crate::input::Target;
use crate::look::{Canvas, colour, split_bottom};

pub(crate) struct Chart<'a> {
    pub(crate) values: &'a [i32],
    /// The values at the bottom and the top. Zero lies between them.
    pub(crate) range: Range<i32>,
    /// The index of the value to point at.
    pub(crate) lit: usize,
    pub(crate) ink: Color,
}

impl Chart<'_> {
    pub(crate) fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let (plot, foot) = split_bottom(area, 1);
        if plot.is_empty() || self.values.is_empty() {
            return;
        }
        // Heights are counted in half rows, from the bottom.
        let (halves, span) = (i32::from(plot.height) * 2, self.range.end - self.range.start);
        let height = |value: i32| ((value - self.range.start) * halves + span / 2) / span;
        let (zero, count, width) = (height(0), self.values.len(), usize::from(plot.width));
        let lit_column = (self.lit * 2 + 1) * width / (count * 2);
        for (column, bar) in plot.columns().enumerate() {
            let is_lit = column == lit_column;
            let index = if is_lit { self.lit } else { column * count / width };
            let level = height(self.values[index]);
            let filled = zero.min(level)..zero.max(level);
            let ink = if is_lit { colour::GOLD } else { self.ink };
            for (row, y) in (0..).zip((bar.y..bar.bottom()).rev()) {
                match (filled.contains(&(row * 2 + 1)), filled.contains(&(row * 2))) {
                    (true, true) => canvas.put(bar.x, y, "█", ink),
                    (true, false) => canvas.put(bar.x, y, "▀", ink),
                    (false, true) => canvas.put(bar.x, y, "▄", ink),
                    (false, false) if row == zero.min(halves - 1) / 2 => {
                        canvas.put(bar.x, y, "·", colour::MUTED)
                    }
                    (false, false) => {}
                }
            }
            canvas.put(
                bar.x,
                foot.y,
                if is_lit { "▲" } else { "─" },
                if is_lit { ink } else { colour::RULE },
            );
            canvas.target(bar.union(Rect { y: foot.y, height: 1, ..bar }), Target::Item(index));
        }
    }
}
