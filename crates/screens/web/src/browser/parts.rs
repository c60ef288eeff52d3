// SPDX-License-Identifier: MIT
//! The parts of the game that are fetched only when they are wanted (docs/architecture.md).

use std::pin::Pin;

use js_sys::{Function, Promise};
use leptos::prelude::document;
use seabattle_text::{Message, message};
use wasm_bindgen_futures::JsFuture;
use wasm_split_helpers::SplitLoaderError;
use web_sys::Element;

/// Asking again fetches it again.
pub(crate) struct NotLoaded;

impl From<SplitLoaderError> for NotLoaded {
    fn from(_: SplitLoaderError) -> Self {
        Self
    }
}

impl From<NotLoaded> for Message {
    fn from(_: NotLoaded) -> Self {
        message!("web-cannot-load")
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
    // It lies beside the page's own sheet, in the folder of this release.
    let address = find("link[href$='/style.css']")?.get_attribute("href")?;
    let link = document().create_element("link").ok()?;
    link.set_attribute("href", &format!("{}{part}.css", address.strip_suffix("style.css")?)).ok()?;
    link.set_attribute("rel", "stylesheet").ok()?;
    find("head")?.append_child(&link).ok()?;
    Some(link)
}
