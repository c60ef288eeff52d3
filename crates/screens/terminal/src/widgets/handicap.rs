// SPDX-License-Identifier: MIT
//! The two dials that set a head start.

use seabattle_protocol::{HeadStart, PerSeat, Seat};
use seabattle_rules::Rules;
use seabattle_text::{Message, Text, message, t};

use super::on_or_off;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum HandicapDial {
    Cells,
    Even,
}

pub(crate) struct Handicap {
    pub(crate) head_start: HeadStart,
    pub(crate) rules: Rules,
    pub(crate) names: PerSeat<Message>,
}

impl Handicap {
    /// Enough for the notes on either dial, with the longest names.
    pub(crate) const NOTE_ROWS: usize = 6;

    pub(crate) fn describe(&self, dial: HandicapDial, text: &Text) -> (String, String) {
        let (name, cells) = (&self.names[self.head_start.seat], self.head_start.cells_under(&self.rules));
        match dial {
            HandicapDial::Cells if cells == 0 => (t!(text, "head-start"), t!(text, "term-none")),
            HandicapDial::Cells => (t!(text, "head-start"), format!("{} +{cells}", text.say(name))),
            HandicapDial::Even => (t!(text, "even-game"), on_or_off(self.head_start.even.is_some(), text)),
        }
    }

    pub(crate) fn notes(&self, dial: HandicapDial) -> Message {
        let [left, right] = self.names.0.each_ref().map(|name| message!("head-start-more", name = name));
        match dial {
            HandicapDial::Cells => message!("term-head-start-about", left = left, right = right),
            HandicapDial::Even => message!("even-game-about"),
        }
    }

    pub(crate) fn turned(&self, dial: HandicapDial, is_forward: bool) -> HeadStart {
        match dial {
            HandicapDial::Cells => {
                self.head_start.towards(if is_forward { Seat::Two } else { Seat::One }, &self.rules)
            }
            HandicapDial::Even => self.head_start.with_even(self.head_start.even.is_none()),
        }
    }
}
