// SPDX-License-Identifier: MIT
//! Weapons, seas of any size, and the house rules, in typed lines.

use crate::run;

fn practise(rules: &str, flags: &[&str], input: &str) -> String {
    let game = run(&[&["console", "--practice", "--rules", rules], flags].concat(), input);
    assert_eq!((game.status, game.errors.as_str()), (Some(0), ""));
    game.out
}

#[track_caller]
fn says_in_order(out: &str, lines: &[&str]) {
    lines.iter().fold(out, |rest, line| rest.split_once(line).unwrap_or_else(|| panic!("{line}\n{out}")).1);
}

#[test]
fn each_weapon_is_answered_in_whole_sentences() {
    let input = "E3 E5\nhelp\nsonar B8\nSonar d4\nships\ntorpedo J10 up\ntorpedo E1 right\nbomb E5\n";
    let out = practise("classic fleet=3 weapons=sonar:2,bomb:1,torpedo:2", &[], input);
    says_in_order(
        &out,
        &[
            "Your weapons: Sonar ×2, Bomb ×1, Torpedo ×2.",
            "\"torpedo A1 right\"",
            "only water in the square round B8.",
            "hears a ship in the square round D4.",
            "D ~ ~ ? ? ? ~ ~ ~ ~ ~",
            "at least one of C3, C4, C5, D3, D4, D5, E3, E4, E5.\nYour weapons: Bomb ×1, Torpedo ×2.",
            "It hits nothing.",
            "finds water at E1, E2.\nE3: You hit a ship!",
            "E5: You hit a ship!\nD5: You missed!\nE4: You sank the last ship.",
        ],
    );
}

#[test]
fn a_weapon_is_refused_with_the_cause_and_the_question_stands() {
    let mistakes = "bomb A1\nsonar\nsonar K1\ntorpedo A1\ntorpedo B2 right\n";
    let causes = [
        "No such weapon",
        "\"sonar B2\"",
        "outside the sea",
        "right, left, up or down",
        "starts on the shore",
    ];
    let rules = "classic fleet=1 weapons=sonar:2,torpedo:1";
    let solo = practise(rules, &[], &format!("J10\n{mistakes}sonar B2\nsonar A1\nships\n"));
    says_in_order(&solo, &[&causes[..], &["Every cell there is known", "Sonar ×1, Torpedo ×1"]].concat());
    let duel = run(&["console", "--rules", rules], format!("J10\n\nJ10\n\n{mistakes}torpedo J1 right\n")).out;
    says_in_order(&duel, &[&causes[..], &["J10: You sank the last ship."]].concat());
    assert_eq!(duel.matches("Error!").count(), causes.len());
    assert!(practise("classic fleet=1", &[], "A1\nsonar B2\n").contains("A cell is a row letter"));
}

#[test]
fn an_oblong_sea_stays_aligned_and_takes_russian_words_with_the_letters_on_either_side() {
    let rules = "classic size=15x4 fleet=2 weapons=bomb:1,torpedo:1";
    let out = practise(rules, &["--lang", "ru"], "Г14 Г15\nторпеда Г15 влево\nбомба Д1\nбомба г13\n");
    says_in_order(
        &out,
        &[
            "   1  2  3  4  5  6  7  8  9 10 11 12 13 14 15\n",
            "Г  ~  ~  ~  ~  ~  ~  ~  ~  ~  ~  ~  ~  ~  O  O\n",
            "Г15: Попадание!",
            "от 1 до 15",
            "Г14: Вы потопили последний",
        ],
    );
    let out = practise(rules, &["--lang", "ru", "--column-letters"], "О4 П4\nА5\nторпеда П1 вниз\n");
    says_in_order(
        &out,
        &[
            "4 ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ O O\n",
            "от А до П, строки — от 1 до 4",
            "П1, П2, П3.\nП4: Попадание!",
        ],
    );
}

#[test]
fn a_silent_sinking_reads_as_any_hit_until_the_last() {
    let out = |fleet: &str| {
        let input = format!("{fleet}\n\nJ1 J2\nJ5\n\nJ10\n\nA1\n\nJ9\n\nships\n");
        let out = run(&["console", "--rules", "classic fleet=2,1 sinking=silent"], input).out;
        out.rsplit_once("Press Enter").unwrap().1.to_owned()
    };
    assert_eq!(out("C1 C2\nA1"), out("A1 A2\nC1"));
    assert!(out("C1 C2\nA1").contains("You have hit 1 of its 3 cells."));
    let solo = practise("classic fleet=1,1 sinking=silent", &[], "A1\nC1\nA1\nC1\n");
    says_in_order(&solo, &["You hit a ship!", "You sank the last ship."]);
}

#[test]
fn hits_name_their_ships_corners_may_meet_and_a_volley_has_its_size() {
    let out =
        practise("boxed fleet=3,2,2 contact=corners", &[], "A1 A3\nB3 B4\nB4 B5\nJ1 J2\nA2\nJ1\nships\n");
    says_in_order(
        &out,
        &["Error!", "It is the Cruiser.", "It is the Destroyer number 3.", "The Cruiser is hit at A2."],
    );
    let out = run(&["console", "--rules", "classic fleet=2 turn=3"], "A1 A2\n\nA1 A2\n\nA1\nA1 B1 C1\n").out;
    says_in_order(&out, &["is 3 cells", "Error!", "A1: You hit a ship!\nB1: You missed!"]);
}

#[test]
fn the_computer_s_weapons_are_told() {
    let arguments =
        ["console", "--rules", "junior weapons=sonar:3,bomb:3,torpedo:3", "--vs", "admiral", "--seed", "1"];
    let out = run(&arguments, "random\n".repeat(40)).out;
    says_in_order(&out, &["Admiral uses a weapon. ", "Ships left: 0."]);
}
