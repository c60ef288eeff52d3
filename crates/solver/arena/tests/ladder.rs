// SPDX-License-Identifier: MIT
//! The order of the levels. docs/computer.md has the figures of longer matches.

use std::time::Duration;

use seabattle_arena::{Arena, Entrant, Fleets};
use seabattle_bot::Style;
use seabattle_protocol::{HeadStart, Level};
use seabattle_rules::Preset;

#[test]
fn each_level_beats_the_one_below_under_every_preset() {
    for &preset in Preset::ALL {
        for (pair, games) in Level::ALL.windows(2).zip([20, 100, 150]) {
            // Luck counts for more in a small sea, and its games are quicker.
            let games = games * 100 / preset.rules().cells().len() as u32;
            let (rules, head_start, patience) = (preset.rules(), HeadStart::default(), Duration::ZERO);
            let arena = Arena { rules, games, seed: 0, fleets: None, head_start, patience, threads: 2 };
            let standings = arena.duel(&[pair[1], pair[0]].map(Entrant::Level), &|_| ()).unwrap();
            let wins = standings[0].win_rate.unwrap().mean;
            assert!(wins > 0.5, "{} under {preset:?}: {wins}", pair[1]);
        }
    }
}

#[test]
fn each_level_beats_the_one_below_against_every_style() {
    let levels: Vec<Entrant> = Level::ALL.iter().copied().map(Entrant::Level).collect();
    for rules in [Preset::Russian, Preset::Classic].map(Preset::rules) {
        for style in Style::ALL {
            let (fleets, head_start, patience) =
                (Some(Fleets::InStyle(style)), HeadStart::default(), Duration::ZERO);
            let arena = Arena { rules, games: 80, seed: 0, fleets, head_start, patience, threads: 2 };
            let standings = arena.trial(&levels, &|_| ()).unwrap();
            let shots: Vec<f64> = standings.into_iter().map(|it| it.shots.unwrap().estimate.mean).collect();
            assert!(shots.is_sorted_by(|weaker, stronger| weaker > stronger), "{rules}, {style}: {shots:?}");
        }
    }
}
