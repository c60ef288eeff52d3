// SPDX-License-Identifier: MIT
//! The Admiral's memory, skill over time, and drills.

use std::rc::Rc;

use seabattle_bot::Hint;
use seabattle_bot::review::Reason;
use seabattle_protocol::{Level, Portrait, Request, Seat};
use seabattle_referee::{PlayerId, Record};
use seabattle_rules::CellSet;
use seabattle_session::{
    Action, Drills, Effect, Home, Input, Opponent, ReviewInput, Scene, Session, Shelf, Storage,
};

use crate::memory::Memory;
use crate::shell::{Shell, battle, cell, english, import, new_game, options};

const HABIT: &str = "A1-A4 A6-A8 A10-C10 C1-D1 F1-G1 I1-J1 J10 J8 J6 H10";
const ME: PlayerId = PlayerId(0);

fn hide(device: &Rc<Memory>, level: Level) -> Shell {
    let mut shell = Shell::start(device, new_game(None, "russian", Opponent::Computer(level)));
    shell.input(Input::Move(Request::Place {
        ships: HABIT.split(' ').map(|ship| ship.parse().unwrap()).collect(),
    }));
    shell
}

fn with_habit(seed: u64, games: usize) -> Rc<Memory> {
    let device = Memory::seeded(Home::Browser, seed);
    (0..games).for_each(|_| hide(&device, Level::Cadet).act(Action::Resign));
    device
}

/// The shots that the Admiral makes before a game that its enemy plays in reading order is over.
fn admirals_shots(device: &Rc<Memory>) -> usize {
    let mut shell = hide(device, Level::Admiral);
    shell.finish();
    shell.play().shown().score(Seat::Two).shots
}

fn hiding(device: &Memory) -> Option<(String, [u16; 2])> {
    let memory = device.shelves().memory(ME)?;
    let heat = memory.habits[0].picture.heat.clone().unwrap();
    Some((english(memory.about), ["A1", "E5"].map(|at| heat.chance(cell(at)).percent())))
}

#[test]
fn the_admiral_learns_a_habit_unless_it_is_switched_off_or_wiped() {
    let [known, off, wiped] = [(); 3].map(|()| with_habit(1, 5));
    assert_eq!(hiding(&known), Some(("The Admiral remembers 5 of your games.".into(), [100, 0])));
    off.change(|family| family.edit_chosen(|player| player.no_memory = true));
    wiped.shelves().wipe_memory(ME).unwrap();
    // Every device opens an old game, so that each has drawn the same random numbers.
    for device in [&known, &off, &wiped] {
        Shell::start(device, seabattle_session::Start::Saved(device.list().entries[0].id.clone()));
    }
    assert_eq!(hiding(&wiped), None);

    let shots = [&known, &off, &wiped].map(admirals_shots);
    assert!(shots[0] < shots[1] && shots[1] == shots[2], "{shots:?}");
    assert_eq!(hiding(&off).unwrap().0, "The Admiral remembers 5 of your games.");
    let mut told = hide(&known, Level::Admiral);
    told.act(Action::Resign);
    assert_eq!(
        told.session.summary().unwrap().aids.pop().map(english).unwrap(),
        "The Admiral remembers 6 of your games."
    );

    known.welcome(Portrait::Girl, "Masha");
    assert_eq!(known.shelves().memory(known.family().chosen().id), None);
}

#[test]
fn the_memory_never_holds_the_game_in_hand() {
    let device = Memory::new(Home::Files);
    let mut shell = hide(&device, Level::Admiral);
    let begun = shell.record().clone();
    assert_eq!(hiding(&device), None);
    shell.act(Action::Resign);
    assert!(hiding(&device).is_some());

    let admirals_turn = Record { first: Seat::Two, ..begun };
    let (_, effects) = Session::start(import(admirals_turn), options(), device).unwrap();
    let [Effect::Work(job)] = &effects[..] else { panic!("{effects:?}") };
    assert!(!serde_json::to_string(job).unwrap().contains("A10-C10"));
}

#[test]
fn skill_is_kept_once_for_each_unaided_game_and_moves_to_another_device() {
    let device = Memory::new(Home::Browser);
    assert_eq!(device.shelves().form(ME), None);
    let mut careless = hide(&device, Level::Cadet);
    careless.finish();
    careless.reopen();
    for asks in [false, true] {
        let mut shell = hide(&device, Level::Cadet);
        if asks {
            shell.act(Action::Hint);
        }
        while let Scene::Battle(..) = shell.session.scene() {
            shell.shoot(Hint::new(shell.play().shown().sea(Seat::Two), 1).unwrap().best[0]);
            shell.settle();
        }
    }
    let form = device.shelves().form(ME).unwrap();
    assert!(matches!(form.skills[..], [..75, 100]), "{form:?}");

    let other = Memory::seeded(Home::Files, 2);
    for _ in 0..2 {
        other.shelves().import(device.shelves().export_everything().unwrap().as_bytes()).unwrap();
        assert_eq!((other.shelves().form(ME), hiding(&other)), (Some(form.clone()), hiding(&device)));
        assert_eq!(Drills::read(other.shelves(), ME), Drills::read(device.shelves(), ME));
    }
    device.shelves().remove_player(ME).unwrap();
    assert_eq!((device.shelves().form(ME), hiding(&device)), (None, None));
}

#[test]
fn a_costly_shot_is_drawn_with_its_reason_and_can_be_tried_again() {
    let mut shell = Shell::open(battle("russian size=6 fleet=3", "D3-D5"));
    shell.play_out("A2 B1 A1");
    shell.act(Action::Resign);
    shell.act(Action::Review);
    shell.input(Input::Review(ReviewInput::Go(2)));
    let review = shell.session.review().unwrap();
    assert!(matches!(review.step().unwrap().judgement.reason, Some(Reason::NoRoom { .. })));
    let (picture, best) = (review.picture(), review.step().unwrap().judgement.best);
    assert_eq!((picture.noted, picture.heat), (CellSet::of(cell("A1")), None));

    let mut attempt = |input| {
        shell.input(Input::Review(input));
        let review = shell.session.review().unwrap();
        (
            review.drill().map(|drill| english(drill.caption())).unwrap_or_default(),
            review.picture().best.len(),
        )
    };
    assert_eq!(attempt(ReviewInput::Drill), ("Where would you fire?".into(), 0));
    assert_eq!(attempt(ReviewInput::Try(cell("A2"))), ("Where would you fire?".into(), 0));
    let (wrong, shown) = attempt(ReviewInput::Try(cell("A1")));
    assert!(wrong.ends_with("as no ship fits there. Try another cell.") && shown == 0, "{wrong}");
    assert_eq!(attempt(ReviewInput::Try(best)), (format!("{best} is a good shot!"), 1));
    assert_eq!(attempt(ReviewInput::Go(0)).0, "");
}

#[test]
fn a_drill_goes_once_it_is_solved_at_the_first_try() {
    let device = Memory::new(Home::Browser);
    hide(&device, Level::Cadet).finish();
    let mut drills = Drills::read(device.shelves(), ME);
    assert_eq!(english(drills.title()), "Drill 1 of 3");
    let mut first = drills.clone();
    let open = first.current().unwrap().picture().unknown();
    let is_good = |at| {
        let mut trial = first.clone();
        trial.try_cell(at, Memory::new(Home::Files).shelves()).unwrap();
        trial.current().unwrap().is_solved()
    };
    let (good, bad): (Vec<_>, Vec<_>) = open.iter().partition(|&at| is_good(at));
    [bad[0], good[0]].into_iter().for_each(|at| first.try_cell(at, device.shelves()).unwrap());
    assert_eq!(Drills::read(device.shelves(), ME).count(), 3);
    drills.try_cell(good[0], device.shelves()).unwrap();
    assert_eq!(Drills::read(device.shelves(), ME).count(), 2);
    (0..3).for_each(|_| drills.advance());
    assert_eq!(drills.current(), None);
}

#[test]
fn a_stored_notebook_opens() {
    let device = Memory::new(Home::Files);
    device.write(Shelf::Own, "coach", include_str!("../fixtures/coach-1.json")).unwrap();
    assert_eq!(hiding(&device), Some(("The Admiral remembers one game of yours.".into(), [100, 0])));
    assert_eq!(
        (device.shelves().form(ME).unwrap().skills.len(), Drills::read(device.shelves(), ME).count()),
        (1, 2)
    );
}
