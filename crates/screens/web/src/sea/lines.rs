// SPDX-License-Identifier: MIT
//! The grid's lines: ruled straight, and inked by a wavering hand. The theme shows one of the two.

use std::fmt::Write as _;

use leptos::prelude::*;
use seabattle_rules::Size;

/// Units of the drawing to a cell.
const CELL: i32 = 100;

pub(crate) fn grid(size: Size) -> AnyView {
    let (columns, rows) = (i32::from(size.columns), i32::from(size.rows));
    let (mut ruled, mut inked) = (String::new(), String::new());
    for (is_across, lines, length) in [(true, rows, columns), (false, columns, rows)] {
        let place = |along: i32, off: i32| {
            if is_across { format!("{along} {off}") } else { format!("{off} {along}") }
        };
        for line in 1..lines {
            let at = line * CELL;
            let _ = write!(ruled, "M{}L{}", place(0, at), place(length * CELL, at));
            let point = |along| place(along, at + waver(line + i32::from(is_across) * columns, along));
            let _ = write!(inked, "M{}", point(0));
            for end in (1..=length).map(|cell| cell * CELL) {
                let _ = write!(inked, "Q{} {}", point(end - CELL / 2), point(end));
            }
        }
    }
    view! {
        <svg class="lines" viewBox=format!("0 0 {} {}", columns * CELL, rows * CELL) aria-hidden="true">
            <path class="ruled" d=ruled />
            <path class="inked" d=inked />
        </svg>
    }
    .into_any()
}

/// A few units to one side or the other, the same every time for the same point.
fn waver(line: i32, along: i32) -> i32 {
    let scrambled = ((line * 1009 + along) as u32).wrapping_mul(0x9e37_79b9);
    ((scrambled ^ scrambled >> 15).wrapping_mul(0x85eb_ca6b) >> 16) as i32 % 7 - 3
}
