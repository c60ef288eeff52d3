// SPDX-License-Identifier: MIT
//! Help, leaving, typed cells and vi keys.

use super::games::{self, FIVE_SHIPS, SAILOR, game};
use super::player::Player;
use super::tour;

fn last_move(player: &Player, save: &str, seat: &str) -> String {
    player.saved(save).moves.iter().map(ToString::to_string).rfind(|made| made.starts_with(seat)).unwrap()
}

#[test]
fn every_screen_has_help_that_is_whole() {
    for lang in ["en", "ru"] {
        let mut player = Player::with(|settings| settings.language = lang.parse().ok());
        tour::everything(&mut player, &mut |name, player| {
            if !name.starts_with("help") {
                let screen = player.at_once("F1").screen();
                assert!(screen.contains("Ctrl-C") && !screen.contains('…'), "{name}\n{screen}");
                player.at_once("F1").misses("Ctrl-C");
            }
        });
    }
}

#[test]
fn a_question_mark_is_help_unless_it_is_part_of_a_text() {
    let mut player = Player::new();
    player.sees("? help").keys("?").sees("quit the program").keys("4").sees("New game");
    player.keys(",").sees("quit the program").keys("Esc 1 ?").sees("quit the program").keys("Esc");
    player.types("q?").sees("› q?").sees("F1 help").keys("Esc").resume(&games::russian());
    player.keys("?").sees("type a cell").sees("▼ sunk").keys("Space").sees("Your turn");
    assert_eq!(player.saved("Duel"), games::russian());
}

#[test]
fn q_leaves_one_screen_at_a_time_even_when_it_is_held() {
    let mut player = Player::new();
    player.keys("3 й").sees("New game").resume(&games::russian()).keys("r q").sees("Your turn").pauses();
    for _ in 0..20 {
        player.at_once("q").wait(30);
    }
    assert_eq!(player.sees("New game").saved("Duel"), games::russian());
    assert!(player.keys("q").app.has_quit());
}

#[test]
fn q_does_not_drop_a_game_that_cannot_be_saved() {
    let mut player = Player::new();
    player.put_file("saves", "a file where the folder should be");
    player.keys("s a Enter q").sees("Back to the game").sees("cannot be saved");
}

#[test]
fn a_typed_cell_is_fired_at_and_a_wrong_one_is_kept_for_mending() {
    let mut player = Player::new();
    player.resume(&games::russian()).keys("g");
    for (typed, cause) in
        [("K1", "outside the sea"), ("в3", "Latin letters"), ("q", "A cell is"), ("a1 a2", "exactly 1 cell")]
    {
        player.types(typed).keys("Enter").sees(cause).sees(&format!("› {typed}")).keys("Ctrl-u");
    }
    player.types("d4").keys("Enter").sees("D4 is already known").keys("/").types("a1").keys("Esc");
    assert_eq!(player.saved("Duel"), games::russian());
    assert_eq!(last_move(player.keys("g").types("j10").keys("Enter"), "Duel", "1"), "1 fire J10");
}

#[test]
fn cells_are_typed_as_the_board_names_them() {
    for (column_letters, fired) in [(false, "1 fire C10"), (true, "1 fire J3")] {
        let mut player = Player::with(|settings| {
            (settings.language, settings.column_letters) = ("ru".parse().ok(), column_letters)
        });
        player.resume(&games::russian()).keys("п").types("в10").keys("Enter");
        assert_eq!(last_move(&player, "Duel", "1"), fired);
    }
}

#[test]
fn a_salvo_is_marked_and_a_fleet_is_placed_by_typing() {
    let mut player = Player::new();
    player
        .resume(&game("salvo", SAILOR, FIVE_SHIPS, ""))
        .keys("g")
        .types("a1 b2, c3 d4 e5")
        .keys("Enter Enter");
    assert_eq!(last_move(&player, "Duel", "1"), "1 fire A1 B2 C3 D4 E5");
    player.keys("q 1 Enter 2 1");
    for cell in ["a1", "c1", "f6", "c4"] {
        player.keys("g").types(cell).keys("Enter");
    }
    assert_eq!(last_move(player.keys("Enter"), "Game 1", "1"), "1 place A1-A3 C1-C2 F6 C4");
}

#[test]
fn vi_keys_are_a_setting_that_moves_the_hint_to_i() {
    let mut player = Player::new();
    player
        .keys("j")
        .sees("Press a number")
        .keys("3 9 Esc k")
        .sees("► 2  Continue")
        .keys("1")
        .types("hjkl")
        .sees("› hjkl");
    let mut player = player.again();
    player
        .resume(&games::russian())
        .sees("I hint")
        .keys("j j l l д л h")
        .sees("Target: B3")
        .keys("i")
        .sees("Take a hint?");
}
