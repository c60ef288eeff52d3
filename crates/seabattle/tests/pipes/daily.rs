// SPDX-License-Identifier: MIT
//! `seabattle daily`, and the other commands when they are given a solo attack or a duel by link.

use std::fs;
use std::path::{Path, PathBuf};

use seabattle_protocol::{Seat, SoloAttack};
use seabattle_referee::{Entropy, Occasion, Record};
use seabattle_rules::Fleet;

use crate::{Run, feed, run, seabattle};

const LINK_SENT: &str =
    concat!(env!("CARGO_MANIFEST_DIR"), "/../client/session/tests/fixtures/link-sent-2.json");

fn daily(home: &Path, zone: &str, arguments: &[&str], input: &str) -> Run {
    let run = feed(seabattle(&["daily"]).args(arguments).env("SEABATTLE_HOME", home).env("TZ", zone), input);
    assert_eq!((run.status, run.errors.as_str()), (Some(0), ""), "{}", run.out);
    run
}

/// A zone in which it is now about noon, and the same a day away, so that no test meets midnight.
fn zones() -> [String; 2] {
    let hours_west = (seabattle_os::now() / 3_600_000 % 24) as i64 - 12;
    [hours_west, hours_west + if hours_west > 0 { -24 } else { 24 }].map(|hours| format!("SEA{hours:+}"))
}

fn saves(home: &Path) -> Vec<PathBuf> {
    let files = fs::read_dir(home.join("saves")).expect("a folder").flatten().map(|file| file.path());
    files.filter(|path| path.extension().is_some()).collect()
}

fn hits(date: &str) -> Vec<String> {
    let fleet = Fleet::of_day(date.parse().expect("a date"));
    fleet.ships().iter().flat_map(|ship| ship.cells()).map(|cell| format!("{cell}\n")).collect()
}

#[test]
fn any_date_s_sea_ends_with_the_text_to_share_and_is_kept_nowhere() {
    let (home, hits) = (tempfile::tempdir().unwrap(), hits("2031-02-28"));
    let input = format!("{}Z9\nships\n{}", hits[0], hits.concat());
    let out = daily(home.path(), "UTC", &["--date", "2031-02-28"], &input).out;
    assert!(out.starts_with("Daily sea, 28 February\n") && !out.contains("Your ships"), "{out}");
    let counts = ["Error!", "You hit a ship!", "You sank a ship!", "You sank the last ship."];
    assert_eq!(counts.map(|words| out.matches(words).count()), [2, 10, 9, 1], "{out}");
    let text = out.rsplit("\n\n").next().unwrap();
    assert!(text.starts_with("Sea Battle, daily sea 2031-02-28\n20 shots, par "), "{out}");
    assert!(text.ends_with(&("🟩".repeat(10) + "\n")), "{out}");
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 0);
}

#[test]
fn only_a_real_date_will_do_and_any_language() {
    let refused = run(&["daily", "--date", "2027-02-29"], "");
    assert!(refused.status == Some(2) && refused.errors.contains("a real year, month and day"));
    for date in ["0000-01-01", "9999-12-31"] {
        let out = run(&["daily", "--lang", "ru", "--date", date], "А1\nсдаюсь\n").out;
        assert!(out.ends_with(&format!("море дня {date}\nНе доиграно: 1 выстрел\n")), "{out}");
    }
}

#[test]
#[cfg(unix)]
fn today_s_sea_is_resumed_and_played_once_whatever_the_zone_does() {
    let (home, [here, away]) = (tempfile::tempdir().unwrap(), zones());
    let play = |zone: &str, input: &str| daily(home.path(), zone, &[], input).out;
    let opening = play(&here, "");
    let save = saves(home.path()).remove(0);
    let hits = hits(save.file_stem().unwrap().to_str().unwrap().trim_start_matches("daily "));
    assert!(!play(&here, &hits[..5].concat()).contains("Tell a friend"));

    let elsewhere = play(&away, "");
    assert!(elsewhere.lines().next() != opening.lines().next() && !elsewhere.contains('X'), "{elsewhere}");
    let end = play(&here, &hits[5..].concat());
    assert!(end.contains("Streak: 1 day") && !end.contains("Error!"), "{end}");
    let text = end.rsplit("\n\n").next().unwrap();

    let review = run(&["review", save.to_str().unwrap()], "").out;
    assert!(review.starts_with("Review: Daily sea") && review.matches("\n==").count() == 1, "{review}");
    for is_deleted in [false, true] {
        if is_deleted {
            fs::remove_file(&save).unwrap();
        }
        let again = play(&here, "A1\n");
        assert!(again.ends_with(text) && !again.contains("Take a shot"), "{again}");
    }
}

#[test]
fn a_home_that_cannot_be_written_is_told_of_and_the_sea_is_still_played() {
    let home = tempfile::NamedTempFile::new().unwrap();
    let out = daily(home.path(), "UTC", &[], "A1\nresign\n").out;
    assert!(out.contains("cannot be kept") && !out.contains("Error!"), "{out}");
    assert!(out.ends_with("Given up: 1 shot\n"), "{out}");
}

#[test]
fn the_console_plays_an_island_to_its_last_shell() {
    let record = Record {
        solo: Some(SoloAttack { seat: Seat::One, budget: Some(2), has_fleet: false }),
        occasion: Some(Occasion::Island { number: 1, losses: 0 }),
        moves: vec!["2 place A1-A3".parse().unwrap()],
        ..Record::new("russian size=4 fleet=3".parse().unwrap(), None, Entropy::draw(|bytes| bytes.fill(1)))
    };
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("island.json");
    fs::write(&file, record.to_json()).unwrap();
    let out = run(&["console", "--load", file.to_str().unwrap()], "A1\nD4\n").out;
    assert!(out.starts_with("Island 1") && out.contains("1 shot left") && out.contains("A X O O ~"), "{out}");
    assert!(out.ends_with("The shells ran out. Well tried, captain!\n"), "{out}");
}

#[test]
fn a_duel_by_link_is_left_to_the_full_screen_game() {
    for (arguments, cause) in [
        (&["console", "--load", LINK_SENT][..], "seabattle open"),
        (&["join", "duel1-abc", "--bot", "cadet"], "neither --bot nor --name"),
    ] {
        let refused = run(arguments, "");
        assert!(refused.status == Some(1) && refused.errors.contains(cause), "{}", refused.errors);
    }
}
