// SPDX-License-Identifier: MIT
//! The other player in an online game: whether they are there, their clock, and what they say.

use std::rc::Rc;

use leptos::prelude::*;
use seabattle_protocol::{Phrase, Seat};
use seabattle_session::{Action, Company, Input, Scene, Session};
use seabattle_text::Message;

use super::shown::{can, doing, offered, told};
use crate::pages::players::own_name;
use crate::state::{family, game};
use crate::widgets::{Button, aside, decoration, form, group, live, memo, nothing, span, switch, when};
use crate::words::{say, text, words};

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

/// A strip of its own below the screen, so that it covers nothing: the clock, and whatever most needs saying.
pub(super) fn alerts() -> AnyView {
    let is_short = || game::with(|session| session.company()?.clock).is_some_and(|clock| clock.is_short);
    let class = live(move || String::from(if is_short() { "clock short" } else { "clock" }));
    let left = told(|session| Some(session.company()?.clock?.left));
    let clock = view! { <p class=class role="timer">{left}</p> }.into_any();
    let news = memo(|| game::with(news).unwrap_or_default());
    let class = live(move || format!("news {}", news.read().0));
    let words = live(move || text().say(news.get().1));
    let news = view! { <p class=class role="status">{words}</p> }.into_any();
    group("alerts", vec![news, offered(Action::Rename, renaming), when(is_invited_in_review, accept), clock])
}

/// With its class.
fn news(session: &Session) -> Option<(&'static str, Message)> {
    let Company { alert, is_trouble, role, said, offer, .. } = session.company()?;
    let said: Vec<Message> = said.0.into_iter().flatten().collect();
    let offer = if session.scene() == Scene::Review { offer } else { None };
    Some(match alert {
        Some(trouble) if is_trouble => ("trouble", trouble),
        _ if !said.is_empty() => ("said", Message::Joined(" ", said)),
        _ => ("", Message::Joined(" ", [role, offer.or(alert)].into_iter().flatten().collect())),
    })
}

fn is_invited_in_review() -> bool {
    game::read(|session| session.scene() == Scene::Review && session.can(Action::Decline))
}

fn accept() -> AnyView {
    doing(Action::PlayAgain, Button::new("round primary", say!("web-play-again")).icon("again"))
}

pub(super) fn renaming() -> AnyView {
    aside(Button::new("quiet", say!("your-name")).icon("edit"), say!("web-who-are-you"), |is_open| {
        let keep = move || {
            is_open.set(false);
            family::chosen().name.into_iter().for_each(|name| game::input(Input::Rename(name)));
        };
        vec![form(
            own_name(),
            Button::new("round primary", say!("web-keep-name")).icon("ready"),
            Rc::new(keep),
        )]
    })
}

pub(super) fn phrases() -> AnyView {
    let button = Button::new("round free", say!("say-something")).icon("chat").enabled(|| can(Action::Say));
    aside(button, say!("say-something"), |is_open| {
        let phrase = move |phrase: Phrase| {
            Button::new("", words(phrase)).on_press(move || {
                is_open.set(false);
                game::input(Input::Say(phrase));
            })
        };
        vec![group("phrases", Phrase::ALL.map(phrase).into())]
    })
}
