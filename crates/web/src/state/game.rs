// SPDX-License-Identifier: MIT
//! The game on show, whether it is played on this device or through a server.

use std::cell::Cell;
use std::time::Duration;

use leptos::prelude::*;
use seabattle_flow::{AimInput, Input, Play, Timer};
use seabattle_local as on_device;
use seabattle_online::{self as online, OnlineGame};
use seabattle_protocol::Seat;
use serde::{Deserialize, Serialize};

use super::local::{self, Local};
use super::{Shared, hint, notice, remote};
use crate::words::text;

/// Where a game can be found again.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) enum GameId {
    /// The key of its save.
    Local(String),
    /// The key of its ticket.
    Seat(String),
    /// The watching link.
    Watched(String),
}

pub(crate) enum Game {
    Local(Box<Local>),
    Remote(Box<OnlineGame>),
}

static GAME: Shared<Option<(GameId, Game)>> = Shared::new(ArcRwSignal::default);
/// Tells the page that the game has changed: at once, except after an [`aim`].
static NEWS: Shared<()> = Shared::new(ArcRwSignal::default);

thread_local! {
    static IS_AIMING: Cell<bool> = const { Cell::new(false) };
    static TIMER: Cell<Option<TimeoutHandle>> = const { Cell::new(None) };
}

impl Game {
    pub(crate) fn play(&self) -> Option<&Play> {
        match self {
            Self::Local(local) => match local.game.stage() {
                on_device::Stage::Playing(play) => Some(play),
                on_device::Stage::HandOff(_) => None,
            },
            Self::Remote(game) => match game.stage() {
                online::Stage::Playing(play) => Some(play),
                _ => None,
            },
        }
    }

    pub(crate) fn local(&self) -> Option<&on_device::LocalGame> {
        if let Self::Local(local) = self { Some(&local.game) } else { None }
    }

    pub(crate) fn remote(&self) -> Option<&OnlineGame> {
        if let Self::Remote(game) = self { Some(game) } else { None }
    }

    /// Whether two people share this device.
    pub(crate) fn is_shared(&self) -> bool {
        self.local()
            .is_some_and(|game| game.record().players.0.iter().all(|player| player.computer.is_none()))
    }

    pub(crate) fn name(&self, seat: Seat) -> String {
        match self {
            Self::Local(local) => text().player_name(seat, &local.game.record().players[seat]),
            Self::Remote(game) => text().seat_name(game.client(), seat),
        }
    }

    /// The name of a seat's picture.
    pub(crate) fn portrait(&self, seat: Seat) -> String {
        match self.local().and_then(|game| game.record().players[seat].computer) {
            Some(computer) => format!("level-{}", computer.level),
            None => format!("player-{}", seat.number()),
        }
    }
}

/// Reads the game, if there is one. Whatever calls this is drawn again when the game changes.
pub(crate) fn with<T>(read: impl FnOnce(&Game) -> Option<T>) -> Option<T> {
    NEWS.track();
    GAME.read_untracked().as_ref().and_then(|(_, game)| read(game))
}

pub(crate) fn with_play<T>(read: impl FnOnce(&Play) -> T) -> Option<T> {
    with(|game| game.play().map(read))
}

/// Like [`with_play`], for what must answer an [`aim`] a frame before the rest of the page.
pub(crate) fn with_play_at_once<T>(read: impl FnOnce(&Play) -> T) -> Option<T> {
    GAME.read().as_ref().and_then(|(_, game)| game.play().map(read))
}

pub(crate) fn id() -> Option<GameId> {
    GAME.read_untracked().as_ref().map(|(id, _)| id.clone())
}

pub(super) fn edit<T>(change: impl FnOnce(&mut Game) -> Option<T>) -> Option<T> {
    let result = GAME.write().as_mut().and_then(|(_, game)| change(game));
    if !IS_AIMING.get() {
        NEWS.notify();
    }
    result
}

/// Aims or fires. The crosshairs answer in the next frame, which needs no painting, and the rest of the page in the
/// one after: on a slow phone, words and buttons would keep the finger waiting twice as long.
pub(crate) fn aim(aim: AimInput) {
    IS_AIMING.set(true);
    input(Input::Aim(aim));
    IS_AIMING.set(false);
    request_animation_frame(|| set_timeout(|| NEWS.notify(), Duration::ZERO));
}

pub(crate) fn input(input: Input) {
    local::input(input);
    remote::act(|game| game.update(input));
}

/// Has this game, or none, on show. Returns `false` if it can no longer be opened.
pub(super) fn show(wanted: Option<&GameId>) -> bool {
    if id().as_ref() == wanted {
        return true;
    }
    close();
    match wanted {
        None => true,
        Some(GameId::Local(key)) => local::resume(key),
        Some(GameId::Seat(key)) => remote::resume(key),
        Some(GameId::Watched(link)) => remote::watch(link),
    }
}

pub(super) fn open(id: GameId, game: Game) {
    close();
    notice::begin_game();
    GAME.set(Some((id, game)));
    NEWS.notify();
}

fn close() {
    remote::leave();
    hint::clear();
    TIMER.take().inspect(TimeoutHandle::clear);
    GAME.set(None);
    NEWS.notify();
}

pub(super) fn wake() {
    local::catch_up();
    remote::wake();
}

pub(super) fn wait(Timer { id, millis }: Timer) {
    let timer =
        set_timeout_with_handle(move || input(Input::Elapsed(id)), Duration::from_millis(millis.into()));
    TIMER.replace(timer.ok()).inspect(TimeoutHandle::clear);
}
