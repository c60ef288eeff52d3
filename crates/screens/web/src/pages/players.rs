// SPDX-License-Identifier: MIT
//! Who is playing: a row of faces to pick from, and each player's portrait and name.

use std::rc::Rc;

use leptos::prelude::*;
use seabattle_play::Care;
use seabattle_protocol::{MAX_NAME_CHARS, PlayerName, Portrait, Seat};
use seabattle_referee::PlayerId;
use seabattle_session::{Device, Face, Family, Profile};

use crate::browser::storage::STORAGE;
use crate::browser::{Browser, focus_new_screen};
use crate::state::route::{self, Route};
use crate::state::{family, guard, notice};
use crate::widgets::{
    Button, Choice, Words, choices, confirm, face, field, group, live, paragraph, redraw, sheet, switch,
};
use crate::words::{say, text, words};

/// Gives a seat to a player, or tells it of a change in the one who has it.
pub(super) type Sit = Rc<dyn Fn(PlayerId)>;

fn choose(id: PlayerId) {
    family::change(&|family| family.seat(Seat::One, id));
}

fn chosen_id() -> Signal<PlayerId> {
    live(|| family::chosen().id)
}

fn title(id: PlayerId) -> Words {
    live(move || text().say(family::player(id).title()))
}

/// One tap picks a player, and a tap on the one who is picked leads to their portrait.
pub(super) fn row() -> AnyView {
    let pick = |id| {
        if id == family::chosen().id {
            return route::go(Route::Players);
        }
        choose(id);
        guard::raise(Care::Repeats);
    };
    let edit =
        Button::new("round quiet", say!("players")).icon("edit").on_press(|| route::go(Route::Players));
    group("people", vec![faces(known, chosen_id(), Rc::new(pick)), edit])
}

fn known(family: &Family) -> Vec<PlayerId> {
    family.known_players().map(|player| player.id).collect()
}

fn all(family: &Family) -> Vec<PlayerId> {
    family.players().iter().map(|player| player.id).collect()
}

fn faces(listed: fn(&Family) -> Vec<PlayerId>, seated: Signal<PlayerId>, pick: Sit) -> AnyView {
    let pick = StoredValue::new_local(pick);
    let button = move |id| {
        Button::new("person", title(id))
            .picture(redraw(move || face(family::player(id).face())))
            .pressed(move || seated.get() == id)
            .on_press(move || pick.get_value()(id))
    };
    switch(move || listed(&family::get()), move |ids| group("faces", ids.into_iter().map(button).collect()))
}

pub(super) fn page() -> AnyView {
    let is_asking = RwSignal::new(false);
    let remove =
        Button::new("quiet", say!("player-remove")).icon("delete").on_press(move || is_asking.set(true));
    let question = say!("player-remove-question", name = family::chosen().title());
    let question = confirm(is_asking, question, ("delete", say!("delete")), || {
        STORAGE.remove_player(family::chosen().id).unwrap_or_else(notice::show);
        family::load();
        focus_new_screen();
    });
    let editor = editor(false, chosen_id(), Rc::new(choose), Rc::new(choose));
    let done = Button::new("primary", say!("web-done")).icon("ready").on_press(route::back);
    let about = paragraph("about", say!("web-players-about"));
    sheet(say!("players"), vec![group("card", editor), about, remove, question, group("footer", vec![done])])
}

/// The players to `pick` from for a seat, and the portrait and name of the one who has it.
pub(super) fn editor(is_for_two: bool, seated: Signal<PlayerId>, pick: Sit, sit: Sit) -> Vec<AnyView> {
    let (welcome, show) = (sit.clone(), sit.clone());
    let add = Button::new("round", say!("player-new")).icon("plus").on_press(move || {
        let (mut random, mut added) = ([0; 4], None);
        Browser.fill_random(&mut random);
        family::try_to(&mut |family| {
            added = Some(family.add(family.free_portrait(), u32::from_le_bytes(random))?);
            Ok(())
        });
        added.into_iter().for_each(&*welcome);
        guard::raise(Care::Repeats);
    });
    let option = |portrait| Choice { label: words(portrait), picture: Some(face(Face::Person(portrait))) };
    let portraits = choices(
        "portraits",
        say!("portrait"),
        Portrait::ALL.map(option).into(),
        live(move || family::player(seated.get()).portrait.map(|portrait| portrait as usize)),
        Rc::new(move |index| {
            family::edit(seated.get(), &|player| player.portrait = Some(Portrait::ALL[index]));
            show(seated.get());
        }),
    );
    let sit = StoredValue::new_local(sit);
    let name = move |id| {
        let nameless = live(move || text().say(Profile { name: None, ..family::player(id) }.title()));
        name_field(id, say!("player-name"), nameless, sit.get_value())
    };
    let people = group("people", vec![faces(if is_for_two { all } else { known }, seated, pick), add]);
    vec![people, portraits, switch(move || seated.get(), name)]
}

fn name_field(id: PlayerId, label: Words, placeholder: Words, renamed: Sit) -> AnyView {
    let name = family::player(id).name.map(|name| name.as_str().to_owned()).unwrap_or_default();
    let edit = move |name: String| {
        family::edit(id, &|player| player.name = PlayerName::new(&name).ok());
        renamed(id);
    };
    field(label, placeholder, name, MAX_NAME_CHARS, Box::new(edit))
}

/// The name by which the chosen player goes online.
pub(super) fn own_name() -> AnyView {
    name_field(family::chosen().id, say!("your-name"), say!("web-any-name"), Rc::new(|_| {}))
}

/// Whose statistics are on show.
pub(super) fn switcher() -> AnyView {
    group("people", vec![faces(known, chosen_id(), Rc::new(choose))])
}
