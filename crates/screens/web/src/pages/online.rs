// SPDX-License-Identifier: MIT
//! Ways into an online game: invite, join, or meet whoever is waiting.

use std::cell::Cell;
use std::rc::Rc;

use leptos::prelude::*;
use seabattle_protocol::{HeadStart, MOST_ROUNDS, Terms};
use seabattle_session::{
    Address, CLOCKS, MAX_LINK_CHARS, Meeting, Start, TOURNAMENT_CLOCKS, USUAL_ROUNDS, USUAL_TOURNAMENT_CLOCK,
};
use seabattle_text::Message;

use super::friend::{friend_list, handicap, remembered};
use super::{players, rules};
use crate::browser::own_server;
use crate::state::{family, notice, route, settings};
use crate::widgets::{
    Button, dialog, drop_down, face, field, form, group, live, paragraph, section, sheet, stepper,
};
use crate::words::{say, words};

pub(super) fn page() -> AnyView {
    let address =
        RwSignal::new(settings::current().server.map(|server| server.to_string()).unwrap_or_default());
    let link = RwSignal::new(route::tried_link());
    let friends = family::get().friends();
    let friend = RwSignal::new(friends[0].clone());
    let meet = move |meeting: fn(Address, Terms, HeadStart) -> Meeting| {
        move || {
            let settings = settings::current();
            let terms = Terms::new(family::chosen().rules, settings.clock);
            let server = choose_server(&address.get_untracked());
            server.map_or_else(notice::show, |server| {
                route::play(Start::Meet(meeting(server, terms, remembered(friend))))
            });
        }
    };
    let invite = meet(|server, terms, head_start| Meeting::Invite {
        server,
        terms: Terms { head_start, ..terms },
        name: family::chosen().name,
    });
    let quick_match = meet(|server, terms, _| Meeting::Quick { server, terms });
    let join = move || {
        // A link names its own server.
        let _ = choose_server(&address.get_untracked());
        route::accept(&link.get_untracked());
    };

    let mut who = vec![group("row end", vec![face(family::chosen().face()), players::own_name()])];
    if own_server().is_none() {
        let example = live(|| "192.168.1.5:8080".into());
        who.push(field(
            say!("web-server"),
            example,
            address.get_untracked(),
            MAX_LINK_CHARS,
            Box::new(move |text| address.set(text)),
        ));
        who.push(paragraph("about", say!("web-server-about")));
    }
    let host = vec![
        rules::button(false, move || drop(choose_server(&address.get_untracked()))),
        group("row", vec![clock(), friend_list(friends, friend)]),
        handicap(friend),
        Button::new("primary pinned", say!("invite")).art("menu-two").on_press(invite),
        Button::new("", say!("quick-match")).art("menu-online").on_press(quick_match),
        paragraph("about", say!("web-quick-match-about")),
    ];
    let code = field(
        say!("web-code-or-link"),
        live(|| "1234 5678".into()),
        link.get_untracked(),
        MAX_LINK_CHARS,
        Box::new(move |text| link.set(text)),
    );
    let button =
        Button::new("primary", say!("web-join")).icon("play").enabled(move || !link.read().trim().is_empty());
    let guest = form(code, button, Rc::new(join));
    let mut content = vec![group("card", who), section(say!("web-new-game"), host), tournament(address)];
    // A code that is to be corrected must be in view.
    let place = if link.read_untracked().is_empty() { content.len() } else { 0 };
    content.insert(place, section(say!("web-have-invitation"), vec![guest]));
    sheet(say!("web-play-online"), content)
}

fn tournament(address: RwSignal<String>) -> AnyView {
    thread_local! {
        /// The rounds and the clock, while the organiser is away choosing rules.
        static DRAFT: Cell<Option<(u8, u32)>> = const { Cell::new(None) };
    }
    let draft = DRAFT.take();
    let (rounds, clock) = draft.unwrap_or((USUAL_ROUNDS, USUAL_TOURNAMENT_CLOCK));
    let (is_open, rounds, clock) =
        (RwSignal::new(draft.is_some()), RwSignal::new(rounds), RwSignal::new(clock));
    let keep_draft = move || {
        DRAFT.set(Some((rounds.get_untracked(), clock.get_untracked())));
        drop(choose_server(&address.get_untracked()));
    };
    let setting_up = dialog(is_open, say!("tournament"), move || {
        let clocks = drop_down(
            say!("web-clock"),
            TOURNAMENT_CLOCKS.map(|clock| words(Message::clock(Some(clock)))).into(),
            live(move || TOURNAMENT_CLOCKS.iter().position(|&it| it == clock.get())),
            Box::new(move |index| clock.set(TOURNAMENT_CLOCKS[index])),
        );
        let open = move || {
            let terms = Terms::new(family::chosen().rules, Some(clock.get_untracked()));
            let start = |server| route::play(Start::Organise(server, terms, rounds.get_untracked()));
            choose_server(&address.get_untracked()).map_or_else(notice::show, start);
        };
        vec![
            paragraph("about", say!("web-organise-about")),
            rules::button(false, keep_draft),
            stepper(
                say!("web-rounds"),
                None,
                rounds.into(),
                live(|| (1, MOST_ROUNDS)),
                Rc::new(move |it| rounds.set(it)),
            ),
            clocks,
            Button::new("primary", say!("web-open-tournament")).icon("play").on_press(open),
            Button::new("quiet", say!("web-close")).icon("close").on_press(move || is_open.set(false)),
        ]
    });
    vec![
        Button::new("quiet", say!("web-organise")).art("menu-stats").on_press(move || is_open.set(true)),
        setting_up,
    ]
    .into_any()
}

/// The page's own server, or else the typed one, which is remembered.
fn choose_server(typed: &str) -> Result<Address, Message> {
    if let Some(server) = own_server() {
        return Ok(server);
    }
    let address: Address = typed.parse()?;
    settings::change(|settings| settings.server = Some(address.clone()));
    Ok(address)
}

fn clock() -> AnyView {
    drop_down(
        say!("web-clock"),
        CLOCKS.map(|clock| words(Message::clock(clock))).into(),
        live(|| CLOCKS.iter().position(|&clock| clock == settings::get().clock)),
        Box::new(|index| settings::change(|settings| settings.clock = CLOCKS[index])),
    )
}
