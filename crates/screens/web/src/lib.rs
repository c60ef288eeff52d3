// SPDX-License-Identifier: MIT
//! The browser game.
//!
//! One WebAssembly module serves as the page ([`start`]) and as its worker ([`work`]). `state` holds what
//! the game knows, `browser` is every call to the browser, and `pages`, `sea` and `widgets` draw.

#![cfg(target_arch = "wasm32")]

mod browser;
mod pages;
mod sea;
mod state;
mod widgets;
mod words;

use wasm_bindgen::prelude::*;

pub use browser::worker::work;

#[wasm_bindgen]
pub fn start(app_folder: &str) {
    std::panic::set_hook(Box::new(|panic| leptos::logging::error!("{panic}")));
    browser::worker::start(app_folder);
    browser::audio::start();
    browser::touch::hasten_taps_on(".battle .cells:not([aria-readonly]) .cell, .fire");
    leptos::mount::mount_to_body(|| {
        state::settings::start();
        state::family::start();
        state::guard::start();
        state::errands::start();
        state::game::start();
        state::route::start();
        pages::frame()
    });
}
