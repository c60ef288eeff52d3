// SPDX-License-Identifier: MIT
//! How often each way of shooting wins each island of the voyage, and the mean stars of its wins.
//!
//! `cargo bench -p seabattle-arena --bench voyage`

use seabattle_arena::wins_at;
use seabattle_protocol::Level;
use seabattle_voyage::{ISLANDS, MOST_LOSSES};

const GAMES: u32 = 1000;

fn main() {
    println!("{:14}{:>18}{:>18}{:>18}{:>18}", "island", "cadet", "sailor", "captain", "cadet, easiest");
    for (number, island) in (1..).zip(&ISLANDS) {
        print!("{number:2} {:11}", island.idea.name());
        for (level, losses) in
            [(Level::Cadet, 0), (Level::Sailor, 0), (Level::Captain, 0), (Level::Cadet, MOST_LOSSES)]
        {
            let wins = wins_at(island.mission(losses), level, GAMES);
            let mean = |sum: usize| sum as f64 / wins.len().max(1) as f64;
            let stars = mean(wins.iter().map(|&shots| usize::from(island.stars_for(shots))).sum());
            let share = 100.0 * wins.len() as f64 / f64::from(GAMES);
            print!("{share:6.0}% {:2.0} shots {stars:.1}*", mean(wins.iter().sum()));
        }
        println!();
    }
}
