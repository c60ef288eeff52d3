// SPDX-License-Identifier: MIT
//! A page whose part of the game may have to be fetched first.

use std::pin::Pin;

use leptos::prelude::*;

use crate::browser::focus_new_screen;
use crate::browser::parts::{self, NotLoaded};
use crate::widgets::{Button, art, group, sheet, status, switch, waves};
use crate::words::{say, words};

/// What a part's `#[wasm_split]` function gives: a way to draw its page for the route on show.
pub(crate) type Loaded = Result<fn() -> AnyView, NotLoaded>;

pub(super) fn page(load: fn() -> Pin<Box<dyn Future<Output = Loaded>>>) -> AnyView {
    let state = RwSignal::new(None::<Option<fn() -> AnyView>>);
    let fetch = move || {
        state.set(None);
        parts::spawn(async move { _ = state.try_set(Some(load().await.ok())) });
    };
    fetch();
    let draw = move |_| {
        focus_new_screen();
        let content = match state.get_untracked() {
            Some(Some(draw)) => return draw(),
            Some(None) => vec![
                group("card empty", vec![art("defeat"), status("", words(NotLoaded))]),
                Button::new("primary", say!("try-again")).icon("again").on_press(fetch),
            ],
            None => vec![waves()],
        };
        sheet(say!("title"), content)
    };
    switch(move || state.get().is_some(), draw)
}
