// SPDX-License-Identifier: MIT
//! Passing the device. Nothing here reads either sea.
//!
//! Steady input must not take over at any pace. So the focus goes to the heading, and the button moves away if it
//! would lie under the last tap.

use leptos::prelude::*;
use seabattle_protocol::Seat;
use seabattle_session::Action;

use super::shown::{doing, name, portrait, prompt};
use crate::state::guard::{self, REACH_PIXELS};
use crate::widgets::{Button, art, group, hand, paragraph};
use crate::words::{say, words};

pub(super) fn screen(seat: Seat) -> AnyView {
    let take = Button::new("primary", say!("web-take-over")).icon("eye").badge(hand(|| true)).silent();
    let is_aside = RwSignal::new(false);
    request_animation_frame(move || _ = is_aside.try_set(is_under_finger()));
    view! {
        <div class=format!("hand-off seat-{}", seat.number()) class:aside=move || is_aside.get()>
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

fn is_under_finger() -> bool {
    let button = document().query_selector(".hand-off button").ok().flatten();
    button.zip(guard::last_spot()).is_some_and(|(button, (x, y))| {
        let (area, reach) = (button.get_bounding_client_rect(), f64::from(REACH_PIXELS / 2));
        (area.left() - reach..area.right() + reach).contains(&x.into())
            && (area.top() - reach..area.bottom() + reach).contains(&y.into())
    })
}
