// SPDX-License-Identifier: MIT
//! A sea on screen: its axes, its ships and marks, and the shot playing out on it.

mod cells;
mod crosshairs;
mod lines;
mod looks;
mod pieces;
mod rehearsal;

use leptos::prelude::*;
use seabattle_play::BeatKind;
use seabattle_rules::{Cell, Size};
use seabattle_session::Picture;
use seabattle_voyage::{Livery, Reward};

pub(crate) use cells::{Role, SeaInput, cell_at};
pub(crate) use crosshairs::Crosshairs;

pub(crate) use lines::grid as grid_lines;
pub(crate) use pieces::{fleet_panel, hull};
pub(crate) use rehearsal::rehearsal;

use crate::state::settings;
use crate::widgets::{decoration, memo, switch};
use crate::words::text;

pub(crate) fn sea(picture: Memo<Picture>, role: Role) -> AnyView {
    sea_with_aim(
        picture,
        role,
        memo(move || Crosshairs { cells: picture.read().aimed.clone(), are_fired: false }),
    )
}

/// A sea whose crosshairs may be ahead of its picture.
pub(crate) fn sea_with_aim(picture: Memo<Picture>, role: Role, aim: Memo<Crosshairs>) -> AnyView {
    let size = picture.read_untracked().rules.size();
    let is_struck = move || picture.read().beat.is_some_and(|beat| beat.kind == BeatKind::Burst);
    let lit = memo(move || picture.read().lit());
    view! {
        <div class="sea" data-livery=move || livery(picture.read().livery) style=("--columns", size.columns.to_string()) style=("--rows", size.rows.to_string()) aria-hidden=matches!(role, Role::Drawing).then_some("true")>
            {switch(settings::notation, move |_| axes(size, lit))}
            <div class="water art-waves" class:struck=is_struck>
                {decoration("rose art-rose".into())}
                {lines::grid(size)}
                {pieces::hulls(picture)}
                {cells::grid(picture, role)}
                {crosshairs::draw(&picture.read_untracked().rules, aim)}
                {pieces::pointers(picture)}
                {switch(move || picture.read().beat, pieces::shot)}
            </div>
        </div>
    }
    .into_any()
}

/// The value of `data-livery`, by which the style sheet paints the ships inside an element.
pub(crate) fn livery(livery: Livery) -> Option<String> {
    (!livery.is_plain()).then(|| livery.rewards().map(Reward::name).collect::<Vec<_>>().join(" "))
}

/// The letters and the numbers, lit where the next shot will fall.
pub(crate) fn axes(size: Size, lit: Memo<Option<Cell>>) -> AnyView {
    let axis = |class, labels: Vec<String>, line: fn(Cell) -> u8| {
        let label = |(own, text): (u8, String)| {
            let is_lit = memo(move || lit.get().map(line) == Some(own));
            view! { <span class:lit=move || is_lit.get()>{text}</span> }
        };
        view! { <div class=class aria-hidden="true">{(0..).zip(labels).map(label).collect_view()}</div> }
    };
    let rows = (0..size.rows).map(|index| text().axis_labels(index).0).collect();
    let columns = (0..size.columns).map(|index| text().axis_labels(index).1).collect();
    (axis("axis columns", columns, Cell::column), axis("axis rows", rows, Cell::row)).into_any()
}
