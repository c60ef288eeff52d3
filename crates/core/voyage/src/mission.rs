// SPDX-License-Identifier: MIT
//! What an island asks, and how it gives way after a loss.

use seabattle_protocol::{HeadStart, Level};
use seabattle_rules::Rules;

use crate::Idea;

/// Further losses make an island no easier.
pub const MOST_LOSSES: u8 = 5;
/// Each loss adds a shot, or in a duel charts a cell, for every so many cells of the sea.
const CELLS_A_SHOT: u32 = 14;
const CELLS_A_CHART: u32 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Sink a fleet that never fires back, within so many shots.
    Budget(u32),
    /// Win a duel, in which the player fires first.
    Beat(Level),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Island {
    pub idea: Idea,
    pub(crate) rules: &'static str,
    pub(crate) goal: Goal,
    /// In cells.
    pub(crate) head_start: u32,
    /// The most shots that earn the second star and the third.
    pub stars: [u32; 2],
}

/// One try at an island.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mission {
    pub rules: Rules,
    pub goal: Goal,
    pub head_start: HeadStart,
}

impl Island {
    pub fn mission(&self, losses: u8) -> Mission {
        let rules: Rules = self.rules.parse().expect("a test reads every island's rules");
        let ease = |cells: u32| u32::from(losses.min(MOST_LOSSES)) * (rules.cells().len() as u32 / cells);
        let (goal, cells) = match self.goal {
            Goal::Budget(shots) => (Goal::Budget(shots + ease(CELLS_A_SHOT)), self.head_start),
            duel @ Goal::Beat(_) => (duel, self.head_start + ease(CELLS_A_CHART)),
        };
        Mission { rules, goal, head_start: HeadStart { cells, ..HeadStart::default() } }
    }

    /// The computer that fires back, if any does.
    pub const fn opponent(&self) -> Option<Level> {
        if let Goal::Beat(level) = self.goal { Some(level) } else { None }
    }

    /// For a win in so many shots.
    pub fn stars_for(&self, shots: usize) -> u8 {
        1 + self.stars.iter().filter(|&&most| shots <= most as usize).count() as u8
    }
}
