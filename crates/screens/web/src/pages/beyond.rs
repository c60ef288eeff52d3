// SPDX-License-Identifier: MIT
//! The page of each route. A game comes first, and those that lie between games are a part of their own.

use leptos::prelude::*;
use wasm_split_helpers::wasm_split;

use super::later::{self, Loaded};
use super::{
    by_link, coach, daily, game, games, help, menu, online, players, puzzles, rule_editor, rules, settings,
    statistics, voyage,
};
use crate::state::route::{self, Route};
use crate::widgets::nothing;

pub(crate) fn page(route: Route) -> AnyView {
    match route {
        Route::Menu => menu::page(),
        Route::Game(_) | Route::Review(_) => game::page(),
        Route::Puzzles(_) => later::page(|| Box::pin(puzzles::load_with_style())),
        _ => later::page(|| Box::pin(load())),
    }
}

#[wasm_split(pages, fallible)]
pub(crate) fn load() -> Loaded {
    Ok(|| match route::get() {
        Route::Help => help::page(),
        Route::Settings => settings::page(),
        Route::Rules => rules::page(),
        Route::CustomRules => rule_editor::page(),
        Route::Players => players::page(),
        Route::Games => games::page(),
        Route::Statistics => statistics::page(),
        Route::Drills => coach::drills(),
        Route::Online => online::page(),
        Route::Daily => daily::page(),
        Route::Voyage => voyage::page(),
        Route::ByLink => by_link::page(),
        Route::Menu | Route::Game(_) | Route::Review(_) | Route::Puzzles(_) => nothing(),
    })
}
