// SPDX-License-Identifier: MIT
//! The browser's local storage, which may be full, blocked or damaged at any time.

use std::cell::RefCell;

use leptos::prelude::window;
use seabattle_session::{Home, PAST, Shelf, Storage, Stored};
use seabattle_text::{Message, message};
use wasm_bindgen::JsCast;

use super::listen;

const PREFIX: &str = "seabattle.";

/// A value that storage refused. It stands in for the stored one until the page closes, or another tab writes.
struct Unsaved {
    key: String,
    value: String,
    instead_of: Option<String>,
}

thread_local! {
    static UNSAVED: RefCell<Vec<Unsaved>> = const { RefCell::new(Vec::new()) };
}

fn storage() -> Option<web_sys::Storage> {
    window().local_storage().ok().flatten()
}

fn stored(key: &str) -> Option<String> {
    storage()?.get_item(&format!("{PREFIX}{key}")).ok().flatten()
}

fn drop_unsaved(key: &str) {
    UNSAVED.with_borrow_mut(|unsaved| unsaved.retain(|it| it.key != key));
}

pub(crate) fn read(key: &str) -> Option<String> {
    let stored = stored(key);
    UNSAVED.with_borrow(|unsaved| {
        unsaved
            .iter()
            .find(|it| it.key == key && it.instead_of == stored)
            .map(|it| it.value.clone())
            .or(stored)
    })
}

/// Returns whether it was stored. If not, this page can still read it.
pub(crate) fn write(key: &str, value: &str) -> bool {
    drop_unsaved(key);
    let is_stored =
        storage().is_some_and(|storage| storage.set_item(&format!("{PREFIX}{key}"), value).is_ok());
    if !is_stored {
        let refused = Unsaved { key: key.into(), value: value.into(), instead_of: stored(key) };
        UNSAVED.with_borrow_mut(|unsaved| unsaved.push(refused));
    }
    is_stored
}

pub(crate) fn remove(key: &str) {
    drop_unsaved(key);
    // Storage that refuses this could not have kept the value either.
    let _ = storage().map(|storage| storage.remove_item(&format!("{PREFIX}{key}")));
}

/// Calls `reload` whenever another tab changes a value.
pub(crate) fn watch(key: &'static str, reload: fn()) {
    listen(&window(), "storage", move |event| {
        let changed = event.unchecked_into::<web_sys::StorageEvent>().key();
        if changed.is_some_and(|changed| changed.strip_prefix(PREFIX) == Some(key)) {
            reload();
        }
    });
}

/// The rest of each key that starts with `folder`.
fn list(folder: &str) -> Vec<String> {
    let mut keys = Vec::new();
    let mut add = |key: &str| keys.extend(key.strip_prefix(folder).map(String::from));
    if let Some(storage) = storage() {
        for key in (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok().flatten()) {
            key.strip_prefix(PREFIX).into_iter().for_each(&mut add);
        }
    }
    UNSAVED.with_borrow(|unsaved| {
        unsaved.iter().filter(|it| stored(&it.key).is_none()).for_each(|it| add(&it.key));
    });
    keys
}

pub(crate) const STORAGE: &dyn Storage = &Shelves;

struct Shelves;

fn key(shelf: Shelf, name: &str) -> String {
    let folder = match shelf {
        Shelf::Games => "game.",
        Shelf::Tickets => "ticket.",
        Shelf::Own => "",
    };
    // The first release would tidy away any older game that it found among the rest.
    name.strip_prefix(PAST).map_or_else(|| format!("{folder}{name}"), |name| format!("{PAST}{folder}{name}"))
}

impl Storage for Shelves {
    fn home(&self) -> Home {
        Home::Browser
    }

    fn names(&self, shelf: Shelf) -> Result<Vec<String>, Message> {
        let past = list(&key(shelf, PAST)).into_iter().map(|name| format!("{PAST}{name}"));
        Ok(list(&key(shelf, "")).into_iter().chain(past).collect())
    }

    fn read(&self, shelf: Shelf, name: &str) -> Result<Option<Stored>, Message> {
        Ok(read(&key(shelf, name)).map(|text| Stored { bytes: text.into_bytes(), changed: None }))
    }

    fn write(&self, shelf: Shelf, name: &str, text: &str) -> Result<(), Message> {
        if write(&key(shelf, name), text) { Ok(()) } else { Err(message!("web-cannot-save")) }
    }

    fn remove(&self, shelf: Shelf, name: &str) -> Result<(), Message> {
        remove(&key(shelf, name));
        Ok(())
    }
}
