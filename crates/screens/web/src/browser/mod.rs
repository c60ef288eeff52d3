// SPDX-License-Identifier: MIT
//! Every call to the browser that is not drawing.

pub(crate) mod audio;
pub(crate) mod catalogues;
mod device;
pub(crate) mod files;
pub(crate) mod parts;
pub(crate) mod socket;
pub(crate) mod storage;
pub(crate) mod touch;
pub(crate) mod worker;

pub(crate) use device::{Browser, own_server, set_public_site};
use leptos::prelude::{document, request_animation_frame, window};
use wasm_bindgen::prelude::*;
use web_sys::{Event, EventTarget, HtmlElement};

/// Milliseconds since 1970.
pub(crate) fn now() -> u64 {
    js_sys::Date::now() as u64
}

/// Listens for as long as the target lives.
pub(crate) fn listen(target: &EventTarget, event: &str, handle: impl FnMut(Event) + 'static) {
    add_listener(target, event, Box::new(handle), false);
}

/// Hears an event before anything in the page does.
pub(crate) fn intercept(event: &str, handle: fn(Event)) {
    add_listener(&window(), event, Box::new(handle), true);
}

fn add_listener(target: &EventTarget, event: &str, handle: Box<dyn FnMut(Event)>, captures: bool) {
    let handle = Closure::wrap(handle).into_js_value();
    // Adding a listener fails only for a target that is not one.
    let _ = target.add_event_listener_with_callback_and_bool(event, handle.unchecked_ref(), captures);
}

/// Focuses the first element that a selector finds. Returns whether there was one.
pub(crate) fn focus(selector: &str) -> bool {
    let element = document().query_selector(selector).ok().flatten();
    element.is_some_and(|element| element.unchecked_into::<HtmlElement>().focus().is_ok())
}

/// The button that led here is gone, so the focus moves to where the next action is, or else to the top.
pub(crate) fn focus_new_screen() {
    request_animation_frame(|| {
        let _ = focus("main .first [tabindex='0']") || focus("main h1");
    });
}

/// Whoever serves or packs the page says what stands behind it with a `<meta>` tag.
pub(crate) fn is_tagged(name: &str) -> bool {
    document().query_selector(&format!("meta[name={name}]")).is_ok_and(|tag| tag.is_some())
}

pub(crate) fn is_android_app() -> bool {
    is_tagged("android-app")
}

/// Sets an attribute of an element that the page has outside the game's own markup.
pub(crate) fn set_attribute(selector: &str, name: &str, value: &str) {
    if let Ok(Some(element)) = document().query_selector(selector) {
        let _ = element.set_attribute(name, value);
    }
}
