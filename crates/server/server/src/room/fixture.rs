// SPDX-License-Identifier: MIT
//! A room that is one game of a tournament.

use seabattle_protocol::{Computer, Ending, Mark, Name, PerSeat, Problem, Request, Seat, Terms};
use seabattle_referee::{Move, MoveKind, Table};
use seabattle_tournament::GameResult;

use super::{Applicant, Moment, RandomChoices, Room, Verdict};

impl Room {
    /// A guest whose name is a computer's is played by the room.
    pub(crate) fn fixture(
        PerSeat([host, guest]): PerSeat<Applicant>,
        terms: Terms,
        choices: RandomChoices,
        now: u64,
    ) -> Self {
        let seed = choices.entropy.seeds[Seat::Two];
        let mut room = Self::open(host, terms, false, choices, now);
        if let Name::Computer(level) = guest.name {
            let mut record = room.table.record().clone();
            record.players[Seat::Two].computer = Some(Computer { level, seed });
            room.table = Table::open(record);
        }
        (room.details.players[Seat::Two], room.details.is_fixture) = (Some(guest), true);
        room
    }

    /// The computer places only after the person has, so that a new room has no moves.
    pub(super) fn play_computer(&mut self) {
        let Some(computer) = self.table.record().players[Seat::Two].computer else { return };
        while self.is_awaited(Seat::Two) {
            let view = self.table.public();
            let request = match view.must_place(Seat::Two) {
                true => {
                    Request::Place { ships: seabattle_bot::place(computer, view.rules()).ships().to_vec() }
                }
                false => seabattle_bot::decide(computer, view.sea(Seat::One), view.shots_due())
                    .in_turn(view.turn()),
            };
            self.table.submit(Seat::Two, request).expect("the computer makes only legal moves");
        }
    }

    /// Ends the game against a seat that has left the tournament, or else against the one that is behind: it has made
    /// fewer hits, or is the one being waited for.
    pub(crate) fn decide(&mut self, leaver: Option<Seat>, moment: Moment) -> Result<Verdict, Problem> {
        let view = self.table.public();
        if view.outcome().is_some() {
            return Ok(Verdict::Unchanged);
        }
        let behind =
            Seat::BOTH.into_iter().min_by_key(|&seat| (view.score(seat).hits, !self.is_awaited(seat)));
        let made = match leaver {
            Some(seat) => Move { seat, kind: MoveKind::Resign },
            None => Move { seat: behind.unwrap_or(Seat::One), kind: MoveKind::TimeOut },
        };
        self.table.act(made)?;
        self.details.is_decided = true;
        Ok(self.moved(moment))
    }

    /// Nobody wins on time without having placed a fleet.
    pub(crate) fn result(&self) -> Option<GameResult> {
        let (view, outcome) = (self.table.public(), self.table.public().outcome()?);
        let is_timeout = outcome.ending == Ending::OutOfTime;
        let could_place = outcome.winner == Seat::One || !view.rules().is_drawn();
        let is_void = is_timeout && could_place && view.seal(outcome.winner).is_none();
        let is_absent = |seat| {
            is_timeout
                && (is_void || seat != outcome.winner)
                && !(self.details.is_decided && view.seal(seat).is_some())
        };
        Some(GameResult {
            winner: (!is_void).then_some(outcome.winner),
            hits: PerSeat::from_fn(|seat| view.score(seat).hits as u32),
            is_absent: PerSeat::from_fn(is_absent),
        })
    }

    /// Only what each attacker knows, for a screen that both players may see.
    pub(crate) fn seas(&self) -> PerSeat<Option<String>> {
        let view = self.table.public();
        let signs =
            |seat| view.rules().cells().iter().map(|cell| Mark::of(view.sea(seat), cell).sign()).collect();
        PerSeat::from_fn(|seat| view.seal(seat).map(|_| signs(seat)))
    }
}
