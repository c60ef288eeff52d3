// SPDX-License-Identifier: MIT

use leptos::prelude::*;
use seabattle_play::Cue;

use super::{Words, art, icon, live, span};
use crate::browser::audio;
use crate::state::guard;

/// A button with a picture. The class `round` shows the picture alone, and keeps the words as its name.
/// The class `free` is for one that stays from screen to screen, and so needs no guard.
pub(crate) struct Button {
    class: &'static str,
    label: Words,
    before: Vec<AnyView>,
    after: Vec<AnyView>,
    enabled: Signal<bool>,
    pressed: Option<Signal<bool>>,
    detail: Option<Words>,
    is_silent: bool,
}

impl Button {
    pub(crate) fn new(class: &'static str, label: Words) -> Self {
        let (before, after) = (Vec::new(), Vec::new());
        Self {
            class,
            label,
            before,
            after,
            enabled: live(|| true),
            pressed: None,
            detail: None,
            is_silent: false,
        }
    }

    pub(crate) fn icon(self, name: &str) -> Self {
        self.picture(icon(name))
    }

    pub(crate) fn art(self, name: &str) -> Self {
        self.picture(art(name))
    }

    pub(crate) fn picture(mut self, picture: AnyView) -> Self {
        self.before.push(picture);
        self
    }

    /// Adds something that lies over the button, such as a count or the pointing hand.
    pub(crate) fn badge(mut self, badge: AnyView) -> Self {
        self.after.push(badge);
        self
    }

    /// Words on show that are no part of the button's name, which must stay the same for programs.
    pub(crate) fn detail(self, detail: Words) -> Self {
        let shown = view! { <span class="detail" aria-hidden="true">{detail}</span> }.into_any();
        Self { detail: Some(detail), ..self.badge(shown) }
    }

    /// A disabled button can still hold the focus, so the keyboard does not lose its place.
    pub(crate) fn enabled(self, enabled: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        Self { enabled: live(enabled), ..self }
    }

    pub(crate) fn pressed(self, pressed: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        Self { pressed: Some(live(pressed)), ..self }
    }

    /// For a button whose action has a sound of its own.
    pub(crate) fn silent(self) -> Self {
        Self { is_silent: true, ..self }
    }

    pub(crate) fn on_press(self, action: impl Fn() + 'static) -> AnyView {
        self.build(Box::new(action))
    }

    fn build(self, action: Box<dyn Fn()>) -> AnyView {
        let Self { class, label, before, after, enabled, pressed, detail, is_silent } = self;
        let press = move |event: leptos::ev::MouseEvent| {
            // Elsewhere on the battle screen a click skips the animation.
            event.prevent_default();
            if enabled.try_get_untracked() == Some(true) {
                if !is_silent {
                    audio::play(Cue::Tap);
                }
                action();
            }
        };
        view! {
            <button
                type="button"
                class=move || format!("button {class}{}", if enabled.get() { "" } else { " off" })
                title=move || detail.or(class.contains("round").then_some(label)).map(|words| words.get())
                aria-disabled=move || (!enabled.get() || (guard::is_up() && !class.contains("free"))).then_some("true")
                aria-pressed=move || pressed.map(|pressed| pressed.get().to_string())
                on:click=press
            >
                {before}
                {span("label", label)}
                {after}
            </button>
        }
        .into_any()
    }
}
