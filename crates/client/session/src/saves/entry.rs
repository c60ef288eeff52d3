// SPDX-License-Identifier: MIT
//! One game in a list of them.

use seabattle_protocol::{Code, PerSeat, Progress, Seat};
use seabattle_referee::{Occasion, PlayerId};
use seabattle_rules::Rules;
use seabattle_text::{Message, message};
use serde::{Deserialize, Serialize};

use super::{Pass, Save};
use crate::Ticket;
use crate::family::Face;
use crate::storage::{Shelf, Storage};

/// Where a game can be found again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum GameId {
    /// The name of its save.
    Local(String),
    /// The name of its ticket.
    Seat(String),
    /// The watching link.
    Watched(String),
    /// The name of its pass.
    Tournament(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum State {
    /// With the cause.
    Damaged(Message),
    /// No person has done anything in it. A rematch still holds the score of its series.
    Untouched {
        is_rematch: bool,
    },
    Placing,
    /// `turn` counts from 1.
    Battle {
        turn: u32,
        ships_left: PerSeat<usize>,
    },
    /// With the winner's name.
    Won(Message),
    /// A solo attack, after so many shots.
    Attack {
        shots: usize,
        is_over: bool,
    },
    /// A duel by link, whose next link must come from the friend.
    Sent,
    Tournament {
        is_organiser: bool,
        is_over: bool,
    },
    Asking,
    NoAnswer,
    /// The server has still to be told.
    Resigning,
    /// The server no longer has the game. That is shown this once: the ticket is already gone.
    Expired,
    Online(Progress),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub id: GameId,
    /// Who plays; online, the opponent, or else the invitation's code.
    pub title: Message,
    pub rules: Option<Rules>,
    /// The face in the second seat, or online the opponent's once the game is over.
    pub face: Option<Face>,
    /// The players of this device who are in it.
    pub(super) players: Vec<PlayerId>,
    /// A game that has one is better known by its title than by the name of its save.
    pub occasion: Option<Occasion>,
    pub state: State,
    /// Milliseconds since 1970.
    pub changed: Option<u64>,
    /// Held while an online game is worth asking about.
    pub ticket: Option<Ticket>,
}

impl State {
    pub(super) const fn is_over(&self) -> bool {
        matches!(self, Self::Won(_) | Self::Attack { is_over: true, .. })
    }
}

impl Entry {
    fn damaged(id: GameId, cause: Message, changed: Option<u64>) -> Self {
        let (title, state) = (message!("unopenable-game"), State::Damaged(cause));
        Self {
            id,
            title,
            rules: None,
            face: None,
            players: Vec::new(),
            occasion: None,
            state,
            changed,
            ticket: None,
        }
    }

    pub(super) fn of_save(name: String, storage: &dyn Storage) -> Self {
        let (stored, id) = (storage.fetch(Shelf::Games, &name), GameId::Local(name));
        let written = stored.as_ref().ok().and_then(|stored| stored.changed);
        let (save, changed) = match stored.and_then(|stored| Save::unpack(storage.home(), &stored)) {
            Ok(opened) => opened,
            Err(cause) => return Self::damaged(id, cause, written),
        };
        let (view, record) = (save.table.public(), save.table.record());
        let (name, exchange) = (|seat| Message::seat_in(record, seat), record.exchange());
        let state = match (view.outcome(), record.solo) {
            (Some(_), Some(_)) if exchange.is_some() => State::Sent,
            (None, _) if exchange.is_some_and(|it| it.reply.is_none()) && !view.must_place(Seat::One) => {
                State::Sent
            }
            (None, _) if !save.has_progress() => {
                State::Untouched { is_rematch: record.tally != PerSeat::default() }
            }
            (None, _) if !view.fleets_placed() => State::Placing,
            (end, Some(solo)) => State::Attack { shots: view.score(solo.seat).shots, is_over: end.is_some() },
            (Some(outcome), None) => State::Won(name(outcome.winner)),
            (None, None) => State::Battle {
                turn: view.turn() + 1,
                ships_left: PerSeat::from_fn(|seat| view.score(seat).ships_left),
            },
        };
        let versus = || message!("versus", one = name(Seat::One), two = name(Seat::Two));
        let title = record.occasion.as_ref().and_then(Message::occasion).unwrap_or_else(versus);
        let rival = exchange.map_or(Seat::Two, |exchange| exchange.seat.other());
        let face = Some(Face::of(rival, &record.players[rival]));
        let here = Seat::BOTH.into_iter().filter(|&seat| record.is_played_here(seat));
        let is_alone = Seat::BOTH.into_iter().any(|seat| record.players[seat].computer.is_some());
        let player = |seat| record.players[seat].id_in(if is_alone { Seat::One } else { seat });
        let players = here.map(player).collect();
        Self {
            id,
            title,
            rules: Some(record.rules),
            face,
            players,
            occasion: record.occasion.clone(),
            state,
            changed,
            ticket: None,
        }
    }

    pub(super) fn of_ticket(name: String, ticket: Result<Ticket, Message>, storage: &dyn Storage) -> Self {
        let (changed, id) =
            (storage.fetch(Shelf::Tickets, &name).ok().and_then(|stored| stored.changed), GameId::Seat(name));
        match ticket {
            Ok(ticket) => {
                let title =
                    ticket.opponent.as_ref().map_or_else(|| ticket.code.spaced().into(), Message::from);
                let (rules, changed) = (ticket.terms.map(|terms| terms.rules), ticket.saved_at.or(changed));
                let face = ticket
                    .finished
                    .as_ref()
                    .map(|it| Face::chosen(it.portraits[it.seat.other()], it.seat.other()));
                let players = vec![ticket.player];
                let (state, ticket) = match ticket.finished.as_ref().and_then(|finished| finished.winner()) {
                    Some(winner) => (State::Won(winner.into()), None),
                    None if ticket.farewell.is_some() => (State::Resigning, Some(ticket)),
                    None => (State::Asking, Some(ticket)),
                };
                Self { id, title, rules, face, players, occasion: None, state, changed, ticket }
            }
            Err(cause) => Self::damaged(id, cause, changed),
        }
    }

    pub(super) fn of_pass(pass: Pass) -> Self {
        let title = message!("tournament-numbered", code = pass.code().map(Code::spaced).unwrap_or_default());
        let state = State::Tournament { is_organiser: pass.entrant.is_none(), is_over: pass.is_over };
        let players = pass.entrant.into_iter().map(|(player, _)| player).collect();
        Self {
            title,
            players,
            state,
            ..Self::damaged(GameId::Tournament(pass.name), Message::default(), Some(pass.began_at))
        }
    }

    pub(super) fn is_of(&self, player: PlayerId) -> bool {
        self.players.contains(&player)
    }

    /// Nobody chose those of an island.
    pub fn chosen_rules(&self) -> Option<Rules> {
        if matches!(self.occasion, Some(Occasion::Island { .. })) { None } else { self.rules }
    }

    pub const fn can_open(&self) -> bool {
        !matches!(self.state, State::Damaged(_) | State::Expired)
    }

    /// An online game's code, which tells two games with one friend apart, unless that is its title.
    pub fn code(&self) -> Option<Message> {
        Some(self.ticket.as_ref()?.code.spaced().into()).filter(|code| *code != self.title)
    }

    /// What to ask before deleting it.
    pub fn delete_question(&self) -> Message {
        match (&self.ticket, &self.state) {
            (_, State::Tournament { is_over: false, .. }) => {
                message!("delete-question-tournament", name = &self.title)
            }
            (_, State::Attack { is_over: false, .. })
                if matches!(self.occasion, Some(Occasion::Daily { .. })) =>
            {
                message!("delete-question-daily", name = &self.title)
            }
            (None, _) | (_, State::Resigning | State::Online(Progress::Won | Progress::Lost)) => {
                message!("delete-question", name = &self.title)
            }
            (
                Some(Ticket { opponent: None, .. }),
                State::Online(Progress::Inviting) | State::Asking | State::NoAnswer,
            ) => {
                message!("delete-question-invitation", name = &self.title)
            }
            _ => message!("delete-question-resign", name = &self.title),
        }
    }

    /// Its state in a few words.
    pub fn progress(&self) -> Message {
        match self.state {
            State::Damaged(_) => message!("progress-damaged"),
            State::Untouched { .. } | State::Placing => message!("progress-placing"),
            State::Battle { turn, ships_left: PerSeat([one, two]) } => {
                message!("progress-battle", turn = turn, one = one, two = two)
            }
            State::Won(ref name) => message!("wins-game", name = name),
            State::Attack { shots, is_over: false } => message!("progress-attack", count = shots),
            State::Attack { shots, is_over: true } => message!("daily-shots", count = shots),
            State::Sent => message!("progress-sent"),
            State::Tournament { is_over: true, .. } => message!("progress-over"),
            State::Tournament { is_organiser: true, .. } => message!("progress-organising"),
            State::Tournament { .. } => message!("progress-entered"),
            State::Asking => message!("progress-asking"),
            State::NoAnswer => message!("progress-no-answer"),
            State::Resigning => message!("progress-resigning"),
            State::Expired => message!("progress-expired"),
            State::Online(progress) => progress.into(),
        }
    }
}
