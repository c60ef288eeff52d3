// SPDX-License-Identifier: MIT
//! Choosing a puzzle's size and grade.

use std::rc::Rc;

use leptos::prelude::*;
use seabattle_session::puzzles::{Grade, Progress, SIDES, grade_name, size_name};

use crate::browser::storage::STORAGE;
use crate::state::{family, notice};
use crate::widgets::{Choice, art, choices, group, live};
use crate::words::{say, words};

/// Shows the chosen player's `progress`, and keeps each choice in it and in storage.
pub(super) fn kind(progress: RwSignal<Progress>) -> AnyView {
    let change = move |edit: &mut dyn FnMut(&mut Progress)| {
        progress.update(|progress| edit(progress));
        STORAGE.change_puzzles(family::chosen().id, edit).unwrap_or_else(notice::show);
    };
    let sizes = choices(
        "puzzle-sizes",
        say!("puzzle-size"),
        SIDES.map(|side| Choice::plain(words(size_name(side.into())))).into(),
        live(move || SIDES.iter().position(|&side| side == progress.read().side)),
        Rc::new(move |index| change(&mut |progress| progress.side = SIDES[index])),
    );
    let stars = |grade| {
        group("pair", Grade::ALL.map(|step| art(if step <= grade { "star" } else { "star-empty" })).into())
    };
    let grades = choices(
        "puzzle-grades",
        say!("puzzle-difficulty"),
        Grade::ALL
            .map(|grade| Choice { label: words(grade_name(grade)), picture: Some(stars(grade)) })
            .into(),
        live(move || Some(progress.read().grade as usize)),
        Rc::new(move |index| change(&mut |progress| progress.grade = Grade::ALL[index])),
    );
    vec![sizes, grades].into_any()
}
