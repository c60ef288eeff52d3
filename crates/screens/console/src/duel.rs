// SPDX-License-Identifier: MIT
//! A whole game: between two people, against the computer, or alone.

use std::io;

use seabattle_protocol::{Ending, LoggedShot, Order, Outcome, Request, Seat, View};
use seabattle_referee::{Move, MoveKind, Record};
use seabattle_rules::{CellSet, Fleet};
use seabattle_session::{Action, Effect, Input, Scene, Session};
use seabattle_text::t;

use crate::board::DIVIDER;
use crate::dialogue::answer_again;
use crate::{Dialogue, Stop, finish};

pub struct Duel<'a, 'io> {
    pub talk: &'a mut Dialogue<'io>,
    pub session: Session,
    /// Called with the record after every input, and once more at the end, in case the last try failed.
    pub save: &'a mut dyn FnMut(&Record),
    pub program: Option<AskProgram<'a>>,
}

/// Gives an outside program's legal move in its own view of the game. An error ends the dialogue.
pub type AskProgram<'a> = &'a mut dyn FnMut(&View) -> io::Result<Request>;

impl Duel<'_, '_> {
    /// `effects` are those that the session started with.
    pub fn play(mut self, effects: Vec<Effect>) -> io::Result<()> {
        let result = self.introduce().and_then(|()| self.carry_out(effects, false)).and_then(|_| self.run());
        self.session.record().into_iter().for_each(self.save);
        finish(result)
    }

    fn introduce(&mut self) -> Result<(), Stop> {
        self.session.heading().map_or(Ok(()), |heading| self.talk.say(self.talk.text.say(heading)))
    }

    fn run(&mut self) -> Result<(), Stop> {
        let mut told = None;
        loop {
            let warning = self.session.warning();
            if warning != told
                && let Some(warning) = &warning
            {
                self.talk.say(self.talk.text.say(warning))?;
            }
            told = warning;
            if let (Some(view), Some(ask)) = (self.session.program_view(), &mut self.program) {
                let request = ask(&view)?;
                self.send(Input::ProgramMove(request))?;
                continue;
            }
            match (self.session.scene(), self.session.shown().cloned()) {
                (Scene::HandOff(_), _) => {
                    self.talk.hand_off()?;
                    self.session.update(Input::Act(Action::TakeOver));
                    // The shots that this player missed are on the board, and the other has read their answers.
                    self.skip_beats();
                }
                (Scene::Placing(seat, _), Some(view)) => self.place(seat, &view)?,
                (Scene::Battle(Some(seat), _), Some(view)) => self.take_turn(seat, &view)?,
                (_, view) => return view.map_or(Ok(()), |view| self.sum_up(&view)),
            }
        }
    }

    /// Returns whether the input was carried out.
    fn send(&mut self, input: Input) -> Result<bool, Stop> {
        let moves = |session: &Session| session.record().map(|record| record.moves.len());
        let (is_move, before) = (matches!(input, Input::Move(_)), moves(&self.session));
        let effects = self.session.update(input);
        let is_refused = is_move && moves(&self.session) == before;
        self.carry_out(effects, is_refused)
    }

    /// Tells the volley that is playing out, if one is, and lets the computer answer it.
    fn carry_out(&mut self, effects: Vec<Effect>, is_refused: bool) -> Result<bool, Stop> {
        self.session.record().into_iter().for_each(&mut *self.save);
        if self.session.play().is_some_and(|play| play.beat().is_some()) {
            self.session.update(Input::Skip);
            self.session.shown().cloned().map_or(Ok(()), |view| self.report(&view))?;
            self.skip_beats();
        }
        for effect in effects {
            match effect {
                Effect::Notice(refusal) if is_refused => return self.talk.complain(refusal).map(|()| false),
                Effect::Notice(remark) => self.talk.say(self.talk.text.say(remark))?,
                Effect::Work(job) => return self.send(Input::Done(job.run())),
                Effect::Sound(_) | Effect::Wait(_) | Effect::Socket(_) => {}
            }
        }
        Ok(true)
    }

    fn skip_beats(&mut self) {
        while self.session.play().is_some_and(|play| play.beat().is_some()) {
            self.session.update(Input::Skip);
        }
    }

    fn place(&mut self, seat: Seat, view: &View) -> Result<(), Stop> {
        self.talk.say(t!(self.talk.text, "console-place", player = self.session.name(seat)) + "\n")?;
        let fleet = self.talk.ask_for_fleet(*view.rules())?;
        self.send(Input::Move(
            fleet.map_or(Request::Resign, |fleet| Request::Place { ships: fleet.ships().to_vec() }),
        ))?;
        if self.session.is_shared() { self.talk.say("") } else { Ok(()) }
    }

    fn take_turn(&mut self, seat: Seat, view: &View) -> Result<(), Stop> {
        let (target, due, turn) = (view.sea(seat.other()), view.shots_due(), view.turn());
        let own = view.solo().is_none().then(|| view.sea(seat));
        if let Some(own) = own {
            self.talk.say_apart(self.talk.board(target, CellSet::EMPTY))?;
            self.talk.say(DIVIDER)?;
            self.talk.say(self.talk.board(own, view.fleet(seat).map(Fleet::cells).unwrap_or_default()))?;
            self.talk.say_apart(t!(self.talk.text, "console-your-turn", player = self.session.name(seat)))?;
        } else {
            self.talk.invite_shot(&self.session, view, seat.other())?;
        }
        if target.shots_taken() == 0 && !target.charted().is_empty() {
            self.talk.say(t!(self.talk.text, "console-charted"))?;
        }
        self.talk.tell_stock(target)?;
        if view.rules().turn().is_volley() {
            self.talk.say(t!(self.talk.text, "console-salvo", count = due))?;
        }
        loop {
            let request = match self.talk.listen_for_order(target, own, due)? {
                None => Request::Resign,
                Some(Order::Fire(cells)) => match answer_again(target, cells[0]) {
                    Some(answer) => self
                        .talk
                        .tell(answer, false, None)
                        .map(|()| Request::Repeat { turn, cell: cells[0] })?,
                    None => Request::Fire { turn, cells },
                },
                Some(Order::Strike(strike)) => Request::Strike { turn, strike },
            };
            if self.send(Input::Move(request))? {
                return Ok(());
            }
        }
    }

    /// Tells the last move, which the view has just shown.
    fn report(&mut self, view: &View) -> Result<(), Stop> {
        let computer = |by| self.session.player(by).is_none().then(|| self.session.name(by));
        if let Some(&Move { seat: by, kind: MoveKind::Strike(strike), .. }) =
            self.session.record().and_then(|record| record.moves.last())
        {
            return self.talk.tell_strike(strike, view.sea(by.other()), computer(by).as_ref());
        }
        let Some(volley @ &[LoggedShot { by, .. }, ..]) =
            view.log().chunk_by(|one, next| one.turn == next.turn).next_back()
        else {
            return Ok(());
        };
        let shots: Vec<_> = volley.iter().map(|logged| logged.shot).collect();
        let names_cells = view.rules().turn().is_volley();
        self.talk.tell_shots(&shots, view.sea(by.other()), computer(by).as_ref(), names_cells)
    }

    fn sum_up(&mut self, view: &View) -> Result<(), Stop> {
        let (session, talk) = (&self.session, &mut *self.talk);
        let Some(summary) = session.summary() else { return Ok(()) };
        if let Some(solo) = view.solo() {
            return talk.sum_up_attack(session, view, solo.seat.other(), summary);
        }
        let Outcome { winner, ending } = summary.outcome;
        let (name, loser) = (session.name(winner), session.name(winner.other()));
        match ending {
            Ending::Resigned => talk.say(t!(talk.text, "console-resigned", loser = loser, winner = name))?,
            _ if talk.is_bare => {}
            Ending::FleetSunk if summary.has_lost => {
                talk.say(t!(talk.text, "console-lost", player = name))?
            }
            _ => talk.say_apart(t!(talk.text, "console-winner", winner = name))?,
        }
        if talk.is_bare {
            return Ok(());
        }
        let fleets = Seat::BOTH.into_iter().filter_map(|seat| Some((seat, view.fleet(seat)?.cells())));
        for (seat, ships) in fleets.clone() {
            talk.say_apart(talk.text.say(session.name(seat)))?;
            talk.say_apart(talk.board(view.sea(seat), ships))?;
        }
        // The scores come last, because a script could take a line with a 2 and a 10 for a board's top.
        for (seat, _) in fleets {
            let score = summary.scores[seat];
            talk.say_apart(t!(
                talk.text,
                "console-fleet",
                player = session.name(seat),
                shots = score.shots,
                hits = score.hits,
                accuracy = score.accuracy(),
                ships = score.ships_left,
            ))?;
            if let (Some(fairness), Some(_)) = (summary.fairness, session.level(seat)) {
                talk.say_apart(talk.text.say(fairness))?;
            }
        }
        Ok(())
    }
}
