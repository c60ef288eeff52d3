// SPDX-License-Identifier: MIT
//! The screens of a game.

mod battle;
mod company;
mod dragging;
mod end;
mod hand_off;
mod lobby;
mod narration;
mod placing;

use leptos::prelude::*;
use seabattle_flow::{Input, Screen};
use seabattle_local::Stage as LocalStage;
use seabattle_online::Stage as OnlineStage;
use seabattle_protocol::Seat;
use seabattle_rules::Rules;
use seabattle_text::t;

use crate::state::game::{self, Game};
use crate::state::hint;
use crate::state::route::{self, Route};
use crate::widgets::{Button, Words, confirm, group, live, memo, nothing, switch, when};
use crate::words::{say, text};

/// Which screen is up. It holds what a screen reads only once, so a change of that builds the screen anew.
#[derive(Clone, Copy, PartialEq)]
enum Scene {
    HandOff(Seat),
    Placing(Seat, Rules),
    Battle(Option<Seat>, Rules),
    End,
    Waiting,
    Connecting,
    Inviting,
    Seeking,
    Failed,
}

fn scene() -> Option<Scene> {
    game::with(|game| {
        let Some(play) = game.play() else {
            return Some(
                match (game.local().map(|game| game.stage()), game.remote().map(|game| game.stage())) {
                    (Some(&LocalStage::HandOff(seat)), _) => Scene::HandOff(seat),
                    (_, Some(OnlineStage::Inviting(_))) => Scene::Inviting,
                    (_, Some(OnlineStage::Seeking)) => Scene::Seeking,
                    (_, Some(OnlineStage::Failed(_))) => Scene::Failed,
                    _ => Scene::Connecting,
                },
            );
        };
        let (viewer, rules) = (play.shown().viewer(), *play.shown().rules());
        Some(match play.screen() {
            Screen::Placing(_) => Scene::Placing(viewer?, rules),
            Screen::Waiting => Scene::Waiting,
            Screen::Battle => Scene::Battle(viewer, rules),
            Screen::End(_) => Scene::End,
        })
    })
}

pub(super) fn page() -> AnyView {
    let screen = switch(scene, |scene| {
        super::focus_new_screen();
        match scene {
            None => nothing(),
            Some(Scene::HandOff(seat)) => hand_off::screen(seat),
            Some(Scene::Placing(seat, rules)) => placing::screen(seat, rules),
            Some(Scene::Battle(viewer, rules)) => battle::screen(viewer, &rules),
            Some(Scene::End) => end::screen(),
            Some(Scene::Waiting) => lobby::waiting(),
            Some(Scene::Connecting) => lobby::pending(say!("online-connecting")),
            Some(Scene::Seeking) => lobby::pending(say!("online-seeking")),
            Some(Scene::Inviting) => lobby::inviting(),
            Some(Scene::Failed) => lobby::failed(),
        }
    });
    group("game-page", vec![screen, when(|| holds(|game| game.remote().is_some()), company::alerts)])
}

/// The buttons that a game adds to the bar.
pub(super) fn tools() -> AnyView {
    let offered = || {
        let on_show = scene().filter(|_| matches!(route::get(), Route::Game(_)));
        let is_battle = matches!(on_show, Some(Scene::Battle(..)));
        let is_seated =
            holds(|game| game.is_shared() || game.play().is_some_and(|play| play.shown().viewer().is_some()));
        let is_online = on_show.is_some() && holds(|game| game.remote().is_some() && game.play().is_some());
        let can_resign = is_seated && (is_battle || (is_online && on_show != Some(Scene::End)));
        vec![can_resign, is_battle && !is_online, is_online && is_seated]
    };
    let (offered, buttons): (_, [fn() -> AnyView; 3]) =
        (memo(offered), [resign, hint_button, company::phrases]);
    let tool = |(index, button)| when(move || offered.read()[index], button);
    buttons.into_iter().enumerate().map(tool).collect::<Vec<_>>().into_any()
}

fn resign() -> AnyView {
    let is_asking = RwSignal::new(false);
    // When two people share the screen, the turn must not pass while one of them is being asked.
    let is_steady =
        |game: &Game| !game.is_shared() || game.play().is_some_and(|play| play.gunner().is_some());
    let button = Button::new("round", say!("web-resign"))
        .icon("flag")
        .enabled(move || holds(is_steady))
        .on_press(move || is_asking.set(true));
    let words = live(|| {
        let name = game::with(|game| Some(game.name(game.play()?.resigner().filter(|_| game.is_shared())?)));
        name.map_or_else(
            || t!(text(), "web-resign-question"),
            |name| t!(text(), "web-resign-question-to", name = name),
        )
    });
    let question = confirm(is_asking, words, ("flag", say!("web-resign")), || {
        game::input(Input::Resign);
        game::input(Input::Skip);
    });
    vec![button, question].into_any()
}

fn hint_button() -> AnyView {
    Button::new("round", say!("web-hint"))
        .icon("hint")
        .enabled(|| game::with_play(|play| play.gunner().is_some()).unwrap_or(false))
        .pressed(|| game::with_play(hint::get).flatten().is_some())
        .on_press(hint::toggle)
}

fn holds(condition: impl FnOnce(&Game) -> bool) -> bool {
    game::with(|game| Some(condition(game))).unwrap_or(false)
}

fn name(seat: Seat) -> Words {
    memo(move || game::with(|game| Some(game.name(seat))).unwrap_or_default()).into()
}

fn portrait(seat: Seat) -> AnyView {
    untrack(|| game::with(|game| Some(crate::widgets::art(&game.portrait(seat))))).unwrap_or_else(nothing)
}

/// What a seat's sea is called by the viewer.
fn sea_name(owner: Seat, viewer: Option<Seat>) -> Words {
    match viewer {
        Some(viewer) if viewer == owner => say!("web-your-fleet"),
        Some(_) => say!("web-enemy-waters"),
        None => {
            let name = name(owner);
            live(move || t!(text(), "web-waters-of", name = name.get()))
        }
    }
}
