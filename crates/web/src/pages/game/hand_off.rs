// SPDX-License-Identifier: MIT
//! Passing the device. Nothing here reads either sea.

use leptos::prelude::*;
use seabattle_protocol::Seat;

use super::{holds, name, portrait};
use crate::state::local;
use crate::widgets::{Button, art, group, hand, live, paragraph};
use crate::words::say;

pub(super) fn screen(seat: Seat) -> AnyView {
    let name = name(seat);
    let is_placing = untrack(|| holds(|game| game.local().is_some_and(|game| game.is_placing())));
    let task = if is_placing { say!("web-hand-off-place") } else { say!("web-hand-off-fire") };
    let take = Button::new("primary first guarded", say!("web-take-over"))
        .icon("eye")
        .badge(hand(|| true))
        .silent()
        .on_press(local::take_over);
    view! {
        <div class=format!("hand-off seat-{}", seat.number())>
            {group("who", vec![paragraph("number", live(move || seat.number().to_string())), portrait(seat)])}
            <div class="column">
                <h1 tabindex="-1">{name}</h1>
                {group("pass", vec![art("pass"), paragraph("", task)])}
                {take}
            </div>
        </div>
    }
    .into_any()
}
