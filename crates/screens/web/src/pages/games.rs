// SPDX-License-Identifier: MIT
//! The games to continue, online and on this device, with export and import.

use std::cell::Cell;

use leptos::prelude::*;
use leptos::task::spawn_local;
use seabattle_protocol::{Progress, SocketEvent};
use seabattle_referee::{MAX_RECORD_BYTES, RecordError};
use seabattle_session::{Entry, GameId, GameList, Save, Start, State};
use seabattle_text::{Message, message};
use wasm_bindgen::JsValue;
use web_sys::HtmlInputElement;

use crate::browser::socket::Socket;
use crate::browser::storage::STORAGE;
use crate::browser::{files, is_android_app};
use crate::state::{notice, route, settings};
use crate::widgets::{
    Button, art, confirm, group, icon, live, nothing, paragraph, redraw, sheet, span, switch,
};
use crate::words::{say, text};

pub(super) fn page() -> AnyView {
    let list = RwSignal::new(GameList::read(STORAGE, settings::current().online));
    ask_servers(list);
    let games = switch(
        move || list.read().entries.len(),
        move |count| match count {
            0 => group("card empty", vec![art("menu-continue"), paragraph("", say!("no-saves"))]),
            _ => group("column", list.get().entries.into_iter().map(|entry| game(entry, list)).collect()),
        },
    );
    // The Android app has no way to save a file or to choose one.
    let files = (!is_android_app()).then(|| [import(), paragraph("about", say!("web-export-about"))]);
    sheet(say!("web-saved-games"), [games].into_iter().chain(files.into_iter().flatten()).collect())
}

/// Asks whose turn it is in each online game.
fn ask_servers(list: RwSignal<GameList>) {
    let sockets = StoredValue::new_local(Vec::<Socket>::new());
    for (index, inquiry) in list.read_untracked().inquiries().into_iter().enumerate() {
        let is_settled = Cell::new(false);
        let socket = Socket::open(&inquiry.url(), move |event| {
            let reply = match event {
                SocketEvent::Opened => return sockets.read_value()[index].send(&inquiry.frame()),
                SocketEvent::Frame(frame) => Some(frame),
                SocketEvent::Closed => None,
            };
            if !is_settled.replace(true) {
                list.write().learn(&inquiry, reply.as_deref(), STORAGE);
            }
        });
        sockets.write_value().push(socket);
    }
}

fn game(first_seen: Entry, list: RwSignal<GameList>) -> AnyView {
    let id = first_seen.id.clone();
    let export = match &id {
        GameId::Local(name) if first_seen.can_open() && !is_android_app() => Some(name.clone()),
        _ => None,
    };
    let entry = live(move || {
        list.read().entries.iter().find(|entry| entry.id == first_seen.id).unwrap_or(&first_seen).clone()
    });
    let title = live(move || text().say(entry.get().title));
    let open = Button::new("entry quiet", title)
        .picture(redraw(move || picture(&entry.get())))
        .badge(span("about", live(move || text().say(detail(entry.get())))))
        .enabled(move || entry.get().can_open())
        .on_press(move || route::go_to_game(entry.get_untracked().id));
    let export = export.map_or_else(nothing, |name| {
        Button::new("round", say!("web-export-game", game = title.get())).icon("export").on_press(move || {
            let file = format!("seabattle-{}.json", name.chars().take(6).collect::<String>());
            STORAGE.export(&name).map_or_else(notice::show, |json| files::download(&file, &json));
        })
    });
    let is_asking = RwSignal::new(false);
    let bin = Button::new("round", say!("web-delete-game", game = title.get()))
        .icon("delete")
        .on_press(move || is_asking.set(true));
    let delete = move || {
        STORAGE
            .delete(&id)
            .map_or_else(notice::show, |()| list.write().entries.retain(|entry| entry.id != id));
    };
    let question =
        confirm(is_asking, say!("delete-question", name = title.get()), ("delete", say!("delete")), delete);
    group("card game", vec![open, export, bin, question])
}

fn picture(entry: &Entry) -> AnyView {
    match (&entry.state, &entry.id, entry.computer) {
        (State::Damaged(_), ..) => icon("warning"),
        (State::Online(Progress::YourMove), ..) => art("crosshair"),
        (_, GameId::Seat(_), _) => art("menu-online"),
        (.., Some(level)) => art(&format!("level-{level}")),
        (.., None) => art("menu-two"),
    }
}

fn detail(entry: Entry) -> Message {
    if let State::Damaged(cause) = entry.state {
        return cause;
    }
    let date = entry.changed.map(|millis| {
        let date = js_sys::Date::new(&(millis as f64).into());
        String::from(date.to_locale_date_string(text().lang().code(), &JsValue::UNDEFINED)).into()
    });
    Message::Joined(
        " · ",
        [Some(entry.progress()), entry.rules.map(Message::from), date].into_iter().flatten().collect(),
    )
}

fn import() -> AnyView {
    let open = |event| {
        let input: HtmlInputElement = event_target(&event);
        let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
        spawn_local(async move {
            let bytes = files::read_up_to(file, MAX_RECORD_BYTES + 1).await;
            input.set_value("");
            match bytes.ok_or(RecordError::CutShort).and_then(|bytes| Save::from_file(&bytes)) {
                Ok(save) => route::play(Start::Import(String::new(), save.into())),
                Err(error) => notice::show(message!("cannot-open", cause = error)),
            }
        });
    };
    view! {
        <label class="button file">
            {icon("import")}
            {span("label", say!("web-import"))}
            <input type="file" accept=".json,application/json" on:change=open />
        </label>
    }
    .into_any()
}
