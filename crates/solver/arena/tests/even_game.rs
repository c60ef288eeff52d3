// SPDX-License-Identifier: MIT
//! An even game between two levels, simulated. `--nocapture` prints the figures.

use seabattle_protocol::{Computer, HeadStart, Level, PerSeat, Request, Seat};
use seabattle_referee::{Entropy, Record, Table};
use seabattle_rules::Preset;

const SERIES: u64 = 300;
const GAMES: u64 = 10;

fn play(table: &mut Table, players: PerSeat<Computer>) {
    while let Some(seat) = table.public().placer().or(table.public().shooter()) {
        let view = table.public();
        let request = if view.must_place(seat) {
            Request::Place { ships: seabattle_bot::place(players[seat], view.rules()).ships().to_vec() }
        } else {
            let cells = seabattle_bot::fire(players[seat], view.sea(seat.other()), view.shots_due());
            Request::Fire { turn: view.turn(), cells }
        };
        table.submit(seat, request).expect("a legal move");
    }
}

#[test]
fn from_a_cold_start_the_cadet_wins_about_half_of_its_sixth_to_tenth_games_against_the_captain() {
    let levels = PerSeat([Level::Cadet, Level::Captain]);
    for preset in [Preset::Russian, Preset::Classic] {
        let (mut wins, mut cells) = ([0; GAMES as usize], [0; GAMES as usize]);
        for series in 0..SERIES {
            let entropy = |game| {
                let seeds = PerSeat::from_fn(|seat| (series * (GAMES + 1) + game) * 2 + seat as u64);
                Entropy { seeds, ..Entropy::draw(|_| {}) }
            };
            let record = Record::new(preset.rules(), None, entropy(0));
            let mut table =
                Table::open(record.with_head_start(HeadStart::default().with_even(true), entropy(0)));
            for game in 0..GAMES {
                let computer = |seat| Computer { level: levels[seat], seed: entropy(game).seeds[seat] };
                play(&mut table, PerSeat::from_fn(computer));
                wins[game as usize] += u64::from(table.public().outcome().unwrap().winner == Seat::One);
                cells[game as usize] += table.public().head_start().lead(Seat::One);
                table = table.rematch(entropy(game + 1));
            }
        }
        let percent = wins[5..].iter().sum::<u64>() as f64 * 100.0 / (5 * SERIES) as f64;
        let (wins, cells) = (wins.map(|wins| wins * 100 / SERIES), cells.map(|cells| cells / SERIES as i32));
        println!(
            "{}: {percent:.1}% of games 6 to 10; game by game {wins:?}% with {cells:?} cells",
            preset.name()
        );
        assert!((40.0..=60.0).contains(&percent), "{percent}");
    }
}
