// SPDX-License-Identifier: MIT
//! What a client does with each message from the server.

use seabattle_protocol::{Cursor, Event, Problem, Request, ServerMessage, Welcome};

use super::{Client, RESEND_MILLIS};
use crate::online::history::Lie;
use crate::{Failure, Ticket};

impl Client {
    pub(super) fn read(&mut self, frame: &str) {
        let Ok(message) = serde_json::from_str(frame) else { return self.fail(Failure::Garbled) };
        self.line.heard(self.now);
        match message {
            ServerMessage::Goodbye(problem) => self.part(problem),
            ServerMessage::Welcome(welcome) => self.enter(welcome),
            _ if !self.is_online => self.fail(Failure::Garbled),
            ServerMessage::Company(company) => {
                self.company = company;
                self.update_ticket();
            }
            ServerMessage::Events { from, events, countdown } => {
                self.countdown = countdown.map(|countdown| (countdown, self.now));
                match self.learn(from, events) {
                    Ok(()) => self.update_ticket(),
                    Err(Lie) => self.fail(Failure::Dishonest),
                }
            }
            ServerMessage::Said { seat, phrase } => {
                self.said[seat] = Some((phrase, self.now));
                self.phrases_heard = self.phrases_heard.wrapping_add(1);
            }
            ServerMessage::Refused(problem) => self.note_refusal(problem),
            ServerMessage::Standings(_) | ServerMessage::Board(_) | ServerMessage::Pong => {}
        }
    }

    fn enter(&mut self, welcome: Welcome) {
        let Ok(terms) = welcome.terms.clone().check(self.version) else { return self.fail(Failure::Garbled) };

        let has_moved = self.welcome.as_ref().is_some_and(|earlier| earlier.seat != welcome.seat);
        if *self.terms.get_or_insert(terms) != terms
            || welcome.seat.is_none() != self.is_watching()
            || has_moved
        {
            return self.fail(Failure::Dishonest);
        }
        self.welcome = Some(welcome);
        self.is_online = true;
        self.line.welcomed();
        self.resend();
    }

    fn part(&mut self, problem: Problem) {
        use Problem::{Gone, SeatsTaken, TooManyGuesses, UnknownCode, UnknownToken};

        if let Problem::WrongVersion { supported } = problem
            && supported != self.version
            && self.versions.admit(supported).is_ok()
        {
            self.version = supported;
            return self.lose_socket();
        }
        if problem.is_passing() || (problem == Gone && self.is_seeking()) {
            if problem == Problem::StoreFailed {
                self.notice = Some((problem, self.now));
            }
            return self.lose_socket();
        }
        // A guest who gives a name joins again, and a neighbour's wrong codes must not cost the seat.
        let is_seated = self.ticket.as_ref().is_some_and(|ticket| ticket.terms.is_some());
        if matches!(problem, Gone | SeatsTaken | UnknownCode | UnknownToken)
            || (problem == TooManyGuesses && !is_seated)
        {
            self.ticket = self.ticket.take().map(Ticket::closed).filter(Ticket::is_closed);
        }
        self.fail(Failure::Refused(problem));
    }

    fn note_refusal(&mut self, problem: Problem) {
        match problem {
            Problem::Illegal(_) => self.unanswered.retain(|request| *request == Request::Resign),
            _ if problem.is_passing() => self.resend_at = Some(self.now + RESEND_MILLIS),
            _ => {}
        }
        self.notice = Some((problem, self.now));
    }

    fn learn(&mut self, from: Cursor, events: Vec<Event>) -> Result<(), Lie> {
        let (seat, telling) = (self.seat(), self.history.telling());
        let new = self.history.merge(seat, &self.terms.ok_or(Lie)?, from, events)?;
        if telling != self.history.telling() {
            self.unanswered.clear();
        }
        for event in self.history.events().iter().rev().take(new) {
            match *event {
                Event::Placed { seat: by, .. }
                | Event::Fired { seat: by, .. }
                | Event::Struck { seat: by, .. }
                    if seat == Some(by) =>
                {
                    self.unanswered.retain(|request| *request == Request::Resign);
                    self.notice = None;
                }
                Event::Ended { .. } => self.unanswered.clear(),
                _ => {}
            }
        }
        if std::mem::take(&mut self.owes_resignation)
            && self.view().is_some_and(|view| view.outcome().is_none())
        {
            self.submit(Request::Resign);
        }
        let kept = self.ticket.as_ref().and_then(|ticket| ticket.seal);
        match (kept, self.enemy_seal()) {
            (Some((then, kept)), Some((game, told))) if then == game && kept != told => Err(Lie),
            _ => Ok(()),
        }
    }
}
