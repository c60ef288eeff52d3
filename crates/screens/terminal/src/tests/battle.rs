// SPDX-License-Identifier: MIT
//! The battle and its end.

use crossterm::event::Event;
use ratatui::layout::Offset;
use seabattle_play::Speed;
use seabattle_referee::Record;
use seabattle_rules::CellSet;

use super::games::{self, FIVE_SHIPS, SAILOR, game};
use super::player::Player;

fn own_volleys(record: &Record) -> Vec<String> {
    record
        .moves
        .iter()
        .filter_map(|action| action.to_string().strip_prefix("1 fire ").map(str::to_owned))
        .collect()
}

#[test]
fn a_whole_game_is_played_by_keys_under_every_numbered_preset() {
    for (number, preset) in (1..=7).zip(seabattle_rules::Preset::ALL) {
        let mut player = Player::with(|settings| settings.speed = Speed::Instant);
        player.keys(&format!("1 Enter {number} 1 a Enter"));
        let fire =
            if preset.rules().turn() == seabattle_rules::TurnRule::Salvo { "Space Enter" } else { "Space" };
        for cell in CellSet::sea(preset.rules().size()) {
            if !player.screen().contains("review") {
                player.steer(&cell.to_string()).keys(fire);
            }
        }
        player.sees("Fair play").keys("Enter").sees("Series").keys("Esc 4 Tab").sees("► Cadet");
    }
}

#[test]
fn a_cell_already_tried_costs_nothing() {
    let mut player = Player::new();
    player.resume(&games::russian()).steer("D4").keys("Space").sees("D4 is already known");
    player.steer("C8").keys("Space").sees("C8 is already known");
    assert_eq!(player.saved("Duel"), games::russian());
}

#[test]
fn a_salvo_is_marked_changed_and_fired_once() {
    let mut player = Player::new();
    player
        .resume(&game("salvo", SAILOR, FIVE_SHIPS, ""))
        .keys("Space Right Space Enter")
        .sees("Mark 3 more cells");
    player.keys("Space Down Space Down Space Down Space Down Space Down Space").sees("Every shot is marked");
    assert!(own_volleys(&player.saved("Duel")).is_empty());
    player.keys("Enter Enter");
    assert_eq!(own_volleys(&player.saved("Duel")), ["A1 B2 C2 D2 E2"]);
}

#[test]
fn a_double_click_aims_and_only_a_later_click_fires_and_only_once() {
    let mut player = Player::new();
    let b2 = player.resume(&game("classic", SAILOR, FIVE_SHIPS, "")).find("[·]") + Offset::new(4, 1);
    player.click(b2).wait(200).click(b2).sees("Click B2 again");
    assert!(own_volleys(&player.saved("Duel")).is_empty());
    player.wait(400).click(b2).wait(100).click(b2).wait(400).click(b2).settle();
    assert_eq!(own_volleys(&player.saved("Duel")), ["B2"]);
}

#[test]
fn space_skips_the_beats_and_then_nothing_is_left_to_wake_for() {
    let mut player = Player::new();
    player.resume(&game("classic", SAILOR, FIVE_SHIPS, "")).at_once("Space").misses("Your turn");
    player.at_once("Space").at_once("Space").at_once("Space").sees("Your turn");
    assert_eq!(player.wait(2000).app.next_tick(), None);
}

#[test]
fn no_picture_depends_on_where_unhit_enemy_ships_lie() {
    let film = |fleet: &str| {
        let mut player = Player::new();
        player.resume(&game("classic", SAILOR, [FIVE_SHIPS[0], fleet], "1 D4, 2 A1, 1 E5, 2 A2"));
        player.steer("E4").keys("Space");
        let frames: Vec<_> = (0..60).map(|_| player.wait(80).picture()).collect();
        player.sees("E4  sunk");
        frames
    };
    // The ship that sinks lies differently too, which these rules do not tell.
    assert!(film("J1-J5 E5-H5 A1-A3 H7-H9 D4-E4") == film("A1-A5 A10-D10 D2-D4 H1-H3 E4-E5"));
}

#[test]
fn a_result_is_not_shown_before_its_beat() {
    let mut player = Player::new();
    player.resume(&games::nearly_won(SAILOR)).steer("C2").keys("Space").misses("C2  ").misses("won");
    player.wait(400).sees("C2  hit").misses("sunk").wait(800).sees("C2  sunk").misses("won");
    assert!(player.settle().sees("You won!").app.shell.bell_due);
}

#[test]
fn the_rules_in_force_are_one_key_away() {
    let mut player = Player::new();
    player
        .resume(&games::russian())
        .sees("R rules")
        .keys("к")
        .sees("must not touch")
        .keys("Space")
        .sees("Your turn");
    assert_eq!(player.saved("Duel"), games::russian());
}

#[test]
fn letters_over_the_columns_rename_cells_on_screen_and_not_in_the_save() {
    let mut player = Player::new();
    player.keys("3 8 Esc").resume(&games::russian()).sees("A  B  C  D  E  F  G  H  I  J").sees("G3  sunk");
    player.steer("A2").sees("Target: B1").keys("Space").sees("You → B1");
    assert_eq!(own_volleys(&player.saved("Duel")).last().unwrap(), "A2");
}

#[test]
fn a_loss_shows_the_enemy_fleet_kind_words_and_a_rounded_score() {
    let mut player = Player::new();
    player
        .resume(&games::lost())
        .sees("Well fought")
        .sees("■══■══■══■══■")
        .sees("55 shots")
        .sees("8 on target (15%)");
}

#[test]
fn a_hint_is_owned_up_to_and_sets_no_best() {
    let mut player = Player::new();
    player.resume(&games::nearly_won(SAILOR)).keys("h 1").sees("★").steer("C2").keys("Space").settle();
    player.sees("Hints were used").keys("Esc Tab").sees("—");
    assert!(player.saved("Duel").hinted);
}

#[test]
fn a_stray_h_marks_no_game_as_hinted() {
    let mut player = Player::new();
    player.resume(&games::russian());
    for stray in ["h Space", "h Enter", "р Esc", "h h q"] {
        player.keys(stray).sees("Your turn").misses("★");
        assert_eq!(player.saved("Duel"), games::russian(), "{stray}");
    }
}

#[test]
fn a_hint_marks_a_cell_and_gives_the_odds_only_to_one_who_asks() {
    let mut player = Player::new();
    player.resume(&games::classic(SAILOR)).keys("o").misses("!!").keys("h").sees("Take a hint?").keys("1");
    assert_eq!(player.sees("O shows the chances").misses("!!").screen().matches('★').count(), 2);
    player.keys("щ").sees("!!").keys("o").misses("!!").keys("h").misses("★").keys("h").sees("★");
}

#[test]
fn the_review_steps_through_both_sides_shots() {
    let mut player = Player::new();
    player
        .resume(&games::nearly_won(SAILOR))
        .keys("r")
        .misses("Review")
        .keys("Esc")
        .steer("C2")
        .keys("Space")
        .settle();
    player.keys("r").sees("You: 3 shots").sees("Shot 1: D4").keys("Right Right Right").sees("Shot 3: C2");
    player.keys("Tab").sees("Sailor: 2 shots").sees("Shot 1: B3").misses("play again");
    player.keys("Enter").sees("Shot 1: B3").keys("Esc").pauses().sees("play again");
}

#[test]
fn resigning_asks_first() {
    let mut player = Player::new();
    player
        .resume(&games::russian())
        .keys("Esc 3 Enter Esc")
        .sees("Your turn")
        .keys("Esc 3 1")
        .sees("You resigned");
}

#[test]
fn a_paste_is_not_a_string_of_commands() {
    let mut player = Player::new();
    player.event(Event::Paste("4\n".into())).resume(&games::russian()).event(Event::Paste("a h b\n".into()));
    assert_eq!(player.saved("Duel"), games::russian());
}
