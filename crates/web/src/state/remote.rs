// SPDX-License-Identifier: MIT
//! A game through a server: carries out its effects over a socket, and keeps its ticket.

use std::cell::{Cell, RefCell};
use std::time::Duration;

use leptos::prelude::*;
use seabattle_online::{Address, Effect, Invitation, OnlineGame, SocketOrder, Start, TICK_MILLIS};
use seabattle_protocol::{Seat, Terms, Token};

use super::game::{self, Game, GameId};
use super::notice::{self, Notice};
use super::{route, saves, settings};
use crate::browser::socket::Socket;
use crate::browser::{audio, is_android_app, now, random, random_number};

thread_local! {
    static SOCKET: RefCell<Option<Socket>> = const { RefCell::new(None) };
    static TICKER: Cell<Option<IntervalHandle>> = const { Cell::new(None) };
}

/// The server that sent this page, if it is a game server: that marks the page which it serves.
pub(crate) fn own_server() -> Option<Address> {
    document().query_selector("meta[name=game-server]").ok()??;
    document().base_uri().ok()??.split(['#', '?']).next()?.trim_end_matches("index.html").parse().ok()
}

pub(crate) fn invite(server: Address) {
    let start = Start::invite(server.clone(), terms(), settings::current().name(Seat::One), Token(random()));
    begin(&server, start, GameId::Seat(saves::fresh_key()));
}

pub(crate) fn quick_match(server: Address) {
    begin(&server, Start::quick(server.clone(), terms(), Token(random())), GameId::Seat(saves::fresh_key()));
}

/// Follows a link or a code: back to a seat already taken, into the free one, or to watch.
pub(crate) fn accept(link: &str) {
    let usual = own_server().or(settings::current().server);
    let invitation = match Invitation::read(link, usual.as_ref()) {
        Ok(invitation) => invitation,
        Err(error) => return notice::show(Notice::BadLink(error)),
    };
    if let Some((key, _)) = saves::tickets().into_iter().find(|(_, ticket)| ticket.answers(&invitation)) {
        return route::go_to_game(GameId::Seat(key));
    }
    if invitation.code.is_for_watching() {
        return route::go_to_game(GameId::Watched(invitation.to_string()));
    }
    let start = Start::accept(invitation.clone(), settings::current().name(Seat::One), Token(random()));
    begin(&invitation.server, start, GameId::Seat(saves::fresh_key()));
}

pub(super) fn resume(key: &str) -> bool {
    saves::ticket(key)
        .is_some_and(|ticket| open(&ticket.server.clone(), Start::resume(ticket), GameId::Seat(key.into())))
}

pub(super) fn watch(link: &str) -> bool {
    Invitation::read(link, None).is_ok_and(|invitation| {
        let start = Start::accept(invitation.clone(), None, Token(random()));
        open(&invitation.server, start, GameId::Watched(link.into()))
    })
}

fn terms() -> Terms {
    let settings = settings::current();
    Terms { rules: settings.rules, clock: settings.clock }
}

fn begin(server: &Address, start: Start, id: GameId) {
    if open(server, start, id.clone()) {
        route::go_to_game(id);
    }
}

fn open(server: &Address, start: Start, id: GameId) -> bool {
    let settings = settings::current();
    let is_https = window().location().protocol().is_ok_and(|protocol| protocol == "https:");
    if !settings.online {
        notice::show(Notice::OnlineIsOff);
        return false;
    }
    // The Android app allows mixed content, for the sake of servers at home.
    if is_https && !server.is_secure() && !server.is_loopback() && !is_android_app() {
        notice::show(Notice::InsecureServer);
        return false;
    }
    let (game, effects) = OnlineGame::new(start, settings.speed, random_number(), now());
    game::open(id, Game::Remote(Box::new(game)));
    let tick = || act(|game| game.tick(now()));
    TICKER.set(set_interval_with_handle(tick, Duration::from_millis(TICK_MILLIS.into())).ok());
    carry_out(effects);
    true
}

pub(super) fn leave() {
    act(OnlineGame::leave);
    TICKER.take().inspect(IntervalHandle::clear);
    SOCKET.take();
}

pub(super) fn wake() {
    act(|game| game.wake(now()));
}

/// Acts on the game on show, if it is an online one.
pub(crate) fn act(action: impl FnOnce(&mut OnlineGame) -> Vec<Effect>) {
    let effects = game::edit(|game| if let Game::Remote(game) = game { Some(action(game)) } else { None });
    carry_out(effects.unwrap_or_default());
}

fn carry_out(effects: Vec<Effect>) {
    for effect in effects {
        match (effect, game::id()) {
            (Effect::Sound(cue), _) => audio::play(cue),
            (Effect::Wait(timer), _) => game::wait(timer),
            (Effect::Socket(SocketOrder::Open(url)), _) => {
                SOCKET.set(Some(Socket::open(&url, |event| act(|game| game.hear(event, now())))));
            }
            (Effect::Socket(SocketOrder::Send(frame)), _) => {
                SOCKET.with_borrow(|socket| socket.iter().for_each(|socket| socket.send(&frame)));
            }
            (Effect::Socket(SocketOrder::Close), _) => SOCKET.set(None),
            (Effect::Save(ticket), Some(GameId::Seat(key))) => {
                if !saves::keep_ticket(&key, &ticket) {
                    notice::show_once(Notice::CannotSave);
                }
            }
            (Effect::Forget(_), Some(GameId::Seat(key))) => saves::forget_ticket(&key),
            (Effect::Save(_) | Effect::Forget(_), _) => {}
        }
    }
}
