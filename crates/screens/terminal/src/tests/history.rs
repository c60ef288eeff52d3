// SPDX-License-Identifier: MIT
//! Finished games of every kind.

use seabattle_protocol::{ClientMessage, Intent, Problem, ServerMessage};

use super::games;
use super::player::Player;

#[test]
fn a_game_between_two_people_counts_for_both_and_is_reviewed_and_played_again() {
    let mut player = Player::with_family();
    player.keys("1 Enter 2 6 a Enter Enter a Enter Space").settle().keys("Esc 3 1").sees("resigned, so");
    let has_won = player.screen().contains("so Masha wins");
    let [own, other] = if has_won { ["1 : 0", "0 : 1"] } else { ["0 : 1", "1 : 0"] };
    player.keys("q Tab").sees(&format!("Papa  {own}")).keys("Right").sees(&format!("Masha  {other}"));
    player.keys("Tab").sees("Finished games · Papa").sees("Masha — Papa").keys("Enter r").sees("Review");
    player.keys("q q").sees("Finished games").keys("Enter Enter").sees("Game 1 (2) · Junior · Series");
    player.keys("Esc 4").sees("New game");
}

#[test]
fn a_new_game_never_replaces_a_finished_one() {
    let mut player = Player::new();
    player.resume(&games::lost()).keys("q 1").types("Duel").keys("Enter").misses("Overwrite").keys("2 1");
    assert_eq!(player.sees("Duel (2) · Junior").saved("Duel"), games::lost());
}

#[test]
fn an_online_game_is_counted_and_its_friend_is_invited_again_from_the_history() {
    let mut player = Player::new();
    player
        .hosts()
        .hears_of_friend(true, None)
        .hears_game(&games::lost())
        .keys("q Tab")
        .sees("Others online  0 : 1");
    player
        .keys("Tab")
        .sees("Brave Albatross")
        .keys("Enter")
        .hears(&ServerMessage::Goodbye(Problem::UnknownCode));
    player.pauses().sees("Enter invite again").keys("Enter").sees("Connecting");
    assert!(matches!(
        player.server.last_heard(),
        Some(ClientMessage::Hello { intent: Intent::Create { .. }, .. })
    ));
    player.keys("q Esc 3 7 Esc Tab Tab").misses("Brave Albatross");
}
