// SPDX-License-Identifier: MIT

use leptos::ev::{KeyboardEvent, MouseEvent};
use leptos::prelude::*;
use seabattle_flow::{AimInput, Input, Play};
use seabattle_protocol::Seat;
use seabattle_rules::{Cell, Rules, TurnRule};

use super::{company, holds, name, narration, portrait, sea_name};
use crate::sea::{Crosshairs, Picture, Role, SeaInput, fleet_panel, rehearsal, sea_with_aim};
use crate::state::{game, hint, settings};
use crate::widgets::{Button, decoration, group, hand, heading, live, memo, span, switch};
use crate::words::say;

/// The pointing hand leaves once the player has fired this many volleys.
const LESSON_VOLLEYS: usize = 2;

fn read<T: Default>(read: impl FnOnce(&Play) -> T) -> T {
    game::with_play(read).unwrap_or_default()
}

pub(super) fn screen(viewer: Option<Seat>, rules: &Rules) -> AnyView {
    let own = viewer.unwrap_or(Seat::One);
    let attacker = memo(|| read(Play::attacker));
    let can_play = viewer.is_some() || untrack(|| holds(game::Game::is_shared));
    Effect::new(move || {
        // At a shared screen the keyboard follows the turn to the other sea.
        if viewer.is_none()
            && attacker.get().is_some()
            && document().query_selector("[role=grid]:focus-within").is_ok_and(|grid| grid.is_some())
        {
            crate::pages::focus_new_screen();
        }
    });
    end_lesson(viewer);
    let skip = |event: MouseEvent| {
        if !event.default_prevented() {
            game::input(Input::Skip);
        }
    };
    let key = |event: KeyboardEvent| match event.code().as_str() {
        _ if event.ctrl_key() || event.meta_key() || event.repeat() => {}
        "KeyF" => game::aim(AimInput::Fire),
        "Escape" => game::input(Input::Skip),
        _ => {}
    };
    let side = |owner: Seat, class| side(owner, viewer, class, can_play && viewer != Some(owner), attacker);
    view! {
        <div
            class="arena battle"
            data-speed=|| settings::get().speed.name()
            on:click=skip
            on:keydown=key
        >
            {heading("unseen", say!("web-battle"))}
            <div class="status" aria-hidden="true">
                {switch(move || attacker.get(), |seat| seat.map(portrait).into_any())}
                {span("", live(narration::headline))}
            </div>
            {side(own.other(), "far")}
            {side(own, "near")}
            {can_play.then(fire_button)}
            {narration::announcer()}
            {rehearsal(rules)}
        </div>
    }
    .into_any()
}

fn end_lesson(viewer: Option<Seat>) {
    let has_learnt = memo(move || {
        read(|play| {
            let own =
                play.shown().log().iter().filter(|logged| viewer.is_none_or(|viewer| viewer == logged.by));
            own.collect::<Vec<_>>().chunk_by(|a, b| a.turn == b.turn).count() >= LESSON_VOLLEYS
        })
    });
    Effect::new(move |had_learnt: Option<bool>| {
        if has_learnt.get() && had_learnt == Some(false) && !settings::current().taught {
            settings::change(|settings| settings.taught = true);
        }
        has_learnt.get()
    });
}

/// One seat's sea and its fleet panel. `place` is `near` for the viewer's own and `far` for the other.
fn side(
    owner: Seat,
    viewer: Option<Seat>,
    place: &'static str,
    is_target: bool,
    attacker: Memo<Option<Seat>>,
) -> AnyView {
    let picture = memo(move || read(|play| picture(play, owner)));
    let afloat = memo(move || {
        read(|play| {
            let sea = play.shown().sea(owner);
            (0..sea.rules().lengths().len()).map(|ship| sea.is_afloat(ship)).collect::<Vec<_>>()
        })
    });
    let label = sea_name(owner, viewer);
    let role = match (is_target, owner) {
        (false, _) => Role::Shown(label),
        (true, Seat::One) => Role::Played(label, |input| aim(Seat::One, input)),
        (true, Seat::Two) => Role::Played(label, |input| aim(Seat::Two, input)),
    };
    let is_large = move || attacker.get().map_or(place == "far", |attacker| attacker != owner);
    let is_first = move || is_target && (viewer.is_some() || is_large());
    let size = move || if is_large() { "large" } else { "small" };
    let name = name(owner);
    view! {
        <div class=move || format!("stage {place} {} {}", size(), if is_first() { "first" } else { "" })>{sea_with_aim(picture, role, memo(move || crosshairs(owner)))}</div>
        <div class=move || format!("fleet {place} {}", size())>
            {group("owner", vec![portrait(owner), span("name", name), company::presence(owner)])}
            {fleet_panel(say!("web-ships-of", name = name.get()), picture, afloat)}
        </div>
    }
    .into_any()
}

fn picture(play: &Play, owner: Seat) -> Picture {
    let mut picture = Picture::of(play.shown(), owner);
    if play.attacker() == Some(owner.other()) {
        picture.beat = play.beat();
        picture.aimed = play.aiming().marks().to_vec();
        if let Some(hint) = hint::get(play) {
            picture.best = hint.best.into_iter().collect();
            picture.heat = Some(hint.heat);
        }
        let is_shown_how = play.gunner().is_some() && !play.can_fire() && !settings::get().taught;
        picture.hand = is_shown_how.then(|| suggestion(play, owner)).flatten();
    }
    picture
}

fn crosshairs(owner: Seat) -> Crosshairs {
    let aim = |play: &Play| {
        (play.attacker() == Some(owner.other()))
            .then(|| Crosshairs { cells: play.aiming().marks().to_vec(), are_fired: play.gunner().is_none() })
    };
    game::with_play_at_once(aim).flatten().unwrap_or_default()
}

/// The free cell nearest the middle. It says nothing about where the ships are.
fn suggestion(play: &Play, owner: Seat) -> Option<Cell> {
    let sea = play.shown().sea(owner);
    let middle = (sea.rules().size() - 1) / 2;
    let free = sea.untried().iter().filter(|cell| !play.aiming().marks().contains(cell));
    free.min_by_key(|cell| cell.row().abs_diff(middle) + cell.column().abs_diff(middle))
}

fn aim(owner: Seat, input: SeaInput) {
    // At a shared screen both seas can be played on, but only the one under fire takes a shot.
    if untrack(|| read(Play::gunner)) == Some(owner) {
        return;
    }
    game::aim(match input {
        SeaInput::Tap(cell, millis) => AimInput::Tap { cell, millis: Some(millis) },
        SeaInput::Key(cell) => AimInput::Tap { cell, millis: None },
        SeaInput::Move(cell) => AimInput::Point(cell),
    });
}

fn fire_button() -> AnyView {
    let can_fire = || read(Play::can_fire);
    let salvo = || {
        read(|play| {
            let is_salvo = play.shown().rules().turn() == TurnRule::Salvo;
            (is_salvo && play.gunner().is_some())
                .then(|| (play.aiming().marks().len(), play.shown().shots_due()))
        })
    };
    let shells = switch(salvo, |salvo| {
        let (marked, due) = salvo.unwrap_or_default();
        let shell = |shot| decoration(if shot < marked { "loaded".into() } else { String::new() });
        group("shells", (0..due).map(shell).collect())
    });
    Button::new("danger fire", say!("web-fire"))
        .icon("fire")
        .badge(shells)
        .badge(hand(can_fire))
        .enabled(can_fire)
        .silent()
        .on_press(|| game::aim(AimInput::Fire))
}
