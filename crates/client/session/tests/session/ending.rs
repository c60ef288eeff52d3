// SPDX-License-Identifier: MIT
//! The summary and the review.

use seabattle_protocol::{Ending, Fairness, Level, PerSeat, Score, Seat};
use seabattle_referee::Record;
use seabattle_session::{Action, Effect, Input, ReviewInput, Scene};
use seabattle_text::message;

use crate::shell::{Shell, battle, cell, english, offers, record};

fn won(level: Option<Level>) -> Record {
    let moves =
        "1 place A1-A2, 2 place C1-C2, 1 fire F6, 2 fire F5, 1 fire C1, 1 fire C3, 2 fire F4, 1 fire C2";
    record("junior fleet=2", level, &moves.split(", ").collect::<Vec<_>>())
}

#[test]
fn a_win_is_summed_up_with_its_scores_its_proof_and_its_help() {
    let shell = Shell::open(Record { hinted: true, ..won(Some(Level::Cadet)) });
    let summary = shell.session.summary().unwrap();
    assert_eq!(
        (summary.title, summary.story, summary.has_lost),
        (message!("victory"), message!("you-won"), false)
    );
    assert_eq!(summary.scores[Seat::One], Score { shots: 4, hits: 2, ships_left: 1 });
    assert_eq!((summary.tally, summary.fairness), (PerSeat([1, 0]), Some(Fairness::Proven)));
    assert_eq!(summary.aids, [message!("review-hinted")]);
    assert_eq!(offers(&shell), [(Action::PlayAgain, true), (Action::Review, true)]);
    assert_eq!(shell.session.prompt(), None);
}

#[test]
fn two_people_read_the_result_by_name() {
    let shell = Shell::open(won(None));
    let summary = shell.session.summary().unwrap();
    assert_eq!(summary.title, message!("wins-game", name = shell.session.name(Seat::One)));
    assert_eq!((summary.has_lost, summary.fairness), (false, None));
    assert_eq!(Seat::BOTH.map(|seat| shell.session.sea_name(seat).key() == "waters-of"), [true; 2]);
}

#[test]
fn resigning_ends_the_game_and_reveals_the_other_fleet() {
    let mut shell = Shell::open(battle("classic fleet=2", "A1-A2"));
    shell.act(Action::Resign);
    let summary = shell.session.summary().unwrap();
    assert_eq!((summary.outcome.ending, summary.has_lost), (Ending::Resigned, true));
    assert_eq!((summary.story, shell.picture(Seat::Two).hulls.len()), (message!("you-resigned"), 1));
}

#[test]
fn a_review_is_worked_out_by_a_job_and_shows_the_sea_as_it_was_known() {
    let mut shell = Shell::open(won(Some(Level::Cadet)));
    let first_job = shell.session.update(Input::Act(Action::Review));
    let review = shell.session.review().unwrap();
    assert_eq!((shell.session.scene(), review.is_judging(), review.verdict()), (Scene::Review, true, None));
    shell.carry_out(first_job);

    shell.input(Input::Review(ReviewInput::Go(usize::MAX)));
    let review = shell.session.review().unwrap();
    let (verdict, picture) = (review.verdict().unwrap(), review.picture());
    assert_eq!((review.position(), verdict.series.len()), (3, 4));
    assert_eq!((picture.unknown().len(), picture.aimed), (33, vec![cell("C2")]));
    assert!(english(verdict.skill).contains('%') && english(verdict.luck).contains(['+', '-', '−']));
    assert!(picture.heat.is_some());

    shell.input(Input::Review(ReviewInput::Close));
    assert_eq!(shell.session.scene(), Scene::End);
}

#[test]
fn a_judgement_that_comes_after_a_change_of_side_is_not_given_to_the_other() {
    let mut shell = Shell::open(won(Some(Level::Cadet)));
    let late = shell.session.update(Input::Act(Action::Review));
    let wanted = shell.session.update(Input::Review(ReviewInput::Side(Seat::Two)));
    assert!(matches!((&late[..], &wanted[..]), ([Effect::Work(_)], [Effect::Work(_)])));
    shell.carry_out([late, wanted].concat());
    let review = shell.session.review().unwrap();
    assert_eq!((review.verdict().unwrap().series.len(), review.step().unwrap().shot.cell), (2, cell("F5")));
}
