// SPDX-License-Identifier: MIT
//! Ways into an online game: invite, join, or meet whoever is waiting.

use leptos::prelude::*;
use seabattle_online::{Address, CLOCKS};
use seabattle_protocol::Seat;

use super::{menu, sheet};
use crate::state::notice::{self, Notice};
use crate::state::{remote, settings};
use crate::widgets::{Button, drop_down, field, group, live, paragraph, section};
use crate::words::{say, text};

const MAX_LINK_CHARS: usize = 320;

pub(super) fn page() -> AnyView {
    let address =
        RwSignal::new(settings::current().server.map(|server| server.to_string()).unwrap_or_default());
    let link = RwSignal::new(String::new());
    let on_server =
        move |start: fn(Address)| move || choose_server(&address.get_untracked(), true).map_or((), start);
    let join = move || {
        choose_server(&address.get_untracked(), false);
        remote::accept(&link.get_untracked());
    };

    let mut who = vec![menu::name_field(Seat::One, say!("web-your-name"), say!("web-any-name"))];
    if remote::own_server().is_none() {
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
        group("row", vec![menu::rule_list(), clock()]),
        Button::new("primary", say!("web-invite")).art("menu-two").on_press(on_server(remote::invite)),
        Button::new("", say!("web-quick-match")).art("menu-online").on_press(on_server(remote::quick_match)),
        paragraph("about", say!("web-quick-match-about")),
    ];
    let code = field(
        say!("web-code-or-link"),
        live(|| "1234 5678".into()),
        String::new(),
        MAX_LINK_CHARS,
        Box::new(move |text| link.set(text)),
    );
    let button = Button::new("primary", say!("web-join"))
        .icon("play")
        .enabled(move || !link.read().trim().is_empty())
        .on_press(join);
    let submit = move |event: leptos::ev::SubmitEvent| {
        event.prevent_default();
        join();
    };
    let guest = view! { <form class="row end" on:submit=submit>{code}{button}</form> }.into_any();
    let content = vec![
        group("card", who),
        section(say!("web-new-game"), host),
        section(say!("web-have-invitation"), vec![guest]),
    ];
    sheet(say!("web-play-online"), content)
}

/// The page's own server, or else the typed one, which is remembered. A link to join needs neither.
fn choose_server(typed: &str, is_needed: bool) -> Option<Address> {
    remote::own_server().or_else(|| match typed.parse::<Address>() {
        Ok(address) => {
            settings::change(|settings| settings.server = Some(address.clone()));
            Some(address)
        }
        Err(error) => {
            if is_needed {
                notice::show(Notice::BadLink(error));
            }
            None
        }
    })
}

fn clock() -> AnyView {
    let offered = || [None].into_iter().chain(CLOCKS.map(Some));
    drop_down(
        say!("web-clock"),
        offered().map(|clock| live(move || text().clock(clock))).collect(),
        live(move || offered().position(|clock| clock == settings::get().clock)),
        Box::new(move |index| settings::change(|settings| settings.clock = offered().nth(index).flatten())),
    )
}
