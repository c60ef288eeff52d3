// SPDX-License-Identifier: MIT
//! Placing a fleet, by keys and by mouse.

use crossterm::event::{MouseButton, MouseEventKind};
use ratatui::layout::Offset;

use super::player::Player;

/// A new game against the sailor, under the rules with this number in the menu.
fn placing(rules: char) -> Player {
    let mut player = Player::new();
    player.keys(&format!("1 Enter {rules} 2"));
    player
}

fn own_fleet(player: &Player) -> String {
    let moves = player.saved("Game 1").moves.iter().map(ToString::to_string).collect::<Vec<_>>();
    moves.iter().find_map(|line| line.strip_prefix("1 place ")).unwrap().to_owned()
}

#[test]
fn a_fleet_is_placed_by_keys_in_a_russian_layout_too() {
    let mut player = placing('2');
    player.keys("Space Down Down к Space г К Space").steer("F6").keys("Space").steer("C4").keys("Space");
    player.sees("The fleet is in place").keys("Enter").sees("Your turn");
    assert_eq!(own_fleet(&player), "A1-A3 C1-D1 F6 C4");
}

#[test]
fn a_ship_over_the_edge_or_another_ship_stays_on_show_with_a_shape_of_its_own() {
    let mut player = placing('3');
    player.sees("+══+══+══+══+").steer("A9").sees("!══!").sees("sticks out of the sea").keys("Space");
    player
        .steer("A1")
        .sees("Place your Aircraft Carrier")
        .keys("Space Right")
        .sees("!══!══!══!")
        .sees("lies on another");
}

#[test]
fn rotating_or_moving_with_nothing_in_hand_changes_no_ship() {
    let (mut still, mut fidgeting) = (placing('3'), placing('3'));
    still.keys("a Enter");
    fidgeting.keys("a r Down r Right Enter");
    assert_eq!(own_fleet(&fidgeting), own_fleet(&still));
}

#[test]
fn random_or_clear_with_a_ship_in_hand_leaves_exactly_the_fleet() {
    let mut player = placing('3');
    player.keys("a Tab Down").sees("+++++").keys("a").misses("+").sees("The fleet is in place");
    player.keys("Tab Tab c").misses("■").sees("Place your Aircraft Carrier").keys("u Enter");
    assert_eq!(own_fleet(&player).split(' ').count(), 5);
}

#[test]
fn a_boat_keeps_to_its_line_and_stops_at_another_boat_and_at_the_edge() {
    let mut player = placing('6');
    player.steer("C3").keys("Space Right Down Right Space Space").sees("lies on another ship");
    player.steer("A4").keys("Space Up Down Down Down Left Space");
    player.steer("H7").keys("Space Right Right Right Space");
    player.steer("F1").keys("Space Space").steer("F3").keys("Space Space x Space Down Space Enter");
    assert_eq!(own_fleet(&player), "C3-C5 A4-B4 H7-H8 F3-G3 F1");
}

#[test]
fn the_mouse_places_turns_and_moves_ships() {
    let mut player = placing('3');
    let a1 = player.find("A ▐") + Offset::new(3, 0);
    let cell = |row: i32, column: i32| a1 + Offset::new(column * 3, row);
    player.mouse(MouseEventKind::Down(MouseButton::Right), a1);
    for column in 0..5 {
        player.mouse(MouseEventKind::Moved, cell(1, column * 2)).click(cell(1, column * 2));
    }
    player.click(cell(1, 8)).click(cell(7, 9));
    let ready = player.find("ready");
    player.click(ready).sees("Your turn");
    assert_eq!(own_fleet(&player), "B1-F1 B3-E3 B5-D5 B7-D7 H10-I10");
}

#[test]
fn a_fleet_half_placed_is_there_after_a_restart_and_only_for_its_owner() {
    let mut player = placing('3');
    player
        .keys("Space Down Space")
        .again()
        .keys("2 Enter")
        .sees("B ▐■══■══■══■▌")
        .sees("Place your Submarine");

    let mut player = Player::new();
    player.keys("1 Enter 3 5 Enter Enter Space");
    player.again().keys("2 Enter").sees("Pass the keyboard to Player 1").misses("■");
    player.again().keys("2 Enter Enter").sees("Place your Battleship");
}
