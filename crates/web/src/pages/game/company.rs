// SPDX-License-Identifier: MIT
//! The other player in an online game: whether they are there, their clock, and what they say.

use leptos::prelude::*;
use seabattle_online::Client;
use seabattle_protocol::{Phrase, Seat};
use seabattle_text::t;

use super::{holds, lobby};
use crate::state::{game, remote};
use crate::widgets::{Button, Words, decoration, dialog, group, live, nothing, redraw, span, status};
use crate::words::{say, text};

/// From this many seconds left, the clock stands out.
const SHORT_OF_TIME: u32 = 10;

fn read<T: Default>(read: impl FnOnce(&Client) -> T) -> T {
    game::with(|game| Some(read(game.remote()?.client()))).unwrap_or_default()
}

/// Words that stand still while a shot plays out. The client runs ahead of the beats, so a clock that stopped
/// or a player who left would tell the result early.
fn steady(tell: impl Fn(&Client) -> String + Send + Sync + 'static) -> Words {
    let tell = live(move || read(&tell));
    let is_playing_out = || game::with_play(|play| play.beat().is_some()).unwrap_or(false);
    Memo::new(move |last: Option<&String>| {
        last.filter(|_| is_playing_out()).cloned().unwrap_or_else(|| tell.get())
    })
    .into()
}

/// A dot beside a name: filled while that player is connected, and hollow while they are away.
pub(super) fn presence(seat: Seat) -> AnyView {
    if !untrack(|| holds(|game| game.remote().is_some())) {
        return nothing();
    }
    let class =
        steady(move |client| if client.is_present(seat) { "presence here" } else { "presence" }.into());
    let words = steady(move |client| text().presence(client, seat));
    vec![redraw(move || decoration(class.get())), span("unseen", words)].into_any()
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
    let trouble = steady(|client| {
        text().online_alert(client).filter(|_| client.failure().is_none()).unwrap_or_default()
    });
    let left =
        steady(|client| client.countdown().map(|(_, seconds)| text().time_left(seconds)).unwrap_or_default());
    let is_short = |client: &Client| client.countdown().is_some_and(|(_, seconds)| seconds <= SHORT_OF_TIME);
    let class =
        steady(move |client| if is_short(client) { "bubble clock short" } else { "bubble clock" }.into());
    let clock = view! { <p class=class role="timer">{left}</p> };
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
