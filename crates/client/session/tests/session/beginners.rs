// SPDX-License-Identifier: MIT
//! Stray taps, reloads and the first shots of a game.

use seabattle_play::BeatKind;
use seabattle_protocol::Seat;
use seabattle_session::{Action, Input};

use crate::memory::{HOMES, Memory};
use crate::shell::{Shell, battle, cell, import};

#[test]
fn steady_quick_taps_on_one_cell_fire_once() {
    let mut shell = Shell::open(battle("classic fleet=2", "A1-A2"));
    (0..4).for_each(|tap| shell.tap("E5", 1_000 + tap * 200));
    shell.settle();
    assert_eq!(shell.play().shown().score(Seat::One).shots, 1);
}

#[test]
fn the_turn_is_announced_only_after_the_seas_have_changed_places() {
    let mut shell = Shell::open(battle("classic fleet=2", "A1-A2"));
    shell.shoot(cell("E5"));
    while shell.play().beat().unwrap().kind != BeatKind::Turn {
        shell.next_beat();
    }
    assert_eq!((shell.play().attacker(), shell.session.prompt()), (Some(Seat::One), None));
    assert_eq!(shell.picture(Seat::Two).lit(), None);
    shell.next_beat();
    assert_eq!(shell.prompt().message.key(), "your-turn");
}

#[test]
fn the_hand_outlasts_a_stray_tap_and_goes_after_two_volleys() {
    let mut shell = Shell::open(battle("classic fleet=5", "A1-A5"));
    shell.play_out("E5");
    shell.tap("E5", 1_000);
    assert!(shell.session.is_lesson() && shell.picture(Seat::Two).hand.is_some());
    shell.play_out("E6");
    assert!(!shell.session.is_lesson() && shell.picture(Seat::Two).hand.is_none());
}

#[test]
fn a_salvo_s_marks_outlast_a_reload_until_it_is_fired() {
    for device in HOMES.map(Memory::new) {
        let mut shell = Shell::start(&device, import(battle("salvo fleet=2,2", "A1-A2 C1-C2")));
        shell.shoot(cell("E5"));
        let mut shell = shell.reopen();
        assert_eq!(shell.play().aiming().marks(), [cell("E5")]);
        shell.shoot(cell("F6"));
        shell.act(Action::Fire);
        assert!(!device.shelves().export(&shell.save_name()).unwrap().contains("marks"));
    }
}

#[test]
fn a_move_made_on_a_full_disk_is_saved_on_leaving() {
    let mut shell = Shell::open(battle("classic fleet=2", "A1-A2"));
    shell.device.is_full.set(true);
    shell.play_out("E5");
    shell.device.is_full.set(false);
    shell.input(Input::Leave);
    assert_eq!(shell.reopen().play().shown().score(Seat::One).shots, 1);
}
