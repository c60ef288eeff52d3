// SPDX-License-Identifier: MIT
//! The session on show: passes inputs to it, and carries out its effects.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::time::Duration;

use leptos::prelude::*;
use seabattle_play::{AimInput, Play, Timer};
use seabattle_protocol::SocketOrder;
use seabattle_session::{Action, Done, Effect, GameId, Input, Options, Session, Start, TICK_MILLIS};
use seabattle_text::message;

use super::{Shared, notice, settings};
use crate::browser::parts::NotLoaded;
use crate::browser::socket::Socket;
use crate::browser::{Browser, audio, listen, worker};

/// Tells the page that the game has changed: at once, except after an [`aim`].
static NEWS: Shared<()> = Shared::new(ArcRwSignal::default);
static EARLY_NEWS: Shared<()> = Shared::new(ArcRwSignal::default);

thread_local! {
    static SESSION: RefCell<Option<Session>> = const { RefCell::new(None) };
    static SOCKET: RefCell<Option<Socket>> = const { RefCell::new(None) };
    static TIMER: Cell<Option<TimeoutHandle>> = const { Cell::new(None) };
    static TICKER: Cell<Option<IntervalHandle>> = const { Cell::new(None) };
}

pub(crate) fn start() {
    // Another tab may have played on, or the network may be back.
    listen(&window(), "focus", |_| input(Input::Wake));
    listen(&window(), "online", |_| input(Input::Wake));
    listen(&document(), "visibilitychange", |_| input(Input::Wake));
    leptos::prelude::Effect::new(|| input(Input::Configure(options())));
}

fn options() -> Options {
    let settings = settings::get();
    Options { speed: settings.speed, is_online_allowed: settings.online, ..Options::default() }
}

fn peek<T>(read: impl FnOnce(&Session) -> Option<T>) -> Option<T> {
    SESSION.with_borrow(|session| session.as_ref().and_then(read))
}

/// Reads the game, if there is one. Whatever calls this is drawn again when the game changes.
pub(crate) fn with<T>(read: impl FnOnce(&Session) -> Option<T>) -> Option<T> {
    NEWS.track();
    peek(read)
}

pub(crate) fn read<T: Default>(read: impl FnOnce(&Session) -> T) -> T {
    with(|session| Some(read(session))).unwrap_or_default()
}

pub(crate) fn read_play<T: Default>(read: impl FnOnce(&Play) -> T) -> T {
    with(|session| session.play().map(read)).unwrap_or_default()
}

/// Like [`with`], for what must answer an [`aim`] a frame before the rest of the page.
pub(crate) fn with_at_once<T>(read: impl FnOnce(&Session) -> Option<T>) -> Option<T> {
    EARLY_NEWS.track();
    peek(read)
}

pub(crate) fn id() -> Option<GameId> {
    peek(|session| Some(session.id()))
}

pub(crate) fn input(input: Input) {
    update(input);
    NEWS.notify();
}

pub(crate) fn act(action: Action) {
    input(Input::Act(action));
}

/// Aims or fires. The crosshairs answer in the next frame, which needs no painting, and the rest of the page in the
/// one after: on a slow phone, words and buttons would keep the finger waiting twice as long.
pub(crate) fn aim(aim: AimInput) {
    update(Input::Aim(aim));
    request_animation_frame(|| set_timeout(|| NEWS.notify(), Duration::ZERO));
}

fn update(input: Input) {
    let warned = peek(Session::warning);
    let effects = SESSION.with_borrow_mut(|session| session.as_mut().map(|session| session.update(input)));
    carry_out(effects.unwrap_or_default());
    match (warned, peek(Session::warning)) {
        (None, Some(warning)) => notice::show(warning),
        (Some(warned), None) => notice::withdraw(&warned),
        _ => {}
    }
}

/// Puts a game on show in place of any other, or else says why it cannot be. Returns whether it did.
pub(super) fn open(start: Start) -> bool {
    close();
    let is_saved = matches!(start, Start::Saved(GameId::Local(_)));
    match Session::start(start, untrack(options), Rc::new(Browser)) {
        Ok((session, effects)) => {
            if session.company().is_some() || session.wants_ticks() {
                let pause = Duration::from_millis(TICK_MILLIS.into());
                TICKER.set(set_interval_with_handle(|| input(Input::Tick), pause).ok());
            }
            SESSION.set(Some(session));
            carry_out(effects);
            peek(Session::warning).into_iter().for_each(notice::show);
        }
        Err(cause) if is_saved => notice::show(message!("cannot-open", cause = cause)),
        Err(cause) => notice::show(cause),
    }
    id().is_some()
}

pub(super) fn close() {
    input(Input::Leave);
    SESSION.take();
    SOCKET.take();
    TIMER.take().inspect(TimeoutHandle::clear);
    TICKER.take().inspect(IntervalHandle::clear);
}

fn take_result(done: Done) {
    notice::withdraw(&NotLoaded.into());
    input(Input::Done(done));
}

fn carry_out(effects: Vec<Effect>) {
    EARLY_NEWS.notify();
    for effect in effects {
        match effect {
            Effect::Sound(cue) => audio::play(cue),
            Effect::Wait(Timer { id, millis }) => {
                let pause = Duration::from_millis(millis.into());
                let timer = set_timeout_with_handle(move || input(Input::Elapsed(id)), pause);
                TIMER.replace(timer.ok()).inspect(TimeoutHandle::clear);
            }
            Effect::Work(job) => worker::ask(job, take_result, || notice::show(NotLoaded.into())),
            Effect::Socket(SocketOrder::Open(url)) => {
                SOCKET.set(Some(Socket::open(&url, |event| input(Input::Socket(event)))));
            }
            Effect::Socket(SocketOrder::Send(frame)) => {
                SOCKET.with_borrow(|socket| socket.iter().for_each(|socket| socket.send(&frame)));
            }
            Effect::Socket(SocketOrder::Close) => SOCKET.set(None),
            Effect::Notice(message) => notice::show(message),
        }
    }
}
