// SPDX-License-Identifier: MIT
//! The menu's way to the rest of the game, which is a part of its own.
//!
//! Whatever the menu names directly must be fetched before it can be drawn, so it names only [`Rest`].

use std::cell::Cell;
use std::pin::Pin;

use leptos::prelude::*;
use seabattle_session::Start;
use wasm_bindgen::prelude::wasm_bindgen;

use super::destination::Route;
use super::{Shared, notice};
use crate::browser::parts::{self, NotLoaded};

pub(crate) struct Rest {
    pub(crate) start: fn(),
    pub(crate) page: fn(Route) -> AnyView,
    /// The buttons that a game adds to the bar.
    pub(crate) tools: fn() -> AnyView,
    pub(crate) is_my_move: fn() -> bool,
    pub(crate) to_continue: fn() -> Option<Route>,
    pub(crate) go: fn(Route),
    pub(crate) go_instead: fn(Route),
    pub(crate) play: fn(Start),
    pub(crate) enter_daily_sea: fn(),
}

type Load = fn() -> Pin<Box<dyn Future<Output = Result<&'static Rest, NotLoaded>>>>;
type Wish = Box<dyn FnOnce(&Rest)>;

static REST: Shared<Option<&'static Rest>> = Shared::new(ArcRwSignal::default);
static IS_AWAITED: Shared<bool> = Shared::new(ArcRwSignal::default);

thread_local! {
    static LOAD: Cell<Option<Load>> = const { Cell::new(None) };
    /// What the last tap asked for, if it came too soon.
    static WISH: Cell<Option<Wish>> = const { Cell::new(None) };
}

pub(crate) fn start(load: Load) {
    LOAD.set(Some(load));
}

pub(crate) fn install(rest: &'static Rest) {
    if REST.get_untracked().is_none() {
        REST.set(Some(rest));
        (rest.start)();
    }
}

/// The page's script calls this once the menu is up. A failure is told only to a player who waits.
#[wasm_bindgen]
pub async fn fetch_rest() {
    let Some(load) = LOAD.get() else { return };
    let loaded = load().await.inspect(|rest| install(rest));
    IS_AWAITED.set(false);
    match (WISH.take(), loaded) {
        (Some(wish), Ok(rest)) => wish(rest),
        (Some(_), Err(cause)) => notice::show(cause.into()),
        (None, _) => {}
    }
}

pub(crate) fn get() -> Option<&'static Rest> {
    REST.get()
}

pub(crate) fn is_awaited() -> bool {
    IS_AWAITED.get()
}

/// Does something now, or as soon as the rest has come.
pub(crate) fn then(wish: impl FnOnce(&Rest) + 'static) {
    match REST.get_untracked() {
        Some(rest) => wish(rest),
        None => {
            WISH.set(Some(Box::new(wish)));
            IS_AWAITED.set(true);
            parts::spawn(fetch_rest());
        }
    }
}
