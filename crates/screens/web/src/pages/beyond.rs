// SPDX-License-Identifier: MIT
//! The page of each route. All but the menu come with the rest of the game.

use leptos::prelude::*;

use super::{
    by_link, coach, daily, game, games, help, later, menu, online, players, puzzles, rule_editor, rules,
    settings, statistics, voyage,
};
use crate::state::route::Route;

pub(crate) fn page(route: Route) -> AnyView {
    match route {
        Route::Menu => menu::page(),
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
        Route::Puzzles(_) => later::page("puzzles", || Box::pin(puzzles::load())),
        Route::Game(_) | Route::Review(_) => game::page(),
    }
}
