// SPDX-License-Identifier: MIT

use std::rc::Rc;

use leptos::prelude::*;
use seabattle_play::Speed;
use seabattle_text::Lang;

use super::transfer;
use crate::state::family;
use crate::state::route::{self, Route};
use crate::state::settings::{self, Theme};
use crate::widgets::{Button, Choice, choices, decoration, drop_down, group, live, paragraph, sheet, toggle};
use crate::words::{say, text, words};

pub(super) fn page() -> AnyView {
    let online = toggle(
        say!("allow-online"),
        live(|| settings::get().online),
        Box::new(|is_on| settings::change(|settings| settings.online = is_on)),
    );
    let hand = toggle(
        say!("web-show-hand"),
        live(|| !family::chosen().taught),
        Box::new(|is_on| family::edit(family::chosen().id, &|player| player.taught = !is_on)),
    );
    let letters = toggle(
        say!("column-letters"),
        live(|| settings::get().column_letters),
        Box::new(|is_on| settings::change(|settings| settings.column_letters = is_on)),
    );
    let saved_games =
        Button::new("", say!("web-saved-games")).art("menu-continue").on_press(|| route::go(Route::Games));
    let content = vec![
        group("card", vec![themes()]),
        group("card", vec![languages(), paragraph("about", say!("web-language-about"))]),
        group("card", vec![speeds(), paragraph("about", say!("web-speed-about"))]),
        group("card", vec![letters, hand, online, paragraph("about", say!("web-allow-online-about"))]),
        saved_games,
        transfer::card(),
    ];
    sheet(say!("settings"), content)
}

fn languages() -> AnyView {
    drop_down(
        say!("language"),
        Lang::ALL.iter().map(|&lang| words(lang.name())).collect(),
        live(|| Lang::ALL.iter().position(|&lang| lang == settings::get().languages.chosen)),
        Box::new(|index| settings::choose_language(Lang::ALL[index])),
    )
}

fn themes() -> AnyView {
    let option = |theme: Theme| {
        let sample = decoration(format!("sample {}", theme.name()));
        Choice {
            label: live(move || text().get(&format!("web-theme-{}", theme.name()))),
            picture: Some(sample),
        }
    };
    choices(
        "themes",
        say!("web-theme"),
        Theme::ALL.map(option).into(),
        live(|| Some(settings::get().theme as usize)),
        Rc::new(|index| settings::change(|settings| settings.theme = Theme::ALL[index])),
    )
}

fn speeds() -> AnyView {
    let option = |speed: Speed| Choice::plain(live(move || text().get(&format!("speed-{}", speed.name()))));
    choices(
        "speeds",
        say!("speed"),
        Speed::ALL.map(option).into(),
        live(|| Some(settings::get().speed as usize)),
        Rc::new(|index| settings::change(|settings| settings.speed = Speed::ALL[index])),
    )
}
