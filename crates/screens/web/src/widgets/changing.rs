// SPDX-License-Identifier: MIT
//! Values and views that follow the signals which they read.

use std::sync::{Arc, Mutex, PoisonError};

use leptos::either::Either;
use leptos::prelude::*;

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
