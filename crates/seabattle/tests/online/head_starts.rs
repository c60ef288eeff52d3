// SPDX-License-Identifier: MIT
//! Head starts, portraits and the newer rules, and what a released client sees of them.

use std::net::SocketAddr;

use seabattle_os::fresh_token;
use seabattle_protocol::{
    ClientMessage, Cursor, Event, HeadStart, Intent, PerSeat, Portrait, Problem, Request, Seat, Terms,
};

use crate::raw::{Raw, create, fire, join, place, terms};
use crate::world::World;

fn hello(server: SocketAddr, intent: Intent) -> Raw {
    Raw::open(server).greet_in(2, intent, Cursor::default())
}

fn given(head_start: HeadStart) -> Terms {
    Terms { head_start, ..terms("classic size=5 fleet=2") }
}

fn an_even_series_is_charted_outlives_its_server_and_moves_on(mut world: World) {
    let (head_start, token) = ("2:4".parse::<HeadStart>().unwrap().with_even(true), fresh_token());
    let intent = Intent::Create { token, name: None, portrait: None, terms: given(head_start).into() };
    let mut host = hello(world.addresses[0], intent);
    let (guest_token, code) = (fresh_token(), host.welcome().code.unwrap());
    let mut guest =
        hello(world.addresses[1], Intent::Join { token: guest_token, name: None, portrait: None, code });
    assert_eq!(guest.welcome().terms.head_start, head_start);
    let [Event::Began { first, .. }] = host.events()[..] else { panic!() };
    guest.events();
    host.ask(place("A1-A2")).events();
    guest.events();
    let told = guest.ask(place("A1-A2")).events();
    let [Event::Placed { .. }, charted @ Event::Charted { seat: Seat::Two, cells }] = &told[..] else {
        panic!("{told:?}")
    };
    assert_eq!((cells.len(), &host.events()[1]), (4, charted));

    world.restart(0);
    let mut players = [(0, token), (1, guest_token)].map(|(server, token)| {
        let mut player = hello(world.addresses[server], Intent::Resume { token });
        assert_eq!((player.welcome().terms.head_start, &player.events()[3]), (head_start, charted));
        player
    });
    for (seat, request) in [(first, fire(0, "A1")), (Seat::Two, Request::Resign)] {
        players[seat as usize].ask(request);
        players.iter_mut().for_each(|player| drop(player.events()));
    }
    players.iter_mut().for_each(|player| player.send(&ClientMessage::Rematch { game: 0, wanted: true }));
    let [Event::Began { head_start: next, .. }] = players[0].events()[..] else { panic!() };
    assert!(next.lead(Seat::Two) > 4 && next.even.is_some(), "{next:?}");
}

#[test]
fn an_even_series_on_sqlite() {
    an_even_series_is_charted_outlives_its_server_and_moves_on(World::single(&[]));
}

#[test]
fn an_even_series_across_two_servers_on_postgres() {
    an_even_series_is_charted_outlives_its_server_and_moves_on(World::cluster(&[]));
}

#[test]
fn a_released_client_is_turned_away_from_a_head_start_and_takes_no_seat() {
    let world = World::single(&[]);
    let (server, terms) = (world.addresses[0], given("4".parse().unwrap()));
    let mut host = hello(server, create(terms));
    let welcome = host.welcome();
    for intent in [join(welcome.code.unwrap()), Intent::Watch { code: welcome.watch_code }] {
        assert_eq!(Raw::hello(server, intent).goodbye(), Problem::WrongVersion { supported: 2 });
    }
    assert_eq!(hello(server, join(welcome.code.unwrap())).welcome().seat, Some(Seat::Two));
    // Version 1 promised to pass over what it does not know.
    assert!(Raw::hello(server, create(terms)).welcome().terms.head_start.is_none());
    let quick = Intent::Quick { token: fresh_token(), terms: terms.into() };
    assert!(
        matches!(hello(server, quick).goodbye(), Problem::Malformed { detail } if detail.contains("head start"))
    );
}

#[test]
fn a_portrait_reaches_a_friend_in_either_version() {
    let world = World::single(&[]);
    let (token, portrait, terms) = (fresh_token(), Some(Portrait::Grandma), terms("junior").into());
    let mut host = hello(world.addresses[0], Intent::Create { token, name: None, portrait, terms });
    let mut guest = Raw::hello(world.addresses[0], join(host.welcome().code.unwrap()));
    guest.welcome();
    assert_eq!(guest.company_until(|_| true).portraits, PerSeat([portrait, None]));
}

#[test]
fn a_released_client_is_turned_away_from_newer_rules_and_takes_no_seat() {
    let world = World::single(&[]);
    for rules in ["arsenal", "boxed", "armada", "classic contact=corners", "classic size=10x9"] {
        let mut host = hello(world.addresses[0], create(terms(rules)));
        let code = host.welcome().code.unwrap();
        assert_eq!(
            Raw::hello(world.addresses[0], join(code)).goodbye(),
            Problem::WrongVersion { supported: 2 }
        );
        assert_eq!(hello(world.addresses[0], join(code)).welcome().seat, Some(Seat::Two));
    }
    // To version 1 these are unknown fields, which it promised to pass over.
    let told =
        Raw::hello(world.addresses[0], create(terms("classic hits=named weapons=bomb"))).welcome().terms;
    assert_eq!(told, terms("classic").into());
}
