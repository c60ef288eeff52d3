// SPDX-License-Identifier: MIT
//! The session's words, players and actions, as parts of a page.

use leptos::prelude::*;
use seabattle_protocol::Seat;
use seabattle_session::{Action, Offer, Session};
use seabattle_text::Message;

use crate::state::game;
use crate::widgets::{Button, Words, face, memo, switch, when};
use crate::words::text;

pub(super) fn told(tell: impl Fn(&Session) -> Option<Message> + Send + Sync + 'static) -> Words {
    type Tell = Box<dyn Fn(&Session) -> Option<Message> + Send + Sync>;
    fn boxed(tell: Tell) -> Words {
        let message = memo(move || game::with(&tell).unwrap_or_default());
        memo(move || text().say(message.get())).into()
    }
    boxed(Box::new(tell))
}

pub(super) fn prompt() -> Words {
    told(|session| Some(session.prompt()?.message))
}

pub(super) fn name(seat: Seat) -> Words {
    told(move |session| Some(session.name(seat)))
}

pub(super) fn sea_name(owner: Seat) -> Words {
    told(move |session| Some(session.sea_name(owner)))
}

pub(super) fn portrait(seat: Seat) -> AnyView {
    switch(move || game::with(|session| Some(session.face(seat))), |shown| shown.map(face).into_any())
}

pub(super) fn can(action: Action) -> bool {
    game::read(|session| session.can(action))
}

pub(super) fn is_offered(action: Action) -> bool {
    game::read(|session| session.offer(action) != Offer::Hidden)
}

/// Draws something for as long as an action has a place on the screen.
pub(super) fn offered(action: Action, draw: fn() -> AnyView) -> AnyView {
    when(move || is_offered(action), draw)
}

pub(super) fn doing(action: Action, button: Button) -> AnyView {
    button.enabled(move || can(action)).on_press(move || game::act(action))
}

/// Words for a line of fixed height. They grow smaller as they grow longer.
pub(super) fn fitted(words: Words) -> AnyView {
    let length = move || words.read().chars().count().to_string();
    view! { <span class="fitted" style=("--letters", length)>{words}</span> }.into_any()
}
