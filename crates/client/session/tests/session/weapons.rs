// SPDX-License-Identifier: MIT
//! Aiming and showing weapons, and the other rules that change what a battle looks like.

use seabattle_play::{AimInput, Arrow, BeatKind, Cue};
use seabattle_protocol::{Mark, Seat};
use seabattle_referee::Record;
use seabattle_rules::Weapon;
use seabattle_session::{Action, Input, Offer};

use crate::shell::{Shell, cell, english, record};

/// Two people at the table, so that nothing moves unless the test moves it.
fn table(rules: &str, ships: &str) -> Shell {
    let moves = [1, 2].map(|seat| format!("{seat} place {ships}"));
    Shell::open(Record { table_mode: true, ..record(rules, None, &[&moves[0], &moves[1]]) })
}

fn armed() -> Shell {
    table("sail size=6 fleet=3,1 weapons=sonar:1,bomb:1,torpedo:1", "C3-C5 F1")
}

fn last_move(shell: &Shell) -> String {
    shell.record().moves.last().unwrap().to_string()
}

fn report(shell: &Shell) -> String {
    english(shell.session.report().unwrap().message)
}

#[test]
fn a_weapon_shows_what_it_covers_and_can_be_put_back() {
    let mut shell = armed();
    shell.act(Action::Arm(Weapon::Bomb));
    shell.tap("B2", 0);
    assert_eq!(
        (shell.picture(Seat::Two).cover.len(), english(shell.prompt().message)),
        (5, "Bomb at B2".into())
    );
    shell.act(Action::Arm(Weapon::Sonar));
    assert_eq!(shell.picture(Seat::Two).cover.len(), 9);
    shell.act(Action::Arm(Weapon::Sonar));
    assert_eq!((shell.picture(Seat::Two).strike, shell.record().moves.len()), (None, 2));
    shell.act(Action::Fire);
    assert_eq!(last_move(&shell), "1 fire B2");
}

#[test]
fn a_sonar_s_answer_waits_for_its_beat_and_stays_on_the_sea() {
    let mut shell = armed();
    shell.act(Action::Arm(Weapon::Sonar));
    [0, 1000].into_iter().for_each(|millis| shell.tap("B2", millis));
    assert_eq!((shell.picture(Seat::Two).echo.len(), report(&shell)), (0, "Player 1: Sonar…".into()));
    assert!(!shell.sounds().contains(&Cue::Echo));
    shell.settle();
    assert_eq!(
        (shell.picture(Seat::Two).echo.len(), report(&shell)),
        (9, "Sonar at B2: a ship is there!".into())
    );
    assert!(shell.sounds().contains(&Cue::Echo) && shell.session.can(Action::Arm(Weapon::Sonar)));
    shell.play_out("A1");
    assert_eq!(shell.session.offer(Action::Arm(Weapon::Sonar)), Offer::Disabled);
}

#[test]
fn a_torpedo_starts_from_the_nearest_shore_turns_and_charts_its_wake_as_it_runs() {
    let mut shell = armed();
    shell.act(Action::Arm(Weapon::Torpedo));
    shell.tap("E4", 0);
    assert_eq!(english(shell.prompt().message), "Torpedo from F4, up");
    shell.act(Action::TurnTorpedo);
    shell.act(Action::Fire);
    let mut wake = Vec::new();
    while matches!(shell.play().beat().unwrap().kind, BeatKind::Torpedo { .. }) {
        wake.push(shell.picture(Seat::Two).marks.iter().filter(|&&mark| mark == Mark::Ring).count());
        shell.next_beat();
    }
    assert_eq!((wake, last_move(&shell)), (vec![0, 1, 2, 3, 4, 5], "1 torpedo E1 right".into()));
    shell.settle();
    assert_eq!(
        (report(&shell), shell.play().gunner()),
        ("The torpedo met only water".into(), Some(Seat::Two))
    );
}

#[test]
fn on_a_great_sea_a_finger_only_aims_and_the_aim_is_nudged_past_known_cells() {
    let mut shell = table("sail size=15x11 fleet=3", "K13-K15");
    assert_eq!(shell.session.offer(Action::Nudge(Arrow::Up)), Offer::Hidden);
    shell.play_out("K14");
    [0, 1000, 2000].into_iter().for_each(|millis| shell.tap("J13", millis));
    [Arrow::Down, Arrow::Down, Arrow::Right].into_iter().for_each(|arrow| shell.act(Action::Nudge(arrow)));
    assert_eq!((shell.picture(Seat::Two).aimed, last_move(&shell)), (vec![cell("K15")], "1 fire K14".into()));
    shell.input(Input::Aim(AimInput::Tap { cell: cell("K15"), millis: None }));
    assert_eq!(last_move(&shell), "1 fire K15");
}

#[test]
fn a_named_hit_is_shown_with_its_ship_whose_cells_all_sink_with_it() {
    let mut shell = table("boxed turn=again", "A1-A5 B1-B4 C1-C3 D1-D3 E1-E2");
    shell.play_out("D1 E1");
    assert_eq!((report(&shell), shell.picture(Seat::Two).wounds(3)), ("E1: Destroyer hit".into(), 1));
    shell.play_out("E2");
    assert_eq!(
        ["D1", "E1"].map(|at| shell.play().shown().mark(Seat::Two, cell(at))),
        [Mark::Hit, Mark::Sunk]
    );
}

#[test]
fn nothing_gives_a_silent_sinking_away_until_the_end() {
    let shown = |ships| {
        let mut shell = table("russian size=5 fleet=2,1 sinking=silent", ships);
        shell.shoot(cell("A1"));
        let mut seen = Vec::new();
        loop {
            let score = shell.play().shown().score(Seat::Two);
            seen.push((
                shell.picture(Seat::Two),
                shell.session.report(),
                score,
                shell.device.list().entries[0].progress(),
            ));
            if !shell.next_beat() {
                return ((seen, shell.sounds()), shell);
            }
        }
    };
    let ((sunk, mut shell), (hit, _)) = (shown("C3-C4 A1"), shown("A1-A2 C3"));
    assert_eq!(sunk, hit);
    shell.act(Action::Resign);
    assert_eq!(shell.session.summary().unwrap().scores[Seat::Two].ships_left, 1);
}

#[test]
fn the_weapon_that_a_hint_advises_is_taken_up_already_aimed() {
    let mut shell = table("russian fleet=4,3 weapons=bomb:9,torpedo:9", "A1-A4 C1-C3");
    shell.act(Action::Hint);
    let advice = shell.session.hinted_strike().unwrap();
    shell.act(Action::Arm(advice.weapon()));
    shell.tap(&advice.cell().to_string(), 0);
    assert_eq!(shell.play().strike(), Some(advice));
}
