// SPDX-License-Identifier: MIT
//! The other player in an online game: whether they are there, their clock, and what they say.

use leptos::prelude::*;
use seabattle_protocol::{Phrase, Seat};
use seabattle_session::{Input, Session};

use super::lobby;
use super::shown::told;
use crate::state::game;
use crate::widgets::{Button, decoration, dialog, group, live, nothing, span, status, switch};
use crate::words::{say, words};

/// A dot beside a name: filled while that player is connected, and hollow while they are away.
pub(super) fn presence(seat: Seat) -> AnyView {
    if game::with(Session::company).is_none() {
        return nothing();
    }
    let is_here = move || game::with(Session::company).is_some_and(|company| company.present[seat]);
    let dot =
        switch(is_here, |is_here| decoration(if is_here { "presence here" } else { "presence" }.into()));
    vec![dot, span("unseen", told(move |session| Some(session.company()?.presence[seat].clone())))].into_any()
}

/// The clock, phrases and trouble with the connection, over whatever screen is up.
pub(super) fn alerts() -> AnyView {
    let said = |seat| status("bubble", told(move |session| session.company()?.said[seat].clone()));
    let is_short = || game::with(|session| session.company()?.clock).is_some_and(|clock| clock.is_short);
    let class = live(move || String::from(if is_short() { "bubble clock short" } else { "bubble clock" }));
    let left = told(|session| Some(session.company()?.clock?.left));
    let clock = view! { <p class=class role="timer">{left}</p> }.into_any();
    let trouble = status("bubble trouble", told(|session| session.company()?.alert));
    group("alerts", vec![clock, trouble, said(Seat::One), said(Seat::Two)])
}

pub(super) fn phrases() -> AnyView {
    let is_open = RwSignal::new(false);
    let button = Button::new("round", say!("say-something")).icon("chat").on_press(move || is_open.set(true));
    let phrase = move |phrase: Phrase| {
        Button::new("", words(phrase)).on_press(move || {
            is_open.set(false);
            game::input(Input::Say(phrase));
        })
    };
    let list = dialog(is_open, say!("say-something"), move || {
        let close =
            Button::new("quiet", say!("web-close")).icon("close").on_press(move || is_open.set(false));
        vec![group("phrases", Phrase::ALL.map(phrase).into()), lobby::watching_link(), close]
    });
    vec![button, list].into_any()
}
