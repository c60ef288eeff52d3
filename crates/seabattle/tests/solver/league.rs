// SPDX-License-Identifier: MIT
//! `arena --league`, and the records of its games.

use std::fs;
use std::path::Path;
use std::process::Command;

use seabattle_protocol::Seat;
use seabattle_referee::Table;
use serde_json::{Value, json};

use crate::first_bot::sample;
use crate::{SEABATTLE, json, run};

fn program(level: &str) -> String {
    format!("'{SEABATTLE}' bot --level {level}")
}

fn shell_bot(go: &str) -> String {
    format!("sh -c 'while read word rest; do case $word in rules|new) echo ok;; go) {go};; esac; done'")
}

fn league(rules: &str, more: &[&str], players: &[&str]) -> Vec<Value> {
    let report = json(&[&["arena", "--rules", rules], more, &["--league"], players].concat(), "");
    report["players"].as_array().expect("a list").clone()
}

fn rating(player: &Value) -> f64 {
    player["rating"]["mean"].as_f64().expect("a finite rating")
}

fn text(path: &Path) -> &str {
    path.to_str().expect("UTF-8")
}

#[test]
fn a_level_has_one_rating_in_any_company_and_its_copy_ties_with_it() {
    let few = league("junior", &["--games", "4", "--seed", "9"], &["cadet", &program("captain")]);
    let more = league("junior", &["--games", "59"], &["sailor", &program("cadet"), "cadet"]);
    assert_eq!((few.len(), &few[0]["rating"]), (2, &more[2]["rating"]));
    assert_eq!((rating(&more[0]), &more[0]["rank"], &more[1]["wins"][2]), (1000.0, &json!(1), &json!(30)));
    assert!((rating(&more[1]) - rating(&more[2])).abs() < 2.0 * more[1]["rating"]["error"].as_f64().unwrap());
}

#[test]
fn programs_are_rated_alike_whether_or_not_the_sailor_is_named_and_on_any_number_of_threads() {
    for rules in ["junior weapons=bomb:1,sonar:1", "junior turn=salvo", "boats"] {
        let [cadet, captain] = ["cadet", "captain"].map(program);
        let alone = league(rules, &["--games", "10", "--jobs", "1"], &[&cadet, &captain]);
        let named = league(rules, &["--games", "10", "--jobs", "3"], &[&cadet, &captain, "sailor"]);
        for (alone, named) in alone.iter().zip(&named) {
            assert_eq!((&alone["rating"], &alone["forfeits"]), (&named["rating"], &json!([])), "{rules}");
        }
    }
}

#[test]
fn a_league_plays_the_very_games_of_a_duel_and_both_are_saved_for_review() {
    for rules in ["junior weapons=torpedo:1", "junior turn=salvo", "junior turn=2 sinking=silent"] {
        let (folder, bot) = (tempfile::tempdir().unwrap(), program("cadet"));
        let games = |kind: &str, games: &str| {
            let path = folder.path().join(kind);
            let terms =
                ["arena", "--rules", rules, "--games", games, "--fleets", "uniform", "--save", text(&path)];
            json(&[&terms[..], &[kind, &bot, "sailor"]].concat(), "");
            assert_eq!(fs::read_dir(&path).unwrap().count().to_string(), games);
            let (status, error) = run(&[&terms[..], &[kind, "cadet", "sailor"]].concat(), b"");
            assert!(status == 1 && error.contains("the folder is not empty"), "{error}");
            [0, 1, 2].map(|seed| path.join(format!("seabattle-bo-level-cadet_sailor_{seed}.json")))
        };
        let (duel, league) = (games("--duel", "3"), games("--league", "6"));
        for files in duel.iter().zip(&league).map(<[_; 2]>::from) {
            let [duel, league] = files.map(|file| Table::from_json(&fs::read(file).unwrap()).unwrap());
            assert_eq!(duel.record().moves, league.record().moves, "{rules}");
            assert!(!Seat::BOTH.into_iter().any(|seat| league.record().is_played_here(seat)));
        }
        let (status, review) = run(&["review", text(&league[0])], b"");
        assert!(
            status == 0 && review.contains("seabattle bo…level cadet") && review.contains("Sailor"),
            "{review}"
        );
    }
}

#[test]
fn broken_bots_are_dropped_and_change_nobody_elses_result() {
    let (terms, cadet) = (["--games", "40", "--timeout", "1000", "--jobs", "4"], program("cadet"));
    let broken = [
        ("no-such-bot".into(), "it could not be started"),
        (shell_bot("exit 3"), "it ended before it answered go"),
        (shell_bot(":"), "it did not answer go within 1s"),
        (shell_bot("echo fire A1"), "it fired at a cell already fired at"),
        ("yes".into(), "it answered rules with \"y\""),
    ];
    let players: Vec<&str> =
        [&cadet, "sailor"].into_iter().chain(broken.iter().map(|(bot, _)| &**bot)).collect();
    let (sound, all) = (league("junior", &terms, &players[..2]), league("junior", &terms, &players));
    for field in ["rating", "rank", "win_rate", "shots", "forfeits"] {
        assert_eq!((&sound[0][field], &sound[1][field]), (&all[0][field], &all[1][field]));
    }
    for (player, (_, reason)) in all[2..].iter().zip(broken) {
        assert!(player["forfeits"][0]["reason"].as_str().unwrap().starts_with(reason), "{player}");
        assert!(
            player["dropped"] == true && player["rank"] == 3 && rating(player) < rating(&all[0]),
            "{player}"
        );
    }
}

#[test]
fn a_bot_that_crashes_now_and_then_loses_only_those_games() {
    let flaky = format!(
        "sh -c 'while read line; do [ \"$line\" = \"new 4\" ] && exit; echo \"$line\"; done | \"$0\" bot --level sailor' \
         '{SEABATTLE}'"
    );
    let players = league("junior", &["--games", "8"], &[&flaky, "sailor"]);
    let forfeits = &players[0]["forfeits"][0];
    assert_eq!(
        [&players[0]["dropped"], &forfeits["games"], &forfeits["seed"]],
        [&json!(false), &json!(1), &json!(1)]
    );
}

#[test]
fn a_teachers_folder_is_ranked_and_its_other_files_are_passed_over() {
    let (folder, bot) = (tempfile::tempdir().unwrap(), sample("python"));
    let with_data = format!("import helper\nopen('data.txt')\n{bot}");
    let script = format!("#!/bin/sh\necho noise >&2\nexec {}", program("sailor"));
    for (name, content) in [
        ("Маша Иванова.py", bot),
        ("-o'brien.PY", bot),
        ("random.py", "def broken(:"),
        ("petya/main.py", &with_data),
        ("petya/helper.py", ""),
        ("petya/data.txt", ""),
        ("script", &script),
        ("README", "Put your bots here."),
        ("notes/plan.txt", ""),
        (".hidden.py", ""),
        ("__MACOSX/bot.py", ""),
    ] {
        seabattle_os::write_atomically(&folder.path().join(name), content.as_bytes()).unwrap();
    }
    let arguments =
        ["arena", "--rules", "junior", "--games", "4", "--timeout", "60000", "--league", text(folder.path())];
    let output = Command::new(SEABATTLE).args(arguments).output().unwrap();
    let [table, errors] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    assert!(
        errors.contains("as no bot: README, notes\n") && errors.contains("random.py was dropped"),
        "{errors}"
    );
    assert_eq!((errors.lines().count(), table.matches("dropped").count()), (2, 1), "{errors}{table}");
    for name in ["Маша Иванова.py", "-o'brien.PY", "petya", "script"] {
        assert_eq!(table.matches(name).count(), 2, "{name} is in both tables, with no forfeit: {table}");
    }
    assert!(!table.contains('█') && !folder.path().join("petya/__pycache__").exists());
}

#[test]
fn histograms_come_on_request_and_a_league_has_limits() {
    let (_, table) =
        run(&["arena", "--rules", "junior", "--league", "sailor", "sailor", "--histograms"], b"");
    assert!(
        table.contains('█') && table.contains("   1  sailor (2)") && table.contains("200 games"),
        "{table}"
    );
    let empty = tempfile::tempdir().unwrap();
    for (arguments, expected, cause) in [
        (&["--league", "cadet"][..], 1, "from 2 to 100 players"),
        (&["--league", "cadet", "sailor", text(empty.path())], 1, "there is no bot in"),
        (&["--league", "cadet", "sailor", "captain", "--games", "400000"], 1, "at most a million"),
        (
            &["--league", "cadet", "sailor", "--games", "400000", "--save", text(empty.path())],
            1,
            "at most 100000",
        ),
        (&["--league", "cadet", "sailor", "--duel", "cadet", "sailor"], 2, "cannot be used"),
        (&["--league", "cadet", "sailor", "--head-start", "3"], 2, "cannot be used"),
        (&["--save", text(empty.path())], 2, "required"),
    ] {
        let (status, error) = run(&[&["arena"], arguments].concat(), b"");
        assert!(status == expected && error.contains(cause), "{arguments:?}: {error}");
    }
}
