// SPDX-License-Identifier: MIT
//! Files that carry a game, or everything, to another device.

use leptos::prelude::*;

use seabattle_referee::RecordError;
use seabattle_session::{Imported, MAX_IMPORT_BYTES, Start};
use seabattle_text::message;

use web_sys::HtmlInputElement;

use crate::browser::files;
use crate::browser::parts;
use crate::browser::storage::STORAGE;
use crate::state::route::{self, Route};
use crate::state::{family, notice, settings};
use crate::widgets::{Button, Words, icon, paragraph, section, span};
use crate::words::say;

pub(super) fn card() -> AnyView {
    let export = Button::new("", say!("export-everything")).icon("export").on_press(|| {
        STORAGE
            .export_everything()
            .map_or_else(notice::show, |json| files::download("seabattle.json", &json));
    });
    let about = paragraph("about", say!("export-everything-about"));
    section(say!("web-another-device"), vec![export, import(say!("import-everything")), about])
}

/// It takes a file of either kind, whatever it is called.
pub(super) fn import(label: Words) -> AnyView {
    let open = |event| {
        let input: HtmlInputElement = event_target(&event);
        let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
        parts::spawn(async move {
            let bytes = files::read_up_to(file, MAX_IMPORT_BYTES + 1).await;
            input.set_value("");
            import_file(bytes);
        });
    };
    view! {
        <label class="button file">
            {icon("import")}
            {span("label", label)}
            <input type="file" accept=".json,application/json" on:change=open />
        </label>
    }
    .into_any()
}

fn import_file(bytes: Option<Vec<u8>>) {
    let imported = bytes.ok_or_else(|| RecordError::CutShort.into()).and_then(|it| STORAGE.import(&it));
    settings::load();
    family::load();
    match imported {
        Ok(Imported::Game(save)) => route::play(Start::Import(String::new(), save)),
        Ok(Imported::Everything(summary)) => {
            route::replace(Route::Statistics);
            notice::show(summary);
        }
        Err(cause) => notice::show(message!("cannot-import", cause = cause)),
    }
}
