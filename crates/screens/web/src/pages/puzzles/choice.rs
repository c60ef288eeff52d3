// SPDX-License-Identifier: MIT
//! The puzzles on offer.

use std::rc::Rc;

use leptos::prelude::*;
use seabattle_session::Device;
use seabattle_session::puzzles::{Attempt, Puzzle, Refusal, about_grade};
use seabattle_text::Message;

use super::kind::kind;
use crate::browser::storage::STORAGE;
use crate::browser::{Browser, is_android_app};
use crate::state::route::{self, PuzzleRoute, Route};
use crate::state::{family, notice};
use crate::widgets::{
    Button, decoration, field, form, group, live, nothing, paragraph, section, sheet, switch,
};
use crate::words::{say, text, words};

/// More than a link to a puzzle whose every cell is given.
const MAX_LINK_CHARS: usize = 2_000;

pub(super) fn page() -> AnyView {
    switch(|| family::chosen().id, |_| offers())
}

fn leading(button: Button, to: PuzzleRoute) -> AnyView {
    button.on_press(move || route::go(Route::Puzzles(to.clone())))
}

fn offers() -> AnyView {
    let progress = STORAGE.puzzles();
    let (taught, today) = (progress.taught, progress.of_day(Browser.today()).map(Attempt::state));
    let resume = |attempt: &Attempt| {
        let button =
            Button::new("offer", words(attempt.title())).art("menu-continue").detail(words(attempt.state()));
        leading(button, PuzzleRoute::Play(attempt.code.clone()))
    };
    // Today's has a button of its own.
    let mut unfinished: Vec<AnyView> =
        progress.unfinished().filter(|it| it.day != Some(Browser.today())).map(resume).collect();
    let latest = if unfinished.is_empty() { nothing() } else { unfinished.remove(0) };
    let earlier = if unfinished.is_empty() { nothing() } else { section(say!("continue"), unfinished) };

    let first = Button::new(if taught { "quiet" } else { "primary" }, say!("puzzle-first"))
        .art("menu-puzzles")
        .badge(if taught { nothing() } else { decoration("hand art-hand".into()) });
    let lesson =
        vec![paragraph("about", say!("puzzle-rules")), leading(first, PuzzleRoute::First)].into_any();
    let daily = Button::new("offer", say!("puzzle-daily")).art("star");
    let daily =
        leading(if let Some(state) = today { daily.detail(words(state)) } else { daily }, PuzzleRoute::Daily);

    let progress = RwSignal::new(progress);
    let about = live(move || {
        let progress = progress.read();
        let score = progress.score(progress.side.into(), progress.grade);
        let score = (score.solved > 0).then(|| score.words());
        text().say(Message::Joined(" ", [about_grade(progress.grade)].into_iter().chain(score).collect()))
    });
    let new = Button::new(if taught { "primary" } else { "" }, say!("puzzle-new")).icon("play");
    let new = group("card", vec![leading(new, PuzzleRoute::New), kind(progress), paragraph("about", about)]);
    // The app's WebView cannot print.
    let paper = Button::new("quiet", say!("web-paper")).icon("print");
    let paper = if is_android_app() { nothing() } else { leading(paper, PuzzleRoute::Paper) };

    let mut content = vec![latest, daily, new, earlier, paper, shared()];
    content.insert(if taught { content.len() } else { 0 }, lesson);
    sheet(say!("puzzles"), content)
}

/// A link that is refused stays in its field.
fn shared() -> AnyView {
    let typed = RwSignal::new(String::new());
    let link = field(
        say!("puzzle-open"),
        say!("web-code-or-link"),
        String::new(),
        MAX_LINK_CHARS,
        Box::new(move |text| typed.set(text)),
    );
    let open = move || match Puzzle::from_code(&typed.get_untracked()) {
        Ok(puzzle) => route::go(Route::Puzzles(PuzzleRoute::Play(puzzle.code()))),
        Err(error) => notice::show(Refusal::from(error).into()),
    };
    group("card", vec![form(link, Button::new("round", say!("web-puzzle-go")).icon("next"), Rc::new(open))])
}
