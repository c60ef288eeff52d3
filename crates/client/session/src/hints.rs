// SPDX-License-Identifier: MIT
//! The Admiral's advice for the shot being aimed.

use seabattle_bot::Hint;
use seabattle_play::Play;
use seabattle_protocol::{PerSeat, Seat};

use crate::job::Task;

/// How much a seat has asked for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Wish {
    #[default]
    Nothing,
    Cell,
    /// Every cell's chance as well.
    Odds,
}

#[derive(Default)]
pub(crate) struct Hints {
    /// Each seat has its own, so that one player's hint is never shown to the other.
    wishes: PerSeat<Wish>,
    /// Whose turn it is, while it can be aimed on this screen.
    gunner: Option<Seat>,
    /// `None` until it has been worked out for this turn.
    found: Option<Option<Hint>>,
    turn: u32,
}

impl Hints {
    /// Drops the advice of an earlier turn.
    pub(crate) fn follow(&mut self, play: &Play, stays_on: bool) {
        let (turn, gunner) = (play.shown().turn(), play.gunner());
        if (turn, gunner) != (self.turn, self.gunner) {
            let wishes = if stays_on { self.wishes } else { PerSeat::default() };
            *self = Self { wishes, gunner, found: None, turn };
        }
    }

    /// Forgets the advice, and keeps the wishes for when each player has the screen again.
    pub(crate) fn put_away(&mut self) {
        *self = Self { wishes: self.wishes, ..Self::default() };
    }

    pub(crate) fn wish(&self, seat: Seat) -> Wish {
        self.wishes[seat]
    }

    pub(crate) fn switch(&mut self, seat: Seat) {
        self.wishes[seat] = if self.wishes[seat] == Wish::Nothing { Wish::Cell } else { Wish::Nothing };
    }

    pub(crate) fn switch_odds(&mut self, seat: Seat) {
        self.wishes[seat] = if self.wishes[seat] == Wish::Odds { Wish::Cell } else { Wish::Odds };
    }

    pub(crate) fn task(&self, play: &Play) -> Option<Task> {
        let (view, gunner) = (play.shown(), play.gunner()?);
        (self.wishes[gunner] != Wish::Nothing && self.found.is_none())
            .then(|| Task::Hint(view.sea(gunner.other()).clone(), view.shots_due()))
    }

    pub(crate) fn learn(&mut self, hint: Option<Hint>) {
        self.found = Some(hint);
    }

    pub(crate) fn shown(&self) -> Option<(&Hint, Wish)> {
        let wish = self.wishes[self.gunner?];
        if wish == Wish::Nothing { None } else { Some((self.found.as_ref()?.as_ref()?, wish)) }
    }
}
