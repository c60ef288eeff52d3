// SPDX-License-Identifier: MIT
//! Pages to print: puzzles with their answers, and blank grids for a duel. What is on show is what is printed.

use std::rc::Rc;

use leptos::prelude::*;
use seabattle_session::puzzles::{Board, Checked, Progress, Puzzle, kind_name};
use seabattle_text::Message;

use super::kind::kind;
use super::print;
use crate::browser::storage::STORAGE;
use crate::browser::{Browser, worker};
use crate::pages::rules;
use crate::state::route::{self, PuzzleRoute, Route};
use crate::state::{family, notice};
use crate::widgets::{
    Button, Choice, Words, art, choices, group, live, nothing, paragraph, redraw, sheet, span, switch, waves,
};
use crate::words::{say, words};

pub(super) fn page(is_duel: bool) -> AnyView {
    let option = |label, picture| Choice { label, picture: Some(art(picture)) };
    let what = choices(
        "papers",
        say!("web-paper-what"),
        vec![option(say!("puzzles"), "menu-puzzles"), option(say!("web-paper-duel"), "menu-two")],
        live(move || Some(is_duel.into())),
        Rc::new(|index| {
            route::go_instead(Route::Puzzles(if index == 0 {
                PuzzleRoute::Paper
            } else {
                PuzzleRoute::PaperDuel
            }))
        }),
    );
    let is_ready = RwSignal::new(is_duel);
    let print = Button::new("primary", say!("web-paper-print")).icon("print").enabled(move || is_ready.get());
    let print = print.on_press(|| drop(window().print()));
    let (controls, leaves) = if is_duel {
        (vec![rules::button(false, || {}), paragraph("about", say!("web-paper-about-duel"))], redraw(duel))
    } else {
        let (progress, round) = (RwSignal::new(STORAGE.puzzles()), RwSignal::new(0_u32));
        let others = Button::new("quiet", say!("web-paper-others"))
            .icon("random")
            .on_press(move || *round.write() += 1);
        let wanted = move || (progress.read().side, progress.read().grade, round.get());
        let leaves = switch(wanted, move |_| puzzles(&progress.read_untracked(), is_ready));
        (vec![kind(progress), others, paragraph("about", say!("web-paper-about-puzzles"))], leaves)
    };
    let leaves = view! { <div class="leaves" role="img" aria-label=say!("web-paper-preview")>{leaves}</div> };
    sheet(say!("web-paper"), vec![what, group("card", controls), print, leaves.into_any()])
}

fn puzzles(progress: &Progress, is_ready: RwSignal<bool>) -> AnyView {
    let count = if progress.side <= 8 { 6 } else { 4 };
    let (made, kind) =
        (RwSignal::new(Vec::<Checked>::new()), kind_name(progress.side.into(), Some(progress.grade)));
    is_ready.set(false);
    for _ in 0..count {
        worker::ask_for_puzzle(progress.order(&Browser), move |checked| match checked {
            _ if made.is_disposed() => {}
            Ok(checked) => {
                made.write().push(checked);
                is_ready.set(made.read_untracked().len() == count);
            }
            Err(refusal) => notice::show(refusal.into()),
        });
    }
    let leaf = move |title: Words, are_answers: bool| {
        let figure = |(number, checked): (usize, &Checked)| {
            let Ok(puzzle) = Puzzle::from_code(&checked.code) else { return nothing() };
            let board =
                if are_answers { Board::solved(&puzzle, &checked.ships) } else { Board::new(&puzzle) };
            let fleet = if are_answers { nothing() } else { print::fleet(puzzle.rules()) };
            group("printed-figure", vec![span("", words(number)), print::puzzle(&board), fleet])
        };
        let head = group("printed-head", vec![span("", title), span("", words(&kind))]);
        let about = if are_answers { nothing() } else { paragraph("", say!("puzzle-rules")) };
        let figures = group("printed-puzzles", (1..).zip(made.read_untracked().iter()).map(figure).collect());
        group("leaf", vec![group("printed", vec![head, about, figures])])
    };
    let both = move |is_whole| match is_whole {
        true => vec![leaf(say!("title"), false), leaf(say!("web-paper-answers"), true)].into_any(),
        false => waves(),
    };
    switch(move || made.read().len() == count, both)
}

/// Under the chosen player's rules.
fn duel() -> AnyView {
    let rules = family::chosen().rules;
    let half = || {
        let sea = |title| group("printed-figure", vec![span("", title), print::blank(rules.size())]);
        let parts = vec![
            group(
                "printed-head",
                vec![span("", say!("title")), span("", words(Message::rules_title(&rules)))],
            ),
            group("printed-puzzles", vec![sea(say!("your-fleet")), sea(say!("enemy-waters"))]),
            if rules.is_drawn() { nothing() } else { print::fleet(&rules) },
            paragraph("", words(Message::rules_in_full(&rules))),
        ];
        group("printed half", parts)
    };
    group("leaf", vec![half(), half()])
}
