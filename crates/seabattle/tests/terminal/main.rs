// SPDX-License-Identifier: MIT
//! The full-screen game, end to end.
#![cfg(unix)]

mod family;
mod farewells;
mod online;
mod pty;
mod variants;

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use seabattle_referee::Table;
use tempfile::TempDir;

use pty::{FRAME_START, Terminal};

const DOWN: &str = "\x1b[B";
const RIGHT: &str = "\x1b[C";
const LEFT: &str = "\x1b[D";

fn home_without_animation() -> TempDir {
    let home = tempfile::tempdir().expect("a folder");
    fs::write(home.path().join("settings.json"), r#"{"version": 1, "speed": "instant"}"#).expect("a file");
    home
}

fn menu(home: &Path, variables: &[(&str, &str)]) -> Terminal {
    let mut terminal = Terminal::run(home, &[], variables);
    terminal.sees("Tab");
    terminal
}

/// Fires along the rows of a sea of this size until the game ends, and waits for each turn.
fn sweep(terminal: &mut Terminal, size: u8) {
    for (row, column) in
        (b'A'..b'A' + size).flat_map(|row| (1..=size).map(move |column| (char::from(row), column)))
    {
        let target = format!("Target: {row}{column}");
        if terminal
            .until(|screen| screen.contains(&target) || screen.contains("review"))
            .screen()
            .contains("review")
        {
            return;
        }
        let onward = if column < size { RIGHT.to_owned() } else { LEFT.repeat(size.into()) + DOWN };
        terminal.types(" ").types(&onward);
    }
    terminal.sees("review");
}

#[test]
fn a_whole_game_is_played_reviewed_and_counted() {
    let home = home_without_animation();
    let mut terminal = menu(home.path(), &[]);
    sweep(terminal.types("1\r21a\r"), 6);
    terminal.sees("Fair play").types("r").sees("Skill").types("\x1b").sees("play again").types("\x1b");
    terminal
        .sees("New game")
        .types("\t")
        .sees("Mean")
        .sees("Cadet")
        .types("\x1b")
        .sees("New game")
        .types("4");
    assert!(terminal.ended().success() && terminal.is_as_it_was());
    assert!(terminal.bytes.contains(&7), "the bell rings");
    assert!(terminal.bytes.windows(FRAME_START.len()).any(|mark| mark == FRAME_START), "frames are marked");
    let save = fs::read(home.path().join("saves/Game 1.json")).unwrap();
    assert!(Table::from_json(&save).unwrap().public().outcome().is_some());
}

#[test]
fn a_game_killed_in_the_middle_of_a_shot_goes_on_from_continue() {
    let home = tempfile::tempdir().unwrap();
    let mut terminal = menu(home.path(), &[]);
    terminal.types("1Маша и папа\r32ф\r").sees("Your turn").types(DOWN).types(" ").sees("You → B1");
    terminal.signal("KILL").ended();

    let mut terminal = menu(home.path(), &[]);
    terminal.types("2").sees("Маша и папа").types("Маша и папа\r").sees("Your turn");
    terminal.types(DOWN).types(" ").sees("B1 is already known");
}

#[test]
fn the_terminal_is_restored_after_ctrl_c_and_signals() {
    let home = home_without_animation();
    let mut terminal = menu(home.path(), &[]);
    assert!(!terminal.is_as_it_was());
    assert!(terminal.types("1\x03").ended().success() && terminal.is_as_it_was());
    for signal in ["TERM", "INT", "HUP"] {
        let mut terminal = menu(home.path(), &[]);
        assert!(terminal.signal(signal).ended().signal().is_some() && terminal.is_as_it_was(), "{signal}");
    }
}

#[test]
fn a_window_of_one_cell_and_back_shows_the_same_game() {
    let home = home_without_animation();
    let mut terminal = menu(home.path(), &[]);
    let before = terminal.types("1\r32a\r").sees("H hint  Esc menu").screen();
    terminal.resize(20, 5).sees("too").resize(1, 1).resize(80, 24).until(|screen| screen == before);
}

#[test]
fn a_disk_with_no_room_gives_a_warning_and_the_game_goes_on() {
    let home = home_without_animation();
    let script = ["sh", "-c", "ulimit -f 0; exec \"$0\"", env!("CARGO_BIN_EXE_seabattle")];
    let command = portable_pty::CommandBuilder::from_argv(script.map(Into::into).into());
    let variables = [("SEABATTLE_HOME", home.path().to_str().unwrap()), ("LC_ALL", "C.UTF-8")];
    let mut terminal = Terminal::spawn(command, &variables);
    terminal.sees("Tab").types("1\r32a\r ").sees("Sailor →").sees("cannot be saved: the disk is full");
}

#[test]
fn the_mouse_chooses_from_a_menu() {
    let home = home_without_animation();
    let mut terminal = menu(home.path(), &[]);
    let row = terminal.screen().lines().position(|line| line.contains("Settings")).unwrap() + 1;
    terminal.types(&format!("\x1b[<0;25;{row}M")).sees("Gridlines");
}

#[test]
fn the_environment_chooses_the_colours_the_language_and_the_symbols() {
    let home = home_without_animation();
    let sent = |variables| String::from_utf8_lossy(&menu(home.path(), variables).bytes).into_owned();
    let has_colour = |sent: &str| ["38;", "48;", ";40m"].map(|code| sent.contains(code));
    assert_eq!(has_colour(&sent(&[("NO_COLOR", "1")])), [false; 3]);
    assert_eq!(has_colour(&sent(&[("TERM", "linux")])), [false, false, true]);
    assert!(sent(&[("LANG", "ru_RU.UTF-8")]).contains("Настройки"));
    assert!(sent(&[("LC_ALL", "C")]).is_ascii());
}

#[test]
fn a_record_written_by_another_program_opens_and_a_bad_one_is_refused() {
    let home = home_without_animation();
    let file = home.path().join("lines.json");
    let mut console =
        Terminal::run(home.path(), &["console", "--vs", "cadet", "--save", file.to_str().unwrap()], &[]);
    console.types("random\n").sees("your turn").types("\x04").ended();
    Terminal::run(home.path(), &["open", file.to_str().unwrap()], &[])
        .sees("lines · Console")
        .sees("Your turn");

    fs::write(&file, "{").unwrap();
    let mut terminal = Terminal::run(home.path(), &["open", file.to_str().unwrap()], &[]);
    assert_eq!(terminal.sees("cut short").ended().exit_code(), 1);
}

#[test]
fn without_a_terminal_it_points_to_the_line_game() {
    let home = home_without_animation();
    let mut command = Command::new(env!("CARGO_BIN_EXE_seabattle"));
    let output =
        command.env_clear().env("SEABATTLE_HOME", home.path()).stdin(Stdio::null()).output().unwrap();
    assert_eq!((output.status.code(), output.stdout.len()), (Some(1), 0));
    assert!(String::from_utf8_lossy(&output.stderr).contains("seabattle console"));
}

#[cfg(target_os = "linux")]
#[test]
fn an_idle_battle_never_wakes() {
    let home = home_without_animation();
    let mut terminal = menu(home.path(), &[]);
    let threads = format!("/proc/{}/task", terminal.types("1\r32a\r").sees("H hint  Esc menu").process_id());
    let wakes = || {
        std::thread::sleep(std::time::Duration::from_millis(1100));
        let states = fs::read_dir(&threads)
            .unwrap()
            .map(|thread| fs::read_to_string(thread.unwrap().path().join("status")).unwrap());
        states
            .map(|state| state.lines().filter(|line| line.contains("ctxt_switches")).collect::<String>())
            .collect::<Vec<_>>()
    };
    assert!((0..10).any(|_| wakes() == wakes()));
}
