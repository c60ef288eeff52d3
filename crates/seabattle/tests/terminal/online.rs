// SPDX-License-Identifier: MIT
//! `host` and `join`, full screen, through a real server on loopback.

use std::fs;
use std::path::Path;

use crate::pty::Terminal;
use crate::{home_without_animation, menu, sweep};

/// A server, and its address.
pub(crate) fn serve(home: &Path, listen: &str) -> (Terminal, String) {
    let mut server = Terminal::run(home, &["serve", "--listen", listen, "--log", "off"], &[]);
    let address = link(server.sees("http://"));
    (server, address)
}

pub(crate) fn link(terminal: &Terminal) -> String {
    terminal.screen().split_whitespace().find(|word| word.starts_with("http://")).expect("a link").to_owned()
}

#[test]
fn a_person_plays_the_computer_through_a_server() {
    let home = home_without_animation();
    let (_server, address) = serve(home.path(), "127.0.0.1:0");
    let mut host = Terminal::run(home.path(), &["host", &address, "--rules", "junior"], &[]);
    let mut bot = Terminal::run(home.path(), &["join", &link(host.sees("Code:")), "--bot", "cadet"], &[]);
    sweep(host.sees("Place your").types("a\r"), 6);
    assert!(bot.ended().success());
    host.sees("Fair play").sees("has left").types("\x1b").sees("New game").types("2").sees("wins!");
}

#[test]
fn two_people_talk_outlast_a_killed_terminal_and_a_killed_server_and_play_again() {
    let home = home_without_animation();
    let (mut server, address) = serve(home.path(), "127.0.0.1:0");
    let mut host = Terminal::run(home.path(), &["host", &address, "--name", "Маша", "--clock", "300"], &[]);
    let invitation = link(host.sees("Code:"));
    let join = || Terminal::run(home.path(), &["join", &invitation, "--name", "Papa"], &[]);
    let mut guest = join();
    guest.sees("Маша is here").sees("Place your").types("a\r").sees("Waiting for Маша").types("t1");
    host.sees("Papa: “Hello!”");

    guest.signal("KILL").ended();
    host.sees("Papa is away");
    let mut guest = join();
    guest.sees("Waiting for Маша");
    host.signal("KILL").ended();
    let mut host = menu(home.path(), &[]);
    host.types("2Papa").sees("Your turn").types("\r").sees("Place your");

    server.signal("KILL").ended();
    host.sees("Reconnecting").types("a\r");
    let _server = serve(home.path(), address.trim_start_matches("http://"));
    guest.sees("Enemy waters").until(|screen| !screen.contains("Waiting for"));

    guest.types("\x1b").sees("Resign").types("31").sees("You resigned").sees("Enter play again").types("\r");
    host.sees("Papa resigned")
        .sees("Papa wants to play again")
        .sees("Enter play again")
        .types("\r")
        .sees("Series 1:0");
    guest.sees("Series 0:1").sees("Place your");
}

#[test]
fn online_play_can_be_switched_off() {
    let home = home_without_animation();
    let (_server, address) = serve(home.path(), "127.0.0.1:0");
    fs::write(home.path().join("settings.json"), r#"{"version": 1, "online": false}"#).unwrap();
    let mut host = Terminal::run(home.path(), &["host", &address], &[]);
    assert_eq!(host.sees("switched off").ended().exit_code(), 1);
}
