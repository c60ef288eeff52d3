// SPDX-License-Identifier: MIT
//! What can be done to a tournament and to its players.

use std::rc::Rc;

use leptos::prelude::*;
use seabattle_play::Care;
use seabattle_protocol::{Directive, EntrantId, MAX_NAME_CHARS, PlayerName};
use seabattle_session::{Face, Hall, Input, Placing, Step};
use seabattle_text::{Message, message};

use crate::browser::files;
use crate::state::{game, guard};
use crate::widgets::{
    Button, confirm, dialog, drop_down, face, field, form, group, icon, live, nothing, paragraph, switch,
    when,
};
use crate::words::{say, text, words};

/// Who is being changed, and whether the dialog for that is open.
pub(super) type Edit = (RwSignal<EntrantId>, RwSignal<bool>);

pub(super) fn read<T: Default>(hall: Memo<Option<Hall>>, part: impl FnOnce(&Hall) -> T) -> T {
    hall.read().as_ref().map(part).unwrap_or_default()
}

fn direct(directive: Directive) {
    game::input(Input::Direct(directive));
}

pub(super) fn steps(hall: Memo<Option<Hall>>) -> AnyView {
    let button = |Step { directive, label, question, is_possible }| {
        let (label, act) = (words(label), move || direct(directive.clone()));
        let Some(question) = question else {
            return Button::new("primary", label).icon("play").enabled(move || is_possible).on_press(act);
        };
        let is_asking = RwSignal::new(false);
        let ask = Button::new("quiet", label)
            .icon("flag")
            .enabled(move || is_possible)
            .on_press(move || is_asking.set(true));
        vec![ask, confirm(is_asking, words(question), ("flag", label), act)].into_any()
    };
    switch(
        move || read(hall, |hall| hall.steps.clone()),
        move |steps| {
            // End the round must not be pressed by the tap that was meant for Start, nor the other way round.
            guard::raise(Care::Repeats);
            steps.into_iter().map(button).collect::<Vec<_>>().into_any()
        },
    )
}

pub(super) fn download(hall: Memo<Option<Hall>>) -> AnyView {
    let save = move || files::download("tournament.csv", &untrack(|| read(hall, |hall| hall.csv(&text()))));
    when(
        move || read(hall, |hall| hall.has_begun),
        move || Button::new("quiet", say!("web-download-results")).icon("export").on_press(save),
    )
}

pub(super) fn name_button(
    player: EntrantId,
    name: &Message,
    picture: Face,
    (whom, is_open): Edit,
) -> AnyView {
    Button::new("entrant quiet", words(name)).picture(face(picture)).badge(icon("edit")).on_press(move || {
        whom.set(player);
        is_open.set(true);
    })
}

/// It stands apart from the standings, which are drawn anew at every result.
pub(super) fn editor(hall: Memo<Option<Hall>>) -> (AnyView, Edit) {
    let (whom, is_open, is_asking) = (RwSignal::new(0), RwSignal::new(false), RwSignal::new(false));
    let name = live(move || {
        let is_chosen = |row: &&Placing| row.player == whom.get();
        read(hall, |hall| {
            hall.standings.iter().find(is_chosen).map(|row| text().say(&row.name)).unwrap_or_default()
        })
    });
    let done = move |directive| {
        is_open.set(false);
        direct(directive);
    };
    let content = move || {
        let (player, typed) = (whom.get(), RwSignal::new(name.get()));
        let rename = move || {
            PlayerName::new(&typed.get_untracked())
                .into_iter()
                .for_each(|name| done(Directive::Rename { player, name }))
        };
        let input = field(
            say!("player-name"),
            name,
            name.get(),
            MAX_NAME_CHARS,
            Box::new(move |text| typed.set(text)),
        );
        let keep = Button::new("round primary", say!("web-rename"))
            .icon("ready")
            .enabled(move || PlayerName::new(&typed.get()).is_ok());
        let remove = Button::new("quiet", say!("web-remove-entrant")).icon("delete").on_press(move || {
            is_open.set(false);
            is_asking.set(true);
        });
        let close =
            Button::new("quiet", say!("web-close")).icon("close").on_press(move || is_open.set(false));
        vec![form(input, keep, Rc::new(rename)), hand_over(hall, player, done), remove, close]
    };
    let question = live(move || text().say(message!("web-remove-entrant-question", name = name.get())));
    let remove = move || direct(Directive::Remove { player: whom.get_untracked() });
    let parts = vec![
        dialog(is_open, say!("web-change-player", name = name.get()), content),
        confirm(is_asking, question, ("delete", say!("delete")), remove),
    ];
    (parts.into_any(), (whom, is_open))
}

/// The new device may join while the dialog is open.
fn hand_over(
    hall: Memo<Option<Hall>>,
    player: EntrantId,
    done: impl Fn(Directive) + Copy + Send + 'static,
) -> AnyView {
    let heirs =
        move |hall: &Hall| hall.heirs_of(player).into_iter().map(|row| (row.player, row.name)).collect();
    switch(move || read(hall, heirs), move |heirs| heir_choice(heirs, player, done))
}

fn heir_choice(
    heirs: Vec<(EntrantId, Message)>,
    player: EntrantId,
    done: impl Fn(Directive) + 'static,
) -> AnyView {
    if heirs.is_empty() {
        return nothing();
    }
    let (chosen, names) = (RwSignal::new(0), heirs.iter().map(|(_, name)| words(name)).collect());
    let list = drop_down(
        say!("web-hand-over-to"),
        names,
        live(move || Some(chosen.get())),
        Box::new(move |index| chosen.set(index)),
    );
    let button = Button::new("", say!("web-hand-over"))
        .icon("again")
        .on_press(move || done(Directive::HandOver { player, device: heirs[chosen.get_untracked()].0 }));
    group("column", vec![paragraph("about", say!("web-hand-over-about")), list, button])
}
