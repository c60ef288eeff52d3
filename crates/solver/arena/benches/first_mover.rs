// SPDX-License-Identifier: MIT
//! How often the side that fires first wins between two admirals under `arsenal`.
//!
//! `cargo bench -p seabattle-arena`

use std::time::Duration;

use seabattle_arena::{Arena, Entrant};
use seabattle_protocol::{HeadStart, Level};
use seabattle_rules::Preset;

const GAMES: u64 = 2000;

fn main() {
    let admirals = [Level::Admiral; 2].map(Entrant::Level);
    let (rules, head_start) = (Preset::Arsenal.rules(), HeadStart::default());
    let first_mover_wins = |seed: u64| {
        let arena =
            Arena { rules, games: 1, seed, fleets: None, head_start, patience: Duration::ZERO, threads: 1 };
        let standings = arena.duel(&admirals, &|_| ()).expect("a level needs no starting");
        standings[(seed % 2) as usize].win_rate.map_or(0.0, |wins| wins.mean)
    };
    let share = (0..GAMES).map(first_mover_wins).sum::<f64>() / GAMES as f64;
    let error = (share * (1.0 - share) / GAMES as f64).sqrt();
    println!("the first mover won {:.1} ± {:.1}% of {GAMES} games", 100.0 * share, 100.0 * error);
}
