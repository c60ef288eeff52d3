// SPDX-License-Identifier: MIT
//! The chosen player's level and rules, as picture cards.

use std::rc::Rc;

use leptos::prelude::*;
use seabattle_protocol::Level;
use seabattle_rules::{Preset, Rules};
use seabattle_session::Face;
use seabattle_text::Message;

use crate::browser::focus_new_screen;
use crate::state::family;
use crate::state::route::{self, Route};
use crate::state::settings::{self, Theme};
use crate::widgets::{
    Button, Choice, art, choices, confirm, decoration, face, group, icon, live, nothing, pictured_toggle,
    radio, radio_group, redraw, sheet, span, switch, when,
};
use crate::words::{say, text, words};

pub(super) fn picture(rules: &Rules) -> AnyView {
    art(&format!("rules-{}", rules.preset().map_or("custom", Preset::name)))
}

/// Shows what is chosen, and leads to the page.
pub(super) fn button(with_level: bool, before_leaving: impl Fn() + 'static) -> AnyView {
    let chosen = live(move || {
        let player = family::chosen();
        let parts = [Some(Message::rules_title(&player.rules)), with_level.then(|| player.level.into())];
        text().say(Message::Joined(" · ", parts.into_iter().flatten().collect()))
    });
    let level = || redraw(|| face(Face::Computer(family::chosen().level)));
    Button::new("quiet chosen-rules", say!("rules"))
        .picture(redraw(|| picture(&family::chosen().rules)))
        .detail(chosen)
        .badge(if with_level { level() } else { nothing() })
        .badge(icon("next"))
        .on_press(move || {
            before_leaving();
            route::go(Route::Rules);
        })
}

pub(super) fn levels(chosen: Signal<Option<Level>>, choose: fn(Level)) -> AnyView {
    let option = |level| Choice { label: words(level), picture: Some(face(Face::Computer(level))) };
    choices(
        "levels",
        say!("level"),
        Level::ALL.iter().copied().map(option).collect(),
        live(move || chosen.get().map(|level| level as usize)),
        Rc::new(move |index| choose(Level::ALL[index])),
    )
}

pub(super) fn page() -> AnyView {
    let levels = levels(live(|| Some(family::chosen().level)), |level| {
        family::edit(family::chosen().id, &|player| player.level = level);
    });
    let cards = switch(
        || family::get().custom_rules().to_vec(),
        |custom| {
            let offered = Preset::OFFERED.iter().map(|preset| preset.rules()).chain(custom);
            radio_group("cards", say!("rules"), offered.map(card).collect())
        },
    );
    let go = |label, icon, route: Route| {
        Button::new("quiet", label).icon(icon).on_press(move || route::go(route.clone()))
    };
    let done = Button::new("primary", say!("web-done")).icon("ready").on_press(route::back);
    let footer = group("footer row", vec![go(say!("web-how-to-play"), "rules", Route::Help), done]);
    sheet(say!("rules"), vec![levels, cards, go(say!("custom-rules"), "plus", Route::CustomRules), footer])
}

fn card(rules: Rules) -> AnyView {
    let is_chosen = live(move || family::chosen().rules == rules);
    let title = span("name", words(Message::rules_title(&rules)));
    let choice = Choice {
        label: words(Message::about_rules(&rules)),
        picture: Some(vec![picture(&rules), title].into_any()),
    };
    let choose = move || family::try_to(&mut |family| family.choose_rules(rules));
    let extra = move || match rules.preset() {
        Some(Preset::Sail) => chart_theme(),
        Some(_) => nothing(),
        None => forget(rules),
    };
    group(
        "rule-card",
        vec![radio("rules", choice, is_chosen, Box::new(choose)), when(move || is_chosen.get(), extra)],
    )
}

fn chart_theme() -> AnyView {
    pictured_toggle(
        decoration("sample chart".into()),
        say!("web-theme-chart"),
        live(|| settings::get().theme == Theme::Chart),
        Box::new(|is_on| {
            settings::change(|settings| settings.theme = if is_on { Theme::Chart } else { Theme::Navy })
        }),
    )
}

fn forget(rules: Rules) -> AnyView {
    let is_asking = RwSignal::new(false);
    let question = say!("delete-question", name = Message::rules_title(&rules));
    let forget = move || {
        family::change(&|family| family.forget_rules(rules));
        focus_new_screen();
    };
    let button = Button::new("quiet", say!("delete")).icon("delete").on_press(move || is_asking.set(true));
    vec![button, confirm(is_asking, question, ("delete", say!("delete")), forget)].into_any()
}
