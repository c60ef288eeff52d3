// SPDX-License-Identifier: MIT
//! The saves folder, on a real disk.

use std::fs;
use std::path::Path;

use seabattle_disk::{MAX_SAVE_NAME_CHARS, Saves, Unfinished, Written, load_game};
use seabattle_protocol::Seat;
use seabattle_rules::Preset;
use seabattle_table::{Entropy, Record};

fn record(moves: &[&str]) -> Record {
    let moves = moves.iter().map(|line| line.parse().expect("a move")).collect();
    Record { moves, ..Record::new(Preset::Junior.rules(), None, Entropy::draw(|bytes| bytes.fill(7))) }
}

fn names(saves: &Saves) -> Vec<String> {
    let mut names: Vec<_> = saves.list().expect("a folder").into_iter().map(|save| save.name).collect();
    names.sort();
    names
}

#[test]
fn any_name_comes_back_as_typed_and_stays_in_the_folder() {
    let home = tempfile::tempdir().unwrap();
    let saves = Saves::within(home.path());
    let (widest, most_escaped) = ("🚢".repeat(MAX_SAVE_NAME_CHARS), "\u{85}".repeat(MAX_SAVE_NAME_CHARS));
    let mut typed =
        ["Маша и папа", "a/b", "a%2Fb", "..", "../x", "/", "CON", "a\\b\0\x1b", &widest, &most_escaped];
    for name in typed {
        saves.claim(name).write(&record(&[]), None).unwrap();
        assert_eq!(saves.find(name).unwrap().parent().unwrap(), home.path().join("saves"));
    }
    typed.sort_unstable();
    assert_eq!(names(&saves), typed);
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 1);
    assert!(saves.find("CON").unwrap().ends_with("%43ON.json"));
    assert!(saves.find("Маша и папа").unwrap().ends_with("Маша и папа.json"));
}

#[test]
fn a_damaged_save_is_listed_and_hides_no_other() {
    let home = tempfile::tempdir().unwrap();
    let saves = Saves::within(home.path());
    saves.claim("good").write(&record(&[]), None).unwrap();
    fs::write(home.path().join("saves/cut.json"), "{\"format\"").unwrap();
    fs::create_dir(home.path().join("saves/folder.json")).unwrap();
    let mut listed: Vec<_> =
        saves.list().unwrap().into_iter().map(|save| (save.name, save.game.is_ok())).collect();
    listed.sort();
    assert_eq!(listed, [("cut".into(), false), ("folder".into(), false), ("good".into(), true)]);
}

#[test]
fn the_second_of_two_programs_on_one_save_moves_to_a_new_name() {
    let home = tempfile::tempdir().unwrap();
    let saves = Saves::within(home.path());
    let mut first = saves.claim("game");
    first.write(&record(&[]), None).unwrap();
    let (mut second, ..) = saves.open(&saves.find("game").unwrap()).unwrap();

    assert_eq!(first.write(&record(&["1 resign"]), None).unwrap(), Written::InPlace);
    assert_eq!(second.write(&record(&["2 resign"]), None).unwrap(), Written::Renamed);
    assert_eq!(second.name(), "game (2)");
    for (name, last) in [("game", "1 resign"), ("game (2)", "2 resign")] {
        assert_eq!(*load_game(&saves.find(name).unwrap()).unwrap().record(), record(&[last]));
    }
}

#[test]
fn a_file_from_elsewhere_gets_a_save_of_its_own_and_is_left_alone() {
    let home = tempfile::tempdir().unwrap();
    let saves = Saves::within(home.path());
    saves.claim("export").write(&record(&[]), None).unwrap();
    let path = home.path().join("export.json");
    fs::write(&path, record(&[]).to_json()).unwrap();
    saves.open(&path).unwrap().0.write(&record(&["1 resign"]), None).unwrap();
    assert_eq!(names(&saves), ["export", "export (2)"]);
    assert_eq!(fs::read_to_string(path).unwrap(), record(&[]).to_json());
}

#[test]
fn a_save_with_a_fleet_half_placed_is_still_a_record() {
    let fixture = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/placing-1.json");
    let home = tempfile::tempdir().unwrap();
    let saves = Saves::within(home.path());
    let half = Unfinished { seat: Seat::One, slots: vec![Some("A1-A3".parse().unwrap()), None, None, None] };
    saves.claim("half").write(&record(&[]), Some(&half)).unwrap();
    for path in [saves.find("half").unwrap(), fixture] {
        assert_eq!(saves.open(&path).unwrap().2.as_ref(), Some(&half));
        assert_eq!(*load_game(&path).unwrap().record(), record(&[]));
    }
}
