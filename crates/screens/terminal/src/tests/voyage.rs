// SPDX-License-Identifier: MIT
//! The map, the islands' lessons, and flags and paint.

use seabattle_protocol::Seat;
use seabattle_voyage::ISLANDS;

use super::games::{self, logbook};
use super::player::Player;
use crate::look::colour;

fn with_stars(stars: &[u8]) -> Player {
    let player = Player::new();
    player.put_file("logbook.json", &logbook(0, stars));
    player
}

#[test]
fn a_won_island_gives_stars_and_a_flag_and_leads_on() {
    let mut player = Player::new();
    player.keys("6 Right Enter").sees("Win the islands before it first");
    player.keys("Left Enter").sees("14 shots left").sees("★ fire here").keys("q");
    let last = player.nearly_sinks("island 1", Seat::One);
    player.keys("Enter").fires(&last).sees("★ ★ ★").sees("a pennant").sees("A play again");
    player.keys("Enter").sees("Island 2").keys("q").sees("3 stars").sees("[ 2 ]");
    let first = player.find("▄  1");
    player.click(first).sees("Island 1").sees("14 shots left");
}

#[test]
fn the_key_that_a_lesson_points_at_takes_the_weapon_ready_aimed() {
    let mut player = with_stars(&[1; 8]);
    player.keys("6 Enter").sees("★ Sonar: press 1").sees("★1 Sonar").keys("1").misses("★ Sonar");
    let used = player.keys("Space").settle().saved("island 9").moves.pop().unwrap().to_string();
    assert!(used.starts_with("1 sonar") && !used.ends_with("A1"), "{used}");
}

#[test]
fn every_island_is_whole_at_80_by_24_in_russian() {
    let mut player = with_stars(&[1; 19]);
    player.app.shell.configure(|settings| settings.language = "ru".parse().ok());
    player.keys("6");
    for island in ISLANDS.iter().rev() {
        let placing = if island.opponent().is_some() { "a Enter" } else { "" };
        player.keys("Enter").keys(placing).settle().sees("прицел").misses("…");
        player.keys("q Left");
    }
}

#[test]
fn only_earned_paint_goes_on_and_it_shows_in_any_game() {
    let mut player = with_stars(&[3, 1]);
    let is_painted =
        |player: &mut Player| player.picture().content.iter().any(|cell| cell.bg == colour::LIME);
    player.keys("6 f Enter Down Down Enter").sees("Win 7 stars").keys("Up Enter Esc Esc");
    assert!(is_painted(player.resume(&games::russian()).sees("│██► Your fleet")));
    player.keys("q 6 f Down Enter Esc Esc");
    assert!(!is_painted(player.resume(&games::russian())));
}
