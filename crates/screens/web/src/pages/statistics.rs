// SPDX-License-Identifier: MIT
//! The chosen player's score against each opponent, their skill and habits, and their finished games.

use leptos::prelude::*;
use seabattle_referee::PlayerId;
use seabattle_session::{GameList, Rivalry, Standing};

use super::{coach, games, players};
use crate::browser::storage::STORAGE;
use crate::state::{family, notice};
use crate::widgets::{Button, art, face, group, nothing, paragraph, sheet, span, switch, when};
use crate::words::{say, words};

pub(super) fn page() -> AnyView {
    sheet(say!("statistics"), vec![players::switcher(), switch(|| family::chosen().id, results)])
}

fn results(player: PlayerId) -> AnyView {
    let statistics = STORAGE.statistics().map_err(notice::show).unwrap_or_default();
    let mut content: Vec<AnyView> =
        statistics.rivalries(player, &family::get()).into_iter().map(card).collect();
    content.push(match content.is_empty() {
        true => group("card empty", vec![art("menu-stats"), paragraph("", say!("statistics-empty"))]),
        false => paragraph("about", say!("statistics-about")),
    });
    content.extend([coach::form(player), coach::memory(player)]);
    let (list, has_earlier) = (
        RwSignal::new(GameList::history(STORAGE, player, false)),
        RwSignal::new(GameList::has_earlier(STORAGE)),
    );
    let earlier = move || {
        Button::new("quiet", say!("web-earlier-games")).icon("clock").on_press(move || {
            has_earlier.set(false);
            list.set(GameList::history(STORAGE, player, true));
        })
    };
    content.extend([
        when(move || !list.read().entries.is_empty(), || view! { <h2>{say!("history")}</h2> }.into_any()),
        games::entries(list, nothing),
        when(move || has_earlier.get(), earlier),
    ]);
    group("column", content)
}

/// A row for each rule set.
fn card(Rivalry { name, face: picture, scores, standings }: Rivalry) -> AnyView {
    let row = |standing: &Standing| {
        let cells = standing.figures().into_iter().map(|figure| view! { <td>{words(figure)}</td> });
        view! { <tr><th scope="row">{words(standing.title())}</th>{cells.collect_view()}</tr> }
    };
    let scores: Vec<AnyView> = scores.into_iter().map(|score| span("", words(score))).collect();
    let columns = [say!("rules")].into_iter().chain(Standing::headings().map(words));
    let head = columns.map(|column| view! { <th scope="col">{column}</th> }).collect_view();
    view! {
        <section class="card rivalry">
            <h2>{face(picture)}{span("name", words(name))}<span class="scores">{scores}</span></h2>
            <table><thead><tr>{head}</tr></thead><tbody>{standings.iter().map(row).collect_view()}</tbody></table>
        </section>
    }
    .into_any()
}
