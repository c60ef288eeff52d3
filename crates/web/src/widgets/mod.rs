// SPDX-License-Identifier: MIT
//! The small parts that pages are built from.
//!
//! They take and give a few plain types, [`Words`] and `AnyView` above all, because every distinct view type
//! is compiled again and would weigh on the download.

mod button;
mod choice;
mod dialog;

use std::sync::{Arc, Mutex, PoisonError};

use leptos::either::Either;
use leptos::prelude::*;

pub(crate) use button::Button;
pub(crate) use choice::{Choice, choices, drop_down, field, stepper, toggle};
pub(crate) use dialog::{confirm, dialog};

use crate::state::settings;

/// Text that may change.
pub(crate) type Words = Signal<String>;

pub(crate) fn live<T: Send + Sync + 'static>(compute: impl Fn() -> T + Send + Sync + 'static) -> Signal<T> {
    Signal::derive(Box::new(compute) as Box<dyn Fn() -> T + Send + Sync>)
}

/// Like [`live`], for a value that is costly or changes less often than what it reads.
pub(crate) fn memo<T: PartialEq + Send + Sync + 'static>(
    compute: impl Fn() -> T + Send + Sync + 'static,
) -> Memo<T> {
    let compute: Box<dyn Fn() -> T + Send + Sync> = Box::new(compute);
    Memo::new(move |_| compute())
}

/// Draws again, in place, whenever something that `draw` read changes.
pub(crate) fn redraw(draw: impl Fn() -> AnyView + Send + 'static) -> AnyView {
    fn boxed(draw: Box<dyn Fn() -> AnyView + Send>) -> AnyView {
        (move || draw()).into_any()
    }
    boxed(Box::new(draw))
}

/// Builds new elements whenever `key` changes, so that their animations start and nothing old lingers.
pub(crate) fn switch<K: PartialEq + Send + 'static>(
    key: impl Fn() -> K + Send + Sync + 'static,
    draw: impl Fn(K) -> AnyView + Send + 'static,
) -> AnyView {
    fn replace(generation: Memo<u32>, draw: Box<dyn Fn() -> AnyView + Send>) -> AnyView {
        // Leptos patches a view of the same type in place, and replaces one of another type.
        let mut is_left = false;
        let alternate = move || {
            let _changed = generation.get();
            is_left = !is_left;
            if is_left { Either::Left(untrack(&draw)) } else { Either::Right(untrack(&draw)) }
        };
        alternate.into_any()
    }
    // Counting the key's changes needs one type of memo, where holding the key would need one for each.
    let current: Arc<dyn Fn() -> K + Send + Sync> = Arc::new(key);
    let (key, latest) = (current.clone(), Mutex::new((0, None)));
    let generation = memo(move || {
        let (key, mut latest) = (Some(key()), latest.lock().unwrap_or_else(PoisonError::into_inner));
        if latest.1 != key {
            *latest = (latest.0 + 1, key);
        }
        latest.0
    });
    replace(generation, Box::new(move || draw(current())))
}

pub(crate) fn when(
    condition: impl Fn() -> bool + Send + Sync + 'static,
    draw: impl Fn() -> AnyView + Send + 'static,
) -> AnyView {
    fn boxed(condition: Signal<bool>, draw: Box<dyn Fn() -> AnyView + Send>) -> AnyView {
        switch(move || condition.get(), move |holds| if holds { draw() } else { nothing() })
    }
    boxed(live(condition), Box::new(draw))
}

pub(crate) fn nothing() -> AnyView {
    ().into_any()
}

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

pub(crate) fn icon(name: &str) -> AnyView {
    decoration(format!("icon icon-{name}"))
}

pub(crate) fn decoration(class: String) -> AnyView {
    view! { <span class=class aria-hidden="true"></span> }.into_any()
}

/// The pointing hand, while `is_next` and until the first game has taught the player.
pub(crate) fn hand(is_next: impl Fn() -> bool + Send + Sync + 'static) -> AnyView {
    when(move || !settings::get().taught && is_next(), || decoration("hand art-hand".into()))
}

/// A row of bobbing dots, for a wait of unknown length.
pub(crate) fn waves() -> AnyView {
    group("waiting", (0..3).map(|_| decoration("dot".into())).collect())
}
