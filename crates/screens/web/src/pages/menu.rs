// SPDX-License-Identifier: MIT

use std::rc::Rc;

use leptos::prelude::*;
use seabattle_protocol::{Level, MAX_NAME_CHARS, PerSeat, Seat};
use seabattle_rules::{Preset, Rules};
use seabattle_session::{GameId, GameList, Opponent, Start};
use seabattle_text::Message;

use crate::browser;
use crate::browser::storage::STORAGE;
use crate::state::route::{self, Route};
use crate::state::settings::{self, Settings};
use crate::widgets::{
    Button, Choice, Words, art, choices, drop_down, field, group, hand, heading, live, paragraph, switch,
    toggle, when,
};
use crate::words::{say, text, words};

pub(super) fn start(opponent: fn(&Settings) -> Opponent) {
    let settings = settings::current();
    let players = PerSeat::from_fn(|seat| settings.name(seat));
    route::play(Start::New { name: None, rules: settings.rules, opponent: opponent(&settings), players });
}

pub(super) fn page() -> AnyView {
    let link = |label, picture, route: Route| {
        Button::new("tile quiet", label).art(picture).on_press(move || route::go(route.clone()))
    };
    let play = Button::new("primary play", say!("web-play-computer"))
        .art("menu-computer")
        .badge(hand(|| true))
        .on_press(|| start(|settings| Opponent::Computer(settings.level)));
    let two = Button::new("tile", say!("two-players")).art("menu-two").on_press(|| {
        start(|settings| if settings.table_mode { Opponent::SharedScreen } else { Opponent::HandOff })
    });
    let online = when(
        || settings::get().online,
        || {
            Button::new("tile", say!("web-play-online"))
                .art("menu-online")
                .on_press(|| route::go(Route::Online))
        },
    );
    let more = vec![
        link(say!("web-how-to-play"), "menu-help", Route::Help),
        link(say!("statistics"), "menu-stats", Route::Statistics),
        link(say!("settings"), "menu-settings", Route::Settings),
    ];
    let banner = group("banner", vec![art("hero"), heading("title", say!("title"))]);
    let main = vec![play, levels(), group("row", vec![two, online, continue_button()])];
    let setup = vec![group("row", more), group("card", vec![rule_chooser(), players()]), app_offer()];
    group("sheet", vec![group("menu", vec![banner, group("column", main), group("column", setup)])])
}

/// A server that has the Android package offers it to the phones that can install it.
fn app_offer() -> AnyView {
    let is_android = window().navigator().user_agent().is_ok_and(|agent| agent.contains("Android"));
    let link = || view! { <a class="button" href="seabattle.apk">{say!("web-android-app")}</a> };
    (is_android && browser::is_tagged("android-package")).then(link).into_any()
}

/// Goes straight to the latest game, unless there are online games to choose among.
fn continue_button() -> AnyView {
    let list = GameList::read(STORAGE, settings::current().online);
    let target = list.to_continue().map(|index| match &list.entries[index].id {
        id @ GameId::Local(_) => Route::Game(id.clone()),
        _ => Route::Games,
    });
    let is_possible = target.is_some();
    Button::new("tile", say!("continue"))
        .art("menu-continue")
        .enabled(move || is_possible)
        .on_press(move || target.clone().map_or((), route::go))
}

fn levels() -> AnyView {
    let option = |&level| Choice { label: words(level), picture: Some(art(&format!("level-{level}"))) };
    choices(
        "levels",
        say!("level"),
        Level::ALL.iter().map(option).collect(),
        live(|| Level::ALL.iter().position(|&level| level == settings::get().level)),
        Rc::new(|index| settings::change(|settings| settings.level = Level::ALL[index])),
    )
}

/// The presets and the player's own rules, with what the chosen set is like.
pub(super) fn rule_list() -> AnyView {
    switch(
        || settings::get().custom_rules,
        |custom| {
            let offered: Vec<Rules> = Preset::ALL.iter().map(|preset| preset.rules()).chain(custom).collect();
            let names: Vec<Words> = offered.iter().map(|&rules| words(rules)).collect();
            let listed = offered.clone();
            let chosen = live(move || listed.iter().position(|&rules| rules == settings::get().rules));
            let choose = move |index: usize| settings::change(|settings| settings.rules = offered[index]);
            drop_down(say!("rules"), names, chosen, Box::new(choose))
        },
    )
}

fn rule_chooser() -> AnyView {
    let about = live(|| text().say(Message::about_rules(&settings::get().rules)));
    group("rule-chooser", vec![rule_list(), paragraph("about", about)])
}

pub(super) fn name_field(seat: Seat, label: Words, placeholder: Words) -> AnyView {
    let edit = move |name| settings::change(|settings| settings.names[seat] = name);
    field(label, placeholder, settings::current().names[seat].clone(), MAX_NAME_CHARS, Box::new(edit))
}

/// What a child need not see: names, the table mode and the rules editor.
fn players() -> AnyView {
    let name = |seat: Seat| {
        name_field(seat, say!("web-name-of", number = seat.number()), say!("player", number = seat.number()))
    };
    let table_mode = toggle(
        say!("web-table-mode"),
        live(|| settings::get().table_mode),
        Box::new(|is_on| settings::change(|settings| settings.table_mode = is_on)),
    );
    let content = vec![
        group("row", Seat::BOTH.map(name).into()),
        table_mode,
        paragraph("about", say!("web-table-mode-about")),
        Button::new("quiet", say!("custom-rules")).icon("edit").on_press(|| route::go(Route::Rules)),
        Button::new("quiet", say!("web-saved-games")).icon("import").on_press(|| route::go(Route::Games)),
    ];
    view! { <details><summary>{say!("web-more-options")}</summary>{group("column", content)}</details> }
        .into_any()
}
