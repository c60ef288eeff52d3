// SPDX-License-Identifier: MIT
//! Files and text on their way out of the page or into it.

use leptos::prelude::{document, window};
use wasm_bindgen::prelude::*;
use web_sys::{File, HtmlAnchorElement};

pub(crate) fn download(name: &str, text: &str) {
    if super::is_android_app() {
        return save_through_android(name, text);
    }
    let Ok(link) = document().create_element("a") else { return };
    let link: HtmlAnchorElement = link.unchecked_into();
    let kind = if name.ends_with(".csv") { "text/csv" } else { "application/json" };
    link.set_href(&format!("data:{kind};charset=utf-8,{}", js_sys::encode_uri_component(text)));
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

    /// A WebView downloads nothing, so the app's shell does (docs/releasing.md).
    #[wasm_bindgen(js_namespace = androidFiles, js_name = save)]
    fn save_through_android(name: &str, text: &str);

    /// Nor has it a share sheet.
    #[wasm_bindgen(js_namespace = androidFiles, js_name = share)]
    fn share_through_android(text: &str);

    #[wasm_bindgen(js_namespace = navigator, js_name = share)]
    fn share_sheet(data: &js_sys::Object) -> js_sys::Promise;
}

/// Copies the text of the field that `select` selects. Over plain HTTP there is no clipboard API, and older WebViews
/// refuse it, but copying a selection still works.
pub(crate) fn copy(text: &str, select: &dyn Fn()) -> bool {
    select();
    if window().is_secure_context() && !super::is_android_app() {
        let _ = window().navigator().clipboard().write_text(text);
        return true;
    }
    exec_command("copy")
}

pub(crate) fn can_share() -> bool {
    super::is_android_app() || js_sys::Reflect::has(&window().navigator(), &"share".into()) == Ok(true)
}

/// Opens the system's share sheet.
pub(crate) fn share(text: &str) {
    if super::is_android_app() {
        return share_through_android(text);
    }
    let data = js_sys::Object::new();
    let _ = js_sys::Reflect::set(&data, &"text".into(), &text.into());
    let shared = wasm_bindgen_futures::JsFuture::from(share_sheet(&data));
    // Closing the sheet is reported as a failure.
    leptos::task::spawn_local(async move { drop(shared.await) });
}
