// SPDX-License-Identifier: MIT
//! The final seas, with the result over them.

use leptos::prelude::*;
use seabattle_protocol::{Fairness, Score, Seat};
use seabattle_referee::Occasion;
use seabattle_session::{Action, Session, Summary};
use seabattle_text::{Message, t};
use seabattle_voyage::{Livery, Reward};

use super::shown::{can, doing, is_offered, name, portrait, sea_name, told};
use crate::pages::voyage;
use crate::sea::{Role, sea};
use crate::state::route::{self, Route};
use crate::state::{family, game, guard};
use crate::widgets::{
    Button, Words, art, aside, group, hand, heading, icon, live, memo, nothing, paragraph, parcel, span,
    stars, status, switch, when,
};
use crate::words::{say, text, words};

pub(super) fn screen() -> AnyView {
    let Some((summary, own)) = game::with(|session| Some((session.summary()?, session.near()))) else {
        return nothing();
    };
    let final_sea = |owner: Seat, class| {
        let Some(picture) = game::with(|session| session.picture(owner)) else { return nothing() };
        let caption = group("owner", vec![portrait(owner), span("name", name(owner))]);
        group(class, vec![caption, sea(memo(move || picture.clone()), Role::Shown(sea_name(owner)))])
    };
    let winner =
        if game::with(Session::you).is_none() { portrait(summary.outcome.winner) } else { nothing() };
    // The pointing hand has then shown the whole way round.
    let lesson = game::read(Session::lesson);
    on_cleanup(move || queue_microtask(move || family::change(&|family| family.end_lesson(lesson))));
    let result = vec![
        group("scene", vec![art(if summary.has_lost { "defeat" } else { "victory" }), winner]),
        heading("", words(&summary.title)),
        // A daily sea's par comes a moment later.
        status("about story", told(|session| Some(session.summary()?.story))),
        switch(
            || game::with(|session| session.summary()?.stars),
            |count| prizes(count, &game::read(rewards)),
        ),
        paragraph("about remarks", told(|session| Some(Message::Joined(" ", session.summary()?.remarks)))),
        buttons(summary.next.clone()),
        summary.fairness.map_or_else(nothing, badge),
        if summary.has_scores { score(&summary, own) } else { nothing() },
        paragraph("about", words(Message::Joined(" ", summary.aids))),
    ];
    let parts =
        vec![final_sea(own, "final near"), final_sea(own.other(), "final far"), group("card result", result)];
    group("sheet", vec![group("ending", parts)])
}

fn rewards(session: &Session) -> Vec<Reward> {
    session.summary().map(|summary| summary.rewards).unwrap_or_default()
}

/// The stars, and a ship in whatever they have just earned.
fn prizes(count: Option<u8>, rewards: &[Reward]) -> AnyView {
    let ship = (!rewards.is_empty())
        .then(|| voyage::ship(rewards.iter().copied().fold(family::chosen().livery, Livery::with)));
    count.map_or_else(nothing, |count| group("prizes", vec![stars(count), ship.into_any()]))
}

fn score(summary: &Summary, own: Seat) -> AnyView {
    let seats = [own, own.other()];
    let both = |figure: fn(Score) -> String| seats.map(|seat| figure(summary.scores[seat]));
    let rows = [
        (say!("web-series"), seats.map(|seat| summary.tally[seat].to_string())),
        (say!("web-shots"), both(|score| score.shots.to_string())),
        (say!("web-hits"), both(|score| score.hits.to_string())),
        (say!("web-accuracy"), both(|score| format!("{}%", score.accuracy()))),
        (say!("web-ships-left"), both(|score| score.ships_left.to_string())),
    ];
    let row = |(title, [own, other]): (Words, [String; 2])| view! { <tr><th scope="row">{title}</th><td>{own}</td><td>{other}</td></tr> };
    let names = seats.into_iter().map(|seat| view! { <th scope="col">{name(seat)}</th> }).collect_view();
    view! { <table><thead><tr><td></td>{names}</tr></thead><tbody>{rows.into_iter().map(row).collect_view()}</tbody></table> }.into_any()
}

fn badge(fairness: Fairness) -> AnyView {
    let (class, picture) =
        if fairness == Fairness::Proven { ("seal", art("seal")) } else { ("seal problem", icon("warning")) };
    group(class, vec![picture, span("", words(fairness))])
}

fn buttons(next: Option<Message>) -> AnyView {
    let review = || {
        Button::new("round", say!("review-title"))
            .icon("review")
            .on_press(|| game::id().map(Route::Review).map_or((), route::go))
    };
    let leave = |label, icon, to: Route| {
        Button::new("round", label).icon(icon).on_press(move || route::back_to(to.clone()))
    };
    let send = |class, label: Words| {
        aside(Button::new(class, label).icon("share"), label, |_| {
            game::with(Session::parcel)
                .map(|it| vec![paragraph("about", words(&it.about)), parcel(it)])
                .unwrap_or_default()
        })
    };
    let again = when(|| next_step().is_some(), again);
    let row = match game::with(|session| session.occasion().cloned()) {
        Some(Occasion::Daily { .. }) => {
            vec![
                leave(say!("web-calendar"), "calendar", Route::Daily),
                send("primary", say!("web-share")),
                review(),
            ]
        }
        Some(Occasion::Island { .. }) if can(Action::NextIsland) => vec![
            leave(say!("web-map"), "map", Route::Voyage),
            doing(
                Action::NextIsland,
                Button::new("primary", say!("next-island")).icon("play").badge(hand(|| true)),
            ),
            doing(Action::PlayAgain, Button::new("round", say!("web-play-again")).icon("again")),
        ],
        Some(Occasion::Island { .. }) => vec![leave(say!("web-map"), "map", Route::Voyage), again, review()],
        None if can(Action::Standings) => vec![
            leave(say!("web-menu"), "home", Route::Menu),
            doing(Action::Standings, Button::new("primary", say!("tournament-standings")).icon("statistics")),
            review(),
        ],
        Some(Occasion::Link(_)) | None => vec![leave(say!("web-menu"), "home", Route::Menu), again, review()],
    };
    let has_link = game::with(|session| session.parcel()?.link).is_some();
    group(
        "column",
        vec![
            status(
                "offer",
                told(move |session| {
                    session.company().and_then(|company| company.offer).or_else(|| next.clone())
                }),
            ),
            has_link.then(|| send("send", say!("web-send-result"))).into_any(),
            group("again", row),
        ],
    )
}

/// What may follow a game. One at most is on offer.
const STEPS: [Action; 3] = [Action::Withdraw, Action::InviteAgain, Action::PlayAgain];

fn next_step() -> Option<Action> {
    STEPS.into_iter().find(|&action| is_offered(action))
}

/// One button to offer and to withdraw, so that it keeps the focus.
fn again() -> AnyView {
    let action = || next_step().unwrap_or(Action::PlayAgain);
    guard::watch(|| STEPS.into_iter().position(is_offered).map(|step| step as u8));
    let label = live(move || match action() {
        Action::Withdraw => t!(text(), "cancel"),
        // Programs rely on this name, whether it offers a rematch or opens a new invitation.
        _ => t!(text(), "web-play-again"),
    });
    Button::new("primary", label)
        .picture(switch(action, |action| icon(if action == Action::Withdraw { "close" } else { "again" })))
        .badge(hand(|| game::with(Session::company).is_none()))
        .enabled(move || can(action()))
        .on_press(move || game::act(untrack(action)))
}
