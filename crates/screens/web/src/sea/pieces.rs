// SPDX-License-Identifier: MIT
//! The pictures that lie on a sea or stand in a fleet panel.

use leptos::prelude::*;
use seabattle_play::{Beat, BeatKind, Ghost};
use seabattle_protocol::Hull;
use seabattle_rules::{Cell, Direction, Heading, Hits, MAX_SHIPS, Rules, Strike};
use seabattle_session::Picture;
use seabattle_text::Message;
use seabattle_text::t;

use crate::widgets::{Words, decoration, group, live, memo, nothing, span, switch};
use crate::words::text;

/// The names of the pictures that a ship is made of, from stern to bow.
pub(super) fn hull_parts(rules: &Rules, index: usize, length: u8) -> Vec<String> {
    match (rules.class(index), length) {
        (Some(class), _) => vec![format!("{}-{}", class.name(), rules.lengths()[index])],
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
    }
}

/// A ship afloat and its wreck, one over the other; `state` is a class that chooses between them.
pub(crate) fn hull(rules: &Rules, index: usize, length: u8, state: &str) -> AnyView {
    let parts = hull_parts(rules, index, length);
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

/// How a ship is drawn.
#[derive(Clone, Copy, PartialEq)]
enum Fate {
    Afloat,
    /// For this many milliseconds.
    Sinking(u32),
    Sunk,
}

impl Fate {
    fn of(index: usize, is_sunk: bool, beat: Option<Beat>) -> Self {
        match beat {
            _ if !is_sunk => Self::Afloat,
            Some(Beat { kind: BeatKind::Sink(ship), millis, .. }) if ship == index => Self::Sinking(millis),
            _ => Self::Sunk,
        }
    }

    fn hull(self, rules: &Rules, index: usize, length: u8) -> AnyView {
        match self {
            Self::Afloat => hull(rules, index, length, ""),
            Self::Sinking(millis) => timed("", millis, hull(rules, index, length, "sunk sinking")),
            Self::Sunk => hull(rules, index, length, "sunk"),
        }
    }
}

/// Each ship is drawn apart from the others, because a browser is slow to paint a picture again.
pub(super) fn hulls(picture: Memo<Picture>) -> AnyView {
    let shown = memo(move || {
        let Picture { rules, hulls, beat, .. } = &*picture.read();
        let shown = |&Hull { index, ship, sunk }| (index, ship, Fate::of(index, sunk, *beat), *rules);
        hulls.iter().map(shown).collect::<Vec<_>>()
    });
    let slot = |slot| {
        switch(
            move || shown.read().iter().copied().find(|(index, ..)| *index == slot),
            |shown| {
                let Some((index, ship, fate, rules)) = shown else { return nothing() };
                piece(lying(ship.direction()), place(ship.head()), fate.hull(&rules, index, ship.length()))
            },
        )
    };
    group("layer", (0..MAX_SHIPS).map(slot).collect())
}

/// A box whose animations last so many milliseconds.
fn timed(class: &'static str, millis: u32, content: AnyView) -> AnyView {
    view! { <div class=class style=("--beat", format!("{millis}ms"))>{content}</div> }.into_any()
}

/// The ship in hand, the pointing hand, and the spyglass on a hinted cell.
pub(super) fn pointers(picture: Memo<Picture>) -> AnyView {
    let held = switch(move || picture.read().ghost, move |held| ghost(held, &picture.read().rules));
    let hand = |cell| piece("piece", place(cell), decoration("hand art-hand".into()));
    let hand = switch(move || picture.read().hand, move |cell| cell.map_or_else(nothing, hand));
    let spyglass = |cell| piece("piece", place(cell), decoration("spyglass art-spyglass".into()));
    let spyglass = switch(move || picture.read().spyglass(), move |cell| cell.map_or_else(nothing, spyglass));
    let weapon = switch(move || picture.read().strike, |strike| strike.map_or_else(nothing, weapon));
    group("layer", vec![held, hand, spyglass, weapon])
}

fn ghost(ghost: Option<Ghost>, rules: &Rules) -> AnyView {
    let Some(ghost) = ghost else { return nothing() };
    let state = if ghost.objection.is_some() { "ghost illegal" } else { "ghost" };
    let ship = piece(lying(ghost.direction), ghost.head, hull(rules, ghost.slot, ghost.length, state));
    let first_cell = ghost.objection.and(ghost.cells(rules.size()).first());
    let sign = |cell| piece("piece", place(cell), decoration("no-entry art-illegal".into()));
    vec![ship, first_cell.map_or_else(nothing, sign)].into_any()
}

fn torpedo(class: &'static str, cell: Cell, heading: Heading) -> AnyView {
    piece(class, place(cell), decoration(format!("torpedo art-weapon-torpedo {}", heading.name())))
}

/// The weapon in hand, where it would be used.
fn weapon(strike: Strike) -> AnyView {
    match strike {
        Strike::Torpedo(cell, heading) => torpedo("piece in-hand", cell, heading),
        _ => piece(
            "piece in-hand",
            place(strike.cell()),
            decoration(format!("art-weapon-{}", strike.weapon().name())),
        ),
    }
}

/// The animation of one beat.
pub(super) fn shot(beat: Option<Beat>) -> AnyView {
    let Some(Beat { kind, cell, millis, .. }) = beat else { return nothing() };
    let class = match kind {
        BeatKind::Torpedo { heading, .. } => {
            return timed("layer", millis, torpedo("piece shot", cell, heading));
        }
        BeatKind::Sonar => "wave art-sonar-wave",
        BeatKind::Echo(true) => "wave echo art-sonar-wave",
        BeatKind::Bomb => "shell bomb art-weapon-bomb",
        BeatKind::Scout => "scouting art-scout",
        BeatKind::Aim => "reticle art-crosshair",
        BeatKind::Fire => "shell art-shell",
        BeatKind::Splash => "splash art-splash",
        BeatKind::Burst => "burst art-burst",
        BeatKind::Echo(false) | BeatKind::Sink(_) | BeatKind::Rest | BeatKind::Turn => return nothing(),
    };
    timed("layer", millis, piece("piece shot", place(cell), decoration(class.into())))
}

/// A larger fleet would be drawn in hairlines, so its ships are drawn short, each with its length.
const MOST_DECKS: u32 = 24;

/// A list of a side's ships, afloat or sunk.
pub(crate) fn fleet_panel(label: Words, picture: Memo<Picture>) -> AnyView {
    let rules = picture.read_untracked().rules;
    let fates = memo(move || {
        let Picture { beat, afloat, .. } = &*picture.read();
        let fate = |(index, is_afloat): (usize, &bool)| Fate::of(index, !is_afloat, *beat);
        afloat.iter().enumerate().map(fate).collect::<Vec<_>>()
    });
    let decks =
        |longest: u8| rules.lengths().iter().map(|&length| u32::from(length.min(longest))).sum::<u32>();
    let longest = [u8::MAX, 2].into_iter().find(|&longest| decks(longest) <= MOST_DECKS).unwrap_or(1);
    let is_named = rules.hits() == Hits::Named;
    let ship = |(index, &length): (usize, &u8)| {
        let number = (length > longest || longest == 1)
            .then(|| view! { <b aria-hidden="true">{length.to_string()}</b> });
        let wounds = memo(move || picture.read().wounds(index));
        // As on the sea, each of its hits bears its number.
        let pegs = is_named.then(|| switch(move || wounds.get(), move |wounds| {
            let peg = |_| view! { <i>{(index + 1).to_string()}</i> }.into_any();
            view! { <span class="pegs" aria-hidden="true">{(0..wounds.min(longest.into())).map(peg).collect_view()}</span> }.into_any()
        }));
        let fate = move || fates.read().get(index).copied().unwrap_or(Fate::Afloat);
        let words = live(move || {
            let (text, ship) = (text(), text().say(Message::ship(&rules, index)));
            match fate() {
                Fate::Afloat if wounds.get() > 0 => {
                    t!(text, "web-ship-hit", ship = ship, count = length, hits = wounds.get())
                }
                Fate::Afloat => t!(text, "web-ship-afloat", ship = ship, count = length),
                _ => t!(text, "web-ship-sunk", ship = ship, count = length),
            }
        });
        view! { <li>{switch(fate, move |fate| fate.hull(&rules, index, length.min(longest)))}{number}{pegs}{span("unseen", words)}</li> }
    };
    let ships = rules.lengths().iter().enumerate().map(ship).collect_view();
    view! { <ul class="ships" class:numbers={longest == 1} aria-label=label style=("--decks", decks(longest).to_string())>{ships}</ul> }
        .into_any()
}
