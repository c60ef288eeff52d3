// SPDX-License-Identifier: MIT

use leptos::prelude::*;
use seabattle_local::Standing;

use super::sheet;
use crate::state::saves;
use crate::widgets::{art, group, live, paragraph, section};
use crate::words::{say, text};

pub(super) fn page() -> AnyView {
    let statistics = saves::statistics();
    let mut content: Vec<AnyView> =
        statistics.standings().chunk_by(|a, b| a.rules == b.rules).map(table).collect();
    content.push(match content.is_empty() {
        true => group("card empty", vec![art("menu-stats"), paragraph("", say!("web-no-statistics"))]),
        false => paragraph("about", say!("web-statistics-about")),
    });
    sheet(say!("web-statistics"), content)
}

/// The games of one rule set, a row for each level.
fn table(standings: &[Standing]) -> AnyView {
    let rules = standings[0].rules;
    let title =
        live(move || rules.preset().map_or_else(|| rules.to_string(), |preset| text().preset_name(preset)));
    let columns =
        [say!("web-level"), say!("web-games"), say!("web-wins"), say!("web-best"), say!("web-mean")];
    let row = |standing: &Standing| {
        let level = standing.level;
        let mean = standing.mean_shots().map(|mean| mean.round() as u32);
        let figures = [Some(standing.games), Some(standing.wins), standing.best_shots, mean];
        let cells =
            figures.map(|figure| view! { <td>{figure.map_or("—".into(), |figure| figure.to_string())}</td> });
        view! { <tr><th scope="row">{live(move || text().level_name(level))}</th>{cells.into_iter().collect_view()}</tr> }
    };
    let head = columns.into_iter().map(|column| view! { <th scope="col">{column}</th> }).collect_view();
    let body = standings.iter().map(row).collect_view();
    section(
        title,
        vec![view! { <table><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table> }.into_any()],
    )
}
