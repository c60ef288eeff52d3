// SPDX-License-Identifier: MIT
//! Times the exact odds of `classic` positions with up to three misses, beside a plain counter in the same run.
//!
//! `cargo bench -p seabattle-odds`

use cpu_time::ProcessTime;
use rand::seq::IteratorRandom;
use seabattle_odds::Odds;
use seabattle_rules::{Answer, CellSet, Direction, Preset, Sea, Ship, Shot, seeded};

const REPEATS: u32 = 20;

/// Tries every place for all the ships but the last, whose places it counts with bit masks. It finds only
/// the number of layouts, and no cell's odds.
fn count_plainly(water: CellSet, lengths: &[u8]) -> u128 {
    match *lengths {
        [] => 1,
        [last] => Direction::BOTH.iter().map(|&along| water.heads(last, along).len() as u128).sum(),
        [first, ref rest @ ..] => {
            Ship::all_within(water, first).map(|ship| count_plainly(water - ship.cells(), rest)).sum()
        }
    }
}

fn main() {
    let (mut sea, rng) = (Sea::new(Preset::Classic.rules()), &mut seeded(1));
    for misses in 0..=3 {
        let start = ProcessTime::now();
        // The two three-cell ships are interchangeable.
        let layouts = count_plainly(sea.untried(), sea.rules().lengths()) / 2;
        let plain = start.elapsed();
        let start = ProcessTime::now();
        for _ in 0..REPEATS {
            assert_eq!(Odds::careful(&sea).map(|odds| odds.layouts()), Some(layouts));
        }
        let own = start.elapsed() / REPEATS;
        println!("{misses} misses: {own:.1?}, against {plain:.1?}: 1/{:.0}", plain.div_duration_f64(own));
        let cell = sea.untried().iter().choose(rng).expect("an untried cell");
        sea.record(Shot { cell, answer: Answer::Miss }).expect("a new cell");
    }
}
