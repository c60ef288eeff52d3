// SPDX-License-Identifier: MIT
//! The screens, and the frame round all of them.

pub(crate) mod beyond;
mod by_link;
mod coach;
pub(crate) mod daily;
mod friend;
pub(crate) mod game;
pub(crate) mod games;
mod head_start;
mod help;
mod later;
mod menu;
mod online;
mod players;
mod puzzles;
mod rule_editor;
mod rules;
mod settings;
mod statistics;
mod transfer;
mod voyage;

use leptos::prelude::*;
use seabattle_play::Care;
use seabattle_text::t;

use crate::browser::focus_new_screen;

use crate::state::route::{self, Route};
use crate::state::{guard, notice, rest, settings as preferences};
use crate::widgets::{Button, group, icon, live, memo, nothing, redraw, span, switch, waves, when};
use crate::words::{say, text};

pub(crate) fn frame() -> AnyView {
    let is_my_move = memo(|| rest::get().is_some_and(|rest| (rest.is_my_move)()));
    Effect::new(move || document().set_title(&title(is_my_move.get())));
    view! {
        <header class="bar">{bar()}</header>
        <main class="art-backdrop" aria-disabled=|| guard::is_up().then_some("true")>{switch(route::get, page)}</main>
        {when(rest::is_awaited, waves)}
        <div class="notices" role="alert">{when(|| notice::get().is_some(), notice_card)}</div>
    }
    .into_any()
}

fn title(is_my_move: bool) -> String {
    if is_my_move { t!(text(), "web-title-your-turn") } else { t!(text(), "title") }
}

fn page(route: Route) -> AnyView {
    guard::raise(Care::Repeats);
    focus_new_screen();
    rest::get().map_or_else(menu::page, |rest| (rest.page)(route))
}

fn bar() -> Vec<AnyView> {
    let is_muted = || preferences::get().muted;
    let back = || Button::new("round free", say!("web-back")).icon("back").on_press(route::back);
    let ways =
        switch(|| route::get() == Route::Menu, move |is_menu| if is_menu { menu::tools() } else { back() });
    let mute = Button::new("round free", say!("web-mute"))
        .picture(redraw(move || icon(if is_muted() { "muted" } else { "sound" })))
        .pressed(is_muted)
        .silent()
        .on_press(|| preferences::change(|settings| settings.muted ^= true));
    // Latin letters, so that a player who cannot read the language on show can still leave it.
    let other = || preferences::get().languages.other;
    let language = Button::new("language free", live(move || other().code().to_ascii_uppercase()))
        .on_press(move || preferences::choose_language(other()));
    let game_tools =
        switch(|| rest::get().is_some(), |_| rest::get().map_or_else(nothing, |rest| (rest.tools)()));
    vec![group("tools", vec![ways, game_tools]), group("corner", vec![mute, language])]
}

fn notice_card() -> AnyView {
    let words = live(|| text().say(notice::get().unwrap_or_default()));
    let close = Button::new("round free", say!("web-close")).icon("close").on_press(|| {
        notice::dismiss();
        guard::raise(Care::Repeats);
    });
    group("notice", vec![span("", words), close])
}
