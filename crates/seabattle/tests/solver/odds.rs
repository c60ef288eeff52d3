// SPDX-License-Identifier: MIT

use serde_json::json;

use crate::{json, run};

#[test]
fn json_has_the_count_the_odds_and_the_best_shot() {
    let odds = json(&["odds"], "rules classic size=3 fleet=2\nA2 miss\nA1 hit\n");
    let grid = [[1.0, 0.0, 0.0], [1.0, 0.0, 0.0], [0.0; 3]];
    assert_eq!(odds, json!({ "exact": true, "layouts": "1", "best": "B1", "odds": grid }));
    let cleared = json(&["odds"], "rules classic size=3 fleet=2\nA1 hit\nB1 sunk 2");
    assert_eq!((&cleared["best"], &cleared["odds"]), (&json!(null), &json!(grid)));
}

#[test]
fn an_estimate_says_so_and_exact_insists_on_a_count() {
    let position = "rules classic size=9 fleet=4,3,3,2,2,2,1,1,1,1";
    assert_eq!(json(&["odds"], position)["exact"], false);
    assert!(run(&["odds"], position.as_bytes()).1.contains("These odds are an estimate"));
    assert_eq!(json(&["odds", "--exact"], "rules russian")["layouts"], "1855545978831780");
}

#[test]
fn the_map_is_plain_in_a_pipe_and_keeps_the_row_letters() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, "rules classic size=3 fleet=2\nа2 miss\nа1 hit").unwrap();
    let expected = "     1    2    3\nА    X    M    0 \nБ [100]   0    0 \nВ    0    0    0 \n\n\
                    Подходящих расстановок: 1\nЛучший выстрел: Б1 (100%)\n";
    assert_eq!(run(&["odds", file.path().to_str().unwrap()], b""), (0, expected.into()));
    assert!(run(&["odds"], b"rules classic").1.contains("Layouts that fit: 15,046,987,768\n"));
}

#[test]
fn an_oblong_sea_has_its_own_rows_and_columns_and_takes_the_new_lines() {
    let position = "rules boxed size=4x3 fleet=2,1 weapons=sonar\nA1 hit ship 1\nB1 miss\nB4 sonar no";
    let odds = json(&["odds"], position);
    let third = 1.0 / 3.0;
    assert_eq!(odds["odds"], json!([[1.0, 1.0, 0.0, 0.0], [0.0, third, 0.0, 0.0], [third, third, 0.0, 0.0]]));
    let map = run(&["odds"], position.as_bytes()).1;
    assert!(
        map.starts_with("     1    2    3    4\nA ") && map.contains("\nC ") && !map.contains("\nD "),
        "{map}"
    );
}

#[test]
fn bad_input_is_named() {
    let too_large = vec![b'\n'; 1_000_001];
    let faults: [(&[&str], &[u8], &str); 4] = [
        (&["odds"], b"rules classic\nA1 hit\nA2 sunk 5", "line 3: no layout"),
        (&["odds"], b"rules classic\n\xc01 hit", "line 2: the line is not UTF-8"),
        (&["odds"], &too_large, "larger than 1 MB"),
        (&["odds", "no-such-file"], b"", "cannot read no-such-file"),
    ];
    for (arguments, input, expected) in faults {
        let (status, error) = run(arguments, input);
        assert!(status == 1 && error.contains(expected), "{error}");
    }
}

#[test]
fn a_paper_game_is_taken_as_it_is_heard() {
    let written = json(&["odds"], "rules junior\nE5 hit\nE6 sunk 2 E5-E6\nA1 miss\nC3 sunk 1 C3");
    for heard in [
        "Д5 ранил\nД6 убил\nА1 мимо\nВ3 убит",
        "5д — Попал!\nд-6 потопил\n1-а: промах\n3в убил 1",
        "E5 hit\nE6 sunk 2\nA1 water\nC3 killed",
        "E5 hit\nE6 sunk 5e-6e\nA1 miss\nC3 sunk",
    ] {
        assert_eq!(json(&["odds"], &format!("rules junior\n{heard}")), written, "{heard}");
    }
}

#[test]
fn every_language_s_words_are_understood_and_the_chosen_one_names_the_rows() {
    let written = json(&["odds"], "rules boxed\nG5 hit ship 5\nG6 sunk 2 ship 5\nA1 miss");
    for (lang, heard) in [
        ("en", "ж5 ранил, корабль 5\nж6 убил корабль 5\nа1 мимо"),
        ("uk", "є5 влучив, корабель 5\nЄ6 потопив корабель 5\nа1 мимо"),
        ("en", "G5 Treffer Schiff 5\nG6 versenkt, Schiff 5\nA1 Wasser"),
        ("fr", "G5 touché navire 5\nG6 Touché, coulé ! navire 5\nA1 à l’eau"),
        ("es", "G5 ¡tocado! barco 5\nG6 tocado y hundido barco 5\nA1 na água"),
    ] {
        assert_eq!(json(&["odds", "--lang", lang], &format!("rules boxed\n{heard}")), written, "{heard}");
    }
}

#[test]
fn a_sinking_that_can_mean_two_ships_says_what_to_add() {
    for (position, advice) in [
        ("rules classic\nA1 hit\nA2 hit\nA3 sunk", "add its length, such as: sunk 3"),
        ("rules sail\nА1 hit\nА3 hit\nА2 sunk 2", "add its ends, such as: sunk А1-А2"),
    ] {
        let (status, error) = run(&["odds"], position.as_bytes());
        assert!(status == 1 && error.contains("line 4: ") && error.contains(advice), "{error}");
    }
    assert_eq!(run(&["odds"], b"rules classic\nA1 hit\nA2 hit\nA3 sunk 3").0, 0);
}

#[test]
fn errors_follow_the_language() {
    for (position, expected) in [
        (&b"rules russian\nA1 hit\nB2 hit"[..], "строка 3: ни одна расстановка"),
        (b"rules classic turn=two", "строка 1: turn — это one, again, salvo или число"),
        (b"rules russian size=5", "строка 1: Флот не помещается"),
        (b"rules classic\n\xff", "строка 2: текст не в кодировке"),
    ] {
        let (status, error) = run(&["odds", "--lang", "ru"], position);
        assert!(status == 1 && error.contains(expected), "{error}");
    }
}

#[test]
fn no_error_passes_on_an_escape_code_or_a_direction_mark() {
    let name = "a\x1b]0;title\x07\u{200f}\u{61c}\u{9b}z";
    for (command, expected) in [
        (&["odds"][..], 1),
        (&["review"], 1),
        (&["arena"], 1),
        (&["console", "--load"], 1),
        (&["bot", "--level"], 2),
    ] {
        let (status, error) = run(&[command, &[name]].concat(), b"");
        assert!(status == expected && error.contains("\u{fffd}z"), "{error:?}");
        assert!(!error.contains(['\x1b', '\x07', '\u{200f}', '\u{61c}', '\u{9b}']), "{error:?}");
    }
}
