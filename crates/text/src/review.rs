// SPDX-License-Identifier: MIT

use seabattle_review::Step;

use crate::{Text, t};

impl Text {
    /// A reviewed shot, counted from 0, and the better one if there was any.
    pub fn step(&self, index: usize, step: &Step) -> String {
        let (number, cell, chance) = (index + 1, self.cell(step.shot.cell), step.chance.percent());
        let (best, best_chance) = (self.cell(step.best), step.best_chance.percent());
        if best_chance <= chance {
            return t!(self, "review-step-best", number = number, cell = cell, chance = chance);
        }
        t!(
            self,
            "review-step",
            number = number,
            cell = cell,
            chance = chance,
            best = best,
            best_chance = best_chance
        )
    }
}
