// SPDX-License-Identifier: MIT
//! One file that carries everything to another device.

use std::rc::Rc;

use seabattle_protocol::{HeadStart, Level, PlayerName, Portrait, Seat};
use seabattle_referee::PlayerId;
use seabattle_session::{
    Arrangement, GameList, Home, Imported, MAX_IMPORT_BYTES, Opponent, Shelf, Start, State, Storage,
};
use seabattle_text::{Message, message};

use crate::memory::{HOMES, Memory};
use crate::shell::{Shell, english, new_game};

const EVERYTHING: &str = include_str!("../fixtures/everything-1.json");

/// Mum has finished an even game with a child, and is in the middle of one against the computer.
fn old_phone() -> Rc<Memory> {
    let device = Memory::new(Home::Browser);
    device.write(Shelf::Own, "settings", r#"{"version":1,"theme":"chart"}"#).unwrap();
    device.welcome(Portrait::Girl, "Маша");
    device.welcome(Portrait::Woman, "Mum");
    let mut shell = Shell::start(&device, new_game(None, "junior", Opponent::HandOff));
    shell.arrange(Arrangement::HeadStart(HeadStart::default().with_even(true)));
    shell.finish();
    device.pass(1);
    Shell::start(&device, new_game(None, "junior", Opponent::Computer(Level::Cadet))).place_at_random();
    device
}

fn import(device: &Memory, file: &str) -> Result<String, Message> {
    match device.shelves().import(file.as_bytes())? {
        Imported::Everything(summary) => Ok(english(summary)),
        Imported::Game(_) => Ok("one game".into()),
    }
}

#[test]
fn a_new_device_of_either_kind_loses_nothing_and_a_second_import_adds_nothing() {
    let old = old_phone();
    let file = old.shelves().export_everything().unwrap();
    for new in HOMES.map(Memory::new) {
        assert_eq!(import(&new, &file).unwrap(), "Imported. Players: 3, games: 2.");
        assert_eq!((new.family(), new.results()), (old.family(), old.results()));
        assert_eq!(new.text(Shelf::Own, "settings").is_some(), new.home() == Home::Browser);
        let list = new.list();
        let unfinished = &list.entries[list.to_continue(&new.family()).unwrap()];
        assert!(Shell::start(&new, Start::Saved(unfinished.id.clone())).record().assisted);

        let before = new.contents();
        import(&new, &format!("\u{feff}{file}\r\n")).unwrap();
        assert_eq!(new.contents(), before);
    }
}

#[test]
fn two_devices_first_players_are_not_taken_for_each_other() {
    let [theirs, own] = [Portrait::Grandpa, Portrait::Teen].map(|portrait| {
        let device = Memory::new(Home::Browser);
        device.change(|family| family.edit_chosen(|player| player.portrait = Some(portrait)));
        device
    });
    Shell::start(&theirs, new_game(None, "junior", Opponent::Computer(Level::Cadet))).finish();
    import(&own, &theirs.shelves().export_everything().unwrap()).unwrap();
    let grandpa = own.family().players().iter().find(|it| it.portrait == Some(Portrait::Grandpa)).unwrap().id;
    let games = |player| GameList::history(own.shelves(), player, true).entries.len();
    assert_eq!((own.results().len(), games(PlayerId(0)), games(grandpa)), (0, 0, 1));
    own.change(|family| family.seat(Seat::One, grandpa));
    assert_eq!(own.results(), theirs.results());
}

#[test]
fn a_cut_newer_or_huge_file_is_refused_with_its_cause_and_changes_nothing() {
    let (device, file) = (Memory::new(Home::Browser), old_phone().shelves().export_everything().unwrap());
    for (file, cause) in [
        (file[..file.len() / 2].into(), message!("record-cut-short")),
        (file.replacen("\"version\":1", "\"version\":2", 1), message!("record-newer")),
        (file.replace("\\\"version\\\": 1", "\\\"version\\\": 99"), message!("record-newer")),
        (file.clone() + &" ".repeat(MAX_IMPORT_BYTES), message!("import-too-large", most = 16_u32)),
    ] {
        assert_eq!(import(&device, &file).map_err(english), Err(english(cause)));
        assert!(device.contents().is_empty());
    }
}

#[test]
fn format_1_opens_whole_and_one_game_s_file_is_told_from_it() {
    for device in HOMES.map(Memory::new) {
        import(&device, EVERYTHING).unwrap();
        assert!(device.results()[0].starts_with("Маша "));
        let entries = device.list().entries;
        assert!(entries.len() == 2 && entries.iter().any(|entry| matches!(entry.state, State::Won(_))));
        let name = &device.names(Shelf::Games).unwrap()[0];
        assert_eq!(import(&device, &device.shelves().export(name).unwrap()).unwrap(), "one game");
    }
}

#[test]
fn a_player_is_found_by_name_whichever_seat_they_began_in() {
    let [theirs, own] = [1, 0].map(|id| {
        let device = Memory::new(Home::Browser);
        device.change(|family| family.edit(PlayerId(id), |it| it.name = PlayerName::new("Anna").ok()));
        device
    });
    import(&own, &theirs.shelves().export_everything().unwrap()).unwrap();
    let names: Vec<String> = own.family().players().iter().map(|player| english(player.title())).collect();
    assert_eq!(names, ["Anna", "Player 2"]);
}
