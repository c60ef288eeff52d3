// SPDX-License-Identifier: MIT
//! Holds the page's one [`Guard`] between the player and whatever has just appeared.

use std::cell::{Cell, RefCell};
use std::time::Duration;

use leptos::prelude::*;
use seabattle_play::{Care, Guard, Press};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent, MouseEvent};

use super::Shared;
use crate::browser::{intercept, now};

/// How far apart a small finger's taps at one place may fall.
pub(crate) const REACH_PIXELS: i32 = 40;

static IS_UP: Shared<bool> = Shared::new(ArcRwSignal::default);

thread_local! {
    static GUARD: RefCell<Guard> = const { RefCell::new(Guard::new(REACH_PIXELS)) };
    static TIMER: Cell<Option<TimeoutHandle>> = const { Cell::new(None) };
    /// The press in progress was refused, so the click that it leads to must be too.
    static IS_IGNORED: Cell<bool> = const { Cell::new(false) };
}

pub(crate) fn is_up() -> bool {
    IS_UP.get()
}

pub(crate) fn raise(care: Care) {
    GUARD.with_borrow_mut(|guard| guard.raise(care, now()));
    announce();
}

/// Guards a control whose meaning changes with `meaning`.
pub(crate) fn watch(meaning: fn() -> Option<u8>) {
    Effect::new(move |before: Option<Option<u8>>| {
        let meaning = meaning();
        if meaning.is_some() && before.flatten().is_some_and(|before| Some(before) != meaning) {
            raise(Care::Repeats);
        }
        meaning.or(before.flatten())
    });
}

/// Where the page was last tapped or clicked, unless a key has been pressed since.
pub(crate) fn last_spot() -> Option<(i32, i32)> {
    if let Some(Press::Spot(x, y)) = GUARD.with_borrow(Guard::last) { Some((x, y)) } else { None }
}

fn announce() {
    let wait = GUARD.with_borrow(|guard| guard.wait(now()));
    let timer = (wait > 0).then(|| set_timeout_with_handle(announce, Duration::from_millis(wait)).ok());
    TIMER.replace(timer.flatten()).inspect(TimeoutHandle::clear);
    if IS_UP.get_untracked() != (wait > 0) {
        IS_UP.set(wait > 0);
    }
}

pub(crate) fn start() {
    intercept("pointerdown", |event| {
        let mouse: &MouseEvent = event.unchecked_ref();
        judge(&event, Press::Spot(mouse.client_x(), mouse.client_y()), false);
    });
    intercept("keydown", |event| {
        let key: &KeyboardEvent = event.unchecked_ref();
        match key.key().as_str() {
            "Enter" | " " if !is_within(&event, "[type=text]") => {
                judge(&event, Press::Key('\n'), key.repeat())
            }
            // Going to a control is a deliberate act.
            "Tab" | "ArrowUp" | "ArrowDown" | "ArrowLeft" | "ArrowRight" => {
                GUARD.set(Guard::new(REACH_PIXELS));
                announce();
            }
            _ => {}
        }
    });
    intercept("mousedown", |event| stop_if(IS_IGNORED.get(), &event));
    for last in ["click", "keyup", "pointercancel"] {
        intercept(last, |event| stop_if(IS_IGNORED.take(), &event));
    }
}

fn judge(event: &Event, press: Press, is_held: bool) {
    let is_admitted = GUARD.with_borrow_mut(|guard| guard.admits(press, now()));
    IS_IGNORED.set(is_held || !(is_admitted || is_within(event, ".free")));
    stop_if(IS_IGNORED.get(), event);
    announce();
}

fn is_within(event: &Event, selector: &str) -> bool {
    event.target().and_then(|target| target.dyn_into::<Element>().ok()?.closest(selector).ok()?).is_some()
}

fn stop_if(is_ignored: bool, event: &Event) {
    if is_ignored {
        event.prevent_default();
        event.stop_immediate_propagation();
    }
}
