// SPDX-License-Identifier: MIT
//! Aiming, firing and the beats, against the computer.

use proptest::prelude::*;
use seabattle_play::{AimInput, AimNotice, BeatKind, Cue};
use seabattle_protocol::{Level, Mark, Seat};
use seabattle_rules::Preset;
use seabattle_session::{Action, Home, Input, Opponent};

use crate::memory::Memory;
use crate::shell::{Shell, battle, cell, english, new_game, record};

#[test]
fn a_sinking_is_shown_as_a_hit_first_and_the_end_comes_last() {
    let mut shell = Shell::open(battle("junior fleet=1", "B2"));
    shell.shoot(cell("B2"));
    let mut seen = Vec::new();
    while let Some(beat) = shell.play().beat() {
        let view = shell.play().shown();
        assert!(view.outcome().is_none() && view.fleet(Seat::Two).is_none());
        seen.push((
            beat.kind,
            view.mark(Seat::Two, cell("B2")),
            view.score(Seat::Two).ships_left,
            view.sea(Seat::Two).marked().len(),
        ));
        shell.next_beat();
    }
    let expected = [
        (BeatKind::Fire, Mark::Unknown, 1, 0),
        (BeatKind::Burst, Mark::Hit, 1, 0),
        (BeatKind::Sink(0), Mark::Sunk, 0, 8),
        (BeatKind::Rest, Mark::Sunk, 0, 8),
    ];
    assert_eq!(seen, expected);
    assert_eq!(shell.sounds(), [Cue::Gun, Cue::Explosion, Cue::Sinking, Cue::Victory]);
}

#[test]
fn a_bounce_aims_once_and_only_a_later_tap_fires() {
    let mut shell = Shell::open(battle("classic fleet=2", "A1-A2"));
    shell.tap("E5", 1000);
    shell.tap("E5", 1250);
    assert_eq!((shell.play().aiming().marks(), shell.record().moves.len()), (&[cell("E5")][..], 2));
    shell.tap("E5", 1600);
    shell.tap("E5", 1700);
    assert_eq!(
        shell.play().beat().unwrap().kind,
        BeatKind::Fire,
        "the bounce of the firing tap skips nothing"
    );
    shell.settle();
    assert_eq!(shell.play().shown().score(Seat::One).shots, 1);
}

#[test]
fn a_tap_during_a_shot_skips_to_the_result_and_fires_nothing() {
    let mut shell = Shell::open(battle("classic fleet=2", "A1-A2"));
    shell.shoot(cell("E5"));
    let stale = shell.timer.unwrap();
    shell.tap("F6", 0);
    shell.input(Input::Elapsed(stale.id));
    assert_eq!((shell.play().beat().unwrap().kind, shell.play().shown().log().len()), (BeatKind::Rest, 2));
    shell.settle();
    assert_eq!((shell.play().aiming().marks(), shell.play().shown().log().len()), (&[][..], 2));
}

#[test]
fn a_salvo_can_be_changed_until_it_is_fired() {
    let mut shell = Shell::open(battle("salvo fleet=2,2", "A1-A2 C1-C2"));
    shell.shoot(cell("J1"));
    shell.input(Input::Aim(AimInput::Fire));
    assert_eq!(shell.play().aiming().notice(), Some(AimNotice::MarkMore(1)));
    ["J2", "J3"].into_iter().for_each(|at| shell.shoot(cell(at)));
    assert_eq!(shell.play().aiming().notice(), Some(AimNotice::SalvoFull));
    ["J1", "J3"].into_iter().for_each(|at| shell.shoot(cell(at)));
    shell.input(Input::Aim(AimInput::Fire));
    assert_eq!(shell.record().moves[2].to_string(), "1 fire J2 J3");
    shell.settle();
    shell.shoot(cell("J2"));
    assert_eq!(shell.play().aiming().notice(), Some(AimNotice::Tried(cell("J2"))));
}

#[test]
fn a_game_resumed_on_the_computer_s_turn_goes_on() {
    let mut shell = Shell::open(record(
        "classic fleet=2",
        Some(Level::Sailor),
        &["1 place A1-A2", "2 place A1-A2", "1 fire J1"],
    ));
    assert_eq!(shell.play().beat().unwrap().kind, BeatKind::Aim);
    shell.settle();
    assert_eq!(shell.play().gunner(), Some(Seat::One));
}

#[test]
fn every_preset_is_played_to_its_end_against_every_kind_of_opponent() {
    for preset in Preset::ALL {
        for opponent in [Opponent::Computer(Level::Sailor), Opponent::HandOff, Opponent::SharedScreen] {
            let start = new_game(Some("game"), &preset.rules().to_string(), opponent);
            let mut shell = Shell::start(&Memory::new(Home::Files), start);
            shell.finish();
            let summary = shell.session.summary().unwrap();
            assert_eq!(
                summary.scores[summary.outcome.winner.other()].ships_left,
                0,
                "{preset:?} {opponent:?}"
            );
            assert_eq!(shell.reopen().session.summary().as_ref(), Some(&summary));
            assert_ne!(english(summary.title), english(summary.story));
        }
    }
}

proptest! {
    #![proptest_config(seabattle_testkit::cases(40))]

    #[test]
    fn any_game_can_be_played_to_its_end_and_again(rules in seabattle_testkit::any_rules()) {
        let mut shell = Shell::open(record(&rules.to_string(), Some(Level::Sailor), &[]));
        for games in 1..=2 {
            shell.finish();
            prop_assert_eq!(shell.play().shown().tally().0.iter().sum::<u32>(), games);
            shell.act(Action::PlayAgain);
        }
    }
}
