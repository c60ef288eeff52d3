// SPDX-License-Identifier: MIT
//! What the admiral gains by remembering a player's last ten games. Each game is played with and without them.
//!
//! `cargo bench -p seabattle-bot --bench memory -- GAMES`

use seabattle_bot::{Habits, PastGame, Style, fire_knowing, place_knowing};
use seabattle_protocol::{Computer, Level};
use seabattle_rules::{Fleet, Preset, Rules, Sea, seeded};

/// None of these seeds was used for tuning.
const FIRST_SEED: u64 = 1_000_000;
const REMEMBERED: usize = 10;
const USUAL_GAMES: usize = 100;
/// Telling no loss from a small one takes so many times the games.
const UNIFORM_FACTOR: usize = 8;

fn main() {
    let games = std::env::args().find_map(|word| word.parse().ok()).unwrap_or(USUAL_GAMES).max(2);
    for rules in [Preset::Classic, Preset::Russian].map(Preset::rules) {
        let uniform = |seed| Fleet::random(&rules, &mut seeded(seed));
        println!("{rules}: the admiral's shots with its memory, and the change that the memory makes");
        report("uniform", &firing(rules, UNIFORM_FACTOR * games, &uniform));
        for style in Style::ALL {
            report(style.name(), &firing(rules, games, &|seed| style.place(&rules, &mut seeded(seed))));
        }
        report("favourites", &firing(rules, games, &|seed| uniform(seed % 3)));
        println!("{rules}: the same for a level's shots at the admiral's fleets");
        for level in [Level::Captain, Level::Admiral] {
            report(&level.to_string(), &hiding(rules, games, level));
        }
    }
}

const fn admiral(seed: u64) -> Computer {
    Computer { level: Level::Admiral, seed }
}

fn attack(computer: Computer, habits: &Habits, rules: Rules, fleet: &Fleet) -> Sea {
    let mut sea = Sea::new(rules);
    while !sea.is_cleared() {
        sea.fire_at(fleet, fire_knowing(computer, habits, &sea, 1)[0]);
    }
    sea
}

/// The shots of each game, with the memory and without.
fn firing(rules: Rules, games: usize, habit: &dyn Fn(u64) -> Fleet) -> Vec<[usize; 2]> {
    let fleets: Vec<Fleet> = (FIRST_SEED..).take(REMEMBERED + games).map(habit).collect();
    let past = |fleet: &Fleet| PastGame { rules, fleet: fleet.ships().to_vec(), shots: Vec::new() };
    let game = |(seed, fleets): (u64, &[Fleet])| {
        let habits = Habits::learn(&rules, &fleets[..REMEMBERED].iter().map(past).collect::<Vec<_>>());
        [habits, Habits::default()]
            .map(|it| attack(admiral(seed), &it, rules, &fleets[REMEMBERED]).shots_taken())
    };
    (FIRST_SEED..).zip(fleets.windows(REMEMBERED + 1)).map(game).collect()
}

/// The same over one long series, in which the admiral remembers how a level fired at its fleets.
fn hiding(rules: Rules, count: usize, level: Level) -> Vec<[usize; 2]> {
    let (stranger, mut past, mut games) = (Habits::default(), Vec::new(), Vec::new());
    for seed in (FIRST_SEED..).take(REMEMBERED + count) {
        let habits = Habits::learn(&rules, &past[past.len().saturating_sub(REMEMBERED)..]);
        let seas = [&habits, &stranger].map(|habits| {
            attack(Computer { level, seed }, &stranger, rules, &place_knowing(admiral(seed), habits, &rules))
        });
        let fleet = Fleet::random(&rules, &mut seeded(seed)).ships().to_vec();
        past.push(PastGame { rules, fleet, shots: seas[0].shots().iter().map(|shot| shot.cell).collect() });
        games.push(seas.map(|sea| sea.shots_taken()));
    }
    games.split_off(REMEMBERED)
}

fn report(name: &str, games: &[[usize; 2]]) {
    let estimate = |value: fn(&[usize; 2]) -> f64| {
        let count = games.len() as f64;
        let mean = games.iter().map(value).sum::<f64>() / count;
        let variance = games.iter().map(|game| (value(game) - mean).powi(2)).sum::<f64>() / (count - 1.0);
        format!("{mean:6.2} ± {:.2}", (variance / count).sqrt())
    };
    println!("  {name:12}{}  {}", estimate(|it| it[0] as f64), estimate(|it| it[0] as f64 - it[1] as f64));
}
