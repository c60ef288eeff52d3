// SPDX-License-Identifier: MIT

mod cell_sets;
mod fleets;
mod notation;
mod rule_sets;
mod searches;
mod seas;
mod weapons;

use seabattle_rules::{Cell, Rules, Ship};

fn rules(text: &str) -> Rules {
    text.parse().expect("playable rules")
}

fn cell(text: &str) -> Cell {
    text.parse().expect("a cell")
}

fn ships(text: &str) -> Vec<Ship> {
    text.split(' ').map(|ship| ship.parse().expect("a ship")).collect()
}

/// Every legal layout, with ships of equal length told apart, found without the crate's own search.
fn all_layouts(rules: &Rules) -> Vec<Vec<Ship>> {
    rules.lengths().iter().fold(vec![vec![]], |layouts, &length| {
        let extend = |layout: &Vec<Ship>| {
            let is_free = |ship: &Ship| {
                layout.iter().all(|other| !other.claim(rules.contact()).intersects(ship.cells()))
            };
            let free = Ship::all_within(rules.cells(), length).filter(is_free);
            free.map(|ship| [layout.as_slice(), &[ship]].concat()).collect::<Vec<_>>()
        };
        layouts.iter().flat_map(extend).collect()
    })
}
