// SPDX-License-Identifier: MIT
//! The daily sea and its calendar.

use seabattle_protocol::Seat;
use seabattle_referee::Occasion;

use super::games::logbook;
use super::player::{Player, TODAY};

#[test]
fn today_s_sea_outlasts_midnight_gets_its_par_and_is_played_once() {
    let mut player = Player::new();
    player.keys("5 Enter").sees("Daily sea, 15 January").sees("0 shots").misses("Your fleet").keys("q");
    let last = player.nearly_sinks("daily 2027-01-15", Seat::One);
    player.keys("Enter").sees("19 shots");
    TODAY.set(TODAY.get().plus(1));
    player.fires(&last).sees("20 shots, par").sees("Streak: 1 day").misses("play again");
    let text = player.copies();
    assert!(
        text.starts_with("Sea Battle, daily sea 2027-01-15\n20 shots, par") && text.ends_with("🟩"),
        "{text}"
    );

    player.keys("r").misses("the other side").keys("Tab").sees("You").misses("Daily sea");
    player.keys("Esc Esc").sees("[16·]").sees("15★").keys("Left");
    assert_eq!(player.copies(), text);
    player.keys("Enter").sees("20 shots, par").keys("Enter Space").sees("20 shots, par");
}

#[test]
fn a_missed_day_is_played_by_two_clicks_and_one_to_come_is_not() {
    let mut player = Player::new();
    player.keys("5 Right Enter").sees("has not come yet").keys("n Down Down Down").sees("January 2027");
    let earlier = player.find("‹");
    let day = player.click(earlier).sees("December 2026").find("24·");
    player.click(day).sees("can still be played").wait(1_000).click(day).sees("Daily sea, 24 December");
    let occasion = player.saved("daily 2026-12-24").occasion;
    assert!(matches!(occasion, Some(Occasion::Daily { on_time: false, .. })));
}

#[test]
fn a_result_whose_game_is_gone_can_still_be_selected_and_copied() {
    let mut player = Player::new();
    player.put_file("logbook.json", &logbook(3, &[]));
    player.keys("5 Left Enter").sees("has been played").keys("s").sees("\n52 shots, par 55 (−3)\n");
    assert!(player.app.drawn.frees_mouse && player.copies().contains("2027-01-14"));
    player.keys("Esc").sees("January 2027");
}

#[test]
fn a_damaged_logbook_is_told_of_and_left_alone() {
    let mut player = Player::new();
    let file = player.put_file("logbook.json", "{");
    for keys in ["5", "Enter", "Esc 6", "Enter"] {
        player.keys(keys).sees("Streaks and stars cannot be kept");
    }
    assert_eq!(std::fs::read_to_string(file).unwrap(), "{");
}
