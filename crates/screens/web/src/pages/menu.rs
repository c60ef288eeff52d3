// SPDX-License-Identifier: MIT

use leptos::prelude::*;
use seabattle_rules::Rules;
use seabattle_session::{Family, Opponent, Profile, Shelf, Start};

use super::{players, rules};
use crate::browser;
use crate::browser::storage::STORAGE;
use crate::state::route::{self, PuzzleRoute, Route};
use crate::state::{family, rest, settings};
use crate::widgets::{Button, art, group, hand, heading, memo, nothing, switch, when};
use crate::words::say;

/// Under the chosen player's rules.
pub(super) fn start(opponent: fn(&Family) -> Opponent) {
    play(family::chosen().rules, opponent(&family::get()));
}

fn play(rules: Rules, opponent: Opponent) {
    rest::then(move |rest| (rest.play)(Start::New { name: None, rules, opponent }));
}

/// What a child need not see stands in the bar.
pub(super) fn tools() -> AnyView {
    let tool = |label, icon, route: Route| {
        Button::new("round quiet", label).icon(icon).on_press(move || route::go(route.clone()))
    };
    vec![
        tool(say!("settings"), "settings", Route::Settings),
        tool(say!("statistics"), "statistics", Route::Statistics),
    ]
    .into_any()
}

pub(super) fn page() -> AnyView {
    let tile = |label, art| Button::new("tile", label).art(art);
    let two = tile(say!("two-players"), "menu-two").on_press(|| start(Family::two_people));
    let afar = move || {
        let online = tile(say!("web-play-online"), "menu-online").on_press(|| route::go(Route::Online));
        vec![online, tile(say!("by-link"), "menu-link").on_press(|| route::go(Route::ByLink))].into_any()
    };
    let alone = vec![
        tile(say!("voyage"), "island").on_press(|| route::go(Route::Voyage)),
        tile(say!("daily-sea"), "menu-daily").on_press(|| rest::then(|rest| (rest.enter_daily_sea)())),
        tile(say!("puzzles"), "menu-puzzles").on_press(|| route::go(Route::Puzzles(PuzzleRoute::Choice))),
    ];
    let banner = group("banner", vec![art("hero"), heading("title", say!("title"))]);
    let ways = vec![
        players::row(),
        switch(|| family::chosen().is_offered_first_game(), against_computer),
        group("row resume", vec![rules::button(true, || {}), continue_button()]),
        group("row", vec![two, when(|| settings::get().online, afar)]),
        app_offer(),
    ];
    group("sheet", vec![group("menu", vec![banner, group("column", ways), group("row alone", alone)])])
}

fn against_computer(has_first_game: bool) -> AnyView {
    let (preset, level) = Profile::FIRST_GAME;
    let first = || {
        Button::new("primary play", say!("web-first-game"))
            .picture(group("pair", vec![rules::picture(&preset.rules()), art(&format!("level-{level}"))]))
            .badge(hand(|| true))
            .on_press(move || play(preset.rules(), Opponent::Computer(level)))
    };
    let full = Button::new("primary play", say!("web-play-computer"))
        .art("menu-computer")
        .badge(hand(move || !has_first_game))
        .on_press(|| start(Family::computer));
    group("row duels", vec![if has_first_game { first() } else { nothing() }, full])
}

/// A server that has the Android package offers it to the phones that can install it.
fn app_offer() -> AnyView {
    let is_android = window().navigator().user_agent().is_ok_and(|agent| agent.contains("Android"));
    let link = || view! { <a class="button" href="seabattle.apk">{say!("web-android-app")}</a> };
    (is_android && browser::is_tagged("android-package")).then(link).into_any()
}

fn continue_button() -> AnyView {
    // Until the rest has come and can read them, any saved game is taken for one to continue.
    let has_any = || {
        [Shelf::Games, Shelf::Tickets]
            .iter()
            .any(|&shelf| STORAGE.names(shelf).is_ok_and(|names| !names.is_empty()))
    };
    let is_possible = memo(move || rest::get().map_or_else(has_any, |rest| (rest.to_continue)().is_some()));
    Button::new("tile", say!("continue"))
        .art("menu-continue")
        .enabled(move || is_possible.get())
        .on_press(|| rest::then(|rest| (rest.to_continue)().into_iter().for_each(rest.go)))
}
