// SPDX-License-Identifier: MIT
//! Prints each level's mean shots against uniform fleets, with its standard error, and its time a shot.
//!
//! `cargo bench -p seabattle-bot [-- GAMES]`

use std::time::{Duration, Instant};

use seabattle_bot::{Computer, Level};
use seabattle_rules::{Fleet, Preset, Sea, seeded};

fn main() {
    let games = std::env::args().find_map(|argument| argument.parse().ok()).unwrap_or(10_000_u32);
    println!("{games} games each, on the same fleets");
    for preset in [Preset::Classic, Preset::Russian] {
        let rules = preset.rules();
        let fleets: Vec<Fleet> =
            (0..games).map(|game| Fleet::random(&rules, &mut seeded(game.into()))).collect();
        for &level in Level::ALL {
            let mut thinking = Duration::ZERO;
            let mut play = |(seed, fleet)| {
                let mut sea = Sea::new(rules);
                while !sea.is_cleared() {
                    let start = Instant::now();
                    let volley = Computer { level, seed }.fire(&sea, 1);
                    thinking += start.elapsed();
                    sea.fire_at(fleet, volley[0]).expect("a legal shot");
                }
                sea.shots().len() as f64
            };
            let shots: Vec<f64> = (0..).zip(&fleets).map(&mut play).collect();
            let (count, total) = (f64::from(games), shots.iter().sum::<f64>());
            let mean = total / count;
            let variance = shots.iter().map(|shots| (shots - mean).powi(2)).sum::<f64>() / (count - 1.0);
            let (error, micros) = ((variance / count).sqrt(), thinking.as_secs_f64() * 1e6 / total);
            println!("{:8} {level:8} {mean:6.2} ± {error:.2} shots {micros:8.1} µs a shot", preset.name());
        }
    }
}
