// SPDX-License-Identifier: MIT
//! What released versions stored still opens, and what a later one stores is left alone.

use std::rc::Rc;

use seabattle_protocol::{Level, Seat};
use seabattle_session::{GameId, Home, Opponent, Scene, Session, Shelf, Start, State, Storage};
use seabattle_text::{Message, message};
use serde_json::{Value, json};

use crate::memory::{HOMES, Memory};
use crate::shell::{Shell, battle, english, family, import, new_game, options};

const RECORD: &str = include_str!("../../../../core/referee/tests/fixtures/record-v1.json");
const LOCAL_STORAGE: &str = include_str!("../../../../../browser-tests/fixtures/storage-v1.json");
const STATISTICS: &str = include_str!("../fixtures/statistics-1.json");

fn holding(home: Home, record: &str) -> Rc<Memory> {
    let text = match home {
        Home::Files => record.into(),
        Home::Browser => json!({"version": 1, "saved_at": 5, "draft": [], "record": record}).to_string(),
    };
    let device = Memory::new(home);
    device.write(Shelf::Games, "kept", &text).unwrap();
    device
}

fn kept() -> Start {
    Start::Saved(GameId::Local("kept".into()))
}

fn is_refused_and_untouched(device: &Rc<Memory>, cause: Message) {
    let before = device.text(Shelf::Games, "kept");
    assert_eq!(Session::start(kept(), options(), device.clone()).err(), Some(cause.clone()));
    assert_eq!(device.shelves().export("kept"), Err(cause.clone()));
    let list = device.list();
    assert_eq!((&list.entries[0].state, list.to_continue(&family())), (&State::Damaged(cause), None));
    // A new game is when the browser tidies.
    Shell::start(device, new_game(None, "junior", Opponent::Computer(Level::Cadet)));
    assert_eq!(device.text(Shelf::Games, "kept"), before);
}

#[test]
fn a_released_record_opens_and_is_played_to_its_end() {
    for home in HOMES {
        let mut shell = Shell::start(&holding(home, RECORD), kept());
        assert_eq!((shell.session.name(Seat::One), shell.play().shown().log().len()), ("Маша".into(), 4));
        shell.finish();
        assert_eq!(shell.reopen().session.summary().unwrap().tally.0.iter().sum::<u32>(), 4);
    }
}

#[test]
fn the_released_browser_s_storage_opens_and_is_not_rewritten() {
    let device = Memory::new(Home::Browser);
    let Ok(Value::Object(values)) = serde_json::from_str(LOCAL_STORAGE) else { panic!() };
    for (key, value) in values {
        let (shelf, name) = match key.split('.').collect::<Vec<_>>()[1..] {
            ["game", name] => (Shelf::Games, name),
            ["ticket", name] => (Shelf::Tickets, name),
            [name] => (Shelf::Own, name),
            _ => panic!("{key}"),
        };
        device.write(shelf, name, &value.to_string()).unwrap();
    }
    let (before, entries) = (device.contents(), device.list().entries);
    let [online, local] = &entries[..] else { panic!("{entries:?}") };
    assert_eq!((&online.title, &online.state), (&"Бабушка".into(), &State::Asking));
    assert_eq!((&local.state, local.changed), (&State::Placing, Some(1_798_000_000_000)));

    let [online, local] = [online, local].map(|entry| Shell::start(&device, Start::Saved(entry.id.clone())));
    assert_eq!(online.session.scene(), Scene::Connecting);
    assert_eq!(local.picture(Seat::One).hulls[0].ship.to_string(), "B2-B4");
    assert!(device.results()[1].ends_with(" 7 7"), "{:?}", device.results());
    assert_eq!(device.contents(), before);
}

#[test]
fn a_record_with_an_unknown_setting_is_refused_by_name_and_left_untouched() {
    let mut record: Value = serde_json::from_str(RECORD).unwrap();
    record["rules"]["islands"] = 3.into();
    let cause = message!("record-unknown-setting", name = "islands");
    assert!(english(cause.clone()).contains("islands"));
    for home in HOMES {
        is_refused_and_untouched(&holding(home, &record.to_string()), cause.clone());
    }
}

#[test]
fn a_newer_record_is_refused_and_left_untouched() {
    let mut record: Value = serde_json::from_str(RECORD).unwrap();
    record["version"] = 99.into();
    for home in HOMES {
        is_refused_and_untouched(&holding(home, &record.to_string()), message!("record-newer"));
    }
}

fn win_with_statistics(home: Home, stored: &str) -> Rc<Memory> {
    let device = Memory::new(home);
    device.write(Shelf::Own, "statistics", stored).unwrap();
    Shell::start(&device, import(battle("junior fleet=1", "A1"))).play_out("A1");
    device
}

#[test]
fn released_statistics_are_added_to_and_newer_ones_are_left_untouched() {
    let newer = STATISTICS.replace("\"version\": 1", "\"version\": 99");
    for home in HOMES {
        let results = win_with_statistics(home, STATISTICS).results();
        assert_eq!([0, 2, 4].map(|line| &results[line]), ["Cadet 0 : 1", "Sailor 2 : 1", "Captain 1 : 0"]);
        let device = win_with_statistics(home, &newer);
        assert_eq!(device.shelves().statistics(), Err(message!("record-newer")));
        assert_eq!(device.text(Shelf::Own, "statistics").as_ref(), Some(&newer));
    }
}

#[test]
fn damaged_statistics_are_never_destroyed() {
    for (home, name) in [(Home::Files, "statistics"), (Home::Browser, "unreadable.statistics")] {
        let device = win_with_statistics(home, "{oops");
        assert_eq!(device.text(Shelf::Own, name).unwrap(), "{oops");
        assert_eq!(device.shelves().statistics().is_ok(), home == Home::Browser);
    }
}
