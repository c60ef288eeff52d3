// SPDX-License-Identifier: MIT
//! A tournament's hall, and the way between it and the games.

use ratatui::layout::Rect;
use seabattle_protocol::{ClientMessage, Directive, Intent, PlayerName, Problem, ServerMessage, Stage};

use super::boards::{CODE, board};
use super::games;
use super::player::Player;

fn entered() -> Player {
    let mut player = Player::new();
    player.follows(CODE).hears_board(board(Stage::Waiting, 0, Some(17)));
    player
}

fn last_directive(player: &Player) -> Option<Directive> {
    if let ClientMessage::Direct(directive) = player.server.last_heard()? { Some(directive) } else { None }
}

#[test]
fn leaving_needs_its_answer_and_the_menu_does_not_leave() {
    let mut player = entered();
    assert_eq!(last_directive(player.keys("x").sees("give up your place").keys("Enter")), None);
    player.keys("Esc 2").sees("Tournament 123 456 789").keys("Enter").wait(0);
    assert!(matches!(
        player.server.last_heard(),
        Some(ClientMessage::Hello { intent: Intent::Attend { .. }, .. })
    ));
    player.hears_board(board(Stage::Waiting, 0, Some(17))).keys("x 1");
    assert_eq!(last_directive(&player), Some(Directive::Remove { player: 17 }));
    player
        .hears(&ServerMessage::Goodbye(Problem::Removed))
        .sees("no longer in")
        .keys("Esc 2")
        .misses("Tournament");
}

#[test]
fn a_game_closes_the_question_and_the_next_one_follows_from_its_end() {
    let mut player = entered();
    player
        .keys("x")
        .is_summoned(1, &games::lost())
        .misses("give up your place")
        .pauses()
        .sees("Enter standings");
    player.is_summoned(2, &games::classic(None)).pauses().sees("Space fire");
}

#[test]
fn a_nameless_player_can_give_a_name() {
    let mut player = entered();
    player.keys("n").types("Masha").keys("Enter");
    let name = PlayerName::new("Masha").unwrap();
    assert_eq!(last_directive(&player), Some(Directive::Rename { player: 17, name }));
}

#[test]
fn the_player_s_own_row_is_on_show_in_any_window() {
    let mut player = entered();
    for stage in [Stage::Playing, Stage::Over] {
        for (width, height) in [(80, 24), (80, 15), (40, 20)] {
            player.hears_board(board(stage, 4, Some(17))).window = Rect::new(0, 0, width, height);
            player.sees("► 18").keys("End").sees("► 18").keys("Home");
        }
    }
}

#[test]
fn an_organiser_scrolls_the_standings_and_takes_each_step() {
    let mut player = Player::new();
    player.organises().hears_board(board(Stage::Waiting, 1, None)).sees("sea.example/#123456789");
    player.misses(" 25  ").keys("End").sees(" 25  ").keys("Up").misses(" 25  ");
    assert_eq!(last_directive(player.keys("s")), Some(Directive::Start { round: 2 }));
    player.hears_board(board(Stage::Playing, 2, None)).keys("e 1");
    assert_eq!(last_directive(&player), Some(Directive::End { round: 2 }));
    // The round ends by itself while the question is up.
    player.keys("e").hears_board(board(Stage::Waiting, 2, None)).misses("End the round now").keys("f 1");
    assert_eq!(last_directive(&player), Some(Directive::Finish));
}

#[test]
fn a_wrong_code_is_told_and_can_be_changed() {
    let mut player = Player::new();
    player.follows(CODE).hears(&ServerMessage::Goodbye(Problem::UnknownCode)).sees("Check the digits");
    player.keys("c").sees("sea.example/#123456789");
}
