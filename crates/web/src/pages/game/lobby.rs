// SPDX-License-Identifier: MIT
//! The screens of an online game in which the player can only wait.

use leptos::html::Input;
use leptos::prelude::*;
use seabattle_online::{Invitation, OnlineGame, QrCode};
use seabattle_protocol::Seat;
use seabattle_text::t;

use crate::browser::files;
use crate::pages::sheet;
use crate::state::game;
use crate::state::notice::{self, Notice};
use crate::state::{remote, route};
use crate::widgets::{Button, Words, art, group, live, nothing, paragraph, span, status, waves, when};
use crate::words::{say, text};

fn leave_button(label: Words) -> AnyView {
    Button::new("", label).icon("close").on_press(|| {
        remote::act(OnlineGame::cancel);
        route::back();
    })
}

pub(super) fn pending(words: Words) -> AnyView {
    let card = group("card empty", vec![art("menu-online"), status("", words), waves()]);
    sheet(say!("web-play-online"), vec![card, leave_button(say!("web-cancel"))])
}

/// Someone else is still placing their fleet.
pub(super) fn waiting() -> AnyView {
    let words = live(|| {
        let placer = |game: &game::Game| {
            let view = game.play()?.shown();
            let seat = Seat::BOTH.into_iter().find(|&seat| view.must_place(seat))?;
            Some(t!(text(), "web-is-placing", name = game.name(seat)))
        };
        game::with(placer).unwrap_or_default()
    });
    sheet(say!("web-placing"), vec![group("card empty", vec![art("hero"), status("", words), waves()])])
}

pub(super) fn failed() -> AnyView {
    let cause = live(|| {
        game::with(|game| Some(text().failure(game.remote()?.client().failure()?))).unwrap_or_default()
    });
    let card = group("card empty", vec![art("defeat"), status("", cause)]);
    sheet(say!("web-play-online"), vec![card, leave_button(say!("web-menu"))])
}

pub(super) fn inviting() -> AnyView {
    let Some(invitation) = untrack(|| game::with(|game| game.remote()?.client().invitation())) else {
        return nothing();
    };
    let (code, is_local) = (invitation.code.spaced(), invitation.server.is_loopback());
    let card = vec![
        paragraph("", say!("online-inviting")),
        qr_code(&invitation),
        paragraph("code", live(move || code.clone())),
        link_field(say!("web-invitation-link"), &invitation),
        when(move || is_local, || paragraph("about", say!("online-local-link"))),
        waves(),
    ];
    sheet(
        say!("web-invite"),
        vec![
            group("card invitation", card),
            group("card", vec![watching_link()]),
            leave_button(say!("web-cancel")),
        ],
    )
}

pub(super) fn watching_link() -> AnyView {
    let link = untrack(|| game::with(|game| game.remote()?.client().watching_link()));
    link.map_or_else(nothing, |link| link_field(say!("web-watching-link"), &link))
}

fn link_field(label: Words, link: &Invitation) -> AnyView {
    let node = NodeRef::<Input>::new();
    let copy = Button::new("round", say!("web-copy", what = label.get())).icon("copy").on_press(move || {
        if node.get_untracked().is_some_and(|field| files::copy(&field)) {
            notice::show(Notice::Copied);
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
