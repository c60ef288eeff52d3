// SPDX-License-Identifier: MIT
//! The other player in an online game: whether they are there, their clock, and what they say.

use leptos::prelude::*;
use seabattle_online::Client;
use seabattle_protocol::{Phrase, Seat};
use seabattle_text::t;

use super::{holds, lobby};
use crate::state::{game, remote};
use crate::widgets::{Button, decoration, dialog, group, live, nothing, redraw, span, status};
use crate::words::{say, text};

/// From this many seconds left, the clock stands out.
const SHORT_OF_TIME: u32 = 10;

fn read<T: Default>(read: impl FnOnce(&Client) -> T) -> T {
    game::with(|game| Some(read(game.remote()?.client()))).unwrap_or_default()
}

/// A dot beside a name: filled while that player is connected, and hollow while they are away.
pub(super) fn presence(seat: Seat) -> AnyView {
    if !untrack(|| holds(|game| game.remote().is_some())) {
        return nothing();
    }
    let dot = redraw(move || {
        decoration(if read(|client| client.is_present(seat)) {
            "presence here".into()
        } else {
            "presence".into()
        })
    });
    vec![dot, span("unseen", live(move || read(|client| text().presence(client, seat))))].into_any()
}

/// The clock, phrases and trouble with the connection, over whatever screen is up.
pub(super) fn alerts() -> AnyView {
    let said = |seat| {
        let words = live(move || {
            let said = |client: &Client| {
                let phrase = text().phrase(client.said(seat)?);
                Some(t!(text(), "web-said", name = text().seat_name(client, seat), phrase = phrase))
            };
            read(said).unwrap_or_default()
        });
        status("bubble", words)
    };
    let is_failed = || read(|client| client.failure().is_some());
    let trouble =
        live(move || read(|client| text().online_alert(client)).filter(|_| !is_failed()).unwrap_or_default());
    let left = live(|| read(Client::countdown).map(|(_, seconds)| seconds));
    let clock = view! {
        <p class="bubble clock" class:short=move || left.get().is_some_and(|left| left <= SHORT_OF_TIME) role="timer">
            {live(move || left.get().map(|left| text().time_left(left)).unwrap_or_default())}
        </p>
    };
    group(
        "alerts",
        vec![clock.into_any(), status("bubble trouble", trouble), said(Seat::One), said(Seat::Two)],
    )
}

pub(super) fn phrases() -> AnyView {
    let is_open = RwSignal::new(false);
    let button = Button::new("round", say!("web-say")).icon("chat").on_press(move || is_open.set(true));
    let phrase = move |phrase: Phrase| {
        Button::new("", live(move || text().phrase(phrase))).on_press(move || {
            is_open.set(false);
            remote::act(|game| game.say(phrase));
        })
    };
    let list = dialog(is_open, say!("web-say"), move || {
        let close =
            Button::new("quiet", say!("web-close")).icon("close").on_press(move || is_open.set(false));
        vec![group("phrases", Phrase::ALL.map(phrase).into()), lobby::watching_link(), close]
    });
    vec![button, list].into_any()
}
