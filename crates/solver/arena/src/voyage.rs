// SPDX-License-Identifier: MIT
//! How a level's way of shooting fares on an island of the voyage.

use std::time::Duration;

use seabattle_protocol::Level;
use seabattle_voyage::{Goal, Mission};

use crate::{Arena, Entrant};

/// The shots of each game that `shooter` wins, out of so many.
pub fn wins_at(Mission { rules, goal, head_start }: Mission, shooter: Level, games: u32) -> Vec<usize> {
    let play = |game: u32| {
        // The first entrant fires first on an even seed.
        let seed = 2 * u64::from(game);
        let arena =
            Arena { rules, games: 1, seed, fleets: None, head_start, patience: Duration::ZERO, threads: 1 };
        let (standings, budget) = match goal {
            Goal::Budget(budget) => (arena.trial(&[Entrant::Level(shooter)], &|_| ()), budget as usize),
            Goal::Beat(enemy) => (arena.duel(&[shooter, enemy].map(Entrant::Level), &|_| ()), usize::MAX),
        };
        let shots = standings.ok()?.swap_remove(0).shots?;
        shots.histogram.into_keys().find(|&shots| shots <= budget)
    };
    (0..games).filter_map(play).collect()
}
