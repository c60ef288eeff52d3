// SPDX-License-Identifier: MIT

use std::rc::Rc;

use leptos::prelude::*;
use seabattle_flow::Speed;

use super::sheet;
use crate::state::route::{self, Route};
use crate::state::settings::{self, Theme};
use crate::widgets::{Button, Choice, choices, decoration, group, live, paragraph, toggle};
use crate::words::{say, text};

pub(super) fn page() -> AnyView {
    let online = toggle(
        say!("web-allow-online"),
        live(|| settings::get().online),
        Box::new(|is_on| settings::change(|settings| settings.online = is_on)),
    );
    let hand = toggle(
        say!("web-show-hand"),
        live(|| !settings::get().taught),
        Box::new(|is_on| settings::change(|settings| settings.taught = !is_on)),
    );
    let saved_games =
        Button::new("", say!("web-saved-games")).icon("import").on_press(|| route::go(Route::Games));
    let content = vec![
        group("card", vec![themes()]),
        group("card", vec![speeds(), paragraph("about", say!("web-speed-about"))]),
        group("card", vec![hand, online, paragraph("about", say!("web-allow-online-about"))]),
        saved_games,
    ];
    sheet(say!("web-settings"), content)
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
    let option =
        |speed: Speed| Choice::plain(live(move || text().get(&format!("web-speed-{}", speed.name()))));
    choices(
        "speeds",
        say!("web-speed"),
        Speed::ALL.map(option).into(),
        live(|| Some(settings::get().speed as usize)),
        Rc::new(|index| settings::change(|settings| settings.speed = Speed::ALL[index])),
    )
}
