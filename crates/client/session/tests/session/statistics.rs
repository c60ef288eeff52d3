// SPDX-License-Identifier: MIT
//! What the statistics count, and their stored form.

use std::rc::Rc;

use seabattle_protocol::{Level, Portrait, Seat};
use seabattle_referee::{Entropy, PlayerId, Record};
use seabattle_session::{GameList, Home, Scene, Shelf, Start, Statistics, Storage};

use crate::memory::Memory;
use crate::shell::{Shell, import};

const IN_WORDS: &str = "3×3, ships 2 · May touch · Until a miss · A sinking shows the wreck";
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

/// Shows a game, which counts it if it is over.
fn show(device: &Rc<Memory>, record: Record) {
    device.pass(1);
    Shell::start(device, import(record));
}

fn four_games() -> Rc<Memory> {
    let (device, sailor, cadet) = (Memory::new(Home::Browser), Some(Level::Sailor), Some(Level::Cadet));
    show(&device, game(1, sailor, &SLOW_WIN));
    show(&device, game(2, sailor, &QUICK_WIN));
    show(&device, game(3, sailor, &LOSS));
    show(&device, game(4, cadet, &["1 resign"]));
    device
}

fn stored(device: &Memory) -> String {
    serde_json::to_string_pretty(&device.shelves().statistics().unwrap()).unwrap() + "\n"
}

#[test]
fn games_wins_and_shots_are_counted_by_opponent_under_rules_in_words() {
    let lines =
        ["Cadet 0 : 1", &format!("{IN_WORDS}: 1 0 — —"), "Sailor 2 : 1", &format!("{IN_WORDS}: 3 2 2 2.5")];
    assert_eq!(four_games().results(), lines);
}

#[test]
fn an_unfinished_game_and_a_game_already_counted_change_nothing() {
    let device = four_games();
    show(&device, game(5, Some(Level::Sailor), &[]));
    show(&device, game(2, Some(Level::Sailor), &QUICK_WIN));
    assert_eq!(stored(&device), stored(&four_games()));
}

#[test]
fn a_win_with_help_is_a_win_but_sets_no_best() {
    let device = Memory::new(Home::Files);
    show(&device, Record { hinted: true, ..game(1, Some(Level::Cadet), &QUICK_WIN) });
    show(&device, Record { assisted: true, ..game(2, Some(Level::Cadet), &QUICK_WIN) });
    assert_eq!(device.results()[1], format!("{IN_WORDS}: 2 2 — —"));
}

#[test]
fn a_game_of_two_people_is_counted_for_both_and_is_in_both_histories() {
    let device = Memory::new(Home::Browser);
    show(&device, game(1, None, &QUICK_WIN));
    assert_eq!(device.results()[0], "Player 2 1 : 0");
    device.change(|family| family.seat(Seat::One, PlayerId(1)));
    assert_eq!(device.results()[0], "Player 1 0 : 1");
    let stranger = device.welcome(Portrait::Cat, "");
    assert_eq!(device.results(), [""; 0]);
    let games = |player| GameList::history(device.shelves(), player, true).entries.len();
    assert_eq!([PlayerId(0), PlayerId(1), stranger].map(games), [1, 1, 0]);
}

#[test]
fn a_browser_keeps_two_hundred_finished_games_and_the_menu_reads_only_the_latest() {
    let device = Memory::new(Home::Browser);
    (0..=210).for_each(|number| show(&device, game(number, Some(Level::Cadet), &QUICK_WIN)));
    let history = |with_earlier| GameList::history(device.shelves(), PlayerId(0), with_earlier).entries;
    // The last game came after the last tidying.
    assert_eq!((device.list().entries.len(), history(false).len(), history(true).len()), (11, 11, 201));
    let oldest = Shell::start(&device, Start::Saved(history(true).pop().unwrap().id));
    assert_eq!((oldest.session.scene(), oldest.record().players[Seat::One].salt.0[0]), (Scene::End, 10));
    assert_eq!(device.results()[0], "Cadet 211 : 0");
}

#[test]
fn format_1_is_read_and_still_written_for_one_player_against_the_computer() {
    let fixture = include_str!("../fixtures/statistics-1.json");
    assert_eq!(stored(&four_games()), fixture);
    assert_eq!(
        serde_json::from_str::<Statistics>(fixture).unwrap(),
        four_games().shelves().statistics().unwrap()
    );
}

#[test]
fn format_2_is_read_and_written_alike() {
    let (device, fixture) = (Memory::new(Home::Files), include_str!("../fixtures/statistics-2.json"));
    device.write(Shelf::Own, "statistics", fixture).unwrap();
    assert_eq!(stored(&device), fixture);
    let lines = [
        "Player 2 1 : 1 · 2 : 0 with a head start",
        "Russian: 2 1 61 61",
        "Russian with a head start: 2 2 40 42.5",
        "Петя, online 0 : 1",
        "Russian: 1 0 — —",
    ];
    assert_eq!(device.results(), lines);
}

#[test]
fn a_game_under_newer_rules_is_kept_from_the_readers_of_format_1() {
    let device = Memory::new(Home::Browser);
    show(
        &device,
        Record {
            rules: format!("{RULES} contact=corners").parse().unwrap(),
            ..game(1, Some(Level::Cadet), &QUICK_WIN)
        },
    );
    assert!(stored(&device).contains("\"version\": 2"));
}

#[test]
fn a_game_from_the_history_is_not_counted_again_however_old() {
    let device = four_games();
    let mut forgetful: serde_json::Value = serde_json::from_str(&stored(&device)).unwrap();
    forgetful["counted"] = serde_json::json!(vec!["00".repeat(32); 100]);
    device.write(Shelf::Own, "statistics", &forgetful.to_string()).unwrap();
    Shell::start(&device, Start::Saved(device.list().entries[0].id.clone()));
    assert_eq!(device.results(), four_games().results());
}

#[test]
fn a_later_import_adds_just_the_games_played_since() {
    let (own, other) = (four_games(), Memory::new(Home::Browser));
    for number in [11, 12] {
        show(&other, game(number, Some(Level::Sailor), &SLOW_WIN));
        own.shelves().import(other.shelves().export_everything().unwrap().as_bytes()).unwrap();
    }
    assert_eq!(own.results()[2..], ["Sailor 4 : 1", &format!("{IN_WORDS}: 5 4 2 2.8")]);
}
