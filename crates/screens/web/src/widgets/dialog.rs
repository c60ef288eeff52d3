// SPDX-License-Identifier: MIT

use leptos::html::Dialog;
use leptos::prelude::*;
use seabattle_play::Care;

use super::{Button, Words, group, icon, when};
use crate::state::guard;
use crate::words::say;

/// A modal dialog, which exists only while `is_open`. Escape closes it.
pub(crate) fn dialog(
    is_open: RwSignal<bool>,
    title: Words,
    content: impl Fn() -> Vec<AnyView> + Send + 'static,
) -> AnyView {
    fn build(is_open: RwSignal<bool>, title: Words, content: Vec<AnyView>) -> AnyView {
        guard::raise(Care::Repeats);
        let node = NodeRef::<Dialog>::new();
        node.on_load(|dialog| drop(dialog.show_modal()));
        // Closing before removal gives the focus back to the button that opened it.
        let opener =
            document().active_element().map(wasm_bindgen::JsCast::unchecked_into::<web_sys::HtmlElement>);
        let opener = StoredValue::new_local(opener);
        on_cleanup(move || {
            guard::raise(Care::Repeats);
            if let Some(opener) = opener.try_get_value().flatten() {
                request_animation_frame(move || drop(opener.focus()));
            }
        });
        let close = move |_: web_sys::Event| {
            is_open.try_set(false);
        };
        view! { <dialog class="card" node_ref=node aria-label=title on:close=close><h2>{title}</h2>{content}</dialog> }.into_any()
    }
    when(move || is_open.get(), move || build(is_open, title, content()))
}

/// A button, and the dialog that it opens to be read and closed.
pub(crate) fn aside(
    button: Button,
    title: Words,
    content: impl Fn(RwSignal<bool>) -> Vec<AnyView> + Send + 'static,
) -> AnyView {
    boxed_aside(button, title, Box::new(content))
}

type Content = Box<dyn Fn(RwSignal<bool>) -> Vec<AnyView> + Send>;

fn boxed_aside(button: Button, title: Words, content: Content) -> AnyView {
    let is_open = RwSignal::new(false);
    let dialog = dialog(is_open, title, move || {
        let close =
            Button::new("quiet", say!("web-close")).icon("close").on_press(move || is_open.set(false));
        content(is_open).into_iter().chain([close]).collect()
    });
    vec![button.on_press(move || is_open.set(true)), dialog].into_any()
}

/// Asks before something that cannot be undone. The safe answer comes first, and has the focus.
pub(crate) fn confirm(
    is_open: RwSignal<bool>,
    question: Words,
    (picture, yes): (&'static str, Words),
    action: impl Fn() + Clone + Send + 'static,
) -> AnyView {
    dialog(is_open, question, move || {
        let action = action.clone();
        let cancel = Button::new("primary", say!("cancel")).icon("back").on_press(move || is_open.set(false));
        let agree = Button::new("danger", yes).picture(icon(picture)).on_press(move || {
            is_open.set(false);
            action();
        });
        vec![group("row", vec![cancel, agree])]
    })
}
