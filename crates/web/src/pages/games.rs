// SPDX-License-Identifier: MIT
//! The games to continue, online and on this device, with export and import.

use leptos::prelude::*;
use leptos::task::spawn_local;
use seabattle_online::{Inquiry, SocketEvent, Ticket};
use seabattle_protocol::{Progress, Seat, Standing};
use seabattle_table::{MAX_RECORD_BYTES, RecordError, Table};
use seabattle_text::t;
use wasm_bindgen::JsValue;
use web_sys::HtmlInputElement;

use super::sheet;
use crate::browser::socket::Socket;
use crate::browser::{files, is_android_app};
use crate::state::game::GameId;
use crate::state::notice::{self, Notice};
use crate::state::saves::{self, Listed, Save};
use crate::state::{local, route, settings};
use crate::widgets::{Button, Words, art, confirm, group, icon, live, paragraph, redraw, span, switch};
use crate::words::{say, text};

pub(super) fn page() -> AnyView {
    let changes = RwSignal::new(0_u32);
    let standings = ask_servers(changes);
    let games = switch(
        move || changes.get(),
        move |_| {
            let online =
                tickets().into_iter().map(|(key, ticket)| online_game(key, ticket, standings, changes));
            let mut games: Vec<AnyView> =
                online.chain(saves::list().into_iter().map(|game| local_game(game, changes))).collect();
            if games.is_empty() {
                games.push(group(
                    "card empty",
                    vec![art("menu-continue"), paragraph("", say!("web-no-games"))],
                ));
            }
            group("column", games)
        },
    );
    // The Android app has no way to save a file or to choose one.
    let files = (!is_android_app()).then(|| [import(), paragraph("about", say!("web-export-about"))]);
    sheet(say!("web-saved-games"), [games].into_iter().chain(files.into_iter().flatten()).collect())
}

fn tickets() -> Vec<(String, Ticket)> {
    if settings::current().online { saves::tickets() } else { Vec::new() }
}

/// Asks whose turn it is in each online game, and forgets those that have expired.
fn ask_servers(changes: RwSignal<u32>) -> RwSignal<Vec<(Ticket, Standing)>> {
    let standings = RwSignal::new(Vec::new());
    let sockets = StoredValue::new_local(Vec::<Socket>::new());
    let held: Vec<Ticket> = tickets().into_iter().map(|(_, ticket)| ticket).collect();
    for (index, inquiry) in Inquiry::about(&held).into_iter().enumerate() {
        let socket = Socket::open(&inquiry.url(), move |event| match event {
            SocketEvent::Opened => sockets.read_value()[index].send(&inquiry.frame()),
            SocketEvent::Frame(frame) => {
                for (ticket, standing) in inquiry.read(&frame).unwrap_or_default() {
                    if let Some(standing) = standing {
                        standings.write().push((ticket, standing));
                    } else if let Some((key, _)) =
                        tickets().iter().find(|(_, held)| held.is_same_seat(&ticket))
                    {
                        saves::forget_ticket(key);
                        *changes.write() += 1;
                    }
                }
            }
            SocketEvent::Closed => {}
        });
        sockets.write_value().push(socket);
    }
    standings
}

fn entry(picture: AnyView, title: Words, detail: Words, id: Option<GameId>, tools: Vec<AnyView>) -> AnyView {
    let can_open = id.is_some();
    let open = Button::new("entry quiet", title)
        .picture(picture)
        .badge(span("about", detail))
        .enabled(move || can_open)
        .on_press(move || id.clone().map_or((), route::go_to_game));
    group("card game", [open].into_iter().chain(tools).collect())
}

fn deletion(
    title: Words,
    changes: RwSignal<u32>,
    delete: impl Fn() + Clone + Send + 'static,
) -> Vec<AnyView> {
    let is_asking = RwSignal::new(false);
    let button = Button::new("round", say!("web-delete-game", game = title.get()))
        .icon("delete")
        .on_press(move || is_asking.set(true));
    let question =
        confirm(is_asking, say!("web-delete-question"), ("delete", say!("web-delete")), move || {
            delete();
            *changes.write() += 1;
        });
    vec![button, question]
}

fn online_game(
    key: String,
    ticket: Ticket,
    standings: RwSignal<Vec<(Ticket, Standing)>>,
    changes: RwSignal<u32>,
) -> AnyView {
    let (opponent, terms, code) = (ticket.opponent.clone(), ticket.terms, ticket.code);
    let standing = live(move || {
        standings
            .read()
            .iter()
            .find(|(asked, _)| asked.is_same_seat(&ticket))
            .map(|(_, standing)| standing.clone())
    });
    let title = live(move || {
        let name = standing.get().and_then(|standing| standing.opponent).or(opponent.clone());
        name.map_or_else(|| code.spaced(), |name| text().online_name(&name))
    });
    let detail = live(move || {
        let progress = standing.get().map(|standing| text().progress(standing.progress));
        let rules = terms.map(|terms| text().rules_name(&terms.rules));
        progress.into_iter().chain(rules).collect::<Vec<_>>().join(" · ")
    });
    let is_my_move = move || standing.get().is_some_and(|standing| standing.progress == Progress::YourMove);
    let picture = redraw(move || art(if is_my_move() { "crosshair" } else { "menu-online" }));
    let id = GameId::Seat(key.clone());
    entry(picture, title, detail, Some(id), deletion(title, changes, move || saves::forget_ticket(&key)))
}

fn local_game(Listed { key, game }: Listed, changes: RwSignal<u32>) -> AnyView {
    let doomed = key.clone();
    let delete = move || saves::delete(&doomed);
    let (save, table) = match game {
        Ok(game) => game,
        Err(error) => {
            let (title, cause) = (say!("web-damaged-game"), live(move || text().record_error(&error)));
            return entry(icon("warning"), title, cause, None, deletion(title, changes, delete));
        }
    };
    let players = table.record().players.clone();
    let picture = art(&players[Seat::Two]
        .computer
        .map_or("menu-two".into(), |computer| format!("level-{}", computer.level)));
    let title = live(move || Seat::BOTH.map(|seat| text().player_name(seat, &players[seat])).join(" — "));
    let id = GameId::Local(key.clone());
    let export = Button::new("round", say!("web-export-game", game = title.get()))
        .icon("export")
        .on_press(move || saves::export(&key));
    let tools =
        (!is_android_app()).then_some(export).into_iter().chain(deletion(title, changes, delete)).collect();
    entry(picture, title, live(move || describe(&save, &table)), Some(id), tools)
}

fn describe(save: &Save, table: &Table) -> String {
    let (text, view) = (text(), table.public());
    let progress = match view.outcome() {
        Some(outcome) => t!(
            text,
            "web-wins-game",
            name = text.player_name(outcome.winner, &table.record().players[outcome.winner])
        ),
        None if view.fleets_placed() => t!(text, "web-shots-fired", count = view.log().len()),
        None => t!(text, "web-placing"),
    };
    let date = js_sys::Date::new(&(save.saved_at as f64).into())
        .to_locale_date_string(text.lang().code(), &JsValue::UNDEFINED);
    format!("{} · {progress} · {date}", text.rules_name(&table.record().rules))
}

fn import() -> AnyView {
    let open = |event| {
        let input: HtmlInputElement = event_target(&event);
        let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
        spawn_local(async move {
            let bytes = files::read_up_to(file, MAX_RECORD_BYTES + 1).await;
            input.set_value("");
            match bytes.ok_or(RecordError::CutShort).and_then(|bytes| Table::from_json(&bytes)) {
                Ok(table) => local::begin(table),
                Err(error) => notice::show(Notice::CannotOpen(error)),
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
