// SPDX-License-Identifier: MIT
//! Has the browser read a battle's pictures before they are needed.
//!
//! It parses an SVG picture when a style first uses it, which on a slow phone would stall the very shot that
//! shows it. Every picture is read, so nothing is given away.

use std::time::Duration;

use leptos::prelude::*;
use seabattle_rules::Rules;

use super::pieces::hull_parts;
use crate::widgets::{decoration, redraw};

/// In the order in which a battle needs them.
const PICTURES: [&str; 6] = ["shell", "splash", "mark-miss", "burst", "mark-hit", "mark-sunk"];
/// Long enough for each to have a frame to itself.
const PAUSE: Duration = Duration::from_millis(60);

pub(crate) fn rehearsal(rules: &Rules) -> AnyView {
    let ships = rules.lengths().iter().enumerate();
    let wrecks = ships.flat_map(|(index, &length)| hull_parts(rules, index, length));
    let mut pictures: Vec<_> =
        PICTURES.map(String::from).into_iter().chain(wrecks.map(|part| format!("wreck-{part}"))).collect();
    pictures.dedup();
    if !rules.weapons().is_none() {
        pictures.extend(["sonar-wave", "mark-echo"].map(String::from));
    }
    let step = RwSignal::new(0);
    redraw(move || {
        let picture = pictures.get(step.get()).map(|picture| {
            set_timeout(move || _ = step.try_update(|step| *step += 1), PAUSE);
            decoration(format!("unseen art-{picture}"))
        });
        picture.into_any()
    })
}
