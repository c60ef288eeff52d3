// SPDX-License-Identifier: MIT
//! Ways into a duel by link: challenge a friend, or paste what they have sent.

use std::rc::Rc;

use leptos::prelude::*;
use seabattle_session::{MAX_LINK_CHARS, Start};

use super::friend::{friend_list, handicap, remembered};
use super::{players, rules};
use crate::browser::is_android_app;
use crate::state::{family, route, settings};
use crate::widgets::{Button, face, field, form, group, live, paragraph, section, sheet};
use crate::words::say;

pub(super) fn page() -> AnyView {
    let friends = family::get().friends();
    let friend = RwSignal::new(friends[0].clone());
    let challenge = Button::new("primary pinned", say!("link-challenge"))
        .art("menu-link")
        .on_press(move || route::play(Start::Challenge(family::chosen().rules, remembered(friend))));
    let new = vec![
        group("row end", vec![face(family::chosen().face()), players::own_name()]),
        rules::button(false, || {}),
        friend_list(friends, friend),
        handicap(friend),
        challenge,
    ];
    let mut content = vec![
        paragraph("about", say!("link-about")),
        section(say!("web-new-game"), new),
        group("card", vec![paste()]),
        paragraph("about", say!("link-no-seal")),
    ];
    content.extend(is_android_app().then(site));
    sheet(say!("by-link"), content)
}

pub(super) fn paste() -> AnyView {
    let link = RwSignal::new(String::new());
    let field = field(
        say!("link-paste"),
        live(|| "duel1-…".into()),
        String::new(),
        MAX_LINK_CHARS,
        Box::new(move |text| link.set(text)),
    );
    let open =
        Button::new("", say!("web-open-link")).icon("play").enabled(move || !link.read().trim().is_empty());
    form(field, open, Rc::new(move || route::play(Start::Link(link.get_untracked()))))
}

fn site() -> AnyView {
    let known = settings::current().site.map(|site| site.to_string()).unwrap_or_default();
    let keep = |typed: String| settings::change(|settings| settings.site = typed.parse().ok());
    let field = field(
        say!("link-site"),
        live(|| "https://example.org/sea/".into()),
        known,
        MAX_LINK_CHARS,
        Box::new(keep),
    );
    group("card", vec![field, paragraph("about", say!("link-site-about"))])
}
