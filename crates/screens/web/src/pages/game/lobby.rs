// SPDX-License-Identifier: MIT
//! The screens of a game with a friend far away in which the player can only wait.

use leptos::prelude::*;
use seabattle_play::Care;
use seabattle_protocol::Terms;
use seabattle_session::{Action, Family, Meeting, Session, Start};
use seabattle_text::Message;

use super::shown::{can, doing, offered, told};

use crate::pages::{by_link, menu};
use crate::state::route::{self, Route};
use crate::state::{game, guard, settings};
use crate::widgets::{
    Button, Words, art, group, link_field, nothing, paragraph, parcel, qr_code, section, sheet, status,
    switch, waves, when,
};
use crate::words::{say, words};

fn leave_button(label: Words) -> AnyView {
    Button::new("", label).icon("close").on_press(|| {
        game::act(Action::Withdraw);
        route::back();
    })
}

pub(super) fn pending(prompt: Words) -> AnyView {
    let terms = told(|session| session.company()?.terms.map(describe));
    let card =
        group("card empty", vec![art("menu-online"), status("", prompt), paragraph("about", terms), waves()]);
    let others = switch(
        || game::with(Session::company).map(|company| (company.server, company.others)),
        |waiting| {
            let Some((server, others)) = waiting.filter(|(_, others)| !others.is_empty()) else {
                return nothing();
            };
            guard::raise(Care::Everything);
            let join = |terms| {
                let meeting = Meeting::Quick { server: server.clone(), terms };
                Button::new("", words(describe(terms)))
                    .icon("play")
                    .on_press(move || route::play(Start::Meet(meeting.clone())))
            };
            section(say!("others-waiting"), others.into_iter().map(join).collect())
        },
    );
    let computer = offered(Action::PlayComputer, || {
        guard::raise(Care::Everything);
        let play = || menu::start(Family::computer);
        Button::new("primary", say!("play-computer-instead")).art("menu-computer").on_press(play)
    });
    sheet(say!("web-play-online"), vec![card, others, computer, leave_button(say!("cancel"))])
}

pub(super) fn describe(Terms { rules, clock, .. }: Terms) -> Message {
    Message::Joined(" · ", vec![Message::rules_in_brief(&rules), Message::clock(clock)])
}

/// Someone else is still placing their fleet.
pub(super) fn waiting(prompt: Words) -> AnyView {
    sheet(say!("web-placing"), vec![group("card empty", vec![art("hero"), status("", prompt), waves()])])
}

pub(super) fn failed(cause: Words) -> AnyView {
    let card = group("card empty", vec![art("defeat"), status("", cause)]);
    let remedy = if can(Action::Retry) {
        doing(Action::Retry, Button::new("primary", say!("try-again")).icon("again"))
    } else if settings::current().online && !route::tried_link().is_empty() {
        Button::new("primary", say!("change-code")).icon("edit").on_press(|| route::replace(Route::Online))
    } else {
        nothing()
    };
    sheet(say!("web-play-online"), vec![card, remedy, leave_button(say!("web-menu"))])
}

pub(super) fn inviting(prompt: Words) -> AnyView {
    let Some(invitation) = game::with(|session| session.company()?.invitation) else { return nothing() };
    let is_local = invitation.server.is_loopback();
    let card = vec![
        paragraph("", prompt),
        paragraph("about", told(Session::head_start)),
        qr_code(&invitation.to_string()),
        paragraph("code", words(invitation.code.spaced())),
        link_field(say!("web-invitation-link"), invitation.to_string()),
        when(move || is_local, || paragraph("about", say!("online-local-link"))),
        waves(),
    ];
    let content = vec![
        group("card invitation", card),
        group("card", vec![watching_link()]),
        leave_button(say!("cancel")),
    ];
    sheet(say!("invite"), content)
}

/// A duel by link, between sending a link and getting the next.
pub(super) fn sending(prompt: Words) -> AnyView {
    let Some(to_send) = game::with(Session::parcel) else { return nothing() };
    let card = group("card invitation", vec![paragraph("", prompt), parcel(to_send)]);
    sheet(say!("by-link"), vec![card, group("card", vec![by_link::paste()])])
}

pub(super) fn watching_link() -> AnyView {
    let link = game::with(|session| session.company()?.watching_link);
    link.map_or_else(nothing, |link| link_field(say!("web-watching-link"), link.to_string()))
}
