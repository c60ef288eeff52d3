// SPDX-License-Identifier: MIT
//! What a gunner presses beside the sea: Fire, the weapons, and the pad that corrects the aim.

use leptos::prelude::*;
use seabattle_play::{AimInput, Arrow, Play};
use seabattle_protocol::Seat;
use seabattle_rules::{Heading, Stock, Strike, Weapon};
use seabattle_session::{Action, Session};
use seabattle_text::{Message, message};

use super::shown::{can, doing, offered, told};
use crate::state::game::{self, read_play};
use crate::widgets::{Button, art, decoration, group, hand, live, nothing, span, switch, when};
use crate::words::{say, words};

const ARROWS: [(Arrow, Heading); 4] = [
    (Arrow::Up, Heading::Up),
    (Arrow::Left, Heading::Left),
    (Arrow::Right, Heading::Right),
    (Arrow::Down, Heading::Down),
];

/// `stock` is what each side started with.
pub(super) fn controls(stock: Stock) -> AnyView {
    let weapons =
        (!stock.is_none()).then(|| group("weapons", stock.iter().map(|(it, _)| weapon(it)).collect()));
    let nudge = |(arrow, heading): (Arrow, Heading)| {
        let button = Button::new("round free", say!("web-nudge", heading = heading));
        doing(Action::Nudge(arrow), button.icon(&format!("next {}", heading.name())).silent())
    };
    let turn =
        || doing(Action::TurnTorpedo, Button::new("round turn", say!("web-rotate")).icon("rotate").silent());
    let arrows = when(|| can(Action::Nudge(Arrow::Up)), move || Vec::from(ARROWS.map(nudge)).into_any());
    vec![
        group("guns", vec![weapons.into_any(), fire_button()]),
        group("pad", vec![arrows, offered(Action::TurnTorpedo, turn)]),
    ]
    .into_any()
}

fn picture(weapon: Weapon) -> AnyView {
    art(&format!("weapon-{}", weapon.name()))
}

fn weapon(weapon: Weapon) -> AnyView {
    let is_this = move |strike: Option<Strike>| strike.map(Strike::weapon) == Some(weapon);
    let left = move || game::read(Session::weapons_at_hand)[weapon];
    let count = view! { <span class="count" aria-hidden="true">{live(move || left().to_string())}</span> };
    let is_advised = move || is_this(game::with(Session::hinted_strike));
    let button = Button::new("round weapon", say!("web-weapon", weapon = weapon, count = left()))
        .picture(picture(weapon))
        .badge(count.into_any())
        .badge(when(is_advised, || decoration("advice art-spyglass".into())))
        .badge(hand(move || is_this(game::with(Session::guided_strike)) && read_play(Play::strike).is_none()))
        .detail(words(Message::about_weapon(weapon)))
        .pressed(move || is_this(read_play(Play::strike)))
        .silent();
    doing(Action::Arm(weapon), button)
}

/// A side's weapons, for its fleet panel.
pub(super) fn stock(seat: Seat) -> AnyView {
    if game::with(Session::rules).is_none_or(|rules| rules.weapons().is_none()) {
        return nothing();
    }
    let left = move || game::read(|session| session.stock(seat));
    let count = |(weapon, count): (Weapon, u8)| vec![picture(weapon), span("", words(count))];
    let pictures = switch(left, move |left| {
        view! { <span class="stock" aria-hidden="true">{left.iter().flat_map(count).collect_view()}</span> }
            .into_any()
    });
    let said = told(move |session| Some(message!("web-stock", stock = session.stock(seat))));
    vec![pictures, span("unseen", said)].into_any()
}

fn fire_button() -> AnyView {
    let can_fire = || can(Action::Fire);
    let salvo = || {
        read_play(|play| {
            let is_salvo = play.shown().rules().turn().is_volley();
            (is_salvo && play.gunner().is_some())
                .then(|| (play.aiming().marks().len(), play.shown().shots_due()))
        })
    };
    let shells = switch(salvo, |salvo| {
        let (marked, due) = salvo.unwrap_or_default();
        let shell = |shot| decoration(if shot < marked { "loaded".into() } else { String::new() });
        group("shells", (0..due).map(shell).collect())
    });
    Button::new("danger fire", say!("web-fire"))
        .icon("fire")
        .badge(shells)
        .badge(hand(move || can_fire() && game::read(Session::is_lesson)))
        .enabled(can_fire)
        .silent()
        .on_press(|| game::aim(AimInput::Fire))
}
