// SPDX-License-Identifier: MIT
//! The browser game.
//!
//! One WebAssembly module serves as the page ([`start`]) and as its worker ([`work`]). `state` holds what
//! the game knows, `browser` is every call to the browser, and `pages`, `sea` and `widgets` draw. Only the menu comes
//! first, and `state::rest` is its one way to everything else.

#![cfg(target_arch = "wasm32")]

mod browser;
mod game_part;
mod pages;
mod sea;
mod state;
mod widgets;
mod words;

use wasm_bindgen::prelude::*;

use crate::browser::parts;
pub use crate::browser::worker::work;
pub use crate::state::rest::fetch_rest;
use crate::state::{family, guard, rest, route, settings};

/// Draws the first screen, once what it needs has come.
#[wasm_bindgen]
pub async fn start(app_folder: String) -> Result<(), JsError> {
    std::panic::set_hook(Box::new(|panic| leptos::logging::error!("{panic}")));
    parts::set_folder(app_folder);
    let looks = settings::start();
    let rest = if route::starts_at_menu() { None } else { Some(game_part::load().await?) };
    looks.await?;

    leptos::mount::mount_to_body(move || {
        family::start();
        guard::start();
        rest::start(|| Box::pin(game_part::load()));
        rest.into_iter().for_each(rest::install);
        pages::frame()
    });
    Ok(())
}
