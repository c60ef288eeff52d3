// SPDX-License-Identifier: MIT
//! With no flags, the dialogue is fixed.

use crate::{FLEET, FLEET_CELLS, run};

const HAND_OFF: &str = "Press Enter and pass the move to another player";

fn without_boards(out: &str) -> Vec<&str> {
    out.lines()
        .filter(|line| !line.is_empty() && !line.starts_with("  1 2") && line.as_bytes()[1] != b' ')
        .collect()
}

#[test]
fn it_opens_with_the_board_and_asks_for_each_ship() {
    let out = run(&["console"], FLEET).out;
    let empty_rows: String = ('A'..='J').map(|row| format!("{row}{}\n", " ~".repeat(10))).collect();
    let opening = format!(
        "Player 1, place your ships on the game field\n\n  1 2 3 4 5 6 7 8 9 10\n{empty_rows}\nEnter"
    );
    assert!(out.starts_with(&opening), "{out}");
    assert!(out.contains("\nF ~ ~ O O O O O ~ ~ ~\n"));
    let ships = ["Aircraft Carrier (5", "Battleship (4", "Submarine (3", "Cruiser (3", "Destroyer (2"];
    assert_eq!(
        without_boards(&out)[1..6],
        ships.map(|ship| format!("Enter the coordinates of the {ship} cells):"))
    );
    assert!(out.ends_with(&format!("\n\n{HAND_OFF}\n")) && !out.contains('\x1b'));
}

#[test]
fn every_shot_passes_the_turn_even_a_repeat_and_the_last_line_is_the_win() {
    let shots: String =
        FLEET_CELLS.split(' ').map(|cell| format!("{cell}\n\nA1\nanything at all\n")).collect();
    let game = run(&["console"], format!("{FLEET}\n{FLEET}\nE5\n\nE5\n\nE5\n\nE5\n\n{shots}"));
    let lines = without_boards(&game.out);
    let turns: Vec<_> = lines[14..].chunks(4).collect();
    for (number, turn) in turns.iter().enumerate() {
        assert_eq!(turn[..2], ["-".repeat(21), format!("Player {}, it's your turn:", number % 2 + 1)]);
        assert_eq!(turn.get(3), (number < turns.len() - 1).then_some(&HAND_OFF));
    }
    let answers =
        |player: usize| turns.iter().skip(player - 1).step_by(2).map(|turn| turn[2]).collect::<Vec<_>>();
    assert_eq!(answers(2), [&["You missed!"; 2][..], &["You hit a ship!"; 16]].concat());
    assert_eq!(answers(1).iter().filter(|&&answer| answer == "You sank a ship!").count(), 4);
    assert!(game.out.ends_with("it's your turn:\nYou sank the last ship. You won. Congratulations!\n"));
    assert!(game.out.contains("\nF ~ ~ X X ~ ~ ~ ~ ~ ~\n") && game.out.contains("\nE ~ ~ ~ ~ M ~ ~ ~ ~ ~\n"));
    assert_eq!(game.status, Some(0));
}

#[test]
fn practice_shows_the_answer_the_fog_and_the_fleet() {
    let out = run(&["console", "--practice"], format!("{FLEET}{}\n", FLEET_CELLS.replace(' ', "\n"))).out;
    let first_shot = out.split("Take a shot!\n").nth(1).unwrap();
    let rows: Vec<_> = first_shot.lines().filter(|line| line.starts_with(['Y', 'F'])).collect();
    assert_eq!(rows, ["You hit a ship!", "F ~ ~ X ~ ~ ~ ~ ~ ~ ~", "F ~ ~ X O O O O ~ ~ ~"]);
    assert_eq!(without_boards(&out).last(), Some(&"You sank the last ship. You won. Congratulations!"));
}
