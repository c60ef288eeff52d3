// SPDX-License-Identifier: MIT
//! The browser, as a session sees it.

use std::cell::RefCell;

use leptos::prelude::{document, window};
use seabattle_rules::Date;
use seabattle_session::{Address, Device, Storage};
use seabattle_text::{Message, message};
use wasm_bindgen::UnwrapThrowExt;

use super::storage::STORAGE;
use super::{is_android_app, is_tagged};

pub(crate) struct Browser;

thread_local! {
    static PUBLIC_SITE: RefCell<Option<Address>> = const { RefCell::new(None) };
}

/// Where the Android app's links lead, since it has no address of its own.
pub(crate) fn set_public_site(site: Option<Address>) {
    PUBLIC_SITE.set(site);
}

impl Device for Browser {
    fn now(&self) -> u64 {
        super::now()
    }

    fn today(&self) -> Date {
        let now = js_sys::Date::new_0();
        Date::new(now.get_full_year() as i32, now.get_month() as u8 + 1, now.get_date() as u8)
            .unwrap_or_default()
    }

    /// Unlike `crypto.subtle`, this is offered over plain HTTP too.
    fn fill_random(&self, bytes: &mut [u8]) {
        let filled = window().crypto().and_then(|crypto| crypto.get_random_values_with_u8_array(bytes));
        filled.expect_throw("every browser with WebAssembly has a random generator");
    }

    fn storage(&self) -> Option<&dyn Storage> {
        Some(STORAGE)
    }

    fn site(&self) -> Option<String> {
        if is_android_app() {
            return PUBLIC_SITE.with_borrow(|site| site.as_ref().map(|site| format!("{site}/")));
        }
        Some(document().base_uri().ok()??.split(['#', '?']).next()?.into())
    }

    fn check_server(&self, server: &Address) -> Result<(), Message> {
        let is_https = window().location().protocol().is_ok_and(|protocol| protocol == "https:");
        // The Android app allows mixed content, for the sake of servers at home.
        if is_https && !server.is_secure() && !server.is_loopback() && !is_android_app() {
            return Err(message!("web-insecure-server"));
        }
        Ok(())
    }
}

/// The server that sent this page, if it is a game server: that marks the page which it serves.
pub(crate) fn own_server() -> Option<Address> {
    let page = is_tagged("game-server").then(|| document().base_uri())?.ok()??;
    page.split(['#', '?']).next()?.trim_end_matches("index.html").parse().ok()
}
