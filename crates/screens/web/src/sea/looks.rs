// SPDX-License-Identifier: MIT
//! What each cell looks like and is called.

use seabattle_odds::Chance;
use seabattle_protocol::Mark;
use seabattle_rules::{Cell, CellSet};
use seabattle_session::Picture;
use seabattle_text::{Lang, Text, t};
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
    };
    picture.cells().map(look).collect()
}

impl Look {
    pub(super) fn paint(&self, element: &Element, text: &Text) {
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
        element.set_text_content(self.heat.map(|(chance, _)| chance.percent().to_string()).as_deref());
    }
}
