// SPDX-License-Identifier: MIT
//! What the statistics count, and their stored form.

use seabattle_protocol::Level;
use seabattle_referee::{Entropy, Record, Table};
use seabattle_session::{Standing, Statistics};

use crate::shell::english;

const RULES: &str = "sail size=3 fleet=2";
const PLACED: [&str; 2] = ["1 place A1-A2", "2 place C1-C2"];
const QUICK_WIN: [&str; 2] = ["1 fire C1", "1 fire C2"];
const SLOW_WIN: [&str; 4] = ["1 fire A1", "2 fire B3", "1 fire C1", "1 fire C2"];
const LOSS: [&str; 3] = ["1 fire A1", "2 fire A1", "2 fire A2"];

/// Games with the same `number` are the same game.
fn game(number: u8, level: Option<Level>, shots: &[&str]) -> Record {
    let entropy = Entropy::draw(|bytes| bytes.fill(number));
    let moves = PLACED.iter().chain(shots).map(|line| line.parse().expect("a move")).collect();
    Record { moves, ..Record::new(RULES.parse().expect("rule text"), level, entropy) }
}

/// Games, wins, best and mean.
fn figures(standing: &Standing) -> String {
    standing.figures().map(english).join(" ")
}

fn four_games() -> Statistics {
    let mut statistics = Statistics::default();
    let (sailor, cadet) = (Some(Level::Sailor), Some(Level::Cadet));
    for record in [
        game(1, sailor, &SLOW_WIN),
        game(2, sailor, &QUICK_WIN),
        game(3, sailor, &LOSS),
        game(4, cadet, &["1 resign"]),
    ] {
        assert!(statistics.count(&Table::replay(record).unwrap()));
    }
    statistics
}

#[test]
fn games_wins_and_shots_are_counted_by_level() {
    let statistics = four_games();
    let lines: Vec<_> = (statistics.standings().iter()).map(|line| (line.level, figures(line))).collect();
    assert_eq!(lines, [(Level::Cadet, "1 0 — —".into()), (Level::Sailor, "3 2 2 2.5".into())]);
}

#[test]
fn an_unfinished_game_two_people_and_a_game_already_counted_change_nothing() {
    let mut statistics = four_games();
    let sailor = Some(Level::Sailor);
    for record in [game(5, sailor, &LOSS[..2]), game(6, None, &QUICK_WIN), game(2, sailor, &QUICK_WIN)] {
        assert!(!statistics.count(&Table::replay(record).unwrap()));
    }
    assert_eq!(statistics, four_games());
}

#[test]
fn a_win_with_help_is_a_win_but_sets_no_best() {
    let mut statistics = Statistics::default();
    statistics
        .count(&Table::replay(Record { hinted: true, ..game(1, Some(Level::Cadet), &QUICK_WIN) }).unwrap());
    statistics
        .count(&Table::replay(Record { assisted: true, ..game(2, Some(Level::Cadet), &QUICK_WIN) }).unwrap());
    assert_eq!(figures(&statistics.standings()[0]), "2 2 — —");
}

#[test]
fn format_1_is_read_and_written() {
    let stored = include_str!("../fixtures/statistics-1.json");
    assert_eq!(serde_json::to_string_pretty(&four_games()).unwrap(), stored.trim_end());
    assert_eq!(serde_json::from_str::<Statistics>(stored).unwrap(), four_games());
}
