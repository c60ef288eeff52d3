// SPDX-License-Identifier: MIT
//! A finished game, shot by shot, with the odds as they stood.

use std::fmt::Write as _;
use std::rc::Rc;

use leptos::prelude::*;
use seabattle_protocol::Seat;
use seabattle_review::{Account, Attack, Hits, Review, Step};
use seabattle_rules::CellSet;
use seabattle_text::t;

use super::sheet;
use crate::browser::worker::{self, Job};
use crate::sea::{Picture, Role, sea};
use crate::state::game;
use crate::widgets::{
    Button, Choice, Words, art, choices, group, live, memo, paragraph, redraw, section, span, status, switch,
    when,
};
use crate::words::{say, text};

pub(super) fn page() -> AnyView {
    let viewer = untrack(|| game::with_play(|play| play.shown().viewer())).flatten();
    let shooter = RwSignal::new(viewer.unwrap_or(Seat::One));
    let side = |seat| Choice {
        label: live(move || game::with(|game| Some(game.name(seat))).unwrap_or_default()),
        picture: untrack(|| game::with(|game| Some(art(&game.portrait(seat))))),
    };
    let chosen = live(move || Some(shooter.get() as usize));
    let sides = choices(
        "sides",
        say!("web-whose-shots"),
        Seat::BOTH.map(side).into(),
        chosen,
        Rc::new(move |index| shooter.set(Seat::BOTH[index])),
    );
    let attack = move || {
        game::with_play(|play| play.shown().outcome().map(|_| Attack::of(play.shown(), shooter.get())))
            .flatten()
    };
    let body = switch(attack, |attack| match attack {
        Some(attack) if !attack.volleys.is_empty() => judged(attack),
        Some(_) => paragraph("card", say!("web-no-shots")),
        None => paragraph("card", say!("review-unfinished")),
    });
    sheet(say!("review-title"), vec![sides, body])
}

/// Judges one volley after another in the worker, for as long as the page wants them.
fn judge(attack: Attack, volley: usize, review: RwSignal<Review>, judged: RwSignal<usize>) {
    worker::ask(&Job::Judge(attack.clone(), volley), move |steps: Vec<Step>| {
        let is_wanted = review.try_update(|review| review.steps.extend(steps)).is_some();
        if is_wanted && judged.try_set(volley + 1).is_none() && volley + 1 < attack.volleys.len() {
            judge(attack, volley + 1, review, judged);
        }
    });
}

fn judged(attack: Attack) -> AnyView {
    let (review, done, position) =
        (RwSignal::new(Review::default()), RwSignal::new(0), RwSignal::new(0_usize));
    let (volleys, shots) = (attack.volleys.len(), attack.volleys.iter().map(Vec::len).sum::<usize>());
    judge(attack.clone(), 0, review, done);
    let step = move || review.read().steps.get(position.get()).cloned();
    let picture = memo(move || match step() {
        None => Picture::attacked(&attack.sea_before(0)),
        Some(Step { volley, shot, heat, best, .. }) => Picture {
            aimed: vec![shot.cell],
            heat: Some(heat),
            best: CellSet::of(best),
            ..Picture::attacked(&attack.sea_before(volley))
        },
    });
    let told = live(move || {
        let answer = |step: &Step| text().answer(&picture.read().rules, step.shot.answer);
        step()
            .map(|step| {
                t!(
                    text(),
                    "web-step-answer",
                    step = text().step(position.get(), &step),
                    answer = answer(&step)
                )
            })
            .unwrap_or_default()
    });
    let stepper = vec![
        sea(picture, Role::Shown(say!("web-odds-map"))),
        scrubber(position, shots),
        status("told", told),
    ];
    let summary = switch(
        move || done.get() == volleys,
        move |is_done| {
            match is_done {
            true => summary(review.get_untracked(), position),
            false => view! { <progress max=volleys.to_string() value=move || done.get().to_string() aria-label=say!("web-judging") /> }.into_any(),
        }
        },
    );
    group("review", vec![group("card", stepper), summary])
}

fn scrubber(position: RwSignal<usize>, shots: usize) -> AnyView {
    let earlier =
        Button::new("round", say!("web-earlier-shot")).icon("previous").enabled(move || position.get() > 0);
    let later =
        Button::new("round", say!("web-later-shot")).icon("next").enabled(move || position.get() + 1 < shots);
    let slide =
        move |event| position.set(event_target_value(&event).parse::<usize>().unwrap_or(1).saturating_sub(1));
    let number = move || (position.get() + 1).to_string();
    let slider = view! { <input type="range" min="1" max=shots.to_string() aria-label=say!("review-column-shot") prop:value=number on:input=slide /> };
    group(
        "scrubber",
        vec![
            earlier.on_press(move || *position.write() -= 1),
            slider.into_any(),
            later.on_press(move || *position.write() += 1),
        ],
    )
}

fn summary(review: Review, position: RwSignal<usize>) -> AnyView {
    let (stars, Account { skill, luck, skill_on_offer, .. }) = (review.stars(), review.account());
    let pictures = (1..=3).map(|star| art(if star <= stars { "star" } else { "star-empty" })).collect_view();
    let stars = view! { <div class="stars" role="img" aria-label=say!("review-stars", stars = stars)>{pictures}</div> };
    let is_estimate = review.steps.iter().any(|step| !step.heat.exact);
    let account = vec![
        stars.into_any(),
        chart(&review.series(), position),
        legend("skill", say!("review-skill-about", hits = signed(skill), offered = signed(skill_on_offer))),
        legend("luck", say!("review-luck-about", hits = signed(luck))),
        when(move || is_estimate, || paragraph("about", say!("review-estimated"))),
    ];
    let mistake = |index: usize| {
        let step = review.steps[index].clone();
        Button::new("quiet mistake", live(move || text().step(index, &step)))
            .pressed(move || position.get() == index)
            .on_press(move || {
                position.set(index);
                crate::browser::focus("input[type=range]");
            })
    };
    let mut costliest: Vec<AnyView> = review.costliest().into_iter().map(mistake).collect();
    if costliest.is_empty() {
        costliest.push(paragraph("", say!("review-no-mistakes")));
    }
    group("column", vec![group("card", account), section(say!("review-costliest"), costliest)])
}

fn signed(hits: Hits) -> String {
    text().decimal(&format!("{hits:+}"))
}

fn legend(line: &str, words: Words) -> AnyView {
    group("legend", vec![crate::widgets::decoration(format!("swatch {line}")), span("", words)])
}

/// Skill and luck as they added up, in hits. The words under it give their last values.
fn chart(series: &[Account], position: RwSignal<usize>) -> AnyView {
    const WIDTH: usize = 300;
    const HEIGHT: i32 = 110;
    let values = || series.iter().flat_map(|account| [account.skill.0, account.luck.0]).chain([-500, 500]);
    let (low, high, shots) = (values().min().unwrap_or(0), values().max().unwrap_or(1), series.len().max(1));
    let y = move |hits: i32| 5 + (high - hits) * (HEIGHT - 10) / (high - low);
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
        redraw(move || path("now", format!("M{} 0V{HEIGHT}", x(position.get())))),
        path("skill", line(|account| account.skill.0)),
        path("luck", line(|account| account.luck.0)),
    ];
    view! { <svg class="chart" viewBox=format!("0 0 {WIDTH} {HEIGHT}") aria-hidden="true">{paths}</svg> }
        .into_any()
}
