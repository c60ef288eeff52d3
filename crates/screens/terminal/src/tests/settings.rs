// SPDX-License-Identifier: MIT
//! `settings.json` in other hands than the program's.

use std::fs;

use super::games;
use super::player::Player;

fn with_file(text: &str) -> Player {
    let player = Player::new();
    player.put_file("settings.json", text);
    player.again()
}

fn read(player: &Player, name: &str) -> String {
    fs::read_to_string(player.home().join(name)).unwrap()
}

#[test]
fn a_damaged_file_gives_its_line_and_keeps_online_play_off_until_it_is_mended() {
    for (text, cause) in
        [("{\n\"bell\": false,\n}", "line 3"), ("{\n\"gridlines\": 7}", "line 2"), ("", "cut short")]
    {
        let mut player = with_file(text);
        player.reads(cause).reads("Online play is off").sees("Quit").misses("O online");
        assert_eq!(read(&player, "settings.json"), text);
        player.put_file("settings.json", "{}");
        player.wait(1_000).sees("O online");
    }
}

#[test]
fn a_change_keeps_a_copy_of_each_damaged_file_and_leaves_online_play_off() {
    let mut player = with_file("{,}");
    player.keys("3 2").reads("settings-damaged-1.json").put_file("settings.json", "{,,}");
    player.keys("5");
    assert_eq!([1, 2].map(|copy| read(&player, &format!("settings-damaged-{copy}.json"))), ["{,}", "{,,}"]);
    let settings = player.again().app.shell.settings;
    assert!(settings.gridlines && !settings.online);
}

#[test]
fn damage_that_is_found_on_waking_outlasts_the_key_that_woke_the_program() {
    let mut player = Player::new();
    player.wait(1_000).put_file("settings.json", "{,}");
    player.wait(1_000).at_once("Down").reads("Online play is off");
}

#[test]
fn a_newer_file_is_left_alone() {
    let newer = r#"{"version": 2, "online": false}"#;
    let mut player = with_file(newer);
    assert!(player.sees("another version").misses("O online").keys("3 2").app.shell.settings.gridlines);
    assert_eq!(read(&player, "settings.json"), newer);
}

#[test]
fn a_mistyped_field_gets_a_notice_and_stays_in_the_file() {
    let mut player = with_file(r#"{"onlnie": false, "bell": false}"#);
    assert!(!player.reads("no setting “onlnie”").keys("3 2").app.shell.settings.bell);
    assert!(read(&player, "settings.json").contains("onlnie"));
}

#[test]
fn a_switch_in_one_window_takes_effect_in_another_and_is_not_undone_by_it() {
    let mut playing = Player::new();
    playing.hosts().hears_of_friend(true, None).hears_game(&games::classic(None));
    let mut parent = playing.again();
    parent.keys("3 7");
    playing.wait(1_000).sees("switched off").keys("Esc 3 2");
    let settings = &parent.keys("5").again().app.shell.settings;
    assert!(settings.gridlines && !settings.bell && !settings.online);
}
