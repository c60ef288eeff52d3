// SPDX-License-Identifier: MIT
use seabattle_protocol::Portrait;
use seabattle_session::puzzles::{Action, Grade, Input, Mark, Order, Spot};
use seabattle_session::{Home, Shelf, Storage};

use super::{DECKS, act, cell, english, mark, name, open, small};
use crate::memory::{HOMES, Memory};

const FIRST_PLAYER: &str = "puzzles.0";

fn score(device: &Memory) -> String {
    english(device.shelves().puzzles().score(5.into(), Grade::Medium).words())
}

#[test]
fn the_timer_counts_only_while_the_puzzle_is_in_sight_and_in_use() {
    let device = Memory::new(Home::Browser);
    let mut game = small(&device);
    for (millis, input) in [(5_000, Input::Hidden), (60_000, Input::Shown), (3_600_000, Input::Hidden)] {
        device.pass(millis);
        game.input(input);
    }
    assert_eq!(small(&device).timer().map(english).unwrap(), "5:05");
    act(&mut game, Action::ShowOrHideTimer);
    assert_eq!((small(&device).timer(), game.timer_changes_in()), (None, None));
    mark(&mut game, Mark::Ship, DECKS);
    assert_eq!(
        [english(game.status()), score(&device)],
        ["Solved! You took no hints.", "Solved: 1. Best time: 5:05."]
    );
}

#[test]
fn two_windows_neither_overwrite_each_other_nor_count_a_puzzle_twice() {
    for device in HOMES.map(Memory::new) {
        let (mut one, mut two, mut other) = (small(&device), small(&device), open(&device, Order::First));
        mark(&mut one, Mark::Water, "B1");
        mark(&mut other, Mark::Ship, "A2");
        let notice = mark(&mut two, Mark::Ship, "B1").notice.unwrap();
        assert_eq!((notice.key(), name(&two, "B1").as_str()), ("puzzle-changed-elsewhere", "B1, water"));
        act(&mut two, Action::Hint);
        mark(&mut two, Mark::Ship, DECKS);
        mark(&mut one, Mark::Ship, DECKS);
        assert!(one.attempt().solved);
        assert_eq!(
            (score(&device).as_str(), device.shelves().puzzles().unfinished().count()),
            ("Solved: 1.", 1)
        );
    }
}

#[test]
fn a_full_storage_is_told_once_and_caught_up_with() {
    let device = Memory::new(Home::Files);
    let mut game = small(&device);
    device.is_full.set(true);
    let notices = ["B1", "B2"].map(|at| mark(&mut game, Mark::Water, at).notice.is_some());
    mark(&mut game, Mark::Ship, DECKS);
    assert_eq!((notices, game.is_unsaved()), ([true, false], true));
    device.is_full.set(false);
    game.input(Input::Hidden);
    assert!(small(&device).attempt().solved && score(&device).starts_with("Solved: 1."));
}

#[test]
fn what_cannot_be_read_is_never_overwritten() {
    for (home, text, kept_as) in [
        (Home::Files, "{\"version\": 1, \"si", FIRST_PLAYER),
        (Home::Browser, "{\"version\": 1, \"si", "unreadable.puzzles.0"),
        (Home::Browser, "{\"version\": 2}", FIRST_PLAYER),
    ] {
        let device = Memory::new(home);
        device.write(Shelf::Own, FIRST_PLAYER, text).unwrap();
        let mut game = small(&device);
        mark(&mut game, Mark::Ship, DECKS);
        assert!(game.attempt().solved && device.shelves().export_everything().is_ok());
        assert_eq!(device.text(Shelf::Own, kept_as).unwrap(), text);
    }
}

#[test]
fn puzzles_belong_to_a_player_move_with_them_and_go_with_them() {
    let (old, new) = (Memory::new(Home::Browser), Memory::new(Home::Files));
    let masha = old.welcome(Portrait::Girl, "Маша");
    mark(&mut small(&old), Mark::Ship, DECKS);
    let mut game = open(&old, Order::First);
    mark(&mut game, Mark::Ship, "A2 A3");
    new.welcome(Portrait::Man, "Papa");
    assert!(!small(&new).attempt().solved);
    new.welcome(Portrait::Cat, "Маша");
    mark(&mut open(&new, Order::First), Mark::Ship, "A2");

    let file = old.shelves().export_everything().unwrap();
    let [once, twice] =
        [(); 2].map(|()| new.shelves().import(file.as_bytes()).map(|_| new.shelves().puzzles()).unwrap());
    assert_eq!((once, score(&new)), (twice, score(&old)));
    assert_eq!(open(&new, Order::First).board(), game.board());

    old.shelves().remove_player(masha).unwrap();
    mark(&mut game, Mark::Water, "B1");
    assert!(old.names(Shelf::Own).unwrap().iter().all(|name| !name.starts_with("puzzles")));
}

#[test]
fn the_save_stays_small_however_much_is_played() {
    let device = Memory::new(Home::Browser);
    let unfinished = |seed| {
        let mut game = open(&device, Order::New { side: 12, grade: Grade::Easy, seed });
        game.input(Input::Paint { from: cell("L1"), to: cell("L12"), is_new_stroke: true });
        game
    };
    let mut game = (0..25).map(unfinished).reduce(|_, latest| latest).unwrap();
    let before = game.board();
    for spot in (0..240).filter_map(|turn| Spot::at(turn % 12, 12, 12.into())) {
        game.input(Input::Press(spot));
        act(&mut game, Action::Clear);
    }
    game.input(Input::Paint { from: cell("L1"), to: cell("L12"), is_new_stroke: true });
    assert_eq!((game.board(), device.shelves().puzzles().unfinished().count()), (before, 20));
    assert!(device.text(Shelf::Own, FIRST_PLAYER).unwrap().len() < 20_000);
}

#[test]
fn format_1_opens_whole() {
    let device = Memory::new(Home::Files);
    device.write(Shelf::Own, FIRST_PLAYER, include_str!("../../fixtures/puzzles-1.json")).unwrap();
    let progress = device.shelves().puzzles();
    assert_eq!((progress.side, progress.grade, progress.taught), (8, Grade::Hard, true));
    assert_eq!(english(progress.score(10.into(), Grade::Medium).words()), "Solved: 3. Best time: 4:12.");
    assert_eq!(english(progress.of_day("2027-01-01".parse().unwrap()).unwrap().state()), "solved in 4:12");
    let mut game = small(&device);
    act(&mut game, Action::Redo);
    assert_eq!(
        ["A5", "B1", "B2", "C2"].map(|at| name(&game, at)),
        ["A5, right end", "B1, unknown", "B2, water", "C2, ship"]
    );
    assert_eq!((game.timer().map(english).unwrap().as_str(), game.attempt().hints), ("0:42", 1));
}
