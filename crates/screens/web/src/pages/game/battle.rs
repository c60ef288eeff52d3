// SPDX-License-Identifier: MIT

use leptos::ev::{KeyboardEvent, MouseEvent};
use leptos::prelude::*;
use seabattle_play::{AimInput, Play};
use seabattle_protocol::{LoggedShot, Seat};
use seabattle_rules::{Rules, Weapon};
use seabattle_session::{Action, Input, Picture, Session};
use seabattle_text::{Message, t};

use super::shown::{fitted, is_offered, name, portrait, prompt, sea_name, told};
use super::{company, guns, solo};
use crate::browser::focus_new_screen;
use crate::sea::{Crosshairs, Role, SeaInput, fleet_panel, livery, rehearsal, sea_with_aim};
use crate::state::game::{self, read_play};
use crate::state::{family, guard, settings};
use crate::widgets::{group, heading, memo, span, status, switch};
use crate::words::{say, text};

pub(super) fn screen(viewer: Option<Seat>, rules: &Rules) -> AnyView {
    let own = viewer.unwrap_or(Seat::One);
    let attacker = memo(|| read_play(Play::attacker));
    let headline = told(|session| Some(session.prompt().or_else(|| session.report())?.message));
    Effect::new(move || {
        // At a shared screen the keyboard follows the turn to the other sea.
        if viewer.is_none()
            && attacker.get().is_some()
            && document().query_selector("[role=grid]:focus-within").is_ok_and(|grid| grid.is_some())
        {
            focus_new_screen();
        }
    });
    // In table mode the other player's sea takes the place of this one.
    guard::watch(|| read_play(Play::gunner).map(Seat::number));
    let skip = |event: MouseEvent| {
        if !event.default_prevented() {
            game::input(Input::Skip);
        }
    };
    let key = |event: KeyboardEvent| match event.code().as_str() {
        _ if event.ctrl_key() || event.meta_key() || event.repeat() => {}
        "KeyF" => game::aim(AimInput::Fire),
        "KeyS" => game::act(Action::Arm(Weapon::Sonar)),
        "KeyB" => game::act(Action::Arm(Weapon::Bomb)),
        "KeyT" => game::act(Action::Arm(Weapon::Torpedo)),
        "KeyR" => game::act(Action::TurnTorpedo),
        "Escape" => game::input(Input::Skip),
        _ => {}
    };
    let side = |owner: Seat, class| side(owner, viewer, class, attacker);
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
                {fitted(headline)}
            </div>
            {side(own.other(), "far")}
            {if read_play(|play| play.shown().has_fleet(own)) { side(own, "near") } else { solo::panel() }}
            {is_offered(Action::Fire).then(|| guns::controls(rules.weapons()))}
            {announcer(!rules.weapons().is_none())}
            {rehearsal(rules)}
        </div>
    }
    .into_any()
}

/// One seat's sea and its fleet panel. `place` is `near` for the viewer's own and `far` for the other.
fn side(owner: Seat, viewer: Option<Seat>, place: &'static str, attacker: Memo<Option<Seat>>) -> AnyView {
    let picture = memo(move || {
        let picture = game::with(|session| session.picture(owner)).unwrap_or_default();
        if picture.hand.is_some() && !family::is_learning() {
            Picture { hand: None, ..picture }
        } else {
            picture
        }
    });
    let (label, is_target) = (sea_name(owner), game::read(|session| session.is_target(owner)));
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
        <div class=move || format!("fleet {place} {}", size()) data-livery=livery(picture.read_untracked().livery)>
            {group("owner", vec![portrait(owner), span("name", name), company::presence(owner), guns::stock(owner)])}
            {fleet_panel(say!("web-ships-of", name = name.get()), picture)}
        </div>
    }
    .into_any()
}

fn crosshairs(owner: Seat) -> Crosshairs {
    let aim = |session: &Session| {
        let play = session.play().filter(|play| play.attacker() == Some(owner.other()))?;
        let cells = if play.strike().is_some() { Vec::new() } else { play.aiming().marks().to_vec() };
        Some(Crosshairs { cells, are_fired: play.gunner().is_none() })
    };
    game::with_at_once(aim).unwrap_or_default()
}

fn aim(owner: Seat, input: SeaInput) {
    // At a shared screen both seas can be played on, but only the one under fire takes a shot.
    if untrack(|| read_play(Play::gunner)) == Some(owner) {
        return;
    }
    game::aim(match input {
        SeaInput::Tap(cell, millis) => AimInput::Tap { cell, millis: Some(millis) },
        SeaInput::Key(cell) => AimInput::Tap { cell, millis: None },
        SeaInput::Move(cell) => AimInput::Point(cell),
    });
}

/// For a screen reader: each result as it lands, and then what to do next.
fn announcer(has_weapons: bool) -> AnyView {
    let already_told = read_play(|play| play.shown().log().len());
    let log =
        memo(move || read_play(|play| play.shown().log().get(already_told..).unwrap_or_default().to_vec()));
    // A sinking is first shown as a hit, so a shot's key includes its answer and is then told again.
    let latest = move || log.read().iter().copied().enumerate().rev().take(10).rev().collect::<Vec<_>>();
    let tell = |(_, LoggedShot { by, shot, .. }): (usize, LoggedShot)| {
        let words = |session: &Session| {
            let answer = Message::answer(session.shown()?.rules(), shot.answer);
            Some(t!(text(), "web-shot-told", name = session.name(by), cell = shot.cell, answer = answer))
        };
        view! { <p>{untrack(|| game::with(words)).unwrap_or_default()}</p> }
    };
    let strikes = Seat::BOTH.map(|seat| status("unseen", told(move |session| session.last_strike(seat))));
    view! {
        <div class="unseen" role="log"><For each=latest key=|(index, logged)| (*index, logged.shot) children=tell /></div>
        {has_weapons.then(|| Vec::from(strikes))}
        {status("unseen", prompt())}
    }
    .into_any()
}
