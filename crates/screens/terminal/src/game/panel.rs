// SPDX-License-Identifier: MIT
//! What goes with a sea in battle: its owner's weapons and fleet, and the latest moves against it.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Span;
use seabattle_protocol::Seat;
use seabattle_rules::{Answer, Observation, Rules, Shot};
use seabattle_session::Picture;
use seabattle_text::{Text, t};

use super::frame::Frame;
use super::motion;
use crate::look::{Canvas, colour, split_top, width_of};
use crate::widgets::{FleetPanel, StockLine, ship_tag, weapon_glyph};

const LOG_COLUMNS: u16 = 14;
/// What an entry has left for a word, beside its cell and a ship's tag.
const NAMED_HIT_COLUMNS: u16 = 6;
const FLEET_COLUMNS: u16 = 26;

/// How many it would like.
pub(super) fn rows(rules: &Rules) -> u16 {
    rules.kinds().len().max(5) as u16 + u16::from(!rules.weapons().is_none())
}

pub(super) fn draw(canvas: &mut Canvas, frame: &Frame, area: Rect, owner: Seat, picture: &Picture) {
    let (text, rules) = (frame.text, frame.view().rules());
    let (stock, area) = split_top(area, (!rules.weapons().is_none()).into());
    // A solo attacker has no panel of their own.
    let armed = frame.lone_attacker().unwrap_or(owner);
    let is_gunner = frame.play.gunner() == Some(armed);
    let advice =
        if is_gunner && frame.play.strike().is_none() { frame.session.guided_strike() } else { None };
    StockLine {
        issued: rules.weapons(),
        left: frame.session.stock(armed),
        has_keys: frame.play.resigner() == Some(armed),
        advised: advice.map(|strike| strike.weapon()),
        in_hand: frame.play.strike().and_then(|strike| is_gunner.then(|| strike.weapon())),
    }
    .draw(canvas, stock);

    let log_width = if area.width >= 2 * LOG_COLUMNS { LOG_COLUMNS } else { 0 };
    let fleet_width = (area.width - log_width).min(FLEET_COLUMNS);
    if !rules.is_drawn() {
        let mut fleet = FleetPanel::of(picture);
        motion::sink_in_panel(picture, frame.progress, &mut fleet);
        let beside_log = Rect { width: fleet_width, ..area };
        if !fleet.fits(text, beside_log) {
            fleet.draw(canvas, area);
            return;
        }
        fleet.draw(canvas, beside_log);
    }
    let observations = frame.view().sea(owner).observations().iter().rev();
    let entries = observations.filter_map(|&observation| entry(observation, picture, text));
    // The rule keeps a shot from being read as a remark on the ship beside it.
    let lines = entries.chain(std::iter::repeat("".into())).map(|entry| "│ ".fg(colour::RULE) + entry);
    canvas.lines(Rect { x: area.x + fleet_width, width: log_width, ..area }, lines.take(area.height.into()));
}

fn entry(observation: Observation, picture: &Picture, text: &Text) -> Option<Span<'static>> {
    let (cell, words, ink) = match observation {
        Observation::Water(_) => return None,
        Observation::Spent(weapon) => {
            return Some(format!("{:<3} {}", weapon_glyph(weapon), text.say(weapon)).fg(colour::FOAM));
        }
        Observation::Sonar { cell, echo: true } => (cell, t!(text, "term-echo"), colour::FLAME),
        Observation::Sonar { cell, echo: false } => (cell, t!(text, "term-no-echo"), colour::MUTED),
        Observation::Shot(Shot { cell, answer }) | Observation::Blast(Shot { cell, answer }) => {
            let words = text.say(answer);
            match answer {
                Answer::Miss if picture.last.contains(cell) => (cell, words, colour::TEXT),
                Answer::Miss => (cell, words, colour::MUTED),
                Answer::Hit => (cell, words, colour::FLAME),
                Answer::Named { ship } if width_of(&words) <= NAMED_HIT_COLUMNS => {
                    (cell, format!("{words} {}", ship_tag(ship)), colour::FLAME)
                }
                Answer::Named { ship } => (cell, format!("✕{}", ship_tag(ship)), colour::FLAME),
                Answer::Sunk { .. } => (cell, words, colour::EMBER),
            }
        }
    };
    Some(format!("{:<3} {words}", text.say(cell)).fg(ink))
}
