// SPDX-License-Identifier: MIT
//! What each cell looks like and is called.

use seabattle_odds::Chance;
use seabattle_protocol::Mark;
use seabattle_rules::{Cell, CellSet, Rules};
use seabattle_session::Picture;
use seabattle_text::{Lang, Message, Text, t};
use web_sys::Element;

/// How many shades a heat map has above that of no chance at all.
const SHADES: u16 = 5;

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Look {
    notation: (Lang, bool),
    cell: Cell,
    mark: Mark,
    /// A hull's picture lies here, and shows that it is a wreck.
    has_hull: bool,
    /// The chance of a ship, and its shade.
    heat: Option<(Chance, u16)>,
    is_last: bool,
    is_aimed: bool,
    is_best: bool,
    /// The weapon in hand can reach it.
    is_covered: bool,
    has_echo: bool,
    is_shunned: bool,
    is_noted: bool,
    /// The ship that a hit named.
    named: Option<usize>,
}

/// In reading order.
pub(super) fn looks(picture: &Picture, notation: (Lang, bool)) -> Vec<Look> {
    let hulls: CellSet = picture.hulls.iter().map(|hull| hull.ship.cells()).collect();
    let chance = |(cell, mark)| {
        picture.heat.as_ref().and_then(|heat| (mark == Mark::Unknown).then(|| heat.chance(cell)))
    };
    let hottest = picture.cells().filter_map(chance).max().map_or(1, |chance| chance.0.max(1));
    let look = |(cell, mark)| Look {
        notation,
        cell,
        mark,
        has_hull: hulls.contains(cell),
        heat: chance((cell, mark)).map(|chance| (chance, (chance.0 * SHADES).div_ceil(hottest))),
        is_last: picture.last.contains(cell),
        is_aimed: picture.aimed.contains(&cell),
        is_best: picture.best.contains(cell),
        is_covered: picture.cover.contains(cell),
        has_echo: picture.echo.contains(cell),
        is_shunned: picture.shunned.contains(cell),
        is_noted: picture.noted.contains(cell),
        named: picture.named.iter().find(|(hit, _)| *hit == cell).map(|&(_, ship)| ship),
    };
    picture.cells().map(look).collect()
}

impl Look {
    pub(super) fn paint(&self, element: &Element, rules: &Rules, text: &Text) {
        let mut class = String::from(match self.mark {
            Mark::Miss => "cell art-mark-miss",
            Mark::Ring => "cell ring",
            Mark::Hit => "cell art-mark-hit",
            Mark::Sunk if !self.has_hull => "cell art-mark-sunk",
            _ => "cell",
        });
        let mut name = format!("{}, {}", text.say(self.cell), text.say(self.mark));
        let mut note = |extra: &str, words: String| {
            class.extend([" ", extra]);
            name.extend([", ", &words]);
        };
        if let Some((chance, shade)) = self.heat {
            note(&format!("heat heat-{shade}"), format!("{}%", chance.percent()));
        }
        if let Some(ship) = self.named {
            note("named", text.say(Message::ship(rules, ship)));
        }
        if self.has_echo {
            note(if self.heat.is_some() { "" } else { "art-mark-echo" }, t!(text, "web-cell-echo"));
        }
        if self.is_shunned {
            note("shunned", t!(text, "web-cell-shunned"));
        }
        if self.is_noted {
            note("noted", t!(text, "web-cell-noted"));
        }
        if self.is_covered {
            note("covered", t!(text, "web-cell-covered"));
        }
        if self.is_last {
            note("last", t!(text, "web-cell-last"));
        }
        if self.is_aimed {
            note("aimed", t!(text, "web-cell-aimed"));
        }
        if self.is_best {
            note("best", t!(text, "web-cell-best"));
        }
        element.set_class_name(&class);
        let _ = element.set_attribute("aria-label", &name);
        let number = self.heat.map(|(chance, _)| chance.percent().into()).or(self.named.map(|ship| ship + 1));
        element.set_text_content(number.map(|number| number.to_string()).as_deref());
    }
}
