// SPDX-License-Identifier: MIT
//! How to play: small games, played by the real engine under the rules in force.

use leptos::prelude::*;
use seabattle_play::{Ghost, Objection};
use seabattle_protocol::{Hull, Mark};
use seabattle_rules::{Cell, Direction, Draft, Fleet, FleetSetting, Rules, Sea, Settings, Ship, TurnRule};
use seabattle_session::Picture;
use seabattle_text::Message;

use crate::sea::{Role, sea};
use crate::state::family;
use crate::widgets::{Words, art, group, memo, paragraph, section, sheet};
use crate::words::{say, words};

pub(super) fn page() -> AnyView {
    let rules = family::chosen().rules;
    let [fleet, contact, turn, sinking] = Message::rule_sentences(&rules).map(words);
    let is_salvo = rules.turn() == TurnRule::Salvo;
    let placing = if rules.is_drawn() { say!("web-help-draw") } else { say!("web-help-place") };
    let aiming = if is_salvo { say!("web-help-salvo") } else { say!("web-help-aim") };
    let steps: [(Words, Vec<Words>); 5] = [
        (say!("web-help-hide"), vec![fleet, placing]),
        (say!("web-help-contact"), vec![contact]),
        (say!("web-help-fire"), vec![aiming]),
        (say!("web-help-answers"), vec![say!("web-help-splash"), turn]),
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
    let steps = steps.into_iter().zip(drawings).chain([win]).map(step);
    sheet(say!("web-how-to-play"), [in_force].into_iter().chain(steps).chain([keys]).collect())
}

/// One picture for each step, on a sea of four by four.
fn drawings(in_force: &Rules) -> Option<[Picture; 5]> {
    let rules = Rules::try_from(Settings {
        size: 4,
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
    let aimed = cells(if rules.turn() == TurnRule::Salvo { "D1 A4 B2" } else { "B2" });
    Some([
        own(&[long, short]),
        Picture { ghost: Some(ghost), ..own(&[long]) },
        Picture { hand: aimed.last().copied(), aimed, ..after("") },
        after("D1 B2"),
        after("D1 B2 B1 B3"),
    ])
}
