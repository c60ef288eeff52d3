// SPDX-License-Identifier: MIT
//! The solitaire puzzle. All that only these files reach is a part of its own, which is fetched when it is first wanted.

mod choice;
mod grid;
mod kind;
mod opening;
mod paper;
mod play;
mod print;

use leptos::prelude::*;
use seabattle_session::Device;
use seabattle_session::puzzles::Order;

use wasm_split_helpers::wasm_split;

use super::later::Loaded;
use crate::browser::storage::STORAGE;
use crate::browser::{Browser, parts};
use crate::state::route::{self, PuzzleRoute, Route};
use crate::widgets::nothing;

pub(super) async fn load_with_style() -> Loaded {
    let (style, code) = (parts::style("puzzles"), load().await);
    style.await.and(code)
}

#[wasm_split(puzzles, fallible)]
fn load() -> Loaded {
    Ok(page)
}

fn page() -> AnyView {
    let Route::Puzzles(route) = route::get() else { return nothing() };
    match route {
        PuzzleRoute::Choice => choice::page(),
        PuzzleRoute::First => opening::page(Order::First),
        PuzzleRoute::New => opening::page(STORAGE.puzzles().order(&Browser)),
        PuzzleRoute::Daily => opening::page(Order::Daily(Browser.today())),
        PuzzleRoute::Play(link) => opening::page(Order::Link(link)),
        PuzzleRoute::Paper => paper::page(false),
        PuzzleRoute::PaperDuel => paper::page(true),
    }
}
