// SPDX-License-Identifier: MIT
//! How to play: small games, played by the real engine under the rules in force.

use leptos::prelude::*;
use seabattle_play::{Ghost, Objection, has_fine_cells};
use seabattle_protocol::{Hull, Mark};
use seabattle_rules::{
    Cell, Direction, Draft, Fleet, FleetSetting, Heading, Hits, Preset, Rules, Sea, Settings, Ship, Weapon,
};
use seabattle_session::Picture;
use seabattle_text::Message;

use crate::sea::{Role, sea};
use crate::state::family;
use crate::widgets::{Words, art, group, memo, paragraph, section, sheet};
use crate::words::{say, words};

pub(super) fn page() -> AnyView {
    let rules = family::chosen().rules;
    let [fleet, contact, turn, sinking] = Message::basic_rules(&rules).map(words);
    let named = (rules.hits() == Hits::Named).then(|| say!("rule-named"));
    let placing = if rules.is_drawn() { say!("web-help-draw") } else { say!("web-help-place") };
    let aiming = match rules.turn().is_volley() {
        true => say!("web-help-salvo"),
        false if has_fine_cells(rules.size()) => say!("web-help-aim-finely"),
        false => say!("web-help-aim"),
    };
    let steps: [(Words, Vec<Words>); 5] = [
        (say!("web-help-hide"), vec![fleet, placing]),
        (say!("web-help-contact"), vec![contact]),
        (say!("web-help-fire"), vec![aiming]),
        (say!("web-help-answers"), [say!("web-help-splash"), turn].into_iter().chain(named).collect()),
        (say!("web-help-sink"), vec![sinking]),
    ];
    let drawings = drawings(&rules)
        .into_iter()
        .flatten()
        .map(|picture| sea(memo(move || picture.clone()), Role::Drawing));
    let win = ((say!("web-help-win"), vec![say!("web-help-win-about")]), art("victory"));
    let step = |((title, lines), picture): ((Words, Vec<Words>), AnyView)| {
        let lines = lines.into_iter().map(|line| paragraph("", line)).collect();
        section(title, vec![group("step", vec![picture, group("column", lines)])])
    };
    let keys = section(say!("web-help-keys"), vec![paragraph("", say!("web-help-keys-about"))]);
    let in_force = paragraph("about", say!("web-help-rules", rules = rules));
    let weapons = rules.weapons().iter().map(|(weapon, _)| {
        let picture = armed(weapon);
        (
            (words(weapon), vec![words(Message::about_weapon(weapon))]),
            sea(memo(move || picture.clone()), Role::Drawing),
        )
    });
    let steps = steps.into_iter().zip(drawings).chain(weapons).chain([win]).map(step);
    sheet(say!("web-how-to-play"), [in_force].into_iter().chain(steps).chain([keys]).collect())
}

/// A weapon in hand over a small sea, with the cells that it covers.
fn armed(weapon: Weapon) -> Picture {
    let (sea, cell) = (Sea::new(Preset::Junior.rules()), Cell::new(2, 2).unwrap_or_default());
    let strike = weapon.aimed(cell, Heading::Right, sea.rules().size());
    Picture { strike: Some(strike), cover: sea.cover(strike), ..Picture::attacked(&sea) }
}

/// One picture for each step, on a sea of four by four.
fn drawings(in_force: &Rules) -> Option<[Picture; 5]> {
    let rules = Rules::try_from(Settings {
        size: 4.into(),
        fleet: FleetSetting::Lengths(vec![3, 2]),
        ..in_force.settings()
    })
    .ok()?;
    let [long, short, beside] = ["B1-B3", "D3-D4", "C2-C3"].map(|ship| ship.parse::<Ship>().ok());
    let (long, short, beside) = (long?, short?, beside?);
    let fleet = Fleet::new(&rules, &[long, short]).ok()?;
    let cells = |list: &str| list.split(' ').filter_map(|cell| cell.parse().ok()).collect::<Vec<Cell>>();
    let after = |shots: &str| {
        let mut sea = Sea::new(rules);
        for cell in cells(shots) {
            sea.fire_at(&fleet, cell);
        }
        Picture::attacked(&sea)
    };
    let own = |ships: &[Ship]| Picture {
        hulls: ships.iter().enumerate().map(|(index, &ship)| Hull { index, ship, sunk: false }).collect(),
        ..Picture::new(rules, |_| Mark::Water)
    };

    let mut draft = Draft::new(rules);
    draft.put(0, long).ok()?;
    let objection = draft.check(1, beside).err().map(Objection::Place);
    let ghost = Ghost { slot: 1, head: (2, 1), length: 2, direction: Direction::Across, objection };
    let aimed = cells(if rules.turn().is_volley() { "D1 A4 B2" } else { "B2" });
    Some([
        own(&[long, short]),
        Picture { ghost: Some(ghost), ..own(&[long]) },
        Picture { hand: aimed.last().copied(), aimed, ..after("") },
        after("D1 B2"),
        after("D1 B2 B1 B3"),
    ])
}
