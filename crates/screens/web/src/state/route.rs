// SPDX-License-Identifier: MIT
//! Which page is on show. Each is an entry in the browser's history, so Back goes back a screen and a
//! reload returns to the same one.

use std::cell::{Cell, RefCell};

use leptos::prelude::*;

use seabattle_session::{
    Action, GameId, Input, Invitation, Meeting, ReviewInput, Scene, Start, is_duel_link,
};

use wasm_bindgen::JsValue;

pub(crate) use super::destination::{PuzzleRoute, Route};
use super::{Shared, errands, family, game, notice, rest, settings};
use crate::browser::{listen, own_server, storage};

/// The game that was on show when the tab closed.
const OPEN_GAME: &str = "open";

static ROUTE: Shared<Route> = Shared::new(ArcRwSignal::default);

thread_local! {
    /// The code or link that was last tried, until it leads to a game.
static TRIED_LINK: RefCell<String> = const { RefCell::new(String::new()) };
static BOUND_FOR: Cell<Option<Route>> = const { Cell::new(None) };
}

pub(crate) fn get() -> Route {
    ROUTE.get()
}

/// Opens a page on top of this one.
pub(crate) fn go(route: Route) {
    rest::then(|rest| (rest.go)(route));
}

/// Opens a page in place of this one, for a part that must not reach into the rest.
pub(crate) fn go_instead(route: Route) {
    rest::then(|rest| (rest.go_instead)(route));
}

pub(crate) fn push_page(route: Route) {
    notice::dismiss();
    push(route);
}

fn push(route: Route) {
    let _ = window().history().map(|history| history.push_state(&state_of(&route), ""));
    arrive(route);
}

/// Opens a game in place of the page that chose it, unless that is one to come back to.
pub(crate) fn go_to_game(id: GameId) {
    if matches!(ROUTE.get_untracked(), Route::Menu | Route::Daily | Route::Voyage) {
        push(Route::Game(id))
    } else {
        replace(Route::Game(id))
    }
}

/// Starts a game, and opens it in place of the page that chose it.
pub(crate) fn play(start: Start) {
    notice::dismiss();
    match (game::open(start).then(game::id).flatten(), ROUTE.get_untracked()) {
        (Some(id), _) => go_to_game(id),
        (None, left @ Route::Game(_)) => arrive(left),
        (None, _) => {}
    }
}

/// Follows a link or a code: back to a seat already taken, into the free one, to watch, or into a duel by link.
pub(crate) fn accept(link: &str) {
    if is_duel_link(link) {
        return play(Start::Link(link.into()));
    }
    if link.rsplit('#').next().is_some_and(|code| code.starts_with("puzzle")) {
        return go(Route::Puzzles(PuzzleRoute::Play(link.into())));
    }
    TRIED_LINK.set(link.into());
    let settings = settings::current();
    match Invitation::read(link, own_server().as_ref().or(settings.server.as_ref())) {
        Ok(invitation) => play(Start::Meet(Meeting::Join { invitation, name: family::chosen().name })),
        Err(error) => notice::show(error.into()),
    }
}

pub(crate) fn tried_link() -> String {
    TRIED_LINK.with_borrow(String::clone)
}

pub(crate) fn back() {
    let _ = window().history().map(|history| history.back());
}

/// Goes back as many screens as it takes, and on from the menu if the page was not among them.
pub(crate) fn back_to(route: Route) {
    BOUND_FOR.set(Some(route));
    back();
}

/// Whether the menu is sure to be the first screen.
pub(crate) fn starts_at_menu() -> bool {
    match entry_state() {
        Some(json) => json == "\"Menu\"",
        None => !has_link() && storage::read(OPEN_GAME).is_none(),
    }
}

fn entry_state() -> Option<String> {
    window().history().and_then(|history| history.state()).ok()?.as_string()
}

fn has_link() -> bool {
    window().location().hash().is_ok_and(|hash| hash.len() > 1)
}

pub(crate) fn start() {
    listen(&window(), "popstate", |_| {
        follow_address(None);
        match (BOUND_FOR.take(), ROUTE.get_untracked()) {
            (Some(goal), here) if goal == here => {}
            (Some(goal), Route::Menu) => push(goal),
            (Some(goal), _) => back_to(goal),
            (None, _) => {}
        }
    });
    let open = storage::read(OPEN_GAME).and_then(|json| serde_json::from_str(&json).ok());
    follow_address(open);
    Effect::new(|was_stale: Option<bool>| follow_game(was_stale == Some(true)));
}

/// Keeps the history entry true to the game, which may go on under another id, or leave its review for a rematch.
/// Returns whether the entry is a review that has been left.
fn follow_game(was_stale: bool) -> bool {
    let game = game::with(|session| Some((session.id(), session.scene())));
    if game.as_ref().is_some_and(|(_, scene)| !matches!(scene, Scene::Connecting | Scene::Failed)) {
        TRIED_LINK.take();
    }
    match (ROUTE.get(), game) {
        (Route::Game(shown), Some((id, _))) if shown != id => replace(Route::Game(id)),
        (Route::Game(_), Some((_, Scene::Review))) => game::input(Input::Review(ReviewInput::Close)),
        (Route::Review(_), Some((_, Scene::End))) => game::act(Action::Review),
        (Route::Review(_), Some((_, scene))) if !matches!(scene, Scene::Review | Scene::Connecting) => {
            if !was_stale {
                back();
            }
            return true;
        }
        _ => {}
    }
    false
}

/// Shows what the address and its history entry ask for, or else the game that was `left_open`.
fn follow_address(left_open: Option<Route>) {
    if let Some(route) = entry_state().and_then(|json| serde_json::from_str(&json).ok()) {
        return arrive(route);
    }
    let (link, has_link) = (window().location().href(), has_link());
    replace(Route::Menu);
    match (link, left_open) {
        (Ok(link), _) if has_link => accept(&link),
        (_, Some(route)) => push(route),
        (_, None) => {}
    }
}

pub(crate) fn replace(route: Route) {
    // An invitation's code leaves the address once it is used.
    let path = window().location().pathname().ok();
    let _ = window()
        .history()
        .map(|history| history.replace_state_with_url(&state_of(&route), "", path.as_deref()));
    arrive(route);
}

fn state_of(route: &Route) -> JsValue {
    serde_json::to_string(route).ok().into()
}

fn arrive(route: Route) {
    let wanted = if let Route::Game(id) | Route::Review(id) = &route { Some(id.clone()) } else { None };
    match &wanted {
        None => {
            game::close();
            family::load();
            errands::deliver();
        }
        Some(id) if game::id().as_ref() == Some(id) || game::open(Start::Saved(id.clone())) => {}
        Some(_) => return replace(Route::Menu),
    }
    match wanted.and_then(|id| serde_json::to_string(&Route::Game(id)).ok()) {
        Some(json) => drop(storage::write(OPEN_GAME, &json)),
        None => storage::remove(OPEN_GAME),
    }
    ROUTE.set(route);
}
