// SPDX-License-Identifier: MIT
//! The parts of the game that are fetched only when they are wanted (docs/architecture.md).

use std::cell::RefCell;
use std::pin::Pin;

use js_sys::{Function, Promise};
use leptos::prelude::{document, window};
use seabattle_text::{Message, message};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use wasm_split_helpers::SplitLoaderError;
use web_sys::{Element, Response};

thread_local! {
    /// Holds every file of this release, and none of another.
    static FOLDER: RefCell<String> = const { RefCell::new(String::new()) };
}

/// Asking again fetches it again.
pub(crate) struct NotLoaded;

impl From<SplitLoaderError> for NotLoaded {
    fn from(_: SplitLoaderError) -> Self {
        Self
    }
}

impl From<JsValue> for NotLoaded {
    fn from(_: JsValue) -> Self {
        Self
    }
}

impl From<NotLoaded> for JsError {
    fn from(_: NotLoaded) -> Self {
        Self::new("a file of the game has not arrived")
    }
}

impl From<NotLoaded> for Message {
    fn from(_: NotLoaded) -> Self {
        message!("web-cannot-load")
    }
}

pub(crate) fn set_folder(folder: String) {
    FOLDER.set(folder);
}

pub(super) fn address(file: &str) -> String {
    FOLDER.with_borrow(|folder| format!("{folder}{file}"))
}

/// Starts at once to fetch a text file.
pub(crate) fn text(file: &str) -> impl Future<Output = Result<String, NotLoaded>> + use<> {
    let arrival = JsFuture::from(window().fetch_with_str(&address(file)));
    async {
        let response: Response = arrival.await?.unchecked_into();
        if !response.ok() {
            return Err(NotLoaded);
        }
        JsFuture::from(response.text()?).await?.as_string().ok_or(NotLoaded)
    }
}

/// Runs code that waits for a part. Unlike Leptos's own way, this works in the worker too.
pub(crate) fn spawn(work: impl Future<Output = ()> + 'static) {
    wasm_bindgen_futures::spawn_local(Box::pin(work) as Pin<Box<dyn Future<Output = ()>>>);
}

/// Starts at once to fetch a part's style sheet, unless the page has it, so that it comes beside the part's code.
pub(crate) fn style(part: &str) -> impl Future<Output = Result<(), NotLoaded>> + use<> {
    let fetching = add_link(part).map(|link| {
        let arrival = Promise::new(&mut |loaded: Function, failed: Function| {
            let _ = link.add_event_listener_with_callback("load", &loaded);
            let _ = link.add_event_listener_with_callback("error", &failed);
        });
        (link, JsFuture::from(arrival))
    });
    async {
        let Some((link, arrival)) = fetching else { return Ok(()) };
        if arrival.await.is_err() {
            link.remove();
            return Err(NotLoaded);
        }
        link.set_attribute("data-loaded", "").or(Ok(()))
    }
}

fn add_link(part: &str) -> Option<Element> {
    let find = |selector: &str| document().query_selector(selector).ok().flatten();
    if find(&format!("link[href$='/{part}.css'][data-loaded]")).is_some() {
        return None;
    }
    let link = document().create_element("link").ok()?;
    link.set_attribute("href", &address(&format!("{part}.css"))).ok()?;
    link.set_attribute("rel", "stylesheet").ok()?;
    find("head")?.append_child(&link).ok()?;
    Some(link)
}
