// SPDX-License-Identifier: MIT

use leptos::prelude::*;
use seabattle_session::Standing;

use crate::browser::storage::STORAGE;
use crate::widgets::{art, group, paragraph, section, sheet};
use crate::words::{say, words};

pub(super) fn page() -> AnyView {
    let statistics = STORAGE.statistics().unwrap_or_default();
    let mut content: Vec<AnyView> =
        statistics.standings().chunk_by(|a, b| a.rules == b.rules).map(table).collect();
    content.push(match content.is_empty() {
        true => group("card empty", vec![art("menu-stats"), paragraph("", say!("statistics-empty"))]),
        false => paragraph("about", say!("statistics-about")),
    });
    sheet(say!("statistics"), content)
}

/// The games of one rule set, a row for each level.
fn table(standings: &[Standing]) -> AnyView {
    let rules = standings[0].rules;
    let title = if rules.preset().is_some() { words(rules) } else { words(rules.to_string()) };
    let columns = [say!("level")].into_iter().chain(Standing::headings().map(words));
    let row = |standing: &Standing| {
        let cells = standing.figures().into_iter().map(|figure| view! { <td>{words(figure)}</td> });
        view! { <tr><th scope="row">{words(standing.level)}</th>{cells.collect_view()}</tr> }
    };
    let head = columns.map(|column| view! { <th scope="col">{column}</th> }).collect_view();
    let body = standings.iter().map(row).collect_view();
    section(
        title,
        vec![view! { <table><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table> }.into_any()],
    )
}
