// SPDX-License-Identifier: MIT
//! Whole games with weapons, named hits, and seas of other sizes.

use std::fs;

use seabattle_protocol::Level;
use seabattle_referee::{Entropy, Record};
use seabattle_rules::{Cell, Preset, Rules};
use tempfile::TempDir;

use crate::home_without_animation;
use crate::pty::Terminal;

/// Opens a game against the Cadet, in which both sides have this fleet.
fn open(rules: Rules, fleet: &str) -> (TempDir, Terminal) {
    let home = home_without_animation();
    let moves = [1, 2].map(|seat| format!("{seat} place {fleet}").parse().expect("a move")).into();
    let record =
        Record { moves, ..Record::new(rules, Some(Level::Cadet), Entropy::draw(|bytes| bytes.fill(9))) };
    let file = home.path().join("game.json");
    fs::write(&file, record.to_json()).expect("a file");
    let mut terminal = Terminal::run(home.path(), &["open", file.to_str().expect("UTF-8")], &[]);
    terminal.sees("Your turn");
    (home, terminal)
}

/// Types each cell, and waits for the next turn or the end.
fn fire<'a>(terminal: &'a mut Terminal, cells: &[Cell]) -> &'a mut Terminal {
    for cell in cells {
        let target = format!("Target: {cell}");
        terminal.types("g").sees("Type a cell").types(&format!("{cell}\r"));
        terminal.until(|screen| screen.contains(&target) || screen.contains("review"));
    }
    terminal
}

fn cells(ships: &str) -> Vec<Cell> {
    let ships = ships.split(' ').map(|ship| ship.parse::<seabattle_rules::Ship>().expect("a ship"));
    ships.flat_map(|ship| ship.cells()).collect()
}

#[test]
fn an_arsenal_game_is_won_with_every_weapon() {
    let rest = "E1-E3 G1-G2 I1-I2 A9-A10 E10 G10 I10";
    let (_home, mut terminal) = open(Preset::Arsenal.rules(), &format!("A1-A4 C1-C3 {rest} C10"));
    fire(terminal.types("3").sees("Torpedo from A1"), &cells("C10")).sees("C1: hit");
    fire(terminal.types("2").sees("Bomb at"), &cells("C3")).sees("Cruiser sunk");
    fire(&mut terminal, &cells("C10"));
    terminal.types("1").sees("Sonar at C10").types(" ").sees("Every cell there is known");
    fire(&mut terminal, &cells("A2")).sees("A2  echo");
    fire(&mut terminal, &cells(&format!("A1-A4 {rest}"))).sees("You won").sees("Fair play");
}

#[test]
fn a_boxed_game_names_each_hit_and_is_won() {
    let fleet = "A1-A5 B1-B4 C1-C3 D1-D3 E1-E2";
    let (_home, mut terminal) = open(Preset::Boxed.rules(), fleet);
    fire(&mut terminal, &cells("A1")).sees("A1  hit 1");
    fire(&mut terminal, &cells(fleet)[1..]).sees("You won");
}

#[test]
fn an_armada_game_is_won() {
    let fleet = "A1-A5 C1-C4 E1-E4 G1-G3 I1-I3 K1-K3 M1-M2 O1-O2 A14-A15 C14-C15 E15 G15 I15 K15 O15";
    let (_home, mut terminal) = open(Preset::Armada.rules(), fleet);
    fire(terminal.sees("13 14 15"), &cells(fleet)).sees("You won").sees("15 of 15 sunk");
}

#[test]
fn on_an_oblong_sea_a_silent_sinking_is_told_only_at_the_end() {
    let rules = "classic size=14x5 fleet=2,1 sinking=silent".parse().unwrap();
    let (_home, mut terminal) = open(rules, "A13-A14 E14");
    let screen = fire(&mut terminal, &cells("E14")).sees("E14 hit").screen();
    assert!(!screen.contains(['▼', 'V']) && !screen.contains("sunk"), "{screen}");
    fire(&mut terminal, &cells("A13-A14")).sees("2 of 2 sunk");
}
