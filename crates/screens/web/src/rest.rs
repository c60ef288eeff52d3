// SPDX-License-Identifier: MIT
//! The menu's way to the rest of the game, which is a part of its own.
//!
//! Whatever the menu names directly must be fetched before it can be drawn, so it names only [`Rest`].

use std::cell::Cell;

use leptos::prelude::*;
use seabattle_session::Start;
use wasm_bindgen::prelude::wasm_bindgen;
use wasm_split_helpers::wasm_split;

use crate::browser::parts::{self, NotLoaded};
use crate::browser::{audio, touch, worker};
use crate::pages;
use crate::state::route::{self, Route};
use crate::state::{Shared, errands, game, notice};

pub(crate) struct Rest {
    start: fn(),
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

type Wish = Box<dyn FnOnce(&Rest)>;

static REST: Shared<Option<&'static Rest>> = Shared::new(ArcRwSignal::default);
static IS_AWAITED: Shared<bool> = Shared::new(ArcRwSignal::default);

thread_local! {
    /// What the last tap asked for, if it came too soon.
    static WISH: Cell<Option<Wish>> = const { Cell::new(None) };
}

#[wasm_split(game, fallible)]
pub(crate) fn load() -> Result<&'static Rest, NotLoaded> {
    Ok(&Rest {
        start: || {
            worker::start();
            audio::start();
            touch::hasten_taps_on(".battle .cells:not([aria-readonly]) .cell, .fire");
            errands::start();
            game::start();
            route::start();
            // Fetched unasked, so that a network that drops later takes no page away.
            parts::spawn(async { _ = pages::beyond::load().await });
        },
        page: pages::beyond::page,
        tools: pages::game::tools,
        is_my_move: || game::read(seabattle_session::Session::is_awaited),
        to_continue: pages::games::to_continue,
        go: route::push_page,
        go_instead: route::replace,
        play: route::play,
        enter_daily_sea: pages::daily::enter,
    })
}

pub(crate) fn install(rest: &'static Rest) {
    if REST.get_untracked().is_none() {
        REST.set(Some(rest));
        (rest.start)();
    }
}

/// The page's script calls this once the menu is up. A failure is told only to a player who waits.
#[wasm_bindgen]
pub fn fetch_rest() {
    parts::spawn(async {
        let loaded = load().await.inspect(|rest| install(rest));
        IS_AWAITED.set(false);
        match (WISH.take(), loaded) {
            (Some(wish), Ok(rest)) => wish(rest),
            (Some(_), Err(cause)) => notice::show(cause.into()),
            (None, _) => {}
        }
    });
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
            fetch_rest();
        }
    }
}
