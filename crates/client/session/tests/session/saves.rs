// SPDX-License-Identifier: MIT
//! What is kept, dropped and offered under Continue, in either home.

use std::rc::Rc;

use seabattle_play::PlaceInput;
use seabattle_protocol::{Level, PerSeat, Seat};
use seabattle_session::{Action, Effect, GameId, Home, Input, Opponent, Save, Shelf, State};
use seabattle_text::message;

use crate::memory::{HOMES, Memory};
use crate::shell::{Shell, battle, cell, family, import, new_game};

/// Two hits win it, and a hit keeps the turn.
fn in_battle(device: &Rc<Memory>) -> Shell {
    device.pass(1);
    Shell::start(device, import(battle("junior fleet=2", "A1-A2")))
}

fn untouched(device: &Rc<Memory>, name: &str) -> Shell {
    device.pass(1);
    let name = (device.shelves().home() == Home::Files).then_some(name);
    Shell::start(device, new_game(name, "junior", Opponent::Computer(Level::Cadet)))
}

fn to_continue(device: &Memory) -> Option<GameId> {
    let list = device.list();
    Some(list.entries[list.to_continue(&family())?].id.clone())
}

fn states(device: &Memory) -> Vec<State> {
    device.list().entries.into_iter().map(|entry| entry.state).collect()
}

#[test]
fn a_rematch_keeps_the_finished_game_and_counts_it_once() {
    for device in HOMES.map(Memory::new) {
        let mut shell = in_battle(&device);
        shell.play_out("A1 A2");
        let (name, winner) = (shell.save_name(), shell.session.name(Seat::One));
        let finished = device.text(Shelf::Games, &name);
        shell.reopen();
        device.pass(1);
        shell.act(Action::PlayAgain);
        assert_eq!(states(&device), [State::Untouched { is_rematch: true }, State::Won(winner)]);
        assert_eq!(device.text(Shelf::Games, &name), finished);
        assert_eq!((shell.reopen().record().tally, shell.session.warning()), (PerSeat([1, 0]), None));
        assert_eq!(device.results()[0], "Captain 1 : 0");
    }
}

#[test]
fn continue_means_the_latest_game_with_progress_and_not_an_untouched_rematch() {
    for device in HOMES.map(Memory::new) {
        let (mut older, newer) = (in_battle(&device), in_battle(&device));
        assert_eq!(to_continue(&device), Some(newer.session.id()));
        device.pass(1);
        older.play_out("A1");
        assert_eq!(to_continue(&device), Some(older.session.id()));

        older.play_out("A2");
        older.act(Action::PlayAgain);
        untouched(&device, "fresh");
        assert_eq!(to_continue(&device), Some(newer.session.id()));
        older.input(Input::Place(PlaceInput::Random));
        assert_eq!(to_continue(&device), Some(older.session.id()));
    }
}

#[test]
fn an_untouched_game_is_continued_for_want_of_another_and_a_finished_one_never() {
    for device in HOMES.map(Memory::new) {
        let mut shell = in_battle(&device);
        shell.play_out("A1 A2");
        assert_eq!(to_continue(&device), None);
        shell.act(Action::PlayAgain);
        assert_eq!(to_continue(&device), Some(shell.session.id()));
    }
}

#[test]
fn only_the_browser_drops_untouched_games_and_old_finished_ones() {
    for (home, kept) in [(Home::Files, 15), (Home::Browser, 12)] {
        let device = Memory::new(home);
        let unfinished = in_battle(&device);
        untouched(&device, "first");
        (0..12).for_each(|_| in_battle(&device).act(Action::Resign));
        untouched(&device, "last");
        assert_eq!((states(&device).len(), to_continue(&device)), (kept, Some(unfinished.session.id())));
    }
}

#[test]
fn a_fleet_half_placed_is_found_again() {
    for device in HOMES.map(Memory::new) {
        let mut shell = untouched(&device, "game");
        shell.input(Input::Place(PlaceInput::Tap(cell("B2"))));
        assert_eq!(states(&device), [State::Placing]);
        assert_eq!(shell.reopen().picture(Seat::One), shell.picture(Seat::One));
    }
}

#[test]
fn a_second_tab_s_move_is_taken_up_on_waking_or_in_place_of_the_next_move() {
    let mut shell = in_battle(&Memory::new(Home::Browser));
    let (mut waking, mut firing) = (shell.reopen(), shell.reopen());
    shell.play_out("A1");
    waking.input(Input::Wake);
    firing.play_out("F6");
    for other in [waking, firing] {
        assert_eq!((other.record(), other.play().shown()), (shell.record(), shell.play().shown()));
        assert!(other.effects.contains(&Effect::Notice(message!("changed-elsewhere"))));
    }
    assert_eq!((shell.reopen().record(), states(&shell.device).len()), (shell.record(), 1));
}

#[test]
fn a_second_window_on_one_file_goes_on_under_another_name() {
    let mut shell = in_battle(&Memory::new(Home::Files));
    let mut other = shell.reopen();
    shell.play_out("A1");
    other.input(Input::Wake);
    other.play_out("A2");
    assert_eq!(other.session.warning(), Some(message!("renamed", name = "game (2)")));
    assert_ne!(shell.record(), other.record());
    for window in [shell, other] {
        assert_eq!(window.reopen().record(), window.record());
    }
}

#[test]
fn a_failed_write_is_told_and_tried_again_with_the_next_input() {
    for device in HOMES.map(Memory::new) {
        let mut shell = in_battle(&device);
        let before = device.contents();
        device.is_full.set(true);
        shell.play_out("A1");
        assert_eq!(shell.session.warning(), Some(message!("unsaved", cause = "full")));
        assert_eq!(device.contents(), before);
        device.is_full.set(false);
        shell.input(Input::Leave);
        assert_eq!((shell.session.warning(), states(&device).len()), (None, 1));
        assert_eq!(shell.reopen().record(), shell.record());
    }
}

#[test]
fn a_game_that_could_not_be_counted_says_so_once_and_is_counted_when_there_is_room() {
    for device in HOMES.map(Memory::new) {
        let mut shell = in_battle(&device);
        device.is_full.set(true);
        shell.play_out("A1 A2");
        let notices = shell.effects.iter().filter(|effect| matches!(effect, Effect::Notice(_)));
        assert_eq!(notices.count(), 1);
        device.is_full.set(false);
        shell.input(Input::Leave);
        assert_eq!(device.results()[0], "Captain 1 : 0");
    }
}

#[test]
fn an_export_before_the_end_marks_the_file_and_the_game_that_is_open() {
    let mut shell = in_battle(&Memory::new(Home::Browser));
    let file = shell.device.shelves().export(&shell.save_name()).unwrap();
    assert!(Save::from_file(file.as_bytes()).unwrap().table.record().assisted);
    shell.input(Input::Wake);
    assert!(shell.record().assisted);
}
