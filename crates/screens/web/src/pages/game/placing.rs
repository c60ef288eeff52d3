// SPDX-License-Identifier: MIT

use std::ops::Range;

use leptos::ev::KeyboardEvent;
use leptos::prelude::*;
use seabattle_play::{PlaceInput, Placing};
use seabattle_protocol::Seat;
use seabattle_rules::{Direction, Rules};
use seabattle_session::Action;
use seabattle_text::{Message, t};

use super::dragging::{self, place, with_placing};
use super::shown::{can, doing, fitted, name, prompt};
use crate::sea::{Role, SeaInput, hull, livery, sea};
use crate::state::{game, guard};
use crate::widgets::{Button, decoration, group, hand, heading, icon, live, memo, redraw, span, switch};
use crate::words::{say, text};

/// What the narrowest phone has room for.
const BERTHS_IN_A_ROW: usize = 6;

pub(super) fn screen(seat: Seat, rules: Rules) -> AnyView {
    let picture = memo(move || game::with(|session| session.picture(seat)).unwrap_or_default());
    let tool = |label, icon| Button::new("tool", label).icon(icon).silent();
    let turn_or_undo = match rules.is_drawn() {
        true => tool(say!("web-undo"), "back")
            .enabled(|| with_placing(Placing::can_undo))
            .on_press(|| place(PlaceInput::Undo)),
        false => tool(say!("web-rotate"), "rotate")
            .enabled(|| with_placing(Placing::held).is_some())
            .on_press(|| place(PlaceInput::Rotate)),
    };
    // A cleared sea has nothing more to clear, so the same button brings the ships back.
    guard::watch(|| Some(is_cleared().into()));
    let clear = Button::new(
        "tool",
        live(|| if is_cleared() { t!(text(), "web-undo") } else { t!(text(), "web-clear") }),
    )
    .picture(switch(is_cleared, |is_cleared| icon(if is_cleared { "back" } else { "clear" })))
    .silent()
    .on_press(|| place(if is_cleared() { PlaceInput::Undo } else { PlaceInput::Clear }));
    let tools = vec![
        turn_or_undo,
        clear,
        tool(say!("web-random"), "random")
            .badge(hand(|| !can(Action::Ready)))
            .on_press(|| place(PlaceInput::Random)),
        doing(
            Action::Ready,
            Button::new("primary ready", say!("web-ready")).icon("ready").badge(hand(|| can(Action::Ready))),
        ),
    ];
    let placer = game::read(|session| session.is_shared() && session.lineup().is_none())
        .then(|| span("placer", name(seat)));
    let is_crowded = rules.kinds().len() > BERTHS_IN_A_ROW;
    let key = |event: KeyboardEvent| {
        // The code, not the letter, so that the key is the same in a Russian layout.
        if event.code() == "KeyR" && !event.ctrl_key() && !event.meta_key() {
            place(PlaceInput::Rotate);
        }
    };
    view! {
        <div
            class="arena placing"
            class:crowded=is_crowded
            data-livery=move || livery(picture.read().livery)
            class:objecting=|| with_placing(Placing::objection).is_some()
            on:keydown=key
            on:pointerdown=dragging::press
            on:pointermove=dragging::travel
            on:touchmove=dragging::stop_fling
            on:pointerup=dragging::release
            on:pointercancel=|_| dragging::cancel()
        >
            {heading("unseen", say!("web-place-fleet"))}
            <p class="status" role="status">{placer}{fitted(prompt())}</p>
            {group("stage first", vec![sea(picture, Role::Played(say!("your-fleet"), touch))])}
            {if rules.is_drawn() { boat_count() } else { dock(rules) }}
            {group("actions", tools)}
        </div>
    }
    .into_any()
}

fn is_cleared() -> bool {
    with_placing(|placing| {
        placing.can_undo() && !placing.draft().rules().is_drawn() && placing.draft().ships().next().is_none()
    })
}

fn touch(input: SeaInput) {
    match input {
        SeaInput::Tap(..) if dragging::has_just_ended() => {}
        SeaInput::Tap(cell, _) | SeaInput::Key(cell) => place(PlaceInput::Tap(cell)),
        SeaInput::Move(cell) => place(PlaceInput::Point(cell)),
    }
}

/// A button for each kind of ship, with how many are still to be placed.
fn dock(rules: Rules) -> AnyView {
    let berth = |Range::<usize> { start: first, end }| {
        let length = rules.lengths()[first];
        let waiting = move || {
            with_placing(|placing| {
                (first..end).filter(|&slot| placing.draft().slots()[slot].is_none()).collect::<Vec<_>>()
            })
        };
        let left = memo(move || waiting().len());
        let is_held = move || with_placing(Placing::held).is_some_and(|slot| (first..end).contains(&slot));
        let is_down = move || is_held() && with_placing(Placing::direction) == Some(Direction::Down);
        let select = move || place(PlaceInput::Select(untrack(waiting).first().copied().unwrap_or(first)));
        let button = Button::new(
            "berth",
            say!("web-berth", ship = Message::ship(&rules, first), count = length, left = left.get()),
        )
        .picture(hull(&rules, first, length, ""))
        .badge(
            view! { <span class="count" aria-hidden="true">{live(move || left.get().to_string())}</span> }
                .into_any(),
        )
        .badge(redraw(move || {
            decoration(if is_down() { "way icon icon-next".into() } else { String::new() })
        }))
        .pressed(is_held)
        .silent()
        .on_press(move || {
            if !untrack(is_held) {
                select();
            }
        });
        let grab = move |_| {
            select();
            dragging::start_from_dock();
        };
        view! { <div class="kind" class:done=move || left.get() == 0 style=("--length", length.to_string()) on:pointerdown=grab>{button}</div> }.into_any()
    };
    view! { <div class="dock" role="group" aria-label=say!("setting-fleet")>{rules.kinds().into_iter().map(berth).collect_view()}</div> }.into_any()
}

/// How many of the five boats are drawn, as pictures and as a number.
fn boat_count() -> AnyView {
    let drawn =
        memo(|| with_placing(|placing| (placing.draft().ships().count(), placing.draft().slots().len())));
    let boats = redraw(move || {
        let (drawn, all) = drawn.get();
        group(
            "boats",
            (0..all)
                .map(|boat| {
                    decoration(format!("art art-ship-boat-1 {}", if boat < drawn { "" } else { "faint" }))
                })
                .collect(),
        )
    });
    group("dock", vec![boats, span("", say!("web-boats-drawn", drawn = drawn.get().0, all = drawn.get().1))])
}
