// SPDX-License-Identifier: MIT
//! Ways into an online game: invite, join, or meet whoever is waiting.

use std::rc::Rc;

use leptos::prelude::*;
use seabattle_protocol::{HeadStart, PerSeat, PlayerName, Portrait, Seat, Terms};
use seabattle_session::{Address, CLOCKS, Face, MAX_LINK_CHARS, Meeting, Rival, Start};
use seabattle_text::{Message, message};

use super::head_start::{self, Match};
use super::{players, rules};
use crate::browser::own_server;
use crate::state::{family, notice, route, settings};
use crate::widgets::{
    Button, aside, drop_down, face, field, form, group, live, nothing, paragraph, section, sheet,
};
use crate::words::{say, text, words};

/// Whom the invitation is for, if the player has given them a head start before, or had one.
type Friend = RwSignal<Option<PlayerName>>;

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
    let mut content = vec![group("card", who), section(say!("web-new-game"), host)];
    // A code that is to be corrected must be in view.
    let place = if link.read_untracked().is_empty() { content.len() } else { 0 };
    content.insert(place, section(say!("web-have-invitation"), vec![guest]));
    sheet(say!("web-play-online"), content)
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

fn friend_name(friend: Option<&PlayerName>) -> Message {
    friend.map_or_else(|| message!("a-friend"), |name| name.as_str().into())
}

fn friend_list(friends: Vec<Option<PlayerName>>, chosen: Friend) -> AnyView {
    if friends.len() < 2 {
        return nothing();
    }
    let (names, listed) =
        (friends.iter().map(|it| words(friend_name(it.as_ref()))).collect(), friends.clone());
    let index = live(move || listed.iter().position(|friend| *friend == *chosen.read()));
    drop_down(say!("invite-whom"), names, index, Box::new(move |index| chosen.set(friends[index].clone())))
}

fn remembered(friend: Friend) -> HeadStart {
    let player = family::chosen();
    family::get().head_start(player.id, &Rival::Friend(friend.get()), player.rules)
}

fn handicap(friend: Friend) -> AnyView {
    let sides = move || {
        let (player, guest) = (family::chosen(), Face::Person(Portrait::UNCHOSEN[Seat::Two]));
        let sides = PerSeat([(player.face(), player.title()), (guest, friend_name(friend.read().as_ref()))]);
        Match { rules: player.rules, sides }
    };
    let keep = move |head_start| {
        let (player, rival) = (family::chosen(), Rival::Friend(friend.get()));
        family::change(&|family| family.set_head_start(player.id, rival.clone(), player.rules, head_start));
    };
    let kept = live(move || remembered(friend));
    let told = live(move || text().say(sides().describe(kept.get())));
    aside(head_start::button("quiet chosen-rules", kept, told), say!("head-start"), move |_| {
        head_start::control(sides(), kept, Rc::new(keep))
    })
}
