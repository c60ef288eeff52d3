// SPDX-License-Identifier: MIT
//! The two languages of a page's switch.

use seabattle_session::{Home, LANGUAGES, Languages, Shelf, Storage};
use seabattle_text::Lang;

use crate::memory::Memory;

const STORED: &str = include_str!("../fixtures/languages-1.json");

fn codes(pair: Languages) -> [&'static str; 2] {
    [pair.chosen, pair.other].map(Lang::code)
}

fn read(device: &Memory, named: &str, of_device: &str) -> [&'static str; 2] {
    codes(device.shelves().languages(named.parse().ok(), Lang::for_locales([of_device])))
}

#[test]
fn until_a_pair_is_stored_the_settings_decide_and_then_the_device() {
    let device = Memory::new(Home::Browser);
    let pairs =
        [("", "en"), ("", "fr"), ("ru", "fr"), ("en", "fr")].map(|(named, own)| read(&device, named, own));
    assert_eq!(pairs, [["en", "ru"], ["fr", "en"], ["ru", "en"], ["en", "ru"]]);
}

#[test]
fn every_pair_has_a_stand_in_that_the_first_release_knows_and_comes_back_whole() {
    let device = Memory::new(Home::Browser);
    for (&first, &second) in Lang::ALL.iter().flat_map(|first| Lang::ALL.iter().map(move |it| (first, it))) {
        let pair = Languages::new(first).with(second);
        device.shelves().keep_languages(pair).unwrap();
        assert!(pair.chosen == second && pair.other != second);
        assert!(["en", "ru"].contains(&pair.stand_in().code()));
        assert_eq!(read(&device, pair.stand_in().code(), "pt"), codes(pair));
    }
}

#[test]
fn version_1_opens_and_is_exported_and_a_later_one_is_left_alone() {
    let (old, new) = (Memory::new(Home::Browser), Memory::new(Home::Browser));
    old.write(Shelf::Own, LANGUAGES, STORED).unwrap();
    new.shelves().import(old.shelves().export_everything().unwrap().as_bytes()).unwrap();
    assert_eq!([read(&new, "en", "fr"), read(&new, "ru", "fr")], [["uk", "de"], ["ru", "uk"]]);

    new.write(Shelf::Own, LANGUAGES, r#"{"version":2}"#).unwrap();
    new.shelves().keep_languages(Languages::default()).unwrap();
    assert_eq!(new.read(Shelf::Own, LANGUAGES).unwrap().unwrap().bytes, br#"{"version":2}"#);
}
