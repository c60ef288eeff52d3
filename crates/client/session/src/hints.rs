// SPDX-License-Identifier: MIT
//! The Admiral's advice for the shot being aimed.

use seabattle_bot::Hint;
use seabattle_play::Play;

use crate::job::Task;

#[derive(Default)]
pub(crate) struct Hints {
    pub(crate) is_on: bool,
    /// `None` until it has been worked out for this turn.
    found: Option<Option<Hint>>,
    turn: u32,
}

impl Hints {
    /// Drops the advice of an earlier turn.
    pub(crate) fn follow(&mut self, play: &Play, stays_on: bool) {
        let turn = play.shown().turn();
        if turn != self.turn || play.gunner().is_none() {
            *self = Self { is_on: self.is_on && stays_on, found: None, turn };
        }
    }

    pub(crate) fn task(&self, play: &Play) -> Option<Task> {
        let (view, gunner) = (play.shown(), play.gunner()?);
        (self.is_on && self.found.is_none())
            .then(|| Task::Hint(view.sea(gunner.other()).clone(), view.shots_due()))
    }

    pub(crate) fn learn(&mut self, hint: Option<Hint>) {
        self.found = Some(hint);
    }

    pub(crate) fn shown(&self) -> Option<&Hint> {
        if self.is_on { self.found.as_ref()?.as_ref() } else { None }
    }
}
