// SPDX-License-Identifier: MIT
//! The hint: while it is switched on, each turn's odds are worked out in the background.

use seabattle_bot::Hint;
use seabattle_flow::Play;

use crate::shell::{Job, Shell};

#[derive(Default)]
pub(super) struct Hints {
    pub(super) is_on: bool,
    /// The turn that the job or the hint is for.
    turn: Option<u32>,
    job: Option<Job<Option<Hint>>>,
    hint: Option<Hint>,
}

impl Hints {
    pub(super) fn tick(&mut self, play: &Play, shell: &Shell) {
        let (view, gunner) = (play.shown(), play.gunner().filter(|_| self.is_on));
        let turn = gunner.map(|_| view.turn());
        if self.turn != turn {
            (self.turn, self.hint) = (turn, None);
            self.job = gunner.map(|seat| {
                let (sea, shots) = (view.sea(seat.other()).clone(), view.shots_due());
                shell.spawn(move || Hint::new(&sea, shots))
            });
        }
        if let Some(hint) = Job::finish(&mut self.job) {
            self.hint = hint;
        }
    }

    pub(super) const fn shown(&self) -> Option<&Hint> {
        self.hint.as_ref()
    }
}
