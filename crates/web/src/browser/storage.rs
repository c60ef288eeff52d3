// SPDX-License-Identifier: MIT
//! The browser's local storage, which may be full, blocked or damaged at any time.

use leptos::prelude::window;
use web_sys::Storage;

const PREFIX: &str = "seabattle.";

fn storage() -> Option<Storage> {
    window().local_storage().ok().flatten()
}

pub(crate) fn read(key: &str) -> Option<String> {
    storage()?.get_item(&format!("{PREFIX}{key}")).ok().flatten()
}

/// Returns whether it was stored.
pub(crate) fn write(key: &str, value: &str) -> bool {
    storage().is_some_and(|storage| storage.set_item(&format!("{PREFIX}{key}"), value).is_ok())
}

pub(crate) fn remove(key: &str) {
    // Storage that refuses this could not have kept the value either.
    let _ = storage().map(|storage| storage.remove_item(&format!("{PREFIX}{key}")));
}

/// The rest of each key that starts with `folder`.
pub(crate) fn list(folder: &str) -> Vec<String> {
    let Some(storage) = storage() else { return Vec::new() };
    let keys = (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok().flatten());
    keys.filter_map(|key| Some(key.strip_prefix(PREFIX)?.strip_prefix(folder)?.to_owned())).collect()
}

/// Moves an unreadable value out of the way, so that writing a fresh one destroys nothing.
pub(crate) fn set_aside(key: &str) {
    if read(key).is_some_and(|value| write(&format!("unreadable.{key}"), &value)) {
        remove(key);
    }
}
