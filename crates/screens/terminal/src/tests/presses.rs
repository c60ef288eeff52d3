// SPDX-License-Identifier: MIT
//! Double taps, steady tapping and held keys.

use seabattle_referee::Record;

use super::games::{self, FIVE_SHIPS, SAILOR, game};
use super::player::Player;

const PACES: [u64; 5] = [30, 400, 660, 1_000, 2_000];

fn keep_pressing(player: &mut Player, key: &str, pace: u64) {
    for _ in 0..8.max(4_000 / pace) {
        player.at_once(key).wait(pace);
    }
}

#[test]
fn steady_enter_from_ready_or_from_a_shot_never_passes_the_hand_off() {
    for pace in PACES {
        let (mut placing, mut firing) = (Player::new(), Player::new());
        placing.keys("1 Enter 3 5 Enter Enter a");
        firing.resume(&games::classic(None)).keys("Enter").settle().steer("J10");
        for mut player in [placing, firing] {
            keep_pressing(&mut player, "Enter", pace);
            player.sees("Pass the keyboard to Player 2").misses("■").misses("Enter");
            player.pauses().sees("Enter I am here").at_once("Enter").sees("Your fleet · Player 2");
        }
    }
}

#[test]
fn steady_clicks_where_its_label_will_be_never_pass_the_hand_off() {
    let mut player = Player::new();
    let label = player.resume(&games::classic(None)).find("I am here");
    player.click(label).settle().steer("J10").keys("Space");
    for _ in 0..12 {
        player.wait(550).click(label);
    }
    player.sees("Pass the keyboard to Player 2").pauses().click(label).sees("Your fleet · Player 2");
}

#[test]
fn at_one_screen_steady_presses_do_not_fire_the_other_player_s_shot() {
    for pace in [30, 400, 1_000] {
        let mut player = Player::new();
        player.resume(&Record { table_mode: true, ..game("classic", None, FIVE_SHIPS, "") }).steer("J10");
        keep_pressing(&mut player, "Space", pace);
        assert_eq!(player.saved("Duel").moves.len(), 3);
        assert_eq!(player.at_once("Up").at_once("Space").saved("Duel").moves.len(), 4);
    }
}

#[test]
fn the_enter_that_wins_does_not_start_the_next_game() {
    for pace in [30, 400, 1_000] {
        let mut player = Player::new();
        keep_pressing(player.resume(&games::nearly_won(SAILOR)).steer("C2"), "Enter", pace);
        player.sees("You won!");
    }
}

#[test]
fn a_second_press_neither_fires_nor_quits_nor_answers_the_next_question() {
    let mut player = Player::new();
    player.keys("1 Enter").wait(150).at_once("Enter").sees("Choose the rules");
    assert_eq!(player.keys("3 2 a Enter").wait(500).at_once("Enter").saved("Game 1").moves.len(), 2);
    assert!(!player.keys("Esc 4").wait(500).at_once("4").app.has_quit());
    let row = player.keys("1 Enter").find("Junior");
    player.click(row).wait(150).click(row).sees("Choose your opponent");
}

#[test]
fn typing_ahead_with_different_keys_or_into_a_field_loses_nothing() {
    let mut player = Player::new();
    player.types("111").at_once("Enter").types("21a").at_once("Enter").sees("Your turn");
    assert_eq!(player.saved("11").rules.size(), 6.into());
}
