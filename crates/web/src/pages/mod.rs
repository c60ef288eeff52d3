// SPDX-License-Identifier: MIT
//! The screens, and the frame round all of them.

mod game;
mod games;
mod help;
mod menu;
mod online;
mod review;
mod rules;
mod settings;
mod statistics;

use leptos::prelude::*;
use seabattle_text::t;

use crate::browser;
use crate::state::notice::{self, Notice};
use crate::state::route::{self, Route};
use crate::state::{game as current_game, settings as preferences};
use crate::widgets::{Button, Words, group, heading, icon, live, memo, redraw, span, switch, when};
use crate::words::{say, text};

pub(crate) fn frame() -> AnyView {
    // While a shot plays out, whose turn is next would tell its result.
    let is_my_move = memo(|| {
        current_game::with(|game| Some(game.remote()?.is_my_move() && game.play()?.beat().is_none()))
            == Some(true)
    });
    Effect::new(move || document().set_title(&title(is_my_move.get())));
    view! {
        <header class="bar">{bar()}</header>
        <main class="art-backdrop">{switch(route::get, page)}</main>
    }
    .into_any()
}

fn title(is_my_move: bool) -> String {
    if is_my_move { t!(text(), "web-title-your-turn") } else { t!(text(), "title") }
}

fn page(route: Route) -> AnyView {
    focus_new_screen();
    match route {
        Route::Menu => menu::page(),
        Route::Help => help::page(),
        Route::Settings => settings::page(),
        Route::Rules => rules::page(),
        Route::Games => games::page(),
        Route::Statistics => statistics::page(),
        Route::Online => online::page(),
        Route::Game(_) => game::page(),
        Route::Review(_) => review::page(),
    }
}

/// The button that led here is gone, so the focus moves to where the next action is, or else to the top.
fn focus_new_screen() {
    request_animation_frame(|| {
        let _ = browser::focus("main .first [tabindex='0'], main button.first") || browser::focus("main h1");
    });
}

/// A page that scrolls, with a heading. It can take the focus, so that keys can scroll it.
fn sheet(title: Words, content: Vec<AnyView>) -> AnyView {
    let column = group("column", [heading("", title)].into_iter().chain(content).collect());
    view! { <section class="sheet" tabindex="0" aria-label=title>{column}</section> }.into_any()
}

fn bar() -> Vec<AnyView> {
    let is_muted = || preferences::get().muted;
    let back = || Button::new("round", say!("web-back")).icon("back").on_press(route::back);
    let mute = Button::new("round", say!("web-mute"))
        .picture(redraw(move || icon(if is_muted() { "muted" } else { "sound" })))
        .pressed(is_muted)
        .silent()
        .on_press(|| preferences::change(|settings| settings.muted ^= true));
    // Latin letters, so that a player who cannot read the language on show can still leave it.
    let language = Button::new("language", live(|| preferences::lang().other().code().to_ascii_uppercase()))
        .on_press(|| preferences::change(|settings| settings.lang = settings.lang.other()));
    vec![
        group("tools", vec![when(|| route::get() != Route::Menu, back), game::tools()]),
        group("corner", vec![mute, language]),
        view! { <div class="notices" role="alert">{when(|| notice::get().is_some(), notice_card)}</div> }
            .into_any(),
    ]
}

fn notice_card() -> AnyView {
    let words = live(|| {
        let text = text();
        match notice::get() {
            None => String::new(),
            Some(Notice::CannotSave) => t!(text, "web-cannot-save"),
            Some(Notice::DamagedSettings) => t!(text, "web-damaged-settings"),
            Some(Notice::CannotOpen(error)) => t!(text, "web-cannot-open", cause = text.record_error(&error)),
            Some(Notice::ChangedElsewhere) => t!(text, "web-changed-elsewhere"),
            Some(Notice::BadLink(error)) => text.link_error(error),
            Some(Notice::InsecureServer) => t!(text, "web-insecure-server"),
            Some(Notice::OnlineIsOff) => t!(text, "web-online-is-off"),
            Some(Notice::Copied) => t!(text, "web-copied"),
        }
    });
    let close = Button::new("round", say!("web-close")).icon("close").on_press(notice::dismiss);
    group("notice", vec![span("", words), close])
}
