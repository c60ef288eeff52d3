// SPDX-License-Identifier: MIT

use crate::{SEABATTLE, json, run};

fn program(level: &str) -> String {
    format!("'{SEABATTLE}' bot --level {level}")
}

#[test]
fn a_level_scores_the_same_built_in_or_as_a_program_on_any_number_of_threads() {
    for rules in [
        "russian",
        "salvo",
        "boats",
        "arsenal",
        "boxed",
        "classic size=12x6 contact=corners sinking=silent turn=3",
    ] {
        let arena = ["arena", "--rules", rules, "--games", "6", "--jobs"];
        let built_in = json(&[&arena[..], &["1", "admiral"]].concat(), "");
        let outside = json(&[&arena[..], &["3", &program("admiral")]].concat(), "");
        assert!(built_in["players"][0]["shots"]["mean"].is_f64());
        assert_eq!(built_in["players"][0]["shots"], outside["players"][0]["shots"], "{rules}");
    }
}

#[test]
fn every_level_uses_its_weapons_alike_built_in_or_as_a_program() {
    for level in ["cadet", "sailor", "captain", "admiral"] {
        let rules = "boxed size=8 weapons=sonar:3,bomb:3,torpedo:3";
        let both = json(&["arena", "--rules", rules, "--games", "6", level, &program(level)], "");
        assert!(both["players"][0]["shots"]["mean"].is_f64());
        assert_eq!(both["players"][0]["shots"], both["players"][1]["shots"], "{level}");
    }
}

#[test]
fn a_duel_has_one_winner_a_game() {
    let duel =
        json(&["arena", "--duel", "cadet", &program("captain"), "--rules", "sail", "--games", "20"], "");
    let [cadet, captain] = [0, 1].map(|side| duel["players"][side]["win_rate"]["mean"].as_f64().unwrap());
    assert!(captain >= 0.9 && cadet + captain == 1.0, "{duel}");
}

#[test]
fn the_table_lists_every_level_with_a_histogram() {
    let (status, text) = run(&["arena", "--rules", "classic size=3 fleet=3,3,3", "--games", "2"], b"");
    assert_eq!(
        (status, text.matches("9.00 ± 0.00").count(), text.matches("█ 2\n").count()),
        (0, 4, 4),
        "{text}"
    );
}

#[test]
fn wrong_usage_and_a_missing_program_are_told_apart() {
    for arguments in [&["--games", "0"][..], &["--duel", "cadet"], &["'unclosed"], &["--fleets", "mine"]] {
        assert_eq!(run(&[&["arena"], arguments].concat(), b"").0, 2, "{arguments:?}");
    }
    let (status, error) = run(&["arena", "admirel"], b"");
    assert!(status == 1 && error.contains("cannot start admirel, which is not a level"), "{error}");
}

#[cfg(unix)]
#[test]
fn a_program_that_crashes_hangs_or_cheats_forfeits_each_game_with_the_reason() {
    let fleet = "echo fleet A1-A5 B1-B4 C1-C3 D1-D3 E1-E2";
    let faults = [
        (fleet, "exit 3", "it ended before it answered go (exit status: 3)"),
        (fleet, ":", "it did not answer go within 2s"),
        (fleet, "echo fire A1", "it fired at a cell already fired at or ringed"),
        (fleet, "echo fire A1 A2", "it fired the wrong number of shots"),
        (fleet, "echo fire K1", "its reply could not be read: the cell is outside the sea"),
        (fleet, "echo bomb A1", "its use of a weapon is illegal: no such weapon is left"),
        (
            fleet,
            "echo torpedo A1",
            "its reply could not be read: a weapon is used as in sonar E5, bomb E5 or torpedo E1 right",
        ),
        (fleet, "echo dunno", "it answered go with \"dunno\""),
        ("echo fleet A1-A5", ":", "its fleet is illegal: the fleet must have 5 ships"),
    ];
    for (place, go, reason) in faults {
        let bot = format!(
            "sh -c 'while read word rest; do case $word in rules|new) echo ok;; place) {place};; go) {go};; esac; done'"
        );
        let duel =
            json(&["arena", "--duel", &bot, "cadet", "--games", "2", "--jobs", "1", "--timeout", "2000"], "");
        assert_eq!(
            duel["players"][0]["forfeits"],
            serde_json::json!([{ "reason": reason, "games": 2, "seed": 0 }])
        );
        assert_eq!(duel["players"][1]["win_rate"]["mean"], 1.0);
    }
}

#[test]
fn a_head_start_turns_a_duel_and_reaches_a_program_as_misses() {
    let wins = |cadet: &str, head_start| {
        let duel =
            json(&["arena", "--duel", cadet, "captain", "--games", "8", "--head-start", head_start], "");
        duel["players"][0]["win_rate"]["mean"].as_f64().unwrap()
    };
    assert_eq!([wins("cadet", "999"), wins(&program("cadet"), "83"), wins("cadet", "2:83")], [1.0, 1.0, 0.0]);
    assert_eq!(run(&["arena", "--head-start", "5"], b"").0, 2);
}
