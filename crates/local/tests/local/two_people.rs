// SPDX-License-Identifier: MIT

use seabattle_flow::{AimInput, BeatKind, Input, PlaceInput, Screen};
use seabattle_local::Stage;
use seabattle_protocol::Seat;
use seabattle_table::Record;

use crate::{Shell, cell, record};

const PLACED: [&str; 2] = ["1 place A1-A2", "2 place C1-C2"];

fn hand_off(shell: &Shell) -> Option<Seat> {
    match *shell.game.stage() {
        Stage::HandOff(seat) => Some(seat),
        Stage::Playing(_) => None,
    }
}

#[test]
fn each_places_unseen_with_a_random_button_of_their_own() {
    let mut shell = Shell::open(record("classic", None, &[]));
    for next in [Seat::Two, Seat::One] {
        shell.input(Input::Place(PlaceInput::Random));
        shell.input(Input::Ready);
        assert_eq!(hand_off(&shell), Some(next));
        shell.take_over();
        assert!(shell.play().shown().fleet(next.other()).is_none());
    }
    assert_ne!(shell.game.record().moves[0].deed, shell.game.record().moves[1].deed);
}

#[test]
fn the_device_passes_after_the_result_and_the_next_player_sees_the_shot() {
    let mut shell = Shell::open(record("classic fleet=2", None, &PLACED));
    assert_eq!(hand_off(&shell), Some(Seat::One), "a resumed game hides both fleets");
    shell.take_over();
    shell.shoot(cell("C1"));
    assert_eq!(hand_off(&shell), None);
    shell.settle();
    assert_eq!(hand_off(&shell), Some(Seat::Two));
    shell.take_over();
    assert_eq!(shell.play().beat().map(|beat| (beat.kind, beat.cell)), Some((BeatKind::Aim, cell("C1"))));
    shell.settle();
    assert_eq!(shell.play().gunner(), Some(Seat::Two));
}

#[test]
fn at_the_table_both_fleets_stay_hidden_and_the_device_stays_put() {
    let mut shell = Shell::open(Record { table_mode: true, ..record("classic fleet=2", None, &PLACED) });
    for (seat, at) in [(Seat::One, "C1"), (Seat::Two, "J1"), (Seat::One, "C2")] {
        assert_eq!(shell.play().gunner(), Some(seat));
        assert!(Seat::BOTH.iter().all(|&owner| shell.play().shown().fleet(owner).is_none()));
        shell.shoot(cell(at));
        shell.settle();
    }
    assert!(matches!(shell.play().screen(), Screen::End(outcome) if outcome.winner == Seat::One));
}

#[test]
fn a_tap_on_the_same_cell_of_the_other_sea_is_no_bounce_however_soon() {
    let mut shell = Shell::open(Record { table_mode: true, ..record("classic fleet=2", None, &PLACED) });
    for millis in [1000, 1100] {
        shell.tap("F6", millis);
        assert_eq!(shell.play().aiming().marks(), [cell("F6")]);
        shell.input(Input::Aim(AimInput::Fire));
        shell.settle();
    }
}
