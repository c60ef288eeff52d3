// SPDX-License-Identifier: MIT
//! A tournament between games: the standings, and on the organiser's screen the code and the games as well.

use leptos::prelude::*;
use seabattle_protocol::{EntrantId, Mark, Seat};
use seabattle_rules::Size;
use seabattle_session::{Action, Hall, Invitation, Pairing, Placing, Session};
use seabattle_text::message;

use super::organiser::read;
use super::shown::{offered, prompt, told};
use super::{company, organiser};
use crate::state::game;
use crate::widgets::{
    art, face, group, heading, memo, nothing, paragraph, qr_code, span, status, switch, when,
};
use crate::words::{say, words};

pub(super) fn screen() -> AnyView {
    let hall = memo(|| game::with(Session::hall));
    let is_organiser = read(hall, |hall| hall.you.is_none());
    let (editor, edit) = organiser::editor(hall);
    let standings = switch(
        move || read(hall, |hall| (hall.standings.clone(), hall.you, hall.has_begun)),
        move |(rows, you, has_begun)| standings(rows, you, has_begun, is_organiser.then_some(edit)),
    );
    let terms = told(|session| Some(super::lobby::describe(session.hall()?.terms)));
    let door =
        switch(move || read(hall, |hall| if is_organiser { hall.invitation.clone() } else { None }), door);
    let rostrum = vec![
        heading("", told(|session| Some(session.hall()?.title))),
        switch(move || read(hall, |hall| hall.podium.clone()), podium),
        status("", prompt()),
        offered(Action::Rename, company::renaming),
        if is_organiser { organiser::steps(hall) } else { nothing() },
        door,
        paragraph("about", terms),
    ];
    let table = vec![
        standings,
        when(move || read(hall, |hall| hall.has_begun), || paragraph("about", say!("tournament-ties"))),
        if is_organiser { organiser::download(hall) } else { organiser::steps(hall) },
        editor,
    ];
    let parts = vec![group("column rostrum", rostrum), group("column", table), games(hall)];
    let class = if is_organiser { "hall projected" } else { "hall" };
    view! { <section class="sheet" tabindex="0" aria-label=say!("tournament")>{group(class, parts)}</section> }.into_any()
}

fn door(invitation: Option<Invitation>) -> AnyView {
    let Some(invitation) = invitation else { return nothing() };
    let is_local = invitation.server.is_loopback();
    let card = vec![
        qr_code(&invitation.to_string()),
        paragraph("code", words(invitation.code.spaced())),
        paragraph("about", words(message!("web-join-at", address = invitation.server.to_string()))),
        when(move || is_local, || paragraph("about", say!("online-local-link"))),
    ];
    group("card invitation", card)
}

fn podium(leaders: Vec<Placing>) -> AnyView {
    let step = |Placing { place, name, face: picture, .. }| {
        let cup = (place == 1).then(|| art("menu-stats"));
        view! { <li>{cup}{face(picture)}{span("name", words(name))}<b>{place.to_string()}</b></li> }
    };
    let is_shown = !leaders.is_empty();
    is_shown.then(|| view! { <ol class="podium" aria-label=say!("web-podium")>{leaders.into_iter().map(step).collect_view()}</ol> }).into_any()
}

/// Before the first round there are only names.
fn standings(
    rows: Vec<Placing>,
    you: Option<EntrantId>,
    has_begun: bool,
    edit: Option<organiser::Edit>,
) -> AnyView {
    if rows.is_empty() {
        return nothing();
    }
    let shown = if has_begun { usize::MAX } else { 0 };
    let row = |Placing { player, place, name, face: picture, figures, note, .. }| {
        let note = note.map(|note| span("about", words(note)));
        let who = match edit {
            Some(edit) => organiser::name_button(player, &name, picture, edit),
            None => group("owner", vec![face(picture), span("name", words(name))]),
        };
        let figures = figures
            .into_iter()
            .take(shown)
            .map(|figure| view! { <td>{figure.to_string()}</td> })
            .collect_view();
        view! { <tr class:own={you == Some(player)}><td>{place.to_string()}</td><th scope="row">{who}{note}</th>{figures}</tr> }
    };
    let headings = Hall::headings()
        .into_iter()
        .take(shown)
        .map(|title| view! { <th scope="col">{words(title)}</th> })
        .collect_view();
    view! {
        <table class="card standings" aria-label=say!("tournament-standings")>
            <thead><tr><td></td><th scope="col">{say!("player-name")}</th>{headings}</tr></thead>
            <tbody>{rows.into_iter().map(row).collect_view()}</tbody>
        </table>
    }
    .into_any()
}

/// Each game is drawn apart from the others, since few of them change at once.
fn games(hall: Memo<Option<Hall>>) -> AnyView {
    switch(
        move || read(hall, |hall| hall.games.len()),
        move |count| {
            let Some(size) = read(hall, |hall| (count > 0).then(|| hall.terms.rules.size())) else {
                return nothing();
            };
            let game = |index: usize| {
                switch(
                    move || read(hall, |hall| hall.games.get(index).cloned()),
                    move |game| game.map(|it| pairing(&it, size)).into_any(),
                )
            };
            view! { <ul class="pairings" aria-label=say!("web-round-games")>{(0..count).map(game).collect_view()}</ul> }.into_any()
        },
    )
}

/// Under each name is the sea that that player fires at.
fn pairing(game: &Pairing, size: Size) -> AnyView {
    let side = |seat: Seat| {
        let name = if game.winner == Some(seat) {
            group(
                "owner",
                vec![art("star"), span("name", words(&game.names[seat])), span("unseen", say!("victory"))],
            )
        } else {
            group("owner", vec![span("name", words(&game.names[seat]))])
        };
        let is_placing = game.seas[seat].is_none();
        let sea = (!game.is_over)
            .then(|| small_sea(game.seas[seat.other()].as_deref().unwrap_or_default(), size, is_placing));
        group("side", vec![name, sea.into_any()])
    };
    view! { <li class="card" class:over=game.is_over>{Vec::from(Seat::BOTH.map(side))}</li> }.into_any()
}

fn small_sea(marks: &[Mark], Size { columns, rows }: Size, is_placing: bool) -> AnyView {
    let layer = |class: &'static str, kinds: &[Mark]| {
        let cells = marks.iter().enumerate().filter(|(_, mark)| kinds.contains(mark));
        let dots: String = cells
            .map(|(at, _)| format!("M{}.5 {}.5h0", at % usize::from(columns), at / usize::from(columns)))
            .collect();
        view! { <path class=class d=dots /> }.into_any()
    };
    let layers = vec![
        layer("miss", &[Mark::Miss, Mark::Ring]),
        layer("hit", &[Mark::Hit]),
        layer("sunk", &[Mark::Sunk]),
    ];
    let class = if is_placing { "small-sea placing-fleet" } else { "small-sea" };
    view! { <svg class=class viewBox=format!("0 0 {columns} {rows}") aria-hidden="true">{layers}</svg> }
        .into_any()
}
