// SPDX-License-Identifier: MIT
//! Two people at one device.

use seabattle_play::{AimInput, BeatKind, PlaceInput};
use seabattle_protocol::Seat;
use seabattle_referee::Record;
use seabattle_session::{Action, Input, Scene};
use seabattle_text::message;

use crate::shell::{Shell, cell, offers, record};

const PLACED: [&str; 2] = ["1 place A1-A2", "2 place C1-C2"];

fn hand_off(shell: &Shell) -> Option<Seat> {
    if let Scene::HandOff(seat) = shell.session.scene() { Some(seat) } else { None }
}

#[test]
fn each_places_unseen_with_a_random_button_of_their_own() {
    let mut shell = Shell::open(record("classic", None, &[]));
    for next in [Seat::Two, Seat::One] {
        shell.place_at_random();
        assert_eq!(hand_off(&shell), Some(next));
        shell.act(Action::TakeOver);
        assert!(shell.play().shown().fleet(next.other()).is_none());
    }
    assert_ne!(shell.record().moves[0].kind, shell.record().moves[1].kind);
}

#[test]
fn the_device_passes_after_the_result_and_the_next_player_sees_the_shot() {
    let mut shell = Shell::open(record("classic fleet=2", None, &PLACED));
    assert_eq!(hand_off(&shell), Some(Seat::One), "a resumed game hides both fleets");
    shell.act(Action::TakeOver);
    shell.shoot(cell("C1"));
    assert_eq!(hand_off(&shell), None);
    shell.settle();
    assert_eq!(hand_off(&shell), Some(Seat::Two));
    shell.act(Action::TakeOver);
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
    assert_eq!(shell.session.summary().unwrap().outcome.winner, Seat::One);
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

#[test]
fn a_hand_off_holds_no_fleet_and_takes_no_input_but_taking_over() {
    for (moves, seat, prompt) in [
        (&PLACED[..1], Seat::Two, message!("hand-off-place")),
        (&PLACED, Seat::One, message!("hand-off-fire")),
    ] {
        let mut shell = Shell::open(record("classic fleet=2", None, moves));
        shell.shoot(cell("C1"));
        shell.place_at_random();
        shell.act(Action::Resign);
        assert_eq!((hand_off(&shell), shell.record().moves.len()), (Some(seat), moves.len()));
        assert_eq!((shell.prompt().message, offers(&shell)), (prompt, vec![(Action::TakeOver, true)]));
        assert_eq!(Seat::BOTH.map(|owner| shell.session.picture(owner)), [None, None]);
        assert!(shell.session.shown().is_none() && shell.session.report().is_none());
    }
}

#[test]
fn a_fleet_half_placed_is_covered_on_resuming_and_goes_only_to_its_owner() {
    let mut shell = Shell::open(record("classic", None, &[]));
    shell.input(Input::Place(PlaceInput::Random));
    let mut resumed = shell.reopen();
    assert_eq!(hand_off(&resumed), Some(Seat::One));
    resumed.act(Action::TakeOver);
    assert_eq!(resumed.picture(Seat::One), shell.picture(Seat::One));
    resumed.act(Action::Ready);
    resumed.act(Action::TakeOver);
    assert_eq!(resumed.picture(Seat::Two).hulls, []);
}

#[test]
fn at_the_table_the_one_to_fire_resigns_and_not_while_the_turn_is_passing() {
    let mut shell = Shell::open(Record { table_mode: true, ..record("classic fleet=2", None, &PLACED) });
    shell.shoot(cell("F6"));
    assert!(!shell.session.can(Action::Resign));
    shell.settle();
    let question = message!("resign-question-to", name = shell.session.name(Seat::Two));
    assert_eq!(shell.session.resign_question(), question);
    shell.act(Action::Resign);
    assert_eq!(shell.session.summary().unwrap().outcome.winner, Seat::One);
}
