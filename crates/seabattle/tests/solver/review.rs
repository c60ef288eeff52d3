// SPDX-License-Identifier: MIT

use crate::run;

/// Saves a game between two people in a sea of three by three, and returns what `review` then says.
fn review(shots: &str, flags: &[&str]) -> (i32, String) {
    let folder = tempfile::tempdir().expect("a folder");
    let save = folder.path().join("game.json").display().to_string();
    let typed = format!("A1 A2\n\nB2 B3\n\n{}\n", shots.replace(' ', "\n\n"));
    run(&["console", "--rules", "classic size=3 fleet=2", "--save", &save], typed.as_bytes());
    run(&[&["review", &save], flags].concat(), b"")
}

#[test]
fn both_sides_are_judged_shot_by_shot() {
    let (status, text) = review("B2 C3 B3", &[]);
    let expected = [
        "Player 1: 2 shots, 2 hits",
        "★★★ 3 stars out of 3",
        "Luck: worth +",
        "No shot cost much.",
        "Player 2: one shot, 0 hits",
        "★☆☆",
        "Shot 1: C3 cost 0.",
        "C   17   25  [17]",
    ];
    assert_eq!(status, 0, "{text}");
    expected.iter().fold(text.as_str(), |rest, line| rest.split_once(line).expect(&text).1);
}

#[test]
fn every_map_can_be_shown_and_in_russian() {
    let (_, text) = review("B2 C3 B3", &["--maps", "--lang", "ru"]);
    assert!(text.contains("Выстрел 2: Б3 — лучше не было."), "{text}");
    assert!(text.contains("Удача: +") && text.lines().all(|line| line.chars().count() <= 80));
}

#[test]
fn an_unfinished_game_or_another_file_is_refused() {
    let (status, error) = review("B2", &[]);
    assert!(status == 1 && error.contains("not over"), "{error}");
    let (status, error) = run(&["review", "Cargo.toml"], b"");
    assert!(status == 1 && error.contains("not a Sea Battle game"), "{error}");
}

#[test]
fn a_game_of_drawn_boats_is_titled_by_its_name() {
    let (status, text) = run(&["review", "../core/referee/tests/playthroughs/boats.json"], b"");
    assert!(status == 0 && text.lines().next().unwrap().ends_with(": Boats"), "{text}");
}

#[test]
fn a_weapon_is_listed_as_one_shot_and_not_judged() {
    let folder = tempfile::tempdir().expect("a folder");
    let save = folder.path().join("game.json").display().to_string();
    let typed = "A1 A2\n\nB2 B3\n\nsonar A1\n\nC3\n\nbomb B2\n\n";
    run(
        &["console", "--rules", "classic size=3 fleet=2 weapons=sonar,bomb", "--save", &save],
        typed.as_bytes(),
    );
    let (status, text) = run(&["review", &save, "--maps"], b"");
    assert_eq!(status, 0, "{text}");
    [
        "Player 1: 2 shots, 2 hits",
        "Sonar     Echo",
        "Shot 2: Bomb at B2. Weapons are not judged.",
        "No shot cost much",
    ]
    .iter()
    .fold(text.as_str(), |rest, line| rest.split_once(line).expect(&text).1);
}

#[test]
fn a_file_that_is_not_text_is_not_a_game() {
    let file = tempfile::NamedTempFile::new().unwrap();
    for bytes in [&b"\x89PNG\r\n\x1a\n\xff"[..], b"{\xff\xd8\xff\xe0"] {
        std::fs::write(&file, bytes).unwrap();
        let (status, error) = run(&["review", file.path().to_str().unwrap()], b"");
        assert!(status == 1 && error.contains("not a Sea Battle game"), "{error}");
    }
}
