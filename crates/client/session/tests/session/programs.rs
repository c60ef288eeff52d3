// SPDX-License-Identifier: MIT
//! Games that outside programs have played.

use seabattle_protocol::{Level, PlayerName, Seat};
use seabattle_referee::{Program, Record};
use seabattle_session::{Action, Home, Scene, Shelf, Storage};

use crate::memory::Memory;
use crate::shell::{Shell, english, import, offers, record, refusal};

const GAME: [&str; 4] = ["1 place A1-A2", "2 place C1-C2", "1 fire C1", "1 fire C2"];

fn with_programs(seats: &[Seat], level: Option<Level>, moves: &[&str]) -> Record {
    let mut record = record("sail size=3 fleet=2", level, moves);
    for &seat in seats {
        record.players[seat].program = Some(Program { seed: 1 });
        record.players[seat].name = PlayerName::new(&format!("бот {}.py", seat.number())).ok();
    }
    record
}

#[test]
fn a_finished_game_is_reviewed_with_its_names_and_counts_for_nobody() {
    for (seats, level) in [(&Seat::BOTH[..], None), (&[Seat::One], Some(Level::Admiral))] {
        let device = Memory::new(Home::Browser);
        let mut shell = Shell::start(&device, import(with_programs(seats, level, &GAME)));
        assert_eq!((shell.session.scene(), offers(&shell)), (Scene::End, vec![(Action::Review, true)]));
        assert!(english(shell.session.summary().unwrap().title).contains("бот 1.py"));
        shell.act(Action::Review);
        assert!(shell.session.review().unwrap().verdict().is_some());
        assert_eq!(shell.reopen().session.scene(), Scene::End);
        assert_eq!(device.names(Shelf::Own).unwrap(), [""; 0], "no statistics, and no habits");
    }
}

#[test]
fn a_persons_game_against_a_program_opens_only_when_it_is_over_and_has_no_rematch() {
    let device = Memory::new(Home::Browser);
    let unfinished = with_programs(&[Seat::Two], None, &GAME[..3]);
    assert_eq!(refusal(&device, import(unfinished)), "needs-its-program");
    let shell = Shell::start(&device, import(with_programs(&[Seat::Two], None, &GAME)));
    assert_eq!((shell.session.you(), offers(&shell)), (Some(Seat::One), vec![(Action::Review, true)]));
    assert_eq!((&*device as &dyn Storage).statistics().unwrap(), Default::default());
}
