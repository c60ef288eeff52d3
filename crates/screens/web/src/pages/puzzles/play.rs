// SPDX-License-Identifier: MIT
//! The page of a puzzle. It draws a `Solitaire`, and decides nothing about it.

use std::time::Duration;

use leptos::ev::KeyboardEvent;

use leptos::prelude::*;
use seabattle_play::Care;

use seabattle_session::puzzles::{Action, Board, Input, Outcome, Solitaire};
use seabattle_text::{Message, message};

use super::grid;
use crate::browser::{audio, focus};
use crate::sea::hull;
use crate::state::route::{self, PuzzleRoute, Route};
use crate::state::{guard, notice};
use crate::widgets::{
    Button, Words, aside, group, heading, icon, link_field, live, memo, paragraph, redraw, span, status,
    switch, toggle,
};
use crate::words::{say, text};

/// Often enough that no second is seen to be skipped.
const TIMER_PERIOD: Duration = Duration::from_millis(250);

type Game = RwSignal<Solitaire, LocalStorage>;

pub(super) fn page(game: Solitaire) -> AnyView {
    let game: Game = RwSignal::new_local(game);
    let send = Callback::new(move |input| play(game, input));
    let (board, is_solved) = (memo(move || game.read().board()), memo(move || game.read().attempt().solved));
    let tools = switch(
        move || is_solved.get(),
        move |is_solved| group("puzzle-tools", if is_solved { after(game) } else { tools(game) }),
    );
    view! {
        <div class="puzzle" class:solved=move || is_solved.get() on:keydown=move |event| key(&event, game)>
            {group("puzzle-head", vec![heading("", told(game, |game| game.attempt().title())), timer(game)])}
            {grid::sea(board, send)}
            {fleet(board)}
            {status("puzzle-status", told(game, Solitaire::status))}
            {tools}
        </div>
    }
    .into_any()
}

fn play(game: Game, input: Input) {
    let stepped = game.try_update(|game| {
        let (was_solved, was_unsaved) = (game.attempt().solved, game.is_unsaved());
        let outcome = game.input(input);
        (outcome, game.attempt().solved && !was_solved, was_unsaved && !game.is_unsaved())
    });
    let Some((Outcome { cue, notice }, has_ended, is_saved_again)) = stepped else { return };
    cue.into_iter().for_each(audio::play);
    if is_saved_again {
        notice::dismiss();
    }
    notice.into_iter().for_each(notice::show);
    if has_ended {
        guard::raise(Care::Everything);
        request_animation_frame(|| _ = focus(".puzzle-tools .primary"));
    }
}

fn told(game: Game, message: fn(&Solitaire) -> Message) -> Words {
    let message = memo(move || message(&game.read()));
    live(move || text().say(message.get()))
}

/// It runs only while the page is in sight.
fn timer(game: Game) -> AnyView {
    let beat = RwSignal::new(());
    let interval = set_interval_with_handle(move || _ = beat.try_set(()), TIMER_PERIOD);
    let listener = window_event_listener_untyped("visibilitychange", move |_| {
        play(game, if document().hidden() { Input::Hidden } else { Input::Shown });
    });
    on_cleanup(move || {
        listener.remove();
        interval.iter().for_each(IntervalHandle::clear);
        game.try_update_untracked(|game| game.input(Input::Hidden));
    });
    let time = memo(move || {
        beat.track();
        game.read().timer().unwrap_or_default()
    });
    view! { <p class="puzzle-timer" role="timer">{move || text().say(time.get())}</p> }.into_any()
}

fn fleet(board: Memo<Board>) -> AnyView {
    let (rules, finished) = (*board.read_untracked().rules(), memo(move || board.read().finished()));
    let ship = |(index, &length): (usize, &u8)| {
        let is_found = move || finished.read()[index].is_some();
        let name = live(move || match is_found() {
            true => text().say(message!("web-puzzle-ship-found", count = length)),
            false => text().say(message!("web-puzzle-ship-hidden", count = length)),
        });
        view! { <li class:found=is_found>{hull(&rules, index, length, "")}{(length > 1).then(|| view! { <b aria-hidden="true">{length.to_string()}</b> })}{icon("ready")}{span("unseen", name)}</li> }.into_any()
    };
    let ships: Vec<AnyView> = rules.lengths().iter().enumerate().map(ship).collect();
    view! { <ul class="ships" aria-label=say!("web-puzzle-fleet") style=("--decks", rules.decks().to_string())>{ships}</ul> }.into_any()
}

fn doing(game: Game, action: Action, button: Button) -> AnyView {
    button.silent().enabled(move || game.read().can(action)).on_press(move || play(game, Input::Act(action)))
}

fn tools(game: Game) -> Vec<AnyView> {
    let is_hinting = memo(move || game.read().is_hinting());
    let hint = Button::new("hint", told(game, Solitaire::hint_label))
        .picture(redraw(move || icon(if is_hinting.get() { "edit" } else { "hint" })));
    vec![
        doing(game, Action::Undo, Button::new("round", say!("web-undo")).icon("undo")),
        doing(game, Action::Redo, Button::new("round", say!("web-puzzle-redo")).icon("redo")),
        doing(game, Action::Check, Button::new("round", say!("web-puzzle-check")).icon("ready")),
        doing(game, Action::Hint, hint),
        more(game),
    ]
}

fn after(game: Game) -> Vec<AnyView> {
    let new = Button::new("primary", say!("puzzle-new")).icon("play");
    vec![new.on_press(|| route::go_instead(Route::Puzzles(PuzzleRoute::New))), more(game)]
}

fn more(game: Game) -> AnyView {
    let button = Button::new("round quiet", say!("web-puzzle-more")).icon("more");
    aside(button, told(game, |game| game.attempt().title()), move |is_open| {
        let shows_timer = live(move || game.read().timer().is_some());
        let clear =
            Button::new("", say!("web-clear")).icon("clear").enabled(move || game.read().can(Action::Clear));
        vec![
            toggle(
                say!("web-puzzle-timer"),
                shows_timer,
                Box::new(move |_| play(game, Input::Act(Action::ShowOrHideTimer))),
            ),
            link_field(say!("web-puzzle-link"), game.read_untracked().link()),
            clear.on_press(move || {
                is_open.set(false);
                play(game, Input::Act(Action::Clear));
            }),
            group(
                "rule-lines",
                [say!("puzzle-rules"), say!("web-puzzle-how")].map(|words| paragraph("", words)).into(),
            ),
            paragraph("about", say!("web-puzzle-keys")),
        ]
    })
}

fn key(event: &KeyboardEvent, game: Game) {
    let is_in_dialog = document().query_selector("dialog[open]").is_ok_and(|dialog| dialog.is_some());
    let action = match (event.ctrl_key() || event.meta_key(), event.code().as_str()) {
        _ if is_in_dialog || event.alt_key() => return,
        (true, "KeyZ") if event.shift_key() => Action::Redo,
        (true, "KeyZ") | (false, "KeyU") => Action::Undo,
        (true, "KeyY") | (false, "KeyR") => Action::Redo,
        (false, "KeyC") => Action::Check,
        (false, "KeyH") if !event.repeat() => Action::Hint,
        _ => return,
    };
    event.prevent_default();
    play(game, Input::Act(action));
}
