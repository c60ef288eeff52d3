// SPDX-License-Identifier: MIT
//! The final seas, with the result over them.

use leptos::prelude::*;
use seabattle_online::Rematch;
use seabattle_protocol::{Ending, Fairness, Outcome, Score, Seat, View};
use seabattle_text::t;

use super::{holds, name, portrait, sea_name};
use crate::sea::{Picture, Role, sea};
use crate::state::game::{self, Game};
use crate::state::route::{self, Route};
use crate::state::{local, remote};
use crate::widgets::{
    Button, Words, art, group, hand, heading, icon, live, memo, nothing, paragraph, span, status, switch,
};
use crate::words::{say, text};

pub(super) fn screen() -> AnyView {
    let Some(view) = untrack(|| game::with_play(|play| play.shown().clone())) else { return nothing() };
    let Some(outcome) = view.outcome() else { return nothing() };
    // Two people see this screen together, so it speaks to neither.
    let viewer = view.viewer().filter(|_| !untrack(|| holds(Game::is_shared)));
    let own = viewer.unwrap_or(Seat::One);
    let final_sea = |owner: Seat, class| {
        let picture = Picture::of(&view, owner);
        let caption = group("owner", vec![portrait(owner), span("name", name(owner))]);
        group(class, vec![caption, sea(memo(move || picture.clone()), Role::Shown(sea_name(owner, viewer)))])
    };
    let winner = name(outcome.winner);
    let (picture, title) = match viewer {
        Some(viewer) if viewer == outcome.winner => ("victory", say!("web-victory")),
        Some(_) => ("defeat", say!("web-defeat")),
        None => ("victory", say!("web-wins-game", name = winner.get())),
    };
    let result = vec![
        group(
            "scene",
            vec![art(picture), if viewer.is_none() { portrait(outcome.winner) } else { nothing() }],
        ),
        heading("", title),
        paragraph("about", how_it_ended(outcome, viewer)),
        buttons(),
        score(&view, own),
        badge(),
        paragraph("about", live(aids)),
    ];
    group(
        "sheet",
        vec![group(
            "ending",
            vec![
                final_sea(own, "final near"),
                final_sea(own.other(), "final far"),
                group("card result", result),
            ],
        )],
    )
}

fn how_it_ended(Outcome { winner, ending }: Outcome, viewer: Option<Seat>) -> Words {
    let loser = name(winner.other());
    match ending {
        _ if viewer == Some(winner.other()) && ending != Ending::OutOfTime => say!("web-defeat-about"),
        Ending::FleetSunk => say!("web-fleet-sunk"),
        Ending::Resigned => say!("web-resigned", name = loser.get()),
        Ending::OutOfTime => say!("web-out-of-time", name = loser.get()),
    }
}

fn score(view: &View, own: Seat) -> AnyView {
    let seats = [own, own.other()];
    let both = |figure: fn(Score) -> String| seats.map(|seat| figure(view.score(seat)));
    let rows = [
        (say!("web-shots"), both(|score| score.shots.to_string())),
        (say!("web-hits"), both(|score| score.hits.to_string())),
        (say!("web-accuracy"), both(|score| format!("{}%", score.accuracy()))),
        (say!("web-ships-left"), both(|score| score.ships_left.to_string())),
        (say!("web-series"), seats.map(|seat| view.tally()[seat].to_string())),
    ];
    let row = |(title, [own, other]): (Words, [String; 2])| view! { <tr><th scope="row">{title}</th><td>{own}</td><td>{other}</td></tr> };
    let names = seats.into_iter().map(|seat| view! { <th scope="col">{name(seat)}</th> }).collect_view();
    view! { <table><thead><tr><td></td>{names}</tr></thead><tbody>{rows.into_iter().map(row).collect_view()}</tbody></table> }.into_any()
}

/// This page's own check of the opponent's sealed fleet.
fn badge() -> AnyView {
    let check = |game: &Game| match game.remote() {
        Some(online) => online.fairness(),
        None => {
            let view = game.play()?.shown();
            view.fairness(view.viewer().filter(|_| !game.is_shared())?.other())
        }
    };
    let Some(fairness) = untrack(|| game::with(check)) else { return nothing() };
    let words = span("", live(move || text().fairness(fairness)));
    if fairness == Fairness::Proven {
        group("seal", vec![art("seal"), words])
    } else {
        group("seal problem", vec![icon("warning"), words])
    }
}

fn aids() -> String {
    let notes = |game: &Game| {
        let record = game.local()?.record();
        let notes = [
            record.hinted.then(|| t!(text(), "review-hinted")),
            record.assisted.then(|| t!(text(), "web-assisted")),
        ];
        Some(notes.into_iter().flatten().collect::<Vec<_>>().join(" "))
    };
    game::with(notes).unwrap_or_default()
}

fn buttons() -> AnyView {
    let rematch = || game::with(|game| Some(game.remote()?.rematch()));
    // One button for every state, so that it keeps the focus.
    let is_offered = move || rematch() == Some(Rematch::Offered);
    let label =
        live(move || if is_offered() { t!(text(), "web-cancel") } else { t!(text(), "web-play-again") });
    let again = Button::new("primary guarded", label)
        .picture(switch(is_offered, |is_offered| icon(if is_offered { "close" } else { "again" })))
        .badge(hand(move || rematch().is_none()))
        .enabled(move || rematch() != Some(Rematch::Unavailable))
        .on_press(move || match untrack(rematch) {
            None => local::rematch(),
            Some(state) => remote::act(|game| game.want_rematch(state != Rematch::Offered)),
        });
    let offer = live(move || {
        let words = |game: &Game| {
            let name = game.name(game.remote()?.client().seat()?.other());
            match game.remote()?.rematch() {
                Rematch::Offered => Some(t!(text(), "online-rematch-offered", name = name)),
                Rematch::Invited => Some(t!(text(), "online-rematch-invited", name = name)),
                Rematch::Available | Rematch::Unavailable => None,
            }
        };
        game::with(words).unwrap_or_default()
    });
    let review = Button::new("round guarded", say!("review-title"))
        .icon("review")
        .on_press(|| game::id().map(Route::Review).map_or((), route::go));
    let menu = Button::new("round guarded", say!("web-menu")).icon("home").on_press(route::back_to_menu);
    group("column", vec![status("offer", offer), group("again", vec![menu, again, review])])
}
