// SPDX-License-Identifier: MIT
//! The games to continue, online and on this device, each with its export.

use leptos::prelude::*;
use seabattle_protocol::Progress;
use seabattle_session::{Entry, GameId, GameList, State};
use seabattle_text::Message;

use super::transfer;
use crate::browser::storage::STORAGE;
use crate::browser::{files, focus_new_screen};
use crate::state::route::{self, Route};
use crate::state::{errands, family, notice, settings};
use crate::widgets::{
    Button, art, confirm, face, group, icon, live, nothing, paragraph, redraw, sheet, span, switch,
};
use crate::words::{say, text};

pub(super) fn page() -> AnyView {
    let list = RwSignal::new(GameList::default());
    let refresh = move || {
        list.try_update(|list| list.renew(STORAGE, settings::current().online));
        for inquiry in list.try_with_untracked(GameList::inquiries).unwrap_or_default() {
            errands::ask(
                inquiry,
                Box::new(move |inquiry, reply| {
                    _ = list.try_update(|list| list.learn(inquiry, reply, STORAGE))
                }),
            );
        }
    };
    refresh();
    let timer = set_interval_with_handle(refresh, errands::ROUND).ok();
    on_cleanup(move || _ = timer.inspect(IntervalHandle::clear));
    let empty = || group("card empty", vec![art("menu-continue"), paragraph("", say!("no-saves"))]);
    let about = paragraph("about", say!("web-export-about"));
    sheet(say!("web-saved-games"), vec![entries(list, empty), transfer::import(say!("web-import")), about])
}

pub(super) fn entries(list: RwSignal<GameList>, empty: fn() -> AnyView) -> AnyView {
    switch(
        move || list.read().entries.iter().map(|entry| entry.id.clone()).collect::<Vec<_>>(),
        move |ids| match ids.len() {
            0 => empty(),
            _ => group("column", list.get().entries.into_iter().map(|entry| game(entry, list)).collect()),
        },
    )
}

fn game(first_seen: Entry, list: RwSignal<GameList>) -> AnyView {
    let id = first_seen.id.clone();
    let export = match &id {
        GameId::Local(name) if first_seen.can_open() => Some(name.clone()),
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
            let file = format!(
                "seabattle-{}.json",
                name.rsplit('.').next().unwrap_or_default().chars().take(6).collect::<String>()
            );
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
        errands::deliver();
        focus_new_screen();
    };
    let question = confirm(
        is_asking,
        live(move || text().say(entry.get().delete_question())),
        ("delete", say!("delete")),
        delete,
    );
    group("card game", vec![open, export, bin, question])
}

fn picture(entry: &Entry) -> AnyView {
    match (&entry.state, entry.face) {
        (State::Damaged(_), _) => icon("warning"),
        (State::Online(Progress::YourMove), _) => art("crosshair"),
        (State::Tournament { .. }, _) => art("menu-stats"),
        (State::Sent, _) => art("menu-link"),
        (_, shown) => shown.map_or_else(|| art("menu-online"), face),
    }
}

fn detail(entry: Entry) -> Message {
    if let State::Damaged(cause) = entry.state {
        return cause;
    }
    let time = entry.changed.map(|millis| {
        let style = js_sys::JSON::parse(r#"{"dateStyle":"short","timeStyle":"short"}"#).unwrap_or_default();
        let date = js_sys::Date::new(&(millis as f64).into());
        String::from(date.to_locale_string(text().lang().code(), &style)).into()
    });
    let parts =
        [Some(entry.progress()), entry.chosen_rules().as_ref().map(Message::rules_title), time, entry.code()];
    Message::Joined(" · ", parts.into_iter().flatten().collect())
}

/// Continue goes straight to the latest game, unless there are games with friends to choose among.
pub(crate) fn to_continue() -> Option<Route> {
    let (list, family) = (GameList::read(STORAGE, settings::current().online), family::get());
    let latest = &list.entries[list.to_continue(&family)?];
    Some(if list.needs_choosing(&family) { Route::Games } else { Route::Game(latest.id.clone()) })
}
