// SPDX-License-Identifier: MIT
//! The daily sea.

use std::rc::Rc;

use seabattle_protocol::{Portrait, Seat};
use seabattle_rules::{Date, Fleet, Preset};
use seabattle_session::{Action, Device, Home, Offer, Scene, Shelf, Start, State, Storage};

use crate::memory::{HOMES, Memory};
use crate::shell::{Shell, english, import, refusal};

fn date(text: &str) -> Date {
    text.parse().unwrap()
}

fn today(device: &Rc<Memory>, day: &str) -> Shell {
    device.set_date(day);
    Shell::start(device, Start::Daily(date(day)))
}

fn streak(device: &Memory) -> u32 {
    device.progress().streak(device.today())
}

#[test]
fn the_fleet_of_a_date_never_changes() {
    let ships =
        |day| Fleet::of_day(date(day)).ships().iter().map(ToString::to_string).collect::<Vec<_>>().join(" ");
    assert_eq!(ships("2027-01-01"), "B4-E4 A10-C10 E7-E9 C2-D2 B6-C6 I4-J4 C8 G8 I9 I2");
    assert_eq!(ships("0000-01-01"), "E1-H1 I8-I10 D3-D5 A2-A3 G8-G9 F3-F4 J5 C7 H6 J1");
    assert_eq!(ships("9999-12-31"), "B7-B10 G6-I6 A1-A3 I10-J10 D7-E7 E10-F10 H8 G4 C3 E3");
    let year = (0..365).map(|day| Fleet::of_day(date("2027-01-01").plus(day)));
    let fleets: std::collections::HashSet<Fleet> = year.collect();
    assert_eq!(fleets.len(), 365);
    assert!(fleets.iter().all(|fleet| Fleet::new(&Preset::Russian.rules(), fleet.ships()).is_ok()));
}

#[test]
fn it_starts_at_the_first_shot_and_ends_with_par_and_a_text_that_names_no_cell() {
    for home in HOMES {
        let device = Memory::new(home);
        let mut shell = today(&device, "2027-01-01");
        assert!(matches!(shell.session.scene(), Scene::Battle(Some(Seat::One), _)));
        assert_eq!((shell.session.picture(Seat::One), shell.picture(Seat::Two).hulls.len()), (None, 0));
        assert_eq!((shell.session.offer(Action::Hint), shell.session.parcel()), (Offer::Hidden, None));
        shell.finish();
        let (summary, day) = (shell.session.summary().unwrap(), shell.session.day().unwrap().clone());
        let par = day.appraisal.unwrap().par;
        assert!((45..70).contains(&par), "{par}");
        assert!(english(summary.story).starts_with(&format!("{} shots, par {par} (", day.shots)));
        assert_eq!(english(shell.session.heading().unwrap()), "Daily sea, 1 January");
        assert_eq!(summary.remarks.last().cloned().map(english).unwrap(), "Streak: 1 day");
        assert_eq!(shell.session.offer(Action::PlayAgain), Offer::Hidden);

        let text = english(shell.session.parcel().unwrap().text);
        let lines: Vec<&str> = text.lines().collect();
        assert_eq!((lines[0], lines[2].chars().count()), ("Sea Battle, daily sea 2027-01-01", 10));
        assert!(
            Preset::Russian.rules().cells().iter().all(|cell| !text.contains(&cell.to_string())),
            "{text}"
        );
        assert_eq!((device.progress().day(day.date), device.results().len()), (Some(&day), 0));
    }
}

#[test]
fn a_day_is_attacked_once_by_each_player() {
    for home in HOMES {
        let device = Memory::new(home);
        let mut first = today(&device, "2027-01-01");
        first.play_out("A1 J10");
        let mut second = today(&device, "2027-01-01");
        assert_eq!((second.session.id(), second.play().shown().log().len()), (first.session.id(), 2));
        assert_eq!(device.list().entries[0].state, State::Attack { shots: 2, is_over: false });
        second.win();
        assert_eq!(today(&device, "2027-01-01").session.scene(), Scene::End);
        device.shelves().delete(&second.session.id()).unwrap();
        assert_eq!(refusal(&device, Start::Daily(device.today())), "daily-played");

        device.welcome(Portrait::Girl, "Masha");
        let mut other = today(&device, "2027-01-01");
        assert_eq!((other.play().shown().log().len(), streak(&device)), (0, 0));
        other.play_out("A1");
        assert!(
            device
                .list()
                .entries
                .iter()
                .any(|entry| entry.delete_question().key() == "delete-question-daily")
        );
        device.shelves().delete(&other.session.id()).unwrap();
        assert_eq!(english(device.progress().day(device.today()).unwrap().score()), "Given up: 1 shot");
    }
}

#[test]
fn a_look_on_the_day_reserves_no_place_in_the_streak_and_a_full_storage_can_be_cleared() {
    let device = Memory::new(Home::Files);
    let looked = today(&device, "2027-01-01");
    device.set_date("2027-01-02");
    looked.reopen().win();
    assert_eq!(streak(&device), 0);

    let mut begun = today(&device, "2027-01-02");
    begun.play_out("A1");
    device.is_full.set(true);
    assert_eq!((device.shelves().delete(&begun.session.id()), device.list().entries.len()), (Ok(()), 1));
}

#[test]
fn a_friends_file_earns_no_day_and_takes_none_away() {
    let mut friend = today(&Memory::seeded(Home::Files, 2), "2027-01-01");
    friend.win();
    let device = Memory::new(Home::Browser);
    assert_eq!(
        Shell::start(&device, import(friend.record().clone())).session.summary().unwrap().title.key(),
        "victory"
    );
    assert!(today(&device, "2027-01-01").play().shown().log().is_empty());
}

#[test]
fn midnight_and_a_clock_set_back_lose_nothing_and_a_late_day_mends_no_streak() {
    let device = Memory::new(Home::Browser);
    today(&device, "2026-12-31").win();
    let mut late_at_night = today(&device, "2027-01-01");
    late_at_night.play_out("A1");
    device.set_date("2027-01-02");
    late_at_night.reopen().win();
    assert_eq!(streak(&device), 2);
    today(&device, "2027-01-02").win();
    let claims_streak = |day| {
        let progress = device.progress();
        english(progress.parcel(progress.day(date(day)).unwrap(), device.today()).text).contains("3 days")
    };
    assert_eq!(["2027-01-01", "2027-01-02"].map(claims_streak), [false, true]);
    device.set_date("2026-11-15");
    assert_eq!(streak(&device), 3);
    let month = device.progress().month(date("2027-01-01"), device.today());
    assert_eq!(month.squares.iter().filter(|square| square.is_open).count(), 2);
    assert!(month.later.is_none() && device.progress().month(device.today(), device.today()).later.is_some());

    today(&device, "2027-01-04").win();
    let mut missed = Shell::start(&device, Start::Daily(date("2027-01-03")));
    missed.win();
    assert_eq!((streak(&device), device.progress().day(date("2027-01-03")).unwrap().shots), (1, 20));
    assert!(missed.session.summary().unwrap().remarks.iter().any(|remark| remark.key() == "daily-late"));
    device.set_date("2027-01-06");
    assert_eq!(streak(&device), 0);
}

#[test]
fn a_result_waits_for_room_and_a_newer_logbook_is_left_alone() {
    let device = Memory::new(Home::Browser);
    let mut shell = today(&device, "2027-01-01");
    device.is_full.set(true);
    shell.win();
    assert!(shell.notices().contains(&"logbook-unsaved"));
    device.is_full.set(false);
    shell.input(seabattle_session::Input::Wake);
    assert!(device.progress().day(device.today()).unwrap().appraisal.is_some());

    device.write(Shelf::Own, "logbook", r#"{"version": 2}"#).unwrap();
    assert_eq!(refusal(&device, Start::Island(1)), "logbook-unsaved");
    assert_eq!(device.text(Shelf::Own, "logbook").unwrap(), r#"{"version": 2}"#);
}

#[test]
fn a_stored_logbook_opens() {
    let device = Memory::new(Home::Files);
    device.write(Shelf::Own, "logbook", include_str!("../fixtures/logbook-1.json")).unwrap();
    device.set_date("2027-01-02");
    let progress = device.progress();
    assert_eq!((streak(&device), progress.stars(), progress.reached()), (2, 5, 3));
    assert_eq!(english(progress.day(date("2027-01-01")).unwrap().score()), "52 shots, par 55 (−3)");
}
