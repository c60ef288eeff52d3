// SPDX-License-Identifier: MIT
//! A whole game between two people, or a person and the computer.

use std::io;

use seabattle_protocol::{Ending, LoggedShot, Outcome, Request, Seat};
use seabattle_rules::{Answer, CellSet, Fleet, TurnRule};
use seabattle_table::{Record, Table};
use seabattle_text::t;

use crate::board::DIVIDER;
use crate::dialogue::answer_again;
use crate::{Dialogue, Stop, finish};

pub struct Duel<'a, 'io> {
    pub talk: &'a mut Dialogue<'io>,
    pub table: Table,
    /// Says only what the fixed dialogue says: no sunk ship's name, and no fleets at the end.
    pub is_bare: bool,
    /// Called with the record after every move.
    pub save: &'a mut dyn FnMut(&Record),
}

impl Duel<'_, '_> {
    pub fn play(mut self) -> io::Result<()> {
        finish(self.run())
    }

    fn run(&mut self) -> Result<(), Stop> {
        // When a game is resumed, anyone may be at the keyboard.
        let mut at_keyboard = self.table.record().moves.is_empty().then_some(Seat::One);
        loop {
            self.table.place_computers();
            (self.save)(self.table.record());
            let view = self.table.public();
            let placer = Seat::BOTH.into_iter().find(|&seat| view.must_place(seat));
            let Some(seat) = placer.or(view.shooter()) else { return self.sum_up() };
            if let Some(question) = self.table.question() {
                let before = view.log().len();
                self.table.follow(question.decide());
                self.report_computer_shots(before)?;
                continue;
            }
            if at_keyboard.replace(seat) != Some(seat) && !self.has_computer() {
                self.talk.hand_off()?;
            }
            if placer.is_some() { self.place(seat)? } else { self.take_turn(seat)? }
        }
    }

    fn is_computer(&self, seat: Seat) -> bool {
        self.table.record().players[seat].computer.is_some()
    }

    fn has_computer(&self) -> bool {
        Seat::BOTH.into_iter().any(|seat| self.is_computer(seat))
    }

    fn name(&self, seat: Seat) -> String {
        self.talk.text.player_name(seat, &self.table.record().players[seat])
    }

    /// Sends a request, and complains if it is refused. Returns whether it was carried out.
    fn submit(&mut self, seat: Seat, request: Request) -> Result<bool, Stop> {
        match self.table.submit(seat, request) {
            Ok(_) => {
                (self.save)(self.table.record());
                Ok(true)
            }
            Err(refusal) => self.talk.complain(self.talk.text.refusal(refusal)).map(|()| false),
        }
    }

    fn place(&mut self, seat: Seat) -> Result<(), Stop> {
        self.talk.say(t!(self.talk.text, "console-place", player = self.name(seat)) + "\n")?;
        let fleet = self.talk.ask_for_fleet(*self.table.public().rules())?;
        self.submit(
            seat,
            fleet.map_or(Request::Resign, |fleet| Request::Place { ships: fleet.ships().to_vec() }),
        )?;
        if self.has_computer() { Ok(()) } else { self.talk.say("") }
    }

    fn take_turn(&mut self, seat: Seat) -> Result<(), Stop> {
        let view = self.table.view(Some(seat));
        let (target, due, turn) = (view.sea(seat.other()), view.shots_due(), view.turn());
        self.talk.say_apart(self.talk.board(target, CellSet::EMPTY))?;
        self.talk.say(DIVIDER)?;
        self.talk
            .say(self.talk.board(view.sea(seat), view.fleet(seat).map(Fleet::cells).unwrap_or_default()))?;
        self.talk.say_apart(t!(self.talk.text, "console-your-turn", player = self.name(seat)))?;
        if view.rules().turn() == TurnRule::Salvo {
            self.talk.say(t!(self.talk.text, "console-salvo", count = due))?;
        }
        loop {
            let Some(cells) = self.talk.listen_for_cells(target, due)? else {
                return self.submit(seat, Request::Resign).map(drop);
            };
            if let Some(answer) = answer_again(target, cells[0]) {
                self.submit(seat, Request::Repeat { turn, cell: cells[0] })?;
                return self.talk.tell(answer, false);
            }
            if self.submit(seat, Request::Fire { turn, cells })? {
                return self.report_own_shots(view.log().len());
            }
        }
    }

    fn report_own_shots(&mut self, from: usize) -> Result<(), Stop> {
        let view = self.table.public();
        let answers: Vec<Answer> = view.log()[from..].iter().map(|logged| logged.shot.answer).collect();
        let winning =
            answers.iter().rposition(|&answer| answer != Answer::Miss).filter(|_| view.outcome().is_some());
        for (index, &answer) in answers.iter().enumerate() {
            self.talk.tell(answer, Some(index) == winning)?;
            if let (Answer::Sunk { ship, .. }, false) = (answer, self.is_bare || Some(index) == winning) {
                let ship = self.talk.text.ship_name(view.rules(), ship);
                self.talk.say(t!(self.talk.text, "console-sunk-ship", ship = ship))?;
            }
        }
        Ok(())
    }

    fn report_computer_shots(&mut self, from: usize) -> Result<(), Stop> {
        let view = self.table.public();
        for &LoggedShot { by, shot, .. } in &view.log()[from..] {
            let text = &self.talk.text;
            let (cell, answer) = (text.cell(shot.cell), text.answer(view.rules(), shot.answer));
            self.talk.say(t!(
                text,
                "console-enemy-shot",
                player = self.name(by),
                cell = cell,
                answer = answer
            ))?;
        }
        Ok(())
    }

    fn sum_up(&mut self) -> Result<(), Stop> {
        let view = self.table.public();
        let Some(Outcome { winner, ending }) = view.outcome() else { return Ok(()) };
        let (winner_name, loser_name, text) = (self.name(winner), self.name(winner.other()), &self.talk.text);
        match ending {
            Ending::Resigned => {
                self.talk.say(t!(text, "console-resigned", loser = loser_name, winner = winner_name))?
            }
            _ if self.is_bare => {}
            Ending::FleetSunk if self.is_computer(winner) => {
                self.talk.say(t!(text, "console-lost", player = winner_name))?
            }
            _ => self.talk.say_apart(t!(text, "console-winner", winner = winner_name))?,
        }
        if self.is_bare {
            return Ok(());
        }
        for seat in Seat::BOTH {
            let Some(fleet) = view.fleet(seat) else { continue };
            self.talk.say_apart(self.name(seat))?;
            self.talk.say_apart(self.talk.board(view.sea(seat), fleet.cells()))?;
        }
        // The scores come last, because a script could take a line with a 2 and a 10 for a board's top.
        for seat in Seat::BOTH.into_iter().filter(|&seat| view.fleet(seat).is_some()) {
            let score = view.score(seat);
            self.talk.say_apart(t!(
                self.talk.text,
                "console-fleet",
                player = self.name(seat),
                shots = score.shots,
                hits = score.hits,
                accuracy = score.accuracy(),
                ships = score.ships_left,
            ))?;
            if let Some(fairness) = view.fairness(seat).filter(|_| self.is_computer(seat)) {
                self.talk.say_apart(self.talk.text.fairness(fairness))?;
            }
        }
        Ok(())
    }
}
