// SPDX-License-Identifier: MIT
//! A sea on screen: its axes, its ships and marks, and the shot playing out on it.

mod cells;
mod lines;
mod looks;
mod picture;
mod pieces;

use leptos::prelude::*;
use seabattle_flow::BeatKind;
use seabattle_rules::Cell;

pub(crate) use cells::{SeaInput, cell_at};
pub(crate) use picture::Picture;
pub(crate) use pieces::{fleet_panel, hull};

use crate::state::settings;
use crate::widgets::{Words, decoration, memo, redraw, switch};

/// How a sea takes part in its page.
#[derive(Clone, Copy)]
pub(crate) enum Role {
    /// A grid to read.
    Shown(Words),
    /// A grid to play on.
    Played(Words, fn(SeaInput)),
    /// An illustration, which the text beside it describes.
    Drawing,
}

pub(crate) fn sea(picture: Memo<Picture>, role: Role) -> AnyView {
    let size = picture.read_untracked().rules.size();
    let is_struck = move || picture.read().beat.is_some_and(|beat| beat.kind == BeatKind::Burst);
    let lit = memo(move || picture.read().lit());
    view! {
        <div class="sea" style=("--size", size.to_string()) aria-hidden=matches!(role, Role::Drawing).then_some("true")>
            {redraw(move || axes(size, lit.get()))}
            <div class="water art-waves" class:struck=is_struck>
                {decoration("rose art-rose".into())}
                {lines::grid(size)}
                {pieces::hulls(picture)}
                {cells::grid(picture, role)}
                {redraw(move || pieces::pointers(&picture.read()))}
                {switch(move || picture.read().beat, pieces::shot)}
            </div>
        </div>
    }
    .into_any()
}

/// The column numbers and row letters, lit where the next shot will fall.
fn axes(size: u8, lit: Option<Cell>) -> AnyView {
    let label =
        |text: String, is_lit: bool| view! { <span class=if is_lit { "lit" } else { "" }>{text}</span> };
    let columns = (0..size)
        .map(|column| label((column + 1).to_string(), lit.is_some_and(|cell| cell.column() == column)));
    let letters = (0..size).zip(settings::lang().alphabet().letters());
    let rows = letters.map(|(row, letter)| label(letter.into(), lit.is_some_and(|cell| cell.row() == row)));
    view! {
        <div class="axis columns" aria-hidden="true">{columns.collect_view()}</div>
        <div class="axis rows" aria-hidden="true">{rows.collect_view()}</div>
    }
    .into_any()
}
