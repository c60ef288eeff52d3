// SPDX-License-Identifier: MIT
//! What a screen is given to draw while a game goes on.

use seabattle_play::{BeatKind, PlaceInput};
use seabattle_protocol::{Level, Mark, Refusal, Request, Seat};
use seabattle_rules::{CellSet, PlacementError};
use seabattle_session::{Action, Effect, Input, Options, Scene, Tone};
use seabattle_text::{Message, message};

use crate::shell::{Shell, battle, cell, offers, options, record};

fn prompt(shell: &Shell) -> (String, Tone) {
    (shell.prompt().message.key().into(), shell.prompt().tone)
}

#[test]
fn placing_asks_for_each_ship_names_a_mistake_and_is_ready_only_when_whole() {
    let mut shell = Shell::open(record("junior fleet=3,2", Some(Level::Cadet), &[]));
    let rules = shell.session.rules().unwrap();
    assert_eq!(shell.session.scene(), Scene::Placing(Seat::One, rules));
    assert_eq!(prompt(&shell), ("place-ship".into(), Tone::Call));
    assert_eq!(offers(&shell), [(Action::Ready, false), (Action::Resign, true)]);

    ["A1", "B1"].into_iter().for_each(|at| shell.input(Input::Place(PlaceInput::Tap(cell(at)))));
    assert_eq!(
        (shell.prompt().message, shell.prompt().tone),
        (PlacementError::Touches.into(), Tone::Trouble)
    );
    let picture = shell.picture(Seat::One);
    assert_eq!((picture.hulls.len(), picture.ghost.map(|ghost| ghost.slot)), (1, Some(1)));
    assert_eq!(shell.session.picture(Seat::Two), None);

    shell.input(Input::Place(PlaceInput::Tap(cell("C1"))));
    assert_eq!(prompt(&shell), ("fleet-ready".into(), Tone::Good));
    shell.act(Action::Ready);
    assert_eq!(shell.session.scene(), Scene::Battle(Some(Seat::One), rules));
}

#[test]
fn a_battle_shows_the_player_s_own_fleet_and_only_the_other_sea_takes_aim() {
    let mut shell = Shell::open(battle("classic fleet=2", "A1-A2"));
    let (own, enemy) = (shell.picture(Seat::One), shell.picture(Seat::Two));
    assert_eq!((own.hulls.len(), own.unknown().len(), own.hand), (1, 0, None));
    assert_eq!((enemy.hulls.len(), enemy.unknown().len(), enemy.hand), (0, 100, Some(cell("E5"))));
    assert_eq!(Seat::BOTH.map(|seat| shell.session.is_target(seat)), [false, true]);
    assert_eq!(
        Seat::BOTH.map(|seat| shell.session.sea_name(seat)),
        [message!("your-fleet"), message!("enemy-waters")]
    );
    assert_eq!((prompt(&shell), shell.session.report()), (("your-turn".into(), Tone::Call), None));
    assert_eq!(offers(&shell), [(Action::Fire, false), (Action::Hint, true), (Action::Resign, true)]);
    assert_eq!(shell.session.company(), None);

    shell.tap("C3", 0);
    assert_eq!(shell.prompt().message, message!("aimed", cell = cell("C3")));
    assert_eq!(Seat::BOTH.map(|seat| shell.picture(seat).lit()), [None, Some(cell("C3"))]);
    shell.act(Action::Fire);
    shell.settle();
    shell.tap("C3", 1000);
    assert_eq!(shell.prompt().message, Refusal::Tried { cell: cell("C3") }.into());
}

#[test]
fn a_salvo_counts_its_marks() {
    let mut shell = Shell::open(battle("salvo fleet=2,2", "A1-A2 C1-C2"));
    shell.shoot(cell("J1"));
    assert_eq!(shell.prompt().message, message!("salvo-left", count = 1_u8, marked = 1_u8, due = 2_u8));
    assert!(!shell.session.can(Action::Fire));
    shell.shoot(cell("J2"));
    assert_eq!((shell.prompt().message, shell.session.can(Action::Fire)), (message!("salvo-ready"), true));
}

#[test]
fn nothing_on_show_tells_a_winning_shot_from_a_miss_before_it_lands() {
    let in_the_air = |enemy: &str| {
        let moves = ["1 place F6", &format!("2 place {enemy}")];
        let mut shell = Shell::open(record("junior fleet=1", Some(Level::Cadet), &moves));
        shell.shoot(cell("B2"));
        assert_eq!(shell.play().beat().unwrap().kind, BeatKind::Fire);
        let session = &shell.session;
        assert_eq!((session.prompt(), session.summary()), (None, None));
        let pictures = Seat::BOTH.map(|seat| shell.picture(seat));
        (
            session.scene(),
            session.report(),
            offers(&shell),
            pictures,
            session.resign_question(),
            shell.sounds(),
        )
    };
    assert_eq!(in_the_air("B2"), in_the_air("D4"));
}

#[test]
fn the_report_follows_the_beats() {
    let mut shell = Shell::open(battle("junior fleet=2", "A1-A2"));
    shell.shoot(cell("A1"));
    assert_eq!(shell.session.report().unwrap().message.key(), "fires-at");
    shell.next_beat();
    let (report, rules) = (shell.session.report().unwrap(), shell.session.rules().unwrap());
    let answer = Message::answer(&rules, seabattle_rules::Answer::Hit);
    let expected = message!("shot-result", who = message!("you"), cell = cell("A1"), answer = answer);
    assert_eq!((report.message, report.tone), (expected, Tone::Hit));
    let picture = shell.picture(Seat::Two);
    assert_eq!((picture.marks[0], picture.last), (Mark::Hit, CellSet::of(cell("A1"))));
}

#[test]
fn a_hint_marks_the_record_and_lasts_one_turn_unless_it_stays_on() {
    for hint_stays_on in [false, true] {
        let mut shell = Shell::open(battle("junior fleet=3", "A1-A3"));
        shell.input(Input::Configure(Options { hint_stays_on, ..options() }));
        shell.act(Action::Hint);
        let picture = shell.picture(Seat::Two);
        assert!(
            picture.heat.is_none() && picture.best.len() == 1 && shell.picture(Seat::One).best.is_empty()
        );
        assert_eq!(shell.prompt().message.key(), "hint-best");
        assert!(shell.reopen().record().hinted);
        shell.play_out("A1");
        assert_eq!(shell.session.has_hint(), hint_stays_on);
    }
}

#[test]
fn a_hint_that_comes_after_the_shot_is_dropped() {
    let mut shell = Shell::open(battle("junior fleet=3", "A1-A3"));
    let late = shell.session.update(Input::Act(Action::Hint));
    assert!(matches!(late[..], [Effect::Work(_)]));
    shell.play_out("A1");
    shell.carry_out(late);
    assert!(!shell.session.has_hint() && !shell.record().hinted);
}

#[test]
fn an_action_that_is_not_on_offer_does_nothing_and_a_bad_move_is_told_why() {
    let mut shell = Shell::open(battle("classic fleet=2", "A1-A2"));
    let before = (shell.session.id(), shell.session.scene(), shell.record().clone());
    [Action::PlayAgain, Action::Review, Action::TakeOver, Action::Fire]
        .into_iter()
        .for_each(|it| shell.act(it));
    shell.input(Input::Move(Request::Fire { turn: 5, cells: vec![cell("A1")] }));
    assert_eq!(shell.effects, [Effect::Notice(Refusal::StaleTurn { current: 0 }.into())]);
    assert_eq!((shell.session.id(), shell.session.scene(), shell.record().clone()), before);
}
