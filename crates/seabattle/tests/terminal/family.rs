// SPDX-License-Identifier: MIT
//! A family's evening, and its move to another computer.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use crate::online::{link, serve};
use crate::pty::Terminal;
use crate::{LEFT, RIGHT, home_without_animation, menu};

#[test]
fn an_even_game_is_played_repeated_and_taken_to_another_computer() {
    let (home, other) = (home_without_animation(), home_without_animation());
    let file = home.path().join("all.json");
    let mut terminal = menu(home.path(), &[]);
    terminal
        .types("prМаша\r")
        .sees("✓ Маша")
        .types("q")
        .sees("Маша — Sailor")
        .types("1\r31p")
        .types(LEFT)
        .types("2\r");
    terminal.sees("An even game. Head start for Маша: 5 cells.").types("a\r").sees("Your turn").sees("◦");
    terminal
        .types("?")
        .sees("type a cell")
        .types("q")
        .sees("Your turn")
        .types("\x1b")
        .sees("Resign")
        .types("31");
    terminal.sees("Next game:").types("q").sees("Quick start: Маша — Cadet · Classic").types("pe");
    terminal.types(&format!("{}\r", file.display())).sees("Everything is exported").types("q");
    assert!(terminal.ended().success() && terminal.is_as_it_was());
    assert_eq!(fs::metadata(&file).unwrap().permissions().mode() & 0o777, 0o600);

    let mut terminal = menu(other.path(), &[]);
    terminal.types(&format!("pi{}\r", file.display())).sees("Imported").types("q\t");
    terminal
        .sees("Cadet  0 : 1 with a head start")
        .types("\t\r")
        .sees("You resigned")
        .types("q")
        .sees("Finished games");
    terminal.types("\x1b").sees("New game").types("s").sees("An even game. Head start for Маша");
}

#[test]
fn a_cell_is_typed_in_russian() {
    let home = home_without_animation();
    let mut terminal = menu(home.path(), &[("LANG", "ru_RU.UTF-8")]);
    terminal.types("ыф\r").sees("Ваш ход").types("пк10\r").sees("Цель: К10").sees("│ К10");
}

#[test]
fn a_friend_gets_a_head_start_and_is_invited_again_after_leaving() {
    let [home, far] = [(); 2].map(|()| home_without_animation());
    let (_server, address) = serve(far.path(), "127.0.0.1:0");
    let mut host = menu(home.path(), &[]);
    host.types(&format!("o1{address}\rPapa\r31")).sees("Even game").types(RIGHT).types("2\r");
    let invitation = link(host.sees("Code:").sees("An even game."));
    let mut guest = Terminal::run(far.path(), &["join", &invitation, "--name", "Masha"], &[]);
    guest.sees("Head start for Masha: 5 cells.").types("a\r");
    host.sees("Place your").types("a\r");
    guest.sees("◦").types("\x1b").sees("Resign").types("31").sees("You resigned").types("\x03").ended();

    host.sees("cells for Masha").sees("Enter invite again").types("\r");
    let again = link(host.sees("Code:"));
    assert_ne!(again, invitation);
    Terminal::run(far.path(), &["join", &again, "--name", "Masha"], &[])
        .sees("An even game. Head start for Masha");
    host.sees("Place your")
        .types("q")
        .sees("New game")
        .types("\t")
        .sees("Masha, online  1 : 0 with a head start");
}

#[test]
fn a_duel_s_link_is_joined_and_the_reply_goes_to_the_clipboard() {
    let home = home_without_animation();
    let link = "https://example.org/sea/#duel1-4fzoVISuGmRsP6JLvZAmHWSn06ArTCoBUTRTxJbymocMCoHON7jEG8V9cuz";
    let mut terminal = Terminal::run(home.path(), &["join", link], &[]);
    terminal.sees("Place your").types("a\r").sees("0 shots").types("\x1b").sees("Resign").types("31");
    terminal.sees("Send this back").types("c").sees("Copied").types("\x03");
    assert!(terminal.ended().success() && terminal.is_as_it_was());
    assert!(String::from_utf8_lossy(&terminal.bytes).contains("\x1b]52;c;SSBoYXZl"));
}
