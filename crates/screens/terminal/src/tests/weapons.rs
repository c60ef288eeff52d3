// SPDX-License-Identifier: MIT
//! Taking a weapon in hand, aiming it, and what it leaves on the screen.

use super::games::{self, SAILOR, TEN_SHIPS, game};
use super::player::Player;
use crate::look::Depth;

fn moves(player: &Player) -> Vec<String> {
    player.saved("Duel").moves.iter().map(ToString::to_string).collect()
}

/// How often a glyph is on the seas, whose rows start with a letter.
fn on_seas(player: &mut Player, glyph: char) -> usize {
    let is_of_sea = |line: &&str| {
        line.split_whitespace().next().is_some_and(|word| ("A"..="J").contains(&word) && word.len() == 1)
    };
    player.screen().lines().filter(is_of_sea).map(|line| line.matches(glyph).count()).sum()
}

#[test]
fn each_weapon_shows_its_cells_without_colour_and_its_key_puts_it_back() {
    for (is_ascii, glyphs) in [(false, ['◎', '◆', '→']), (true, ['@', '%', '>'])] {
        let mut player = Player::with(|settings| (settings.ascii, settings.vi_keys) = (Some(is_ascii), true));
        player.app.shell.around.depth = Depth::Mono;
        player.resume(&games::armed()).steer("D8");
        for ((key, cells), glyph) in [("1", 9), ("2", 5), ("3", 10)].into_iter().zip(glyphs) {
            assert_eq!(on_seas(player.keys(key), glyph), cells);
            assert_eq!(on_seas(player.keys(key), glyph), 0);
        }
        assert_eq!(on_seas(&mut player, '?'), 9);
    }
}

#[test]
fn the_key_that_turns_a_ship_turns_a_torpedo_in_either_layout_and_else_shows_the_rules() {
    let mut player = Player::new();
    player.resume(&games::armed()).steer("E3").keys("3").sees("Torpedo from E1, right").sees("R rotate");
    player.keys("r").sees("Torpedo from A3, down").keys("к к к к Space").settle().sees("C3: hit");
    assert_eq!(moves(&player).last().unwrap(), "1 torpedo A3 down");
    player.sees("3 Torpedo ·").keys("r").sees("takes the place of a shot");
}

#[test]
fn a_weapon_is_refused_with_the_cause_and_costs_nothing() {
    let record = game("arsenal weapons=sonar:2,bomb:1", SAILOR, TEN_SHIPS, "1 bomb C7");
    let mut player = Player::new();
    player.resume(&record).keys("2").sees("No such weapon is left");
    player.steer("C7").keys("1 Space").sees("Every cell there is known").sees("Sonar ◎◎");
    assert_eq!(player.saved("Duel"), record);
}

#[test]
fn a_click_takes_a_weapon_and_a_typed_cell_uses_it() {
    let mut player = Player::new();
    let stock = player.resume(&games::armed()).find("2 Bomb");
    player.click(stock).sees("Bomb at A1").keys("g").types("e9").keys("Enter").settle();
    assert_eq!(moves(&player).last().unwrap(), "1 bomb E9");
}

#[test]
fn a_sonar_s_answer_waits_for_its_beat_and_the_review_tells_it() {
    let mut player = Player::new();
    player.resume(&games::armed()).steer("B7").keys("1 Space").wait(500).sees("Sonar…").misses("B7  echo");
    player.wait(700).sees("You → sonar at B7: a ship is there!").sees("B7  echo");
    player.settle().keys("Esc 3 1 r").settle().sees("Shot 1: Sonar at H2").sees("► Sonar at H2: Echo");
}

#[test]
fn a_hint_that_advises_a_weapon_names_it_and_its_key() {
    let mut player = Player::new();
    player.resume(&game("arsenal weapons=bomb:9", SAILOR, TEN_SHIPS, "")).keys("h 1").settle();
    player.sees("The Admiral’s choice: Bomb at").sees("2 takes it in hand");
}
