// SPDX-License-Identifier: MIT
//! Plain elements.

use leptos::prelude::*;
use seabattle_session::Face;

use super::{Words, when};
use crate::state::family;
use crate::words::say;

pub(crate) fn group(class: &'static str, children: Vec<AnyView>) -> AnyView {
    view! { <div class=class>{children}</div> }.into_any()
}

pub(crate) fn paragraph(class: &'static str, words: Words) -> AnyView {
    view! { <p class=class>{words}</p> }.into_any()
}

/// A paragraph that a screen reader reads out when it changes.
pub(crate) fn status(class: &'static str, words: Words) -> AnyView {
    view! { <p class=class role="status">{words}</p> }.into_any()
}

pub(crate) fn span(class: &'static str, words: Words) -> AnyView {
    view! { <span class=class>{words}</span> }.into_any()
}

/// A page's heading. It takes the focus when the page opens, so that a screen reader starts there.
pub(crate) fn heading(class: &'static str, words: Words) -> AnyView {
    view! { <h1 class=class tabindex="-1">{words}</h1> }.into_any()
}

pub(crate) fn section(title: Words, children: Vec<AnyView>) -> AnyView {
    view! { <section class="card"><h2>{title}</h2>{children}</section> }.into_any()
}

/// One of the theme's pictures, by its file's name. Words beside it say whatever it says.
pub(crate) fn art(name: &str) -> AnyView {
    decoration(format!("art art-{name}"))
}

pub(crate) fn face(face: Face) -> AnyView {
    art(&match face {
        Face::Person(portrait) => format!("portrait-{}", portrait.name()),
        Face::Computer(level) => format!("level-{level}"),
    })
}

pub(crate) fn icon(name: &str) -> AnyView {
    decoration(format!("icon icon-{name}"))
}

pub(crate) fn decoration(class: String) -> AnyView {
    view! { <span class=class aria-hidden="true"></span> }.into_any()
}

/// The pointing hand, while `is_next` and until the first game has taught the player.
pub(crate) fn hand(is_next: impl Fn() -> bool + Send + Sync + 'static) -> AnyView {
    when(move || family::is_learning() && is_next(), || decoration("hand art-hand".into()))
}

/// So many out of three.
pub(crate) fn stars(count: u8) -> AnyView {
    let pictures: Vec<AnyView> =
        (1..=3).map(|star| art(if star <= count { "star" } else { "star-empty" })).collect();
    view! { <span class="stars" role="img" aria-label=say!("review-stars", stars = count)>{pictures}</span> }
        .into_any()
}

/// A row of bobbing dots, for a wait of unknown length.
pub(crate) fn waves() -> AnyView {
    group("waiting", (0..3).map(|_| decoration("dot".into())).collect())
}

/// A page that scrolls, with a heading. It can take the focus, so that keys can scroll it.
pub(crate) fn sheet(title: Words, content: Vec<AnyView>) -> AnyView {
    let column = group("column", [heading("", title)].into_iter().chain(content).collect());
    view! { <section class="sheet" tabindex="0" aria-label=title>{column}</section> }.into_any()
}
