// SPDX-License-Identifier: MIT
//! The online screens. The binary's own tests play them through a real server.

use seabattle_protocol::{ClientMessage, Code, Intent, Phrase, Problem, Seat, ServerMessage, Terms};
use seabattle_rules::Preset;

use super::games;
use super::player::{CLOCK, Player};

const TICKET: &str = include_str!("fixtures/ticket-1.json");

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
    player.put_file("online/guest-1.json", TICKET);
    player.put_file("online/guest-2.json", "{");
    player.keys("2").sees("Online: Papa").sees("Your turn").sees("damaged");
}

#[test]
fn an_expired_game_is_listed_once_and_its_ticket_is_removed() {
    let mut player = Player::new();
    let path = player.put_file("online/guest-1.json", TICKET);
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

fn classic() -> Terms {
    Terms::new(Preset::Classic.rules(), None)
}

fn last_intent(player: &Player) -> Intent {
    let Some(ClientMessage::Hello { intent, .. }) = player.server.last_heard() else { panic!("no hello") };
    intent
}

#[test]
fn a_farewell_is_tried_until_it_is_heard_but_not_while_online_play_is_off() {
    let mut player = Player::new();
    let (path, heard) = (player.put_file("online/guest-1.json", TICKET), player.app.shell.around.ask);
    player.app.shell.around.ask = |_| None;
    player.keys("2").sees("no answer").keys("Del").sees("Resign and delete").keys("1 Esc").wait(10_000);
    let mut off = player.again();
    off.app.shell.configure(|settings| settings.online = false);
    assert!(off.settle().app.next_tick().is_none() && path.exists());
    off.app.shell.configure(|settings| settings.online = true);
    player.app.shell.around.ask = heard;
    player.settle();
    assert!(!path.exists());
}

#[test]
fn the_list_keeps_up_with_the_servers_and_tells_two_games_with_one_friend_apart() {
    let mut player = Player::new();
    player.put_file("online/guest-2.json", TICKET);
    player.keys("2").sees("Your turn").sees("2027-01-15 08:00").app.shell.around.ask = |_| None;
    let mut other: serde_json::Value = serde_json::from_str(TICKET).unwrap();
    other["code"] = "87654321".into();
    player.put_file("online/guest-1.json", &other.to_string());
    player.wait(5_000).misses("Your turn").sees("no answer").sees("  8765 4321: Papa").misses("► 8765");
}

#[test]
fn a_quick_match_shows_its_terms_and_leads_to_another_search_or_to_the_computer() {
    let (mut player, other) = (Player::new(), Terms::new(Preset::Junior.rules(), Some(30)));
    player.keys("o 3").types("sea.example").keys("Enter 3 1").is_welcomed(
        Some(Seat::One),
        classic(),
        vec![other],
    );
    player.sees("Classic · No clock").sees("1  Junior · 30 s a move").misses("computer").keys("1");
    assert!(matches!(last_intent(&player), Intent::Quick { terms, .. } if terms == other.into()));
    CLOCK.set(20_000);
    player
        .is_welcomed(Some(Seat::One), other, Vec::new())
        .sees("play the computer")
        .keys("p")
        .sees("Game 1 · Junior");
}

#[test]
fn a_failure_offers_another_try_and_keeps_the_link_for_editing() {
    let mut player = Player::new();
    player.follows(Code::inviting(1)).hears(&ServerMessage::Goodbye(Problem::ServerFull));
    player
        .pauses()
        .sees("try again")
        .keys("Enter")
        .sees("Connecting")
        .hears(&ServerMessage::Goodbye(Problem::UnknownCode));
    player.pauses().misses("try again").keys("c").sees("#10000001").keys("Backspace 2 Enter");
    assert!(matches!(last_intent(&player), Intent::Join { code, .. } if code == Code::inviting(2)));
}

#[test]
fn a_guest_who_came_without_a_name_can_give_one() {
    let (mut player, mut record) = (Player::new(), games::game("classic", None, games::FIVE_SHIPS, ""));
    record.moves.clear();
    player
        .follows(Code::inviting(1))
        .is_welcomed(Some(Seat::Two), classic(), Vec::new())
        .hears_of_friend(true, None);
    player
        .hears_game_as(Some(Seat::Two), &record)
        .sees("You play as Brave Albatross")
        .keys("n")
        .types("Papa")
        .keys("Enter");
    assert!(matches!(last_intent(&player), Intent::Join { name: Some(name), .. } if name.as_str() == "Papa"));
}

#[test]
fn a_watcher_is_told_so_and_is_promised_nothing() {
    let mut player = Player::new();
    player.follows(Code::watching(42)).is_welcomed(None, classic(), Vec::new()).sees("You are watching");
    player.hears_of_friend(true, None).hears_game_as(None, &games::lost()).pauses().sees("You are watching");
    player.misses("play again").misses("█").loses_the_line().sees("Reconnecting").misses("seat");
}
