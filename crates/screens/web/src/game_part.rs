// SPDX-License-Identifier: MIT
//! The part that comes after the menu: all that a game needs.

use wasm_split_helpers::wasm_split;

use crate::browser::parts::{self, NotLoaded};
use crate::browser::{audio, touch, worker};
use crate::pages;
use crate::state::rest::Rest;
use crate::state::{errands, game, route};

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
