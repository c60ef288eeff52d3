// SPDX-License-Identifier: MIT

use seabattle_odds::{HeatMap, Odds};
use seabattle_protocol::{Computer, Level};
use seabattle_rules::{Cell, Sea, Strike};
use serde::{Deserialize, Serialize};

use crate::admiral::Plan;
use crate::habits::Habits;
use crate::player::{fire, plan, strike};

const ADVISER: Computer = Computer { level: Level::Admiral, seed: 0 };

/// Advice for a player, from nothing but the answers that the player has heard.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hint {
    pub heat: HeatMap,
    /// The admiral's volley. It looks ahead, so these are not always the hottest cells.
    pub best: Vec<Cell>,
    /// The weapon that the admiral would use instead.
    pub strike: Option<Strike>,
}

impl Hint {
    /// Advice for a volley of `count` shots. `None` if no layout fits the answers.
    pub fn new(sea: &Sea, count: usize) -> Option<Self> {
        let heat = HeatMap::new(&Odds::quick(sea)?, sea.rules());
        Some(Self { heat, best: best_volley(sea, count), strike: strike(ADVISER, &Habits::default(), sea) })
    }
}

/// The plan behind [`best_volley`].
pub(crate) fn advisers_plan(sea: &Sea, count: usize) -> Option<Plan<'_>> {
    plan(ADVISER, sea, count)
}

/// The admiral's choice of `count` cells, or none once the fleet is sunk.
pub fn best_volley(sea: &Sea, count: usize) -> Vec<Cell> {
    fire(ADVISER, sea, if sea.is_cleared() { 0 } else { count })
}
