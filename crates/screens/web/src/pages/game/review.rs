// SPDX-License-Identifier: MIT
//! A finished game, shot by shot, with the odds as they stood.

use std::fmt::Write as _;
use std::rc::Rc;

use leptos::prelude::*;
use seabattle_bot::review::Account;
use seabattle_protocol::Seat;
use seabattle_session::{Input, ReviewInput, Reviewing, Verdict};
use seabattle_text::message;

use super::shown::{name, portrait, told};
use crate::browser::focus;
use crate::sea::{Role, SeaInput, sea};
use crate::state::game;
use crate::widgets::{
    Button, Choice, Words, choices, group, heading, live, memo, nothing, paragraph, redraw, section, span,
    stars, status, switch,
};
use crate::words::{say, words};

fn read<T: Default>(read: impl FnOnce(&Reviewing) -> T) -> T {
    game::with(|session| session.review().map(read)).unwrap_or_default()
}

fn position() -> usize {
    read(Reviewing::position)
}

fn is_drill() -> bool {
    read(|review| review.drill().is_some())
}

fn go(shot: usize) {
    game::input(Input::Review(ReviewInput::Go(shot)));
}

pub(super) fn screen() -> AnyView {
    let shooter = || read(|review| Some(review.shooter() as usize));
    let sides = choices(
        "sides",
        say!("web-whose-shots"),
        Seat::BOTH.map(|seat| Choice { label: name(seat), picture: Some(portrait(seat)) }).into(),
        live(shooter),
        Rc::new(|index| game::input(Input::Review(ReviewInput::Side(Seat::BOTH[index])))),
    );
    let shot = switch(shooter, |_| match read(Reviewing::shots) {
        0 => paragraph("card map", say!("no-shots")),
        shots => shot(shots),
    });
    let verdict = switch(
        move || (shooter(), read(Reviewing::is_judging)),
        |(_, is_judging)| {
            if is_judging {
                paragraph("about", say!("judging"))
            } else {
                read(Reviewing::verdict).map_or_else(nothing, verdict)
            }
        },
    );
    // Only this part scrolls, so that the sea stays in view.
    let rest = view! { <section class="column rest" tabindex="0" aria-label=say!("review-title")>{sides}{verdict}</section> };
    group("review", vec![heading("unseen", say!("review-title")), shot, rest.into_any()])
}

fn shot(shots: usize) -> AnyView {
    let caption = told(|session| {
        let (review, rules) = (session.review()?, session.shown()?.rules());
        if let Some(drill) = review.drill() {
            return Some(drill.caption());
        }
        let step = review.step()?;
        let answer = Verdict::answer(rules, step);
        Some(message!("web-step-answer", step = Verdict::caption(review.position(), step), answer = answer))
    });
    let picture = memo(|| read(Reviewing::picture));
    let attempt = |input| {
        if let SeaInput::Tap(cell, _) | SeaInput::Key(cell) = input {
            game::input(Input::Review(ReviewInput::Try(cell)));
        }
    };
    let map = switch(is_drill, move |is_drill| {
        sea(
            picture,
            if is_drill {
                Role::Played(say!("drill-ask"), attempt)
            } else {
                Role::Shown(say!("web-odds-map"))
            },
        )
    });
    vec![group("map", vec![map]), scrubber(shots), status("told", caption)].into_any()
}

fn scrubber(shots: usize) -> AnyView {
    let earlier = Button::new("round", say!("web-earlier-shot")).icon("previous").enabled(|| position() > 0);
    let later =
        Button::new("round", say!("web-later-shot")).icon("next").enabled(move || position() + 1 < shots);
    let retry = Button::new("round", say!("drill-retry"))
        .icon("again")
        .enabled(|| read(Reviewing::can_drill))
        .pressed(is_drill)
        .on_press(|| {
            game::input(Input::Review(ReviewInput::Drill));
            request_animation_frame(|| _ = focus(".map [tabindex='0']"));
        });
    let slide = |event| go(event_target_value(&event).parse::<usize>().unwrap_or(1).saturating_sub(1));
    let number = || (position() + 1).to_string();
    let slider = view! { <input type="range" min="1" max=shots.to_string() aria-label=say!("review-column-shot") prop:value=number on:input=slide /> };
    group(
        "scrubber",
        vec![
            earlier.on_press(|| go(position() - 1)),
            slider.into_any(),
            later.on_press(|| go(position() + 1)),
            retry,
        ],
    )
}

fn verdict(Verdict { stars: count, skill, luck, caveat, series, costliest }: Verdict) -> AnyView {
    let account = vec![
        stars(count),
        chart(&series),
        legend("skill", words(skill)),
        legend("luck", words(luck)),
        paragraph("about", words(caveat)),
    ];
    let mistake = |(index, step)| {
        // Its caption names the better shot.
        let (caption, question) = (words(Verdict::caption(index, &step)), say!("drill-retry"));
        let label =
            live(move || if is_drill() && position() == index { question.get() } else { caption.get() });
        Button::new("quiet mistake", label).pressed(move || position() == index).on_press(move || {
            go(index);
            focus("input[type=range]");
        })
    };
    let mut costliest: Vec<AnyView> = costliest.into_iter().map(mistake).collect();
    if costliest.is_empty() {
        costliest.push(paragraph("", say!("review-no-mistakes")));
    }
    group("column", vec![group("card", account), section(say!("review-costliest"), costliest)])
}

fn legend(line: &str, words: Words) -> AnyView {
    group("legend", vec![crate::widgets::decoration(format!("swatch {line}")), span("", words)])
}

/// The cost of the choices and the luck as they added up, in shots. The words under it give their last values.
fn chart(series: &[Account]) -> AnyView {
    const WIDTH: usize = 300;
    const HEIGHT: i32 = 110;
    let values = || series.iter().flat_map(|account| [account.lost.0, account.luck.0]).chain([-500, 500]);
    let (low, high, shots) = (values().min().unwrap_or(0), values().max().unwrap_or(1), series.len().max(1));
    let y = move |value: i32| 5 + (high - value) * (HEIGHT - 10) / (high - low);
    let x = move |shot: usize| (shot + 1) * WIDTH / shots;
    let line = |part: fn(&Account) -> i32| {
        series.iter().enumerate().fold(format!("M0 {}", y(0)), |mut path, (shot, account)| {
            let _ = write!(path, "L{} {}", x(shot), y(part(account)));
            path
        })
    };
    let path = |class: &'static str, d: String| view! { <path class=class d=d /> }.into_any();
    let paths = vec![
        path("zero", format!("M0 {}H{WIDTH}", y(0))),
        redraw(move || path("now", format!("M{} 0V{HEIGHT}", x(position())))),
        path("skill", line(|account| account.lost.0)),
        path("luck", line(|account| account.luck.0)),
    ];
    view! { <svg class="chart" viewBox=format!("0 0 {WIDTH} {HEIGHT}") aria-hidden="true">{paths}</svg> }
        .into_any()
}
