// SPDX-License-Identifier: MIT
//! Who is playing.

use std::fs;

use seabattle_protocol::{Level, Portrait, Seat};
use seabattle_rules::Preset;
use seabattle_session::MAX_PLAYERS;

use super::games;
use super::player::Player;

#[test]
fn a_player_is_added_renamed_given_a_portrait_and_removed() {
    let mut player = Player::new();
    player.keys("p n").types("Granny").keys("Enter 8").sees("► ✓ Granny").sees("Grandma");
    player.keys("r Ctrl-u Enter").sees("✓ Grandma").keys("p 9").sees("✓ Cat");
    assert_eq!(player.again().sees("Cat — Sailor").app.shell.family().chosen().portrait, Some(Portrait::Cat));
    player
        .keys("Del")
        .sees("Remove “Cat”")
        .keys("Enter")
        .sees("✓ Cat")
        .keys("Del 1")
        .misses("Cat")
        .sees("✓ Player 1");
}

#[test]
fn a_cancelled_question_and_a_name_that_is_taken_change_nobody() {
    let mut player = Player::with_family();
    let before = player.app.shell.family();
    player.keys("p n").types("Papa").keys("Enter").sees("already called “Papa”").types("!").keys("Enter Esc");
    player.keys("r Ctrl-u").types("Papa").keys("Enter").sees("already called").keys("Esc p Down Esc");
    assert_eq!(player.sees("Who is playing?").app.shell.family(), before);
}

#[test]
fn a_full_family_says_so_before_asking_for_a_name() {
    let mut player = Player::new();
    player.keys("p").keys(&"n Enter Enter ".repeat(MAX_PLAYERS - 2)).keys("n").sees("room for 12 players");
}

#[test]
fn each_player_has_a_level_rules_and_statistics_of_their_own() {
    let mut player = Player::with_family();
    player.keys("1 Enter 2 1 a Enter Esc 3 1 q").sees("Masha — Cadet · Junior");
    player.keys("p 2").sees("Papa — Sailor · Classic").keys("Tab").sees("Finish a game").keys("Left");
    player.sees("Statistics · Masha").sees("Cadet  0 : 1").keys("Esc").sees("Papa — Sailor");
}

#[test]
fn a_quick_start_repeats_the_last_game_with_no_question() {
    let mut player = Player::with_family();
    player.keys("1 Enter 2 3 q");
    let record = player.again().keys("s").sees("Place your").saved("Game 2");
    assert_eq!(
        (record.rules, record.players[Seat::Two].computer.unwrap().level),
        (Preset::Junior.rules(), Level::Captain)
    );
    player.keys("1 Enter 1 6 q").sees("Masha — Papa · Russian");
    assert!(player.again().keys("ы").sees("Your fleet · Masha").saved("Game 4").table_mode);
}

#[test]
fn two_people_are_asked_their_names_once() {
    let mut player = Player::new();
    player
        .keys("1 Enter 2 5")
        .sees("name of player 1")
        .types("Маша")
        .keys("Enter")
        .types("Маша")
        .keys("Enter");
    player.sees("already called").keys("Ctrl-u").types("Папа").keys("Enter").sees("Маша — Папа");
    player.keys("a Enter").sees("Pass the keyboard to Папа");
    player.again().keys("1 Enter Enter Enter").sees("Маша — Папа").sees("Place your");
}

#[test]
fn released_settings_become_the_first_player_s_and_stay_in_their_file() {
    let (player, stored) = (Player::new(), include_str!("fixtures/settings-1-online.json"));
    let path = player.put_file("settings.json", stored);
    let mut player = player.again();
    player.sees("Маша — Player 2 · Junior").misses("no setting").keys("3 2 Esc 1 Enter 3 1 q");
    player.again().sees("Маша — Cadet · Classic");
    let [before, after] =
        [stored, &fs::read_to_string(path).unwrap()].map(|it| it.parse::<serde_json::Value>().unwrap());
    assert_ne!(before["gridlines"], after["gridlines"]);
    for field in ["rules", "opponent", "name"] {
        assert_eq!(before[field], after[field]);
    }
}

#[test]
fn damaged_players_are_left_alone_and_games_go_on() {
    let mut player = Player::new();
    let path = player.put_file("players.json", "{");
    player.keys("p").reads("players.json cannot be read").keys("n Enter Enter").sees("cannot be kept");
    player
        .keys("Esc Esc 1 Enter 2 1")
        .sees("Place your")
        .keys("q")
        .resume(&games::russian())
        .sees("Your turn");
    assert_eq!(fs::read_to_string(path).unwrap(), "{");
}
