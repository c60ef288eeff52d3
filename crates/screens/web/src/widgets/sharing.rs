// SPDX-License-Identifier: MIT
//! Ways to get a link or a text to a friend.

use leptos::html::{Input, Textarea};
use leptos::prelude::*;
use seabattle_session::{Parcel, QrCode};
use seabattle_text::message;

use super::{Button, Words, group, nothing, span};
use crate::browser::files;
use crate::state::notice;
use crate::words::{say, words};

fn copy(text: &str, select: &dyn Fn()) {
    if files::copy(text, select) {
        notice::show(message!("web-copied"));
    }
}

pub(crate) fn link_field(label: Words, link: String) -> AnyView {
    let node = NodeRef::<Input>::new();
    let button =
        Button::new("round", say!("web-copy", what = label.get())).icon("copy").on_press(move || {
            node.get_untracked().into_iter().for_each(|field| copy(&field.value(), &|| field.select()))
        });
    let field = view! { <label class="field">{span("label", label)}<input type="text" readonly value=link node_ref=node /></label> };
    group("row end", vec![field.into_any(), button])
}

/// The share sheet if there is one, a copy button, the text itself, and a link's QR code.
pub(crate) fn parcel(Parcel { text, link, .. }: Parcel) -> AnyView {
    let (node, text) = (NodeRef::<Textarea>::new(), words(text));
    // An address explains itself, and a bare code does not.
    let shown = link.as_deref().filter(|link| link.starts_with("http")).map_or(text, words);
    let share = || {
        Button::new("primary", say!("web-share"))
            .icon("share")
            .on_press(move || files::share(&text.get_untracked()))
    };
    let copy = Button::new(if files::can_share() { "" } else { "primary" }, say!("web-copy-text"))
        .icon("copy")
        .on_press(move || {
            copy(&shown.get_untracked(), &|| {
                node.get_untracked().into_iter().for_each(|field| field.select())
            })
        });
    let label = if link.is_some() { say!("web-link-to-send") } else { say!("web-text-to-share") };
    let field =
        view! { <textarea readonly rows="4" aria-label=label prop:value=shown node_ref=node></textarea> };
    let buttons = group("row", vec![files::can_share().then(share).into_any(), copy]);
    group("column parcel", vec![buttons, field.into_any(), link.as_deref().map_or_else(nothing, qr_code)])
}

pub(crate) fn qr_code(link: &str) -> AnyView {
    let Some(QrCode { rows }) = QrCode::of(link) else { return nothing() };
    let dark = rows
        .iter()
        .enumerate()
        .flat_map(|(y, row)| row.iter().enumerate().filter(|(_, dark)| **dark).map(move |(x, _)| (x, y)));
    let squares: String = dark.map(|(x, y)| format!("M{x} {y}h1v1h-1z")).collect();
    let frame = format!("0 0 {0} {0}", rows.len());
    view! { <svg class="qr" viewBox=frame role="img" aria-label=say!("web-qr-code")><path d=squares /></svg> }
        .into_any()
}
