// SPDX-License-Identifier: MIT
//! Puzzles, by keys and by mouse.

use crossterm::event::{MouseButton, MouseEventKind};
use ratatui::layout::Position;

use super::player::{CLOCK, Player};

const SMALL: &str = "rules russian size=5 fleet=3,2,1,1\nrows 2 0 3 0 2\ncolumns 1 2 1 2 1\nA4 left\n";

fn open(player: &mut Player, text: &str) {
    let file = player.put_file("puzzle.txt", text);
    player.keys("7 6").types(file.to_str().unwrap()).keys("Enter");
}

#[test]
fn a_puzzle_from_a_file_is_played_over_two_runs_and_a_held_key_does_not_pass_its_result() {
    let mut player = Player::new();
    open(&mut player, SMALL);
    player.steer("A5").keys("s").sees("■■✓").steer("C1").keys("Space Space Right s Right s");
    CLOCK.set(67_000);
    player.sees("5×5 · Medium  1:07").keys("t").misses("1:07").keys("Ctrl-c");

    let mut player = player.again();
    player
        .keys("7")
        .sees("cells marked: 4")
        .keys("Enter u r")
        .steer("E2")
        .keys("s")
        .steer("E4")
        .keys("Space");
    for _ in 0..9 {
        player.wait(40).at_once("Enter");
    }
    player.reads("Solved! You took no hints.").keys("e").sees("puzzle1-3211-20302-12121-034-end");
    player.keys("Esc Enter").sees("6×6 · Easy").misses("Solved");
}

#[test]
fn a_drag_paints_water_as_one_move_and_a_click_on_a_count_fills_its_line() {
    let mut player = Player::new();
    open(&mut player, SMALL);
    let at = |player: &mut Player, words, columns| {
        let Position { x, y } = player.find(words);
        Position::new(x + columns, y)
    };
    let [from, to, count] = [4, 16, 25].map(|columns| at(&mut player, "B   ·", columns));
    player.click(from).mouse(MouseEventKind::Drag(MouseButton::Left), to).sees("B   ≈   ≈   ≈  [≈]  ·");
    player.keys("u").misses("≈").mouse(MouseEventKind::Moved, from).misses("≈");
    player.click(count).sees("B  [≈]  ≈   ≈   ≈   ≈");
    player
        .mouse(MouseEventKind::Down(MouseButton::Right), from)
        .keys("c")
        .sees("B  !")
        .reads("The mark on B1 is wrong.");
}

#[test]
fn a_puzzle_that_cannot_be_played_says_why_and_keeps_what_was_typed() {
    let mut player = Player::new();
    open(&mut player, &SMALL.replace("A4", "F4"));
    player.sees("Line 4: the cell is outside the sea.").put_file("puzzle.txt", &SMALL.replace("A4 left", ""));
    player.keys("Enter").reads("more than one solution").keys("Esc").sees("puzzle.txt");
}

#[test]
fn the_puzzle_of_the_day_is_on_the_menu() {
    Player::new().keys("7 5").sees("Puzzle of 2").keys("Space Esc").sees("Puzzle of the day  cells marked");
}

#[test]
fn the_largest_sea_is_whole_at_80_by_24_and_in_ascii() {
    let mut player = Player::with(|settings| settings.ascii = Some(true));
    let counts = "15 0 0 0 0 0 0 0 0 0 0 0 0 0 0\ncolumns 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1";
    open(&mut player, &format!("rules russian size=15 fleet=15\nrows {counts}\nA1 left"));
    player.keys("Down h").sees("A  < ?.").sees("O  .").sees("1+ 1  1").reads("so the ship goes on to A2.");
    assert!(player.screen().is_ascii());
}
