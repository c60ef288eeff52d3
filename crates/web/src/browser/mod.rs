// SPDX-License-Identifier: MIT
//! Every call to the browser that is not drawing.

pub(crate) mod audio;
pub(crate) mod files;
pub(crate) mod socket;
pub(crate) mod storage;
pub(crate) mod touch;
pub(crate) mod worker;

use leptos::prelude::{document, window};
use seabattle_table::Entropy;
use wasm_bindgen::prelude::*;
use web_sys::{Event, EventTarget, HtmlElement};

/// Unlike `crypto.subtle`, this is offered over plain HTTP too.
fn fill_random(bytes: &mut [u8]) {
    let filled = window().crypto().and_then(|crypto| crypto.get_random_values_with_u8_array(bytes));
    filled.expect_throw("every browser with WebAssembly has a random generator");
}

pub(crate) fn random<const BYTES: usize>() -> [u8; BYTES] {
    let mut bytes = [0; BYTES];
    fill_random(&mut bytes);
    bytes
}

pub(crate) fn random_number() -> u64 {
    u64::from_le_bytes(random())
}

pub(crate) fn entropy() -> Entropy {
    Entropy::draw(fill_random)
}

/// Milliseconds since 1970. This clock keeps running while a phone sleeps.
pub(crate) fn now() -> u64 {
    js_sys::Date::now() as u64
}

/// Listens for as long as the target lives.
pub(crate) fn listen(target: &EventTarget, event: &str, handle: impl FnMut(Event) + 'static) {
    fn add(target: &EventTarget, event: &str, handle: Box<dyn FnMut(Event)>) {
        // Adding a listener fails only for a target that is not one.
        let _ = target
            .add_event_listener_with_callback(event, Closure::wrap(handle).into_js_value().unchecked_ref());
    }
    add(target, event, Box::new(handle));
}

/// Focuses the first element that a selector finds. Returns whether there was one.
pub(crate) fn focus(selector: &str) -> bool {
    let element = document().query_selector(selector).ok().flatten();
    element.is_some_and(|element| element.unchecked_into::<HtmlElement>().focus().is_ok())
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
