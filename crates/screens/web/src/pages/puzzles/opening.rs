// SPDX-License-Identifier: MIT
//! The wait for a puzzle to be made or checked.

use std::cell::RefCell;
use std::rc::Rc;

use leptos::prelude::*;
use seabattle_session::puzzles::{Checked, Order, Refusal, Solitaire};

use super::play;
use crate::browser::{Browser, focus_new_screen, worker};
use crate::state::notice;
use crate::state::route::{self, PuzzleRoute, Route};
use crate::widgets::{Button, art, group, sheet, status, switch, waves};
use crate::words::{say, words};

thread_local! {
    /// A puzzle on its way to its own route, which a reload can return to.
    static MADE: RefCell<Option<Checked>> = const { RefCell::new(None) };
}

pub(super) fn page(order: Order) -> AnyView {
    let made = MADE.take().filter(|made| order == Order::Link(made.code.clone()));
    let result = RwSignal::new(made.map(Ok));
    if result.read_untracked().is_none() {
        let is_link = matches!(order, Order::Link(_));
        worker::ask_for_puzzle(order, move |checked| match checked {
            _ if result.is_disposed() => {}
            Ok(made) if !is_link => {
                let route = PuzzleRoute::Play(made.code.clone());
                MADE.set(Some(made));
                route::go_instead(Route::Puzzles(route));
            }
            checked => result.set(Some(checked)),
        });
    }
    switch(move || result.read().is_some(), move |_| result.get_untracked().map_or_else(waiting, open))
}

fn waiting() -> AnyView {
    let card = vec![art("menu-puzzles"), status("", say!("puzzle-making")), waves()];
    sheet(say!("puzzles"), vec![group("card empty", card)])
}

fn open(checked: Result<Checked, Refusal>) -> AnyView {
    focus_new_screen();
    match checked.and_then(|checked| Solitaire::open(Rc::new(Browser), checked)) {
        Ok((game, outcome)) => {
            outcome.notice.into_iter().for_each(notice::show);
            play::page(game)
        }
        Err(refusal) => {
            let card = group("card empty", vec![art("defeat"), status("", words(refusal))]);
            let others = Button::new("primary", say!("web-paper-others"))
                .art("menu-puzzles")
                .on_press(|| route::go_instead(Route::Puzzles(PuzzleRoute::Choice)));
            sheet(say!("puzzles"), vec![card, others])
        }
    }
}
