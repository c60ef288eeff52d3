// SPDX-License-Identifier: MIT
//! The crosshairs stay in the page, so that a tap only moves or shows one and nothing need be painted.

use leptos::prelude::*;
use seabattle_rules::{Cell, Rules, Sea};

#[derive(Default, PartialEq)]
pub(crate) struct Crosshairs {
    pub(crate) cells: Vec<Cell>,
    /// The volley is on its way, and they close in on their cells.
    pub(crate) are_fired: bool,
}

pub(super) fn draw(rules: &Rules, aim: Memo<Crosshairs>) -> AnyView {
    let crosshair = |shot| {
        let cell = move || aim.read().cells.get(shot).copied();
        let at = move |line: fn(Cell) -> u8| move || cell().map_or(0, line).to_string();
        let class = move || {
            let state = match (cell(), aim.read().are_fired) {
                (None, _) => "",
                (Some(_), false) => "on",
                (Some(_), true) => "on fired",
            };
            format!("crosshair art-crosshair {state}")
        };
        view! { <span class=class style=("--row", at(Cell::row)) style=("--column", at(Cell::column))></span> }
    };
    let shots = Sea::new(*rules).shots_due(rules.lengths().len());
    (0..shots).map(crosshair).collect_view().into_any()
}
