// SPDX-License-Identifier: MIT
//! The map of the voyage, and the flags and paint that its stars have earned.

use leptos::prelude::*;
use seabattle_rules::Preset;
use seabattle_session::{Face, Progress, Start};
use seabattle_text::{Message, message};
use seabattle_voyage::{ISLANDS, Idea, Island, Livery, REWARDS, Reward};

use crate::sea::{hull, livery};
use crate::state::{family, route};
use crate::widgets::{Button, art, decoration, face, group, nothing, section, sheet, span, switch};
use crate::words::{say, words};

/// The course winds to and fro across so many columns.
const COLUMNS: u8 = 4;

pub(super) fn page() -> AnyView {
    let content = switch(family::progress, |progress| {
        let total = group(
            "star-total",
            vec![art("star"), span("", words(message!("star-count", count = progress.stars())))],
        );
        let rewards =
            REWARDS.into_iter().map(|(price, reward)| reward_button(reward, price, &progress)).collect();
        let shipyard = vec![switch(|| family::chosen().livery, ship), group("rewards", rewards)];
        group("column", vec![map(&progress), total, section(say!("shipyard"), shipyard)])
    });
    // On a short screen the island that is next may lie below the fold.
    request_animation_frame(|| {
        if let Ok(Some(next)) = document().query_selector(".isle .hand") {
            next.scroll_into_view_with_bool(false);
        }
    });
    sheet(say!("voyage"), vec![content])
}

/// An island's row and column.
const fn place(index: u8) -> (u8, u8) {
    let (row, step) = (index / COLUMNS, index % COLUMNS);
    (row, if row % 2 == 0 { step } else { COLUMNS - 1 - step })
}

fn map(progress: &Progress) -> AnyView {
    let island = |(index, island): (u8, &Island)| {
        let (number, (row, column)) = (index + 1, place(index));
        let (won, reached) = (progress.island(number).stars, progress.reached());
        let name = Message::Joined(", ", vec![Message::island(number), message!("star-count", count = won)]);
        let button = Button::new("island", words(name))
            .picture(picture(island))
            .badge(if won > 0 { group("earned", (0..won).map(|_| art("star")).collect()) } else { nothing() })
            .badge((number == reached && won == 0).then(|| decoration("hand art-hand".into())).into_any())
            .enabled(move || number <= reached)
            .on_press(move || route::play(Start::Island(number)));
        view! { <div class="isle" style=("grid-area", format!("{}/{}", row + 1, column + 1))>{button}</div> }
            .into_any()
    };
    let course: String =
        (0..ISLANDS.len() as u8).map(place).map(|(row, column)| format!(" {column}.5 {row}.55")).collect();
    let frame = format!("0 0 {COLUMNS} {}", ISLANDS.len().div_ceil(COLUMNS.into()));
    let course = view! { <svg viewBox=frame preserveAspectRatio="none" aria-hidden="true"><path d=format!("M{course}") /></svg> };
    group(
        "voyage-map art-waves",
        [course.into_any()].into_iter().chain((0..).zip(&ISLANDS).map(island)).collect(),
    )
}

/// The island, with whoever fires back from it or else a sign of its idea.
pub(super) fn picture(island: &Island) -> AnyView {
    let sign = match island.idea {
        Idea::Follow => "mark-hit",
        Idea::Line => "burst",
        Idea::Ring => "rules-russian",
        Idea::Scouts => "scout",
        Idea::Gaps => "illegal",
        Idea::Middle => "spyglass",
        Idea::Sonar => "weapon-sonar",
        Idea::Bomb => "weapon-bomb",
        Idea::Chequer => "splash",
        Idea::Torpedo => "weapon-torpedo",
        Idea::Touching => "rules-classic",
        Idea::Salvo => "rules-salvo",
        Idea::Echo => "sonar-wave",
        _ => "crosshair",
    };
    group(
        "landfall",
        vec![art("island"), island.opponent().map_or_else(|| art(sign), |level| face(Face::Computer(level)))],
    )
}

pub(super) fn ship(shown: Livery) -> AnyView {
    view! { <div class="showpiece" data-livery=livery(shown)>{hull(&Preset::Russian.rules(), 1, 3, "")}</div> }.into_any()
}

fn reward_button(reward: Reward, price: u32, progress: &Progress) -> AnyView {
    let is_earned = progress.rewards().contains(&reward);
    let name =
        if is_earned { reward.into() } else { message!("reward-locked", reward = reward, count = price) };
    let sample = view! { <span class="sample" data-livery=reward.name() aria-hidden="true"></span> };
    let tag = || view! { <span class="price" aria-hidden="true">{art("star")}{price.to_string()}</span> };
    Button::new("reward quiet", words(name))
        .picture(sample.into_any())
        .badge((!is_earned).then(tag).into_any())
        .enabled(move || is_earned)
        .pressed(move || family::chosen().livery.rewards().any(|worn| worn == reward))
        .on_press(move || {
            family::edit(family::chosen().id, &|player| player.livery = player.livery.toggled(reward))
        })
}
