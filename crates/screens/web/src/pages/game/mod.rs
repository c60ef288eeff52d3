// SPDX-License-Identifier: MIT
//! The screens of a game, each drawn from the session's view models.

mod battle;
mod company;
mod dragging;
mod end;
mod hand_off;
mod lobby;
mod placing;
mod review;
mod shown;

use leptos::prelude::*;
use seabattle_session::{Action, Scene, Session};

use self::shown::{can, doing, offered, prompt, told};
use crate::browser::focus_new_screen;
use crate::state::game;
use crate::widgets::{Button, confirm, group, nothing, switch, when};
use crate::words::say;

fn scene() -> Option<Scene> {
    game::with(|session| Some(session.scene()))
}

fn is_online() -> bool {
    game::with(Session::company).is_some()
}

pub(super) fn page() -> AnyView {
    let screen = switch(scene, |scene| {
        focus_new_screen();
        scene.map_or_else(nothing, |scene| match scene {
            Scene::HandOff(seat) => hand_off::screen(seat),
            Scene::Placing(seat, rules) => placing::screen(seat, rules),
            Scene::Battle(viewer, rules) => battle::screen(viewer, &rules),
            Scene::End => end::screen(),
            Scene::Review => review::screen(),
            Scene::Waiting => lobby::waiting(prompt()),
            Scene::Connecting | Scene::Seeking => lobby::pending(prompt()),
            Scene::Inviting => lobby::inviting(prompt()),
            Scene::Failed => lobby::failed(prompt()),
        })
    });
    group("game-page", vec![screen, when(is_online, company::alerts)])
}

/// The buttons that a game adds to the bar.
pub(super) fn tools() -> AnyView {
    // Before a battle on this device has begun, Back does as well, and is one button fewer for a child.
    let is_at_stake = || is_online() || matches!(scene(), Some(Scene::Battle(..)));
    let hint = || {
        doing(
            Action::Hint,
            Button::new("round", say!("web-hint")).icon("hint").pressed(|| game::read(Session::has_hint)),
        )
    };
    let resign = when(is_at_stake, || offered(Action::Resign, resign));
    vec![resign, offered(Action::Hint, hint), offered(Action::Say, company::phrases)].into_any()
}

fn resign() -> AnyView {
    let is_asking = RwSignal::new(false);
    let button = Button::new("round", say!("resign"))
        .icon("flag")
        .enabled(|| can(Action::Resign))
        .on_press(move || is_asking.set(true));
    let question = told(|session| Some(session.resign_question()));
    vec![button, confirm(is_asking, question, ("flag", say!("resign")), || game::act(Action::Resign))]
        .into_any()
}
