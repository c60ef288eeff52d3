// SPDX-License-Identifier: MIT
//! What a client does with each message from the server.

use seabattle_flow::Cue;
use seabattle_protocol::{Cursor, Event, Intent, Problem, Request, ServerMessage, Welcome};

use super::{Client, Failure, RESEND_MILLIS};
use crate::history::Lie;
use crate::{Effect, Ticket};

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
                self.effects.push(Effect::Sound(Cue::Tick));
            }
            ServerMessage::Refused(problem) => self.note_refusal(problem),
            ServerMessage::Standings(_) | ServerMessage::Pong => {}
        }
    }

    fn enter(&mut self, welcome: Welcome) {
        self.welcome = Some(welcome);
        self.is_online = true;
        self.line.welcomed();
        self.resend();
    }

    fn part(&mut self, problem: Problem) {
        use Problem::{Gone, SeatsTaken, TooManyGuesses, UnknownCode, UnknownToken};

        if problem.is_passing() || (problem == Gone && self.is_seeking()) {
            if problem == Problem::StoreFailed {
                self.notice = Some((problem, self.now));
            }
            return self.lose_socket();
        }
        if matches!(problem, Gone | SeatsTaken | TooManyGuesses | UnknownCode | UnknownToken) {
            self.forget();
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
        let new = self.history.merge(seat, from, events)?;
        if telling != self.history.telling() {
            self.unanswered.clear();
        }
        for event in self.history.events().iter().rev().take(new) {
            match *event {
                Event::Placed { seat: by, .. } | Event::Fired { seat: by, .. } if seat == Some(by) => {
                    self.unanswered.retain(|request| *request == Request::Resign);
                    self.notice = None;
                }
                Event::Ended { .. } => self.unanswered.clear(),
                _ => {}
            }
        }
        let kept = self.start.ticket.as_ref().and_then(|ticket| ticket.seal);
        match (kept, self.enemy_seal()) {
            (Some((then, kept)), Some((game, told))) if then == game && kept != told => Err(Lie),
            _ => Ok(()),
        }
    }

    /// Only once both fleets are placed: a server restored from a backup may have to ask for one again.
    fn enemy_seal(&self) -> Option<(u32, seabattle_protocol::Seal)> {
        let view = self.view().filter(|view| view.fleets_placed())?;
        Some((self.history.heard().game, view.seal(self.seat()?.other())?))
    }

    fn update_ticket(&mut self) {
        let (Intent::Create { token, .. }
        | Intent::Join { token, .. }
        | Intent::Quick { token, .. }
        | Intent::Resume { token }) = self.start.intent
        else {
            return;
        };
        let Some(Welcome { seat: Some(seat), code: Some(code), terms, .. }) = self.welcome else { return };
        let opponent = self.company.names[seat.other()].clone();
        // Nobody is matched with a player who has gone, so there is no seat to come back to yet.
        if self.is_seeking() && opponent.is_none() {
            return;
        }
        self.start.intent = Intent::Resume { token };
        let mut ticket = Ticket::new(self.start.server.clone(), token, code);
        ticket.seal = self.enemy_seal().or(self.start.ticket.as_ref().and_then(|ticket| ticket.seal));
        if self.view().is_none_or(|view| view.must_place(seat)) {
            ticket.draft = self.draft().to_vec();
        }
        (ticket.terms, ticket.opponent) = (Some(terms), opponent);
        self.save(ticket);
    }
}
