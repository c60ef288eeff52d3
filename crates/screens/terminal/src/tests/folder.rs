// SPDX-License-Identifier: MIT
//! The saves folder, on a real disk.

use std::fs;

use seabattle_referee::{Entropy, Record};
use seabattle_rules::Preset;
use seabattle_session::{GameId, GameList, MAX_SAVE_NAME_CHARS, Save, Shelf};

use super::games;
use super::player::Player;

fn names(player: &Player) -> Vec<String> {
    let mut names = player.app.shell.storage().names(Shelf::Games).unwrap();
    names.sort();
    names
}

#[test]
fn any_name_comes_back_as_typed_and_stays_in_the_folder() {
    let player = Player::new();
    let (widest, most_escaped) = ("🚢".repeat(MAX_SAVE_NAME_CHARS), "\u{85}".repeat(MAX_SAVE_NAME_CHARS));
    let mut typed =
        ["Маша и папа", "a/b", "a%2Fb", "..", "../x", "/", "CON", "a\\b\0\x1b", &widest, &most_escaped];
    for name in typed {
        player.app.shell.storage().write(Shelf::Games, name, name).unwrap();
        assert_eq!(player.save_file(name).parent().unwrap(), player.home().join("saves"));
        assert_eq!(fs::read_to_string(player.save_file(name)).unwrap(), name);
    }
    typed.sort_unstable();
    assert_eq!(names(&player), typed);
    assert_eq!(fs::read_dir(player.home()).unwrap().count(), 1);
    assert!(player.save_file("CON").ends_with("%43ON.json"));
    assert!(player.save_file("Маша и папа").ends_with("Маша и папа.json"));
}

#[test]
fn a_damaged_save_is_listed_and_hides_no_other() {
    let player = Player::new();
    player.put_file("saves/good.json", &games::russian().to_json());
    player.put_file("saves/cut.json", "{\"format\"");
    fs::create_dir(player.home().join("saves/folder.json")).unwrap();
    let entries = GameList::read(player.app.shell.storage(), false).entries;
    assert_eq!(entries.len(), 3);
    for (name, can_open) in [("cut", false), ("folder", false), ("good", true)] {
        let entry = entries.iter().find(|entry| entry.id == GameId::Local(name.into())).unwrap();
        assert_eq!(entry.can_open(), can_open, "{name}");
    }
}

#[test]
fn the_second_of_two_programs_on_one_save_moves_to_a_new_name() {
    let mut first = Player::new();
    first.resume(&games::russian());
    let mut second = first.again();
    second.keys("2 Enter");
    first.steer("E9").keys("Space").settle().misses("Another window");
    second.steer("F6").keys("Space").settle().sees("Another window changed this save");
    let last = |name| first.saved(name).moves.last().unwrap().to_string();
    assert_eq!([last("Duel"), last("Duel (2)")], ["1 fire E9", "1 fire F6"]);
}

#[test]
fn a_file_from_elsewhere_gets_a_save_of_its_own_and_is_left_alone() {
    let mut player = Player::new();
    player.put_file("saves/export.json", &games::lost().to_json());
    let path = player.put_file("export.json", &games::russian().to_json());
    player.keys("2 Ctrl-o").types(path.to_str().unwrap()).keys("Enter Esc 3 1").sees("You resigned");
    assert_eq!(names(&player), ["export", "export (2)"]);
    assert_eq!(player.saved("export"), games::lost());
    assert_eq!(fs::read_to_string(path).unwrap(), games::russian().to_json());
}

#[test]
fn a_save_with_a_fleet_half_placed_is_still_a_record() {
    let record = Record::new(Preset::Junior.rules(), None, Entropy::draw(|bytes| bytes.fill(7)));
    let mut player = Player::new();
    let written = fs::read_to_string(player.resume(&record).keys("Space").save_file("Duel")).unwrap();
    for text in [&written, include_str!("fixtures/placing-1.json")] {
        let Save { table, unsent } = Save::from_file(text.as_bytes()).unwrap();
        assert_eq!(unsent.ships, [Some("A1-A3".parse().unwrap()), None, None, None]);
        assert_eq!(*table.record(), record);
    }
}
