// SPDX-License-Identifier: MIT
//! Files and text on their way out of the page or into it.

use leptos::prelude::{document, window};
use wasm_bindgen::prelude::*;
use web_sys::{File, HtmlAnchorElement, HtmlInputElement};

pub(crate) fn download(name: &str, json: &str) {
    if super::is_android_app() {
        return save_through_android(name, json);
    }
    let Ok(link) = document().create_element("a") else { return };
    let link: HtmlAnchorElement = link.unchecked_into();
    link.set_href(&format!("data:application/json;charset=utf-8,{}", js_sys::encode_uri_component(json)));
    link.set_download(name);
    link.click();
}

/// At most `limit` bytes from the start of a file.
pub(crate) async fn read_up_to(file: File, limit: usize) -> Option<Vec<u8>> {
    let start = file.slice_with_f64_and_f64(0.0, limit as f64).ok()?;
    let buffer = wasm_bindgen_futures::JsFuture::from(start.array_buffer()).await.ok()?;
    Some(js_sys::Uint8Array::new(&buffer).to_vec())
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = document, js_name = execCommand)]
    fn exec_command(command: &str) -> bool;

    /// A WebView downloads nothing, so the app's shell does (docs/phone.md).
    #[wasm_bindgen(js_namespace = androidFiles, js_name = save)]
    fn save_through_android(name: &str, text: &str);
}

/// Copies a field's text. Over plain HTTP there is no clipboard API, and older WebViews refuse it, but copying a
/// selection still works.
pub(crate) fn copy(field: &HtmlInputElement) -> bool {
    field.select();
    if window().is_secure_context() && !super::is_android_app() {
        let _ = window().navigator().clipboard().write_text(&field.value());
        return true;
    }
    exec_command("copy")
}
