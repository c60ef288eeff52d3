// SPDX-License-Identifier: MIT
//! The online screens. The binary's own tests play them through a real server.

use seabattle_protocol::{ClientMessage, Phrase, Problem, Seat, ServerMessage};

use super::games;
use super::player::Player;

#[test]
fn an_invitation_stands_after_leaving_and_goes_when_withdrawn() {
    let mut player = Player::new();
    player.hosts().sees("https://sea.example/#").sees("█▀▀▀▀▀█");
    assert!(player.app.drawn.frees_mouse);
    player.keys("Esc 2").sees("Online: ").keys("Del 1").sees("no saves").keys("Esc").hosts().keys("x");
    assert_eq!(player.server.last_heard(), Some(ClientMessage::Cancel));
    player.keys("2").sees("no saves");
}

#[test]
fn a_parent_can_switch_online_play_off() {
    let mut player = Player::new();
    player
        .hosts()
        .keys("Esc 3 7 Esc")
        .misses("online")
        .keys("o")
        .sees("Press a number")
        .keys("2")
        .sees("no saves");
}

#[test]
fn phrases_are_sent_and_hints_are_not_given() {
    let mut player = Player::new();
    player.hosts().hears_of_friend(true, None).hears_game(&games::classic(None)).keys("t 2");
    assert_eq!(player.server.last_heard(), Some(ClientMessage::Say(Phrase::GoodLuck)));
    player.keys("h").sees("no hints").misses("★");
}

#[test]
fn neither_the_clock_nor_a_departure_tells_a_result_before_its_beat() {
    let mut record = games::nearly_won(None);
    let mut player = Player::new();
    player.hosts_under(record.rules).hears_of_friend(true, None).hears_game(&record).sees("Your clock: 0:42");
    record.moves.push("1 fire D1".parse().unwrap());
    player.steer("D1").keys("Space").hears_game(&record).misses("0:42").wait(2000).sees("0:42");
    record.moves.push("2 fire A2".parse().unwrap());
    player.hears_game(&record).hears_of_friend(false, None).sees("is here").wait(5000).sees("has left");
}

#[test]
fn a_rematch_is_offered_only_while_the_other_player_is_there() {
    let mut player = Player::new();
    player.hosts().hears_of_friend(true, None).hears_game(&games::lost()).keys("Enter");
    assert_eq!(player.server.last_heard(), Some(ClientMessage::Rematch { game: 0, wanted: true }));
    player.hears_of_friend(true, Some(Seat::Two)).sees("wants to play again");
    player.hears_of_friend(false, None).sees("has left").misses("play again");
}

#[test]
fn a_bad_link_is_turned_down_with_the_reason() {
    let mut player = Player::new();
    player.keys("o 2").types("sea.example/#12").keys("Enter").sees("A code has 8 digits");
    player.keys("Esc 1").types("ftp://sea").keys("Enter").sees("address looks like");
}

#[test]
fn a_ticket_in_format_1_is_listed_and_a_damaged_one_hides_nothing() {
    let mut player = Player::new();
    player.put_file("online/guest-1.json", include_str!("fixtures/ticket-1.json"));
    player.put_file("online/guest-2.json", "{");
    player.keys("2").sees("Online: Papa").sees("Your turn").sees("damaged");
}

#[test]
fn an_expired_game_is_listed_once_and_its_ticket_is_removed() {
    let mut player = Player::new();
    let path = player.put_file("online/guest-1.json", include_str!("fixtures/ticket-1.json"));
    player.app.shell.around.ask = |_| Some(r#"{"standings": [null]}"#.into());
    player.keys("2").sees("Online: Papa").sees("expired");
    assert!(!path.exists());
    player.keys("Esc 2").sees("no saves");
}

#[test]
fn a_game_under_other_rules_than_the_room_s_is_not_shown() {
    let mut player = Player::new();
    player.hosts().hears_of_friend(true, None).hears_game(&games::nearly_won(None));
    player.sees("Foul play").misses("■");
}

#[test]
fn a_game_that_fails_says_so_even_under_a_menu() {
    for (key, menu) in [("Esc", "Resign"), ("t", "Say something")] {
        let mut player = Player::new();
        player.hosts().hears_of_friend(true, None).hears_game(&games::classic(None)).keys(key).sees(menu);
        player.hears(&ServerMessage::Goodbye(Problem::UnknownCode)).misses(menu).keys("Esc").sees("New game");
    }
}
