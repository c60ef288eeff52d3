// SPDX-License-Identifier: MIT
//! What a player's games have taught: their skill, their drills, and what the Admiral remembers.

use std::sync::LazyLock;

use leptos::prelude::*;
use seabattle_play::{Care, Cue};
use seabattle_referee::PlayerId;
use seabattle_session::{Drill, Drills, Form, Habit, Memory};

use crate::browser::storage::STORAGE;
use crate::browser::{audio, focus_new_screen};
use crate::sea::{Role, SeaInput, fleet_panel, sea};
use crate::state::route::{self, Route};
use crate::state::{family, guard, notice};
use crate::widgets::{
    Button, art, confirm, group, heading, live, memo, nothing, paragraph, section, sheet, status, switch,
    toggle,
};
use crate::words::{say, text, words};

static DRILLS: LazyLock<ArcRwSignal<Drills>> = LazyLock::new(ArcRwSignal::default);

pub(super) fn form(player: PlayerId) -> AnyView {
    let Some(Form { skills, about }) = STORAGE.form(player) else { return nothing() };
    let bar = |skill: u8| view! { <span style=("height", format!("{}%", skill.max(2)))></span> }.into_any();
    let bars =
        view! { <div class="form" aria-hidden="true">{skills.into_iter().map(bar).collect_view()}</div> };
    let count = Drills::read(STORAGE, player).count();
    let drills = (count > 0).then(|| {
        Button::new("primary", say!("drills"))
            .art("spyglass")
            .detail(words(count))
            .on_press(|| route::go(Route::Drills))
    });
    section(
        say!("form-title"),
        vec![
            bars.into_any(),
            paragraph("", words(about)),
            paragraph("about", say!("form-about")),
            drills.into_any(),
        ],
    )
}

pub(super) fn memory(player: PlayerId) -> AnyView {
    let (known, is_asking) = (RwSignal::new(STORAGE.memory(player)), RwSignal::new(false));
    let map = |Habit { title, picture }| {
        let title = words(title);
        group("habit", vec![paragraph("", title), sea(memo(move || picture.clone()), Role::Shown(title))])
    };
    let maps = switch(
        move || known.get(),
        move |known| {
            let Some(Memory { about, habits }) = known else { return nothing() };
            let wipe = Button::new("quiet", say!("memory-wipe"))
                .icon("delete")
                .on_press(move || is_asking.set(true));
            group("column", vec![paragraph("", words(about)), group("habits", habits.map(map).into()), wipe])
        },
    );
    let question =
        confirm(is_asking, say!("memory-wipe-question"), ("delete", say!("memory-wipe")), move || {
            STORAGE.wipe_memory(player).unwrap_or_else(notice::show);
            known.set(STORAGE.memory(player));
            focus_new_screen();
        });
    let is_on = live(move || !family::player(player).no_memory);
    let switched = toggle(
        say!("memory-switch"),
        is_on,
        Box::new(move |is_on| family::edit(player, &|it| it.no_memory = !is_on)),
    );
    section(say!("memory-title"), vec![switched, paragraph("about", say!("memory-about")), maps, question])
}

pub(super) fn drills() -> AnyView {
    DRILLS.set(Drills::read(STORAGE, family::chosen().id));
    let stage = || {
        let drills = DRILLS.read();
        drills.current().map(|_| drills.title())
    };
    switch(stage, |title| {
        guard::raise(Care::Repeats);
        focus_new_screen();
        let Some(title) = title else {
            let done = Button::new("primary", say!("web-done")).icon("ready").on_press(route::back);
            let are_left = Drills::read(STORAGE, family::chosen().id).count() > 0;
            let parting = if are_left { say!("drills-over") } else { say!("drills-done") };
            return sheet(
                say!("drills"),
                vec![group("card empty", vec![art("victory"), paragraph("", parting)]), done],
            );
        };
        let picture = memo(|| DRILLS.read().current().map(Drill::picture).unwrap_or_default());
        let caption = live(|| text().say(DRILLS.read().current().map(Drill::caption).unwrap_or_default()));
        let next =
            Button::new("primary", say!("drill-next")).icon("next").on_press(|| DRILLS.write().advance());
        let rest =
            vec![fleet_panel(say!("enemy-waters"), picture), next, paragraph("about", say!("drills-about"))];
        let map = group("map first", vec![sea(picture, Role::Played(say!("enemy-waters"), attempt))]);
        group(
            "review drill",
            vec![heading("scrubber", words(title)), map, status("told", caption), group("column rest", rest)],
        )
    })
}

fn attempt(input: SeaInput) {
    if let SeaInput::Tap(cell, _) | SeaInput::Key(cell) = input {
        let kept = DRILLS.write().try_cell(cell, STORAGE);
        kept.unwrap_or_else(notice::show);
        audio::play(if DRILLS.read_untracked().current().is_some_and(Drill::is_solved) {
            Cue::Bell
        } else {
            Cue::Tick
        });
    }
}
