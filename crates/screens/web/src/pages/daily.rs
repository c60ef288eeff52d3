// SPDX-License-Identifier: MIT
//! The daily seas: one day's result or its way in, and the calendar.

use std::time::Duration;

use leptos::prelude::*;
use seabattle_rules::Date;
use seabattle_session::{Day, Device, Month, Progress, Square, Start};
use seabattle_text::{Message, t};

use crate::browser::{Browser, focus};
use crate::state::family;
use crate::state::route::{self, PuzzleRoute, Route};
use crate::widgets::{
    Button, art, aside, decoration, group, live, memo, nothing, paragraph, parcel, sheet, span, stars,
    status, switch,
};
use crate::words::{say, text, words};

/// How soon the page notices midnight.
const CLOCK_ROUND: Duration = Duration::from_secs(20);

/// Goes straight to today's sea if it is still to be played. Back then leads to the calendar.
pub(crate) fn enter() {
    route::go(Route::Daily);
    if family::progress().day(Browser.today()).is_none() {
        route::play(Start::Daily(Browser.today()));
    }
}

pub(super) fn page() -> AnyView {
    let clock = RwSignal::new(Browser.today());
    let timer = set_interval_with_handle(move || clock.set(Browser.today()), CLOCK_ROUND).ok();
    on_cleanup(move || _ = timer.inspect(IntervalHandle::clear));
    let (today, progress) = (memo(move || clock.get()), memo(family::progress));
    let (chosen, shown) = (RwSignal::new(today.get_untracked()), RwSignal::new(today.get_untracked()));
    let streak = move || progress.read().streak(today.get());
    let card = switch(
        move || (chosen.get(), progress.read().day(chosen.get()).cloned()),
        move |(date, day)| day_card(date, day, &progress.read(), today.get()),
    );
    let month = memo(move || progress.read().month(shown.get(), today.get()));
    let turn = |label, icon, to: fn(&Month) -> Option<Date>| {
        Button::new("round quiet", label)
            .icon(icon)
            .enabled(move || to(&month.read()).is_some())
            .on_press(move || to(&month.get_untracked()).into_iter().for_each(|date| shown.set(date)))
    };
    let title = status("month", live(move || text().say(&month.read().title)));
    let content = vec![
        paragraph("streak", say!("daily-streak", count = streak())),
        card,
        Button::new("quiet", say!("puzzle-daily"))
            .art("menu-puzzles")
            .on_press(|| route::go(Route::Puzzles(PuzzleRoute::Daily))),
        group(
            "months",
            vec![
                turn(say!("web-earlier-month"), "previous", |month| Some(month.earlier)),
                title,
                turn(say!("web-later-month"), "next", |month| month.later),
            ],
        ),
        switch(move || month.get().squares, move |squares| calendar(squares, chosen, today.get())),
        paragraph("about", say!("daily-about")),
    ];
    sheet(say!("daily-sea"), content)
}

fn day_card(date: Date, day: Option<Day>, progress: &Progress, today: Date) -> AnyView {
    let title = group("day-title", vec![art("menu-daily"), span("", words(Message::date(date)))]);
    let Some(day) = day else {
        let play = Button::new("primary", say!("web-play-day"))
            .icon("play")
            .on_press(move || route::play(Start::Daily(date)));
        return group("card day", vec![title, play]);
    };
    let to_share = progress.parcel(&day, today);
    let share =
        aside(Button::new("primary", say!("web-share")).icon("share"), say!("web-share"), move |_| {
            vec![paragraph("about", words(&to_share.about)), parcel(to_share.clone())]
        });
    let look = Button::new("round", say!("web-look-again"))
        .icon("eye")
        .on_press(move || route::play(Start::Daily(date)));
    let lines = vec![
        title,
        status("", words(day.score())),
        day.appraisal.map_or_else(nothing, |appraisal| stars(appraisal.stars)),
        paragraph("about", words(Message::Joined(" ", day.remarks()))),
        group("again", vec![share, look]),
    ];
    group("card day", lines)
}

fn calendar(squares: Vec<Square>, chosen: RwSignal<Date>, today: Date) -> AnyView {
    let names = (0..7).map(|index| {
        let name = live(move || t!(text(), "weekdays").split(' ').nth(index).unwrap_or_default().to_owned());
        view! { <span class="weekday" aria-hidden="true">{name}</span> }.into_any()
    });
    let blanks =
        (0..squares.first().map_or(0, |first| first.date.weekday())).map(|_| decoration(String::new()));
    let square = |square: Square| {
        let class = match &square.result {
            Some(day) if day.keeps_streak() => "square kept",
            Some(_) => "square played",
            None if square.date == today => "square",
            None => "square quiet",
        };
        let shots =
            square.result.as_ref().map(|day| if day.cleared { day.shots.to_string() } else { "×".into() });
        let face = view! { <span class="figures" aria-hidden="true"><span>{square.date.day().to_string()}</span><b>{shots}</b></span> };
        Button::new(class, words(square.name()))
            .picture(face.into_any())
            .enabled(move || square.is_open)
            .pressed(move || chosen.get() == square.date)
            .on_press(move || {
                chosen.set(square.date);
                request_animation_frame(|| _ = focus(".day .primary"));
            })
    };
    group("calendar", names.chain(blanks).chain(squares.into_iter().map(square)).collect())
}
