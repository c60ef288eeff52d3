// SPDX-License-Identifier: MIT
//! Who plays and on what terms, in plain view while the first fleet is placed.

use std::rc::Rc;

use leptos::prelude::*;
use seabattle_protocol::{PerSeat, Seat};
use seabattle_session::{Arrangement, Input, Lineup, Opponent, Session};
use seabattle_text::message;

use super::shown::{name, portrait, told};
use crate::pages::head_start::{self, Match};
use crate::pages::{players, rules};
use crate::state::{family, game};
use crate::widgets::{
    Button, Choice, art, aside, choices, face, group, live, nothing, paragraph, pictured_toggle, switch,
};
use crate::words::{say, text};

const WAYS: [Opponent; 2] = [Opponent::HandOff, Opponent::SharedScreen];

fn read<T: Default>(read: impl FnOnce(Lineup) -> T) -> T {
    game::with(Session::lineup).map(read).unwrap_or_default()
}

fn arrange(change: Arrangement) {
    game::input(Input::Arrange(change));
    family::load();
}

pub(super) fn strip() -> AnyView {
    let is_for_two = || game::with(Session::lineup).map(|lineup| lineup.players[Seat::Two].is_some());
    switch(is_for_two, |is_for_two| match is_for_two {
        Some(true) => group(
            "lineup for-two",
            vec![person(Seat::One, true), terms(true), person(Seat::Two, true), way()],
        ),
        Some(false) => group("lineup", vec![person(Seat::One, false), terms(false), computer()]),
        None => nothing(),
    })
}

fn seat_button(seat: Seat) -> Button {
    Button::new("seat", name(seat)).picture(portrait(seat))
}

fn person(seat: Seat, is_for_two: bool) -> AnyView {
    aside(seat_button(seat), say!("who-is-playing"), move |is_open| {
        let sit = move |id| arrange(Arrangement::Player(seat, id));
        let pick = move |id| {
            is_open.set(false);
            sit(id);
        };
        let seated = live(move || read(|lineup| lineup.players[seat]).unwrap_or_default());
        players::editor(is_for_two, seated, Rc::new(pick), Rc::new(sit))
    })
}

fn computer() -> AnyView {
    aside(seat_button(Seat::Two), say!("level"), |_| {
        let level = live(|| game::with(|session| session.level(Seat::Two)));
        let about = live(move || {
            level.get().map(|level| text().get(&format!("level-{level}-about"))).unwrap_or_default()
        });
        vec![
            rules::levels(level, |level| arrange(Arrangement::Opponent(Opponent::Computer(level)))),
            paragraph("about", about),
        ]
    })
}

fn way() -> AnyView {
    let options = vec![
        Choice { label: say!("web-pass-device"), picture: Some(art("pass")) },
        Choice { label: say!("web-table-mode"), picture: Some(art("table")) },
    ];
    let chosen = live(|| read(|lineup| WAYS.iter().position(|&way| way == lineup.opponent)));
    choices(
        "ways",
        say!("two-players"),
        options,
        chosen,
        Rc::new(|index| arrange(Arrangement::Opponent(WAYS[index]))),
    )
}

fn sides(session: &Session) -> Option<Match> {
    let side = |seat| (session.face(seat), session.name(seat));
    Some(Match { rules: session.rules()?, sides: PerSeat::from_fn(side) })
}

/// The head start, and between two people who may have hints.
fn terms(is_for_two: bool) -> AnyView {
    let kept = live(|| read(|lineup| lineup.head_start));
    let detail = told(|session| Some(sides(session)?.describe(session.lineup()?.head_start)));
    aside(head_start::button("seat terms", kept, detail), say!("head-start"), move |_| {
        let Some(sides) = game::with(sides) else { return Vec::new() };
        let hints = Seat::BOTH.map(|seat| {
            pictured_toggle(
                group("pair", vec![art("spyglass"), face(sides.sides[seat].0)]),
                told(move |session| Some(message!("hints-for", name = session.name(seat)))),
                live(move || read(|lineup| lineup.hints[seat])),
                Box::new(move |is_on| arrange(Arrangement::Hints(seat, is_on))),
            )
        });
        let mut parts =
            head_start::control(sides, kept, Rc::new(|kept| arrange(Arrangement::HeadStart(kept))));
        if is_for_two {
            parts.extend(hints);
        }
        parts
    })
}
