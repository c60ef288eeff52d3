// SPDX-License-Identifier: MIT
//! Passing the device. Nothing here reads either sea.

use leptos::prelude::*;
use seabattle_protocol::Seat;
use seabattle_session::Action;

use super::shown::{doing, name, portrait, prompt};
use crate::widgets::{Button, art, group, hand, paragraph};
use crate::words::{say, words};

pub(super) fn screen(seat: Seat) -> AnyView {
    let take =
        Button::new("primary first guarded", say!("web-take-over")).icon("eye").badge(hand(|| true)).silent();
    view! {
        <div class=format!("hand-off seat-{}", seat.number())>
            {group("who", vec![paragraph("number", words(seat.number())), portrait(seat)])}
            <div class="column">
                <h1 tabindex="-1">{name(seat)}</h1>
                {group("pass", vec![art("pass"), paragraph("", prompt())])}
                {doing(Action::TakeOver, take)}
            </div>
        </div>
    }
    .into_any()
}
