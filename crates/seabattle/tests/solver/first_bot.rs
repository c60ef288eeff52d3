// SPDX-License-Identifier: MIT
//! What a programmer meets on writing a bot from the manual.

use std::process::Command;

use seabattle_rules::Preset;
use serde_json::{Value, json};

use crate::{SEABATTLE, json, run};

pub(crate) fn sample(language: &str) -> &'static str {
    let manual = include_str!("../../../../docs/bot-protocol.md");
    manual.split("```").find_map(|block| block.strip_prefix(language)).expect("a sample")
}

/// Standard output and standard error of a match that succeeds.
fn arena(arguments: &[&str]) -> [String; 2] {
    let output = Command::new(SEABATTLE).arg("arena").args(arguments).output().expect("the binary runs");
    assert!(output.status.success(), "{output:?}");
    [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).expect("text"))
}

fn bot_that(go: &str) -> String {
    format!("sh -c 'while read word rest; do case $word in rules|new) echo ok;; go) {go};; esac; done'")
}

#[test]
fn the_sample_bot_forfeits_no_game_under_any_preset() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, sample("python")).unwrap();
    let bot = format!("python3 '{}'", file.path().display());
    for rules in Preset::ALL.iter().map(|preset| preset.name()).chain(["sail size=7 fleet=4,2 contact=apart"])
    {
        let terms = ["--rules", rules, "--games", "6", "--jobs", "1", "--timeout", "60000"];
        let duel = json(&[&["arena", "--duel", "cadet", &bot][..], &terms].concat(), "");
        assert_eq!(duel["players"][1]["forfeits"], json!([]), "{rules}");
        assert!(duel["players"][1]["shots"]["mean"].is_f64(), "{rules}");
    }
}

#[test]
fn the_sample_dialogue_is_one_that_can_happen() {
    let lines = |mark| sample("text").lines().filter_map(move |line| line.strip_prefix(mark));
    let (status, replies) =
        run(&["bot", "--level", "cadet"], lines("> ").collect::<Vec<_>>().join("\n").as_bytes());
    let word = |line: &str| line.split(' ').next().map(str::to_owned);
    assert!(status == 0 && replies.lines().map(word).eq(lines("< ").map(word)), "{replies}");
}

#[test]
fn a_forfeit_names_its_cell_and_a_transcript_shows_how_it_came_about() {
    let bot = bot_that("echo fire B2");
    let [table, transcript] =
        arena(&[&bot, "--rules", "sail size=3 fleet=3,3,3", "--games", "1", "--transcript"]);
    let reason = "it fired at a cell already fired at or ringed: B2\n";
    assert!(table.ends_with(reason), "{table}");
    let dialogue = "> new 0\n< ok\n> go 1\n< fire B2\n> B2 hit\n> go 1\n< fire B2\n";
    assert!(transcript.ends_with(&format!("{dialogue}# forfeit: {reason}")), "{transcript}");
}

#[test]
fn a_program_that_fails_its_first_games_is_dropped_and_the_others_play_on() {
    let terms = ["--games", "200", "--jobs", "8", "--rules", "junior", "--json"];
    let [report, errors] = arena(&[&["sh -c 'echo oops >&2; exit 2'", "cadet"][..], &terms].concat());
    assert_eq!(errors.lines().filter(|&line| line == "oops").count(), 5, "{errors}");
    assert!(errors.contains("dropped") && errors.contains("mistyped"), "{errors}");
    let [alone, _] = arena(&[&["cadet"][..], &terms].concat());
    let [report, alone] = [report, alone].map(|text| serde_json::from_str::<Value>(&text).unwrap());
    let reason = "it ended before it answered rules (exit status: 2)";
    assert_eq!(report["players"][0]["forfeits"], json!([{ "reason": reason, "games": 200, "seed": 0 }]));
    assert_eq!(report["players"][1]["shots"], alone["players"][0]["shots"]);
}

#[test]
fn a_silent_program_is_told_to_flush_and_loses_every_duel() {
    let [table, errors] =
        arena(&["--duel", "cadet", "sh -c 'while read line; do :; done'", "--timeout", "50"]);
    assert!(errors.contains("flush") && table.contains("forfeited 1000 games"), "{errors}{table}");
    assert!(table.contains("100.0 ± 0.0"), "{table}");
}

#[test]
fn a_program_that_finishes_one_of_its_first_games_is_not_dropped() {
    // It plays only the fifth game and the seventh, in which its own seeds are 16 and 24.
    let bot = "sh -c 'while read word rest; do case $word$rest in rules*) echo ok;; \
               new16|new24) set A1 A2 A3 B1 B2 B3 C1 C2 C3; echo ok;; new*) echo no;; \
               go*) echo fire $1; shift;; esac; done'";
    let report = json(&["arena", bot, "--rules", "classic size=3 fleet=3,3,3", "--games", "8"], "");
    assert_eq!(report["players"][0]["shots"]["histogram"], json!({ "9": 2 }), "{report}");
}
