// SPDX-License-Identifier: MIT

use seabattle_odds::{Chance, Odds, Position};
use seabattle_rules::{Alphabet, Answer, Preset, Sea, Shot};

fn sea(text: &str) -> Sea {
    text.parse::<Position>().expect("a possible position").sea
}

fn chance(odds: &Odds, cell: &str) -> f64 {
    odds.chance(cell.parse().expect("a cell"))
}

#[test]
fn the_empty_five_ship_seas_have_their_known_counts() {
    let classic = Odds::quick(&sea("rules classic")).unwrap();
    assert_eq!((classic.is_exact(), classic.layouts()), (true, 15_046_987_768));
    assert_eq!(chance(&classic, "J1"), 1_203_741_932.0 / 15_046_987_768.0);
    assert_eq!(chance(&classic, "E6"), 3_214_027_020.0 / 15_046_987_768.0);
    assert_eq!(Odds::quick(&sea("rules console")).unwrap().layouts(), 1_925_751_392);
}

#[test]
fn the_empty_russian_sea_is_estimated_unless_a_count_is_demanded() {
    let (sea, mut shares) = (sea("rules russian"), Vec::new());
    let exact = Odds::exact(&sea, &mut |share| shares.push(share)).unwrap();
    assert_eq!((exact.is_exact(), exact.layouts()), (true, 1_855_545_978_831_780));
    assert!(shares.is_sorted() && shares.last() == Some(&1.0));
    let estimate = Odds::quick(&sea).unwrap();
    assert!(!estimate.is_exact());
    assert!(sea.rules().cells().iter().all(|cell| (estimate.chance(cell) - exact.chance(cell)).abs() < 0.02));
}

#[test]
fn the_order_of_the_answers_matters() {
    let rules = "rules classic size=4 fleet=3,2\n";
    let sunk_first = Odds::quick(&sea(&format!("{rules}A1 hit\nA2 sunk 2\nA3 hit"))).unwrap();
    assert_eq!((sunk_first.layouts(), chance(&sunk_first, "C3")), (1, 1.0));
    let sunk_last = Odds::quick(&sea(&format!("{rules}A1 hit\nA3 hit\nA2 sunk 2"))).unwrap();
    assert_eq!((sunk_last.layouts(), chance(&sunk_last, "C3")), (2, 0.5));
}

#[test]
fn a_sea_that_no_layout_fits_has_no_odds() {
    for preset in [Preset::Classic, Preset::Russian] {
        let mut sea = Sea::new(preset.rules());
        for (cell, answer) in [("A1", Answer::Hit), ("A2", Answer::Miss), ("B1", Answer::Miss)] {
            sea.record(Shot { cell: cell.parse().unwrap(), answer }).unwrap();
        }
        assert_eq!((Odds::quick(&sea), Odds::careful(&sea)), (None, None));
    }
}

#[test]
fn a_position_reads_the_same_however_it_is_typed() {
    let clean = sea("rules classic size=8\nE5 miss\nF6 hit\nF7 sunk 2");
    let untidy =
        "\u{feff}# mine\r\n\r\n RULES,\tClassic size=8 \r\ne 5,MISS\r\n\tf6\thit # at last\r\nF7, sunk, 2,";
    assert_eq!(sea(untidy), clean);
    assert_eq!(sea(&untidy.replace("\r\n", "\r")), clean);
    let russian: Position = "rules classic size=8\nд5 miss\nЕ6 hit\nе7 sunk 2".parse().unwrap();
    assert_eq!(russian, Position { sea: clean, alphabet: Some(Alphabet::Russian) });
}

#[test]
fn named_hits_and_echoes_are_read_and_counted() {
    let layouts = |text: &str| Odds::quick(&sea(text)).unwrap().layouts();
    let twins = "rules boxed size=4x3 fleet=2,2\nA1 hit ship 2\nA2";
    assert_eq!([" hit ship 1", " sunk 2 ship 2"].map(|rest| layouts(&format!("{twins}{rest}"))), [2, 13]);
    assert_eq!(
        sea("rules boxed\nа1 hit, ship 5\nа2 sunk ship 5"),
        sea("rules boxed\nA1 hit ship 5\nA2 sunk 2 ship 5")
    );
    let boat = "rules arsenal size=4 fleet=1\nB2 sonar yes\n";
    assert_eq!(["", "C3 sonar yes", "C3 sonar no"].map(|rest| layouts(&format!("{boat}{rest}"))), [9, 4, 5]);
    assert_eq!(sea(&format!("{boat}{}", "B2 sonar yes\n".repeat(100))), sea(boat));
}

#[test]
fn the_first_line_that_cannot_be_true_is_named() {
    let faults = [
        ("", "line 1: a position starts"),
        ("\nE5 miss", "line 2: a position starts"),
        ("rules chess", "line 1: rules start with"),
        ("rules classic\nrules russian", "line 2: a position has only one"),
        ("rules classic\nA1 hit\n\nA2 miss\nB1 miss\nC1 maybe", "line 5: no layout"),
        ("rules classic\nБ1 miss\nB2 miss", "line 3: the row letter is from another"),
        ("rules boxed\nA1 hit", "line 2: these rules tell which ship"),
        ("rules boxed\nA1 hit ship 5\nA2 sunk", "line 3: these rules tell which ship"),
        ("rules boxed\nA1 hit ship 5\nA3 hit ship 5", "line 3: no layout"),
        ("rules boxed\nA1 hit ship 6", "line 2: no such ship"),
        ("rules classic\nA1 hit ship 1", "line 2: these rules do not tell which"),
        ("rules classic sinking=silent\nA1 hit\nA2 sunk 2", "line 3: these rules do not tell of a sinking"),
        ("rules arsenal\nA1 sonar no\nA1 sonar yes", "line 3: no layout"),
        ("rules arsenal\nA1 sonar maybe", "line 2: after the cell"),
    ];
    for (text, expected) in faults {
        let error = text.parse::<Position>().unwrap_err().to_string();
        assert!(error.starts_with(expected), "{text}: {error}");
    }
}

#[test]
fn rounding_never_makes_a_chance_certain_or_impossible() {
    let shown = [0.0, 1e-9, 0.146, 0.999_999, 1.0].map(Chance::of).map(|chance| (chance.0, chance.percent()));
    assert_eq!(shown, [(0, 0), (1, 1), (146, 15), (999, 99), (1000, 100)]);
}
