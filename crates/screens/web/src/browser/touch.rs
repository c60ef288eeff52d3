// SPDX-License-Identifier: MIT
//! Answers a finger as it lifts.
//!
//! A browser first makes a tap into mouse events, a change of focus and a click, and looks for the element under
//! it again after each. On a slow phone that takes as long as the game's own answer.

use std::cell::Cell;

use leptos::prelude::window;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, PointerEvent};

use super::listen;

thread_local! {
    static IS_ANSWERED: Cell<bool> = const { Cell::new(false) };
}

/// Has a tap on whatever `selector` finds click it at once. A finger that pans or zooms never gets as far as
/// `pointerup`, and a screen reader sends a click of its own.
pub(crate) fn hasten_taps_on(selector: &'static str) {
    listen(&window(), "pointerup", move |event| {
        let event: PointerEvent = event.unchecked_into();
        let target =
            if event.pointer_type() == "touch" && event.is_primary() { event.target() } else { None };
        let tapped = target.and_then(|target| target.dyn_into::<Element>().ok()?.closest(selector).ok()?);
        let tapped = tapped.filter(|tapped| is_over(&event, tapped));
        IS_ANSWERED.set(tapped.map(|tapped| tapped.unchecked_into::<HtmlElement>().click()).is_some());
    });
    listen(&window(), "touchend", |event| {
        if IS_ANSWERED.take() {
            event.prevent_default();
        }
    });
}

/// A finger's events go to where it came down, even once it has slid away to take the tap back.
fn is_over(event: &PointerEvent, element: &Element) -> bool {
    let area = element.get_bounding_client_rect();
    (area.left()..=area.right()).contains(&event.client_x().into())
        && (area.top()..=area.bottom()).contains(&event.client_y().into())
}
