// SPDX-License-Identifier: MIT
//! The screens of a game, each drawn from the session's view models.

mod battle;
mod company;
mod dragging;
mod end;
mod guns;
mod hall;
mod hand_off;
mod lineup;
mod lobby;
mod organiser;
mod placing;
mod review;
mod shown;
mod solo;

use leptos::prelude::*;
use seabattle_play::Care;
use seabattle_session::{Action, Scene, Session};
use seabattle_text::{Message, message};

use self::shown::{can, doing, offered, prompt, told};
use crate::browser::focus_new_screen;
use crate::state::{game, guard};
use crate::widgets::{Button, aside, confirm, group, nothing, paragraph, switch, when};
use crate::words::{say, words};

fn scene() -> Option<Scene> {
    game::with(|session| Some(session.scene()))
}

fn is_battle() -> bool {
    matches!(scene(), Some(Scene::Battle(..)))
}

fn is_online() -> bool {
    game::with(Session::company).is_some()
}

pub(super) fn page() -> AnyView {
    let screen = switch(scene, |scene| {
        guard::raise(if matches!(scene, Some(Scene::HandOff(_) | Scene::End | Scene::Sending)) {
            Care::Everything
        } else {
            Care::Repeats
        });
        focus_new_screen();
        scene.map_or_else(nothing, |scene| match scene {
            Scene::HandOff(seat) => hand_off::screen(seat),
            Scene::Placing(seat, rules) => placing::screen(seat, rules),
            Scene::Battle(viewer, rules) => battle::screen(viewer, &rules),
            Scene::End => end::screen(),
            Scene::Review => review::screen(),
            Scene::Waiting => lobby::waiting(prompt()),
            Scene::Connecting | Scene::Seeking => lobby::pending(prompt()),
            Scene::Sending => lobby::sending(prompt()),
            Scene::Hall => hall::screen(),
            Scene::Inviting => lobby::inviting(prompt()),
            Scene::Failed => lobby::failed(prompt()),
        })
    });
    group("game-page", vec![group("screen", vec![lineup::strip(), screen]), when(is_online, company::alerts)])
}

/// The buttons that a game adds to the bar.
pub(crate) fn tools() -> AnyView {
    // Before a battle on this device has begun, Back does as well, and is one button fewer for a child.
    let is_at_stake = || is_online() || is_battle();
    let hint = || {
        doing(
            Action::Hint,
            Button::new("round free", say!("web-hint"))
                .icon("hint")
                .pressed(|| game::read(Session::has_hint)),
        )
    };
    let odds = || {
        let button = Button::new("round free odds", say!("odds")).icon("percent");
        doing(Action::Odds, button.pressed(|| game::read(Session::has_odds)))
    };
    let resign = when(is_at_stake, || offered(Action::Resign, resign));
    let can_be_watched =
        || game::with(|session| session.play().and(session.company()?.watching_link)).is_some();
    let watch = || {
        aside(Button::new("round free watch", say!("web-watchers")).icon("eye"), say!("web-watchers"), |_| {
            vec![lobby::watching_link()]
        })
    };
    vec![
        resign,
        offered(Action::Hint, hint),
        offered(Action::Odds, odds),
        offered(Action::Say, company::phrases),
        when(is_battle, rules),
        when(can_be_watched, watch),
    ]
    .into_any()
}

/// The rules in force. On the narrowest phones it also stands in for the watchers' button.
fn rules() -> AnyView {
    let title = told(|session| Some(message!("web-help-rules", rules = session.rules()?)));
    aside(Button::new("round free rules", say!("rules")).icon("rules"), title, |_| {
        let rules = game::with(|session| Some(Message::rule_sentences(session.shown()?.rules())));
        let clock = game::with(|session| session.company()?.terms).map(|terms| Message::clock(terms.clock));
        let terms = game::with(Session::head_start).into_iter().chain(clock);
        let lines = rules.into_iter().flatten().chain(terms).map(|line| paragraph("", words(line)));
        vec![group("rule-lines", lines.collect()), lobby::watching_link()]
    })
}

fn resign() -> AnyView {
    let is_asking = RwSignal::new(false);
    let button = Button::new("round free", say!("resign"))
        .icon("flag")
        .enabled(|| can(Action::Resign))
        .on_press(move || is_asking.set(true));
    let question = told(|session| Some(session.resign_question()));
    vec![button, confirm(is_asking, question, ("flag", say!("resign")), || game::act(Action::Resign))]
        .into_any()
}
