// SPDX-License-Identifier: MIT
//! The pictures that lie on a sea or stand in a fleet panel.

use leptos::prelude::*;
use seabattle_flow::{Beat, BeatKind};
use seabattle_protocol::Hull;
use seabattle_rules::{Cell, Direction, Rules};
use seabattle_text::t;

use super::Picture;
use crate::widgets::{Words, decoration, group, memo, nothing, redraw};
use crate::words::text;

/// A ship afloat and its wreck, one over the other; `state` is a class that chooses between them.
pub(crate) fn hull(rules: &Rules, index: usize, length: u8, state: &str) -> AnyView {
    let parts: Vec<String> = match (rules.class(index), length) {
        (Some(class), _) => vec![format!("{}-{length}", class.name())],
        (None, 1) => vec!["boat-1".into()],
        (None, _) => (1..=length)
            .map(|part| {
                if part == 1 {
                    "stern"
                } else if part == length {
                    "bow"
                } else {
                    "middle"
                }
                .into()
            })
            .collect(),
    };
    let layer = |class, kind: &str| {
        group(class, parts.iter().map(|part| decoration(format!("art-{kind}-{part}"))).collect())
    };
    view! {
        <div class=format!("hull {state}") style=("--length", length.to_string()) aria-hidden="true">
            {layer("afloat", "ship")}
            {layer("wrecked", "wreck")}
        </div>
    }
    .into_any()
}

/// Puts something on the water, with its top left corner at a row and column.
fn piece(class: &'static str, (row, column): (i8, i8), content: AnyView) -> AnyView {
    view! { <div class=class style=("--row", row.to_string()) style=("--column", column.to_string())>{content}</div> }.into_any()
}

fn place(cell: Cell) -> (i8, i8) {
    (cell.row() as i8, cell.column() as i8)
}

const fn lying(direction: Direction) -> &'static str {
    match direction {
        Direction::Across => "piece",
        Direction::Down => "piece down",
    }
}

fn state(is_sunk: bool, index: usize, beat: Option<Beat>) -> &'static str {
    match (is_sunk, beat.map(|beat| beat.kind)) {
        (true, Some(BeatKind::Sink(sinking))) if sinking == index => "sunk sinking",
        (true, _) => "sunk",
        (false, _) => "",
    }
}

pub(super) fn hulls(picture: Memo<Picture>) -> AnyView {
    let shown = memo(move || {
        let picture = picture.read();
        (picture.rules, picture.hulls.clone(), sinking(&picture))
    });
    redraw(move || {
        let (rules, hulls, beat) = shown.get();
        let draw = |Hull { index, ship, sunk }| {
            piece(
                lying(ship.direction()),
                place(ship.head()),
                hull(&rules, index, ship.length(), state(sunk, index, beat)),
            )
        };
        timed("layer", beat, hulls.into_iter().map(draw).collect())
    })
}

fn sinking(picture: &Picture) -> Option<Beat> {
    picture.beat.filter(|beat| matches!(beat.kind, BeatKind::Sink(_)))
}

/// A group whose animations last as long as a beat.
fn timed(class: &'static str, beat: Option<Beat>, children: Vec<AnyView>) -> AnyView {
    view! { <div class=class style=("--beat", duration(beat))>{children}</div> }.into_any()
}

fn duration(beat: Option<Beat>) -> String {
    format!("{}ms", beat.map_or(0, |beat| beat.millis))
}

/// The ship in hand, the crosshairs and the pointing hand.
pub(super) fn pointers(picture: &Picture) -> AnyView {
    let crosshair = |&cell| piece("piece", place(cell), decoration("crosshair art-crosshair".into()));
    let ghost = picture.ghost.map_or_else(Vec::new, |ghost| {
        let state = if ghost.objection.is_some() { "ghost illegal" } else { "ghost" };
        let ship =
            piece(lying(ghost.direction), ghost.head, hull(&picture.rules, ghost.slot, ghost.length, state));
        let first_cell = ghost.cells(picture.rules.size()).first().filter(|_| ghost.objection.is_some());
        let sign =
            first_cell.map(|cell| piece("piece", place(cell), decoration("no-entry art-illegal".into())));
        [ship].into_iter().chain(sign).collect()
    });
    let hand = picture.hand.map(|cell| piece("piece", place(cell), decoration("hand art-hand".into())));
    let layers = [picture.aimed.iter().map(crosshair).collect(), ghost, hand.into_iter().collect()];
    layers.into_iter().map(|pieces| group("layer", pieces)).collect_view().into_any()
}

/// The animation of one beat.
pub(super) fn shot(beat: Option<Beat>) -> AnyView {
    let Some(Beat { kind, cell, .. }) = beat else { return nothing() };
    let class = match kind {
        BeatKind::Aim => "reticle art-crosshair",
        BeatKind::Fire => "shell art-shell",
        BeatKind::Splash => "splash art-splash",
        BeatKind::Burst => "burst art-burst",
        BeatKind::Sink(_) | BeatKind::Rest => return nothing(),
    };
    timed("layer", beat, vec![piece("piece shot", place(cell), decoration(class.into()))])
}

/// A list of a side's ships, afloat or sunk.
pub(crate) fn fleet_panel(label: Words, picture: Memo<Picture>, afloat: Memo<Vec<bool>>) -> AnyView {
    let shown = memo(move || (picture.read().rules, sinking(&picture.read())));
    let ships = move || {
        let ((rules, beat), text) = (shown.get(), text());
        let ship = |((index, &length), &is_afloat): ((usize, &u8), &bool)| {
            let ship = text.ship_name(&rules, index);
            let words = if is_afloat {
                t!(text, "web-ship-afloat", ship = ship, count = length)
            } else {
                t!(text, "web-ship-sunk", ship = ship, count = length)
            };
            view! { <li>{hull(&rules, index, length, state(!is_afloat, index, beat))}<span class="unseen">{words}</span></li> }
        };
        rules.lengths().iter().enumerate().zip(afloat.read().iter()).map(ship).collect_view().into_any()
    };
    let decks =
        move || shown.read().0.lengths().iter().map(|&length| u32::from(length)).sum::<u32>().to_string();
    view! { <ul class="ships" aria-label=label style=("--decks", decks) style=("--beat", move || duration(shown.read().1))>{redraw(ships)}</ul> }.into_any()
}
