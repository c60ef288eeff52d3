// SPDX-License-Identifier: MIT
//! The menus, and the files behind them.

use std::fs;
use std::time::Duration;

use crossterm::event::Event;
use seabattle_protocol::Level;
use seabattle_referee::Record;
use seabattle_rules::Preset;

use super::games::{self, SAILOR};
use super::player::Player;
use crate::settings::Settings;

#[test]
fn the_main_menu_takes_arrows_numbers_and_clicks_and_turns_down_the_rest() {
    let mut player = Player::new();
    for wrong in ["0", "9", "z", "ё", "Esc", "Del"] {
        player.keys(wrong).sees("Press a number from 1 to 8").keys("Down").misses("Press a number");
    }
    let settings = player.find("Settings");
    player.click(settings).sees("Gridlines").keys("Esc Down Enter");
    assert!(player.app.has_quit());
}

#[test]
fn a_game_opens_on_classic_against_the_sailor_and_then_on_the_last_choice() {
    let mut player = Player::new();
    let choices = |record: seabattle_referee::Record| {
        (record.rules.preset(), record.players.0[1].computer.map(|computer| computer.level))
    };
    assert_eq!(choices(player.keys("1 Enter Enter Enter").saved("Game 1")), (Some(Preset::Classic), SAILOR));
    player.keys("Esc 4 1 Enter 2 3");
    assert_eq!(
        choices(player.again().keys("1 Enter Enter Enter").saved("Game 3")),
        (Some(Preset::Junior), Some(Level::Captain))
    );
}

#[test]
fn custom_rules_are_refused_with_the_reason_until_they_fit() {
    let mut player = Player::new();
    player
        .keys("1 Enter 8 Down Right Right Right Right Right Right Enter")
        .sees("A ship is from 1 to 3 cells long");
    player
        .keys("Down Backspace Backspace Backspace Backspace Backspace")
        .types("3, 3 2")
        .keys("Down Left Enter")
        .sees("does not fit");
    player.keys("Up Backspace Enter 1");
    assert_eq!(player.saved("Game 1").rules.to_string(), "classic size=3 fleet=3,3 contact=apart");
}

#[test]
fn a_save_is_untouched_until_its_replacement_starts() {
    let mut player = Player::new();
    let path = player.put_file("saves/Duel.json", &games::russian().to_json());
    player.keys("1").types("Duel").keys("Enter 3").sees("New game").keys("1").types("Duel");
    player.keys("Enter 1 3 Esc Esc Esc Enter Enter").sees("Your turn");
    assert_eq!(fs::read_to_string(path).unwrap(), games::russian().to_json());
    player.keys("Esc 4 1").types("Duel").keys("Enter 1 2 1").sees("Place your").misses("Another window");
    assert_eq!(player.saved("Duel").rules, Preset::Junior.rules());
}

#[test]
fn any_name_is_shown_as_typed_and_found_by_typing() {
    let mut player = Player::new();
    for name in ["Маша и папа", "a/b", "..", "CON", "a"] {
        player
            .keys("1")
            .types(name)
            .keys("Enter Enter Enter")
            .sees(&format!("{name} · Classic"))
            .keys("Esc 4");
    }
    player
        .keys("1")
        .event(Event::Paste("\x1b[2J\u{202e}!".into()))
        .keys("Enter Enter Enter")
        .sees("\u{fffd}[2J\u{fffd}! ·");
    player.keys("Esc 4 2").sees("Маша и папа").sees("a/b").types("nobody").sees("No save is called “nobody”");
    player.keys("Ctrl-u").types("a").keys("Enter").sees(" a · Classic");
    player.keys("Esc 4 1").types(&"я".repeat(41)).sees("At most 40 characters");
}

#[test]
fn a_save_is_deleted_only_after_confirming() {
    let mut player = Player::new();
    let path = player.put_file("saves/Duel.json", "damaged");
    player.keys("2 Enter").sees("not a Sea Battle game").keys("Del Enter Del Esc");
    assert!(path.exists());
    player.keys("Del 1").sees("no saves yet");
    assert!(!path.exists());
}

#[test]
fn a_record_from_elsewhere_opens_by_its_path() {
    let mut player = Player::new();
    let path = player.put_file("from the browser.json", &games::russian().to_json());
    player.keys("2 Ctrl-o").types("/no/such/file").keys("Enter").sees("there is no such file").keys("Ctrl-u");
    player.event(Event::Paste(format!("'{}' ", path.display()))).keys("Enter").sees("Your turn");
    assert_eq!(player.saved("from the browser"), games::russian());
}

#[test]
fn a_disk_that_takes_nothing_gives_a_warning_and_the_game_goes_on() {
    let mut player = Player::new();
    let obstacle = player.put_file("saves", "a file where the folder should be");
    player.keys("1 Enter 3 2 a Enter Space").settle().sees("cannot be saved").sees("Your turn");
    fs::remove_file(obstacle).unwrap();
    player.keys("Down Space").settle().misses("cannot be saved");
    assert_eq!(player.saved("Game 1").moves.len(), 6);
}

#[test]
fn settings_are_kept_in_format_1() {
    let mut player = Player::new();
    player.keys("3 Right Down Space 3 4 5 6 7 Esc");
    let read: Settings = serde_json::from_str(include_str!("fixtures/settings-1.json")).unwrap();
    let earlier = Default::default();
    assert_eq!(player.again().sees("Новая игра").app.shell.settings, Settings { earlier, ..read });
}

#[test]
fn format_1_holds_a_server_a_name_and_either_way_of_playing_a_friend() {
    let stored = include_str!("fixtures/settings-1-online.json");
    for stored in [stored.into(), stored.replace("shared-screen", "hand-off")] {
        let read: Settings = serde_json::from_str(&stored).unwrap();
        assert!(read.unknown.is_empty());
        assert_eq!(serde_json::json!(read), stored.parse::<serde_json::Value>().unwrap());
    }
}

#[test]
fn at_one_screen_the_menu_says_who_would_resign() {
    let mut player = Player::new();
    player
        .resume(&Record { table_mode: true, ..games::classic(None) })
        .keys("Esc 3")
        .sees("Player 1, give this game up?");
}

#[test]
fn a_move_that_the_disk_refused_is_saved_on_quitting() {
    let mut player = Player::new();
    let obstacle = player.put_file("saves", "a file where the folder should be");
    player.keys("1 Enter 3 2 a Enter Space").settle().sees("cannot be saved");
    fs::remove_file(obstacle).unwrap();
    assert_eq!(player.keys("Ctrl-c").saved("Game 1").moves.len(), 4);
}

#[test]
fn the_rules_editor_loses_nothing() {
    let mut player = Player::new();
    player.keys("1 Enter 8 Down Down Backspace 1 Enter 1 Esc 4 1 Enter 2 1 Esc 4");
    let mut player = player.again();
    player.keys("1 Enter 8").sees("‹ 5 4 3 3 1 ›").keys("Left Right").sees("‹ 5 4 3 3 1 ›");
    player.keys("Down Down Left").sees("Five drawn boats").keys("Right").sees("‹ 5 4 3 3 1 ›");
}

#[test]
fn a_game_is_counted_once_and_damaged_statistics_are_left_alone() {
    let mut player = Player::new();
    player.resume(&games::lost()).keys("Esc 2 Enter Esc Tab").sees("Sailor  0 : 1");
    let screen = player.screen();
    assert!(
        screen.lines().any(|line| line.split_whitespace().skip(1).take(3).eq(["Classic", "1", "0"])),
        "{screen}"
    );
    let path = player.put_file("statistics.json", "{");
    player.keys("Esc 2 Enter").sees("statistics cannot be kept").keys("Esc Tab").sees("cannot be read");
    assert_eq!(fs::read_to_string(path).unwrap(), "{");
}

#[test]
fn a_rematch_takes_a_new_save_and_keeps_the_finished_one() {
    let mut player = Player::new();
    player.resume(&games::lost()).keys("Enter").sees("Duel (2) · Classic");
    assert_eq!(player.saved("Duel"), games::lost());
    assert_eq!(player.saved("Duel (2)").tally.0, [0, 1]);
}

#[test]
fn continue_opens_on_a_game_in_progress_and_not_on_a_later_one_that_is_untouched() {
    let mut player = Player::new();
    player.put_file("saves/Begun.json", &games::russian().to_json());
    let path = player.keys("1 Enter Enter Enter Esc 4").save_file("Game 1");
    let later = player.save_file("Begun").metadata().unwrap().modified().unwrap() + Duration::from_secs(60);
    fs::File::options().write(true).open(path).unwrap().set_modified(later).unwrap();
    player.keys("2").sees("Game 1").keys("Enter").sees("Begun · ");
}

#[test]
fn several_custom_rule_sets_are_kept_until_one_is_deleted() {
    let mut player = Player::new();
    player.keys("1 Enter 8 Down Left Enter 1 q 1 Enter 8 Down Left Enter 1 q 1 Enter");
    player.sees("9  9×9, ships 5, 4, 3, 3, 2").sees("►    8×8").sees("Take turns, one shot each.");
    player.keys("Del Enter").sees("8×8").keys("Del 1").misses("8×8").keys("9 1");
    assert_eq!(player.saved("Game 3").rules.size(), 9.into());
}
