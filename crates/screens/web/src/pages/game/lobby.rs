// SPDX-License-Identifier: MIT
//! The screens of an online game in which the player can only wait.

use leptos::html::Input;
use leptos::prelude::*;
use seabattle_play::Care;
use seabattle_protocol::Terms;
use seabattle_session::{Action, Family, Invitation, Meeting, QrCode, Session, Start};
use seabattle_text::{Message, message};

use super::shown::{can, doing, offered, told};
use crate::browser::files;
use crate::pages::menu;
use crate::state::route::{self, Route};
use crate::state::{game, guard, notice, settings};
use crate::widgets::{
    Button, Words, art, group, nothing, paragraph, section, sheet, span, status, switch, waves, when,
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

fn describe(Terms { rules, clock, .. }: Terms) -> Message {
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
        qr_code(&invitation),
        paragraph("code", words(invitation.code.spaced())),
        link_field(say!("web-invitation-link"), &invitation),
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

pub(super) fn watching_link() -> AnyView {
    let link = game::with(|session| session.company()?.watching_link);
    link.map_or_else(nothing, |link| link_field(say!("web-watching-link"), &link))
}

fn link_field(label: Words, link: &Invitation) -> AnyView {
    let node = NodeRef::<Input>::new();
    let copy = Button::new("round", say!("web-copy", what = label.get())).icon("copy").on_press(move || {
        if node.get_untracked().is_some_and(|field| files::copy(&field)) {
            notice::show(message!("web-copied"));
        }
    });
    let field = view! { <label class="field">{span("label", label)}<input type="text" readonly value=link.to_string() node_ref=node /></label> };
    group("row end", vec![field.into_any(), copy])
}

fn qr_code(link: &Invitation) -> AnyView {
    let Some(QrCode { rows }) = QrCode::of(&link.to_string()) else { return nothing() };
    let dark = rows
        .iter()
        .enumerate()
        .flat_map(|(y, row)| row.iter().enumerate().filter(|(_, dark)| **dark).map(move |(x, _)| (x, y)));
    let squares: String = dark.map(|(x, y)| format!("M{x} {y}h1v1h-1z")).collect();
    let frame = format!("0 0 {0} {0}", rows.len());
    view! { <svg class="qr" viewBox=frame role="img" aria-label=say!("web-qr-code")><path d=squares /></svg> }
        .into_any()
}
