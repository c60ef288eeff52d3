// SPDX-License-Identifier: MIT
//! The games to continue, online and on this device.

use std::cmp::Reverse;

use seabattle_protocol::{PerSeat, Progress, Seat};
use seabattle_referee::PlayerId;
use seabattle_rules::Rules;
use seabattle_text::{Message, message};
use serde::{Deserialize, Serialize};

use super::Save;
use crate::family::{Face, Family};
use crate::online::Farewell;
use crate::results::Played;
use crate::storage::{Shelf, Storage};
use crate::{Inquiry, Ticket};

/// Where a game can be found again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum GameId {
    /// The name of its save.
    Local(String),
    /// The name of its ticket.
    Seat(String),
    /// The watching link.
    Watched(String),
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
    pub state: State,
    /// Milliseconds since 1970.
    pub changed: Option<u64>,
    /// Held while an online game is worth asking about.
    pub ticket: Option<Ticket>,
}

/// The online games in progress first, and then the rest from the latest.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GameList {
    pub entries: Vec<Entry>,
    /// Why the saves could not be listed.
    pub trouble: Option<Message>,
}

impl GameList {
    pub fn read(storage: &dyn Storage, is_online_allowed: bool) -> Self {
        Self::gather(storage, is_online_allowed, false)
    }

    pub(super) fn gather(storage: &dyn Storage, with_tickets: bool, with_past: bool) -> Self {
        let mut tickets = if with_tickets { storage.tickets(with_past) } else { Vec::new() };
        tickets.retain(|(_, ticket)| !matches!(ticket, Ok(Ticket { farewell: Some(Farewell::Forget), .. })));
        let online = tickets.into_iter().map(|(name, ticket)| Entry::of_ticket(name, ticket, storage));
        let (mut names, trouble) = match storage.names(Shelf::Games) {
            Ok(names) => (names, None),
            Err(cause) => (Vec::new(), Some(message!("saves-unreadable", cause = cause))),
        };
        names.retain(|name| with_past || !storage.is_past(name));
        names.sort_unstable();
        // A sort would weigh more on the browser's download than these few insertions.
        let rank = |entry: &Entry| (entry.ticket.is_none(), Reverse(entry.changed));
        let mut entries: Vec<Entry> = Vec::new();
        for entry in online.chain(names.into_iter().map(|name| Entry::of_save(name, storage))) {
            entries.insert(entries.partition_point(|other| rank(other) <= rank(&entry)), entry);
        }
        Self { entries, trouble }
    }

    /// Reads storage again, and keeps what the servers have said until they are asked again.
    pub fn renew(&mut self, storage: &dyn Storage, is_online_allowed: bool) {
        for old in std::mem::replace(self, Self::read(storage, is_online_allowed)).entries {
            match self.entries.iter_mut().find(|entry| entry.id == old.id) {
                Some(entry)
                    if entry.state == State::Asking
                        && old.ticket.is_some()
                        && old.state != State::Resigning =>
                {
                    (entry.state, entry.title) = (old.state, old.title);
                }
                None if old.state == State::Expired => self.entries.insert(0, old),
                _ => {}
            }
        }
    }

    /// The index of the game that Continue means. One that was opened and left at once must not hide one in progress.
    /// Last comes a finished online game, since a rematch may be waiting there. Another player's game is theirs
    /// to continue.
    pub fn to_continue(&self, family: &Family) -> Option<usize> {
        let is_anothers = |entry: &Entry| {
            !entry.is_of(family.chosen().id) && entry.players.iter().any(|&id| family.player(id).is_some())
        };
        let rank = |entry: &Entry| match (&entry.state, &entry.id) {
            _ if is_anothers(entry) => None,
            (State::Resigning, _) => None,
            _ if entry.ticket.is_some() => Some(0),
            (State::Placing | State::Battle { .. }, _) => Some(0),
            (State::Untouched { .. }, _) => Some(1),
            (State::Won(_), GameId::Seat(_)) => Some(2),
            _ => None,
        };
        let ranked = self.entries.iter().enumerate().filter_map(|(index, entry)| Some((rank(entry)?, index)));
        ranked.min().map(|(_, index)| index)
    }

    /// What to ask the servers. Each reply, or the lack of one, goes to [`GameList::learn`].
    pub fn inquiries(&self) -> Vec<Inquiry> {
        Inquiry::about(
            self.entries
                .iter()
                .filter(|entry| entry.state != State::Resigning)
                .filter_map(|entry| entry.ticket.as_ref()),
        )
    }

    pub fn learn(&mut self, inquiry: &Inquiry, reply: Option<&str>, storage: &dyn Storage) {
        for entry in &mut self.entries {
            let Some(heard) = entry.ticket.as_ref().and_then(|ticket| inquiry.read(reply, ticket)) else {
                continue;
            };
            entry.state = match heard {
                Ok(Some(standing)) => {
                    entry.title = standing.opponent.as_ref().map_or(entry.title.clone(), Message::from);
                    State::Online(standing.progress)
                }
                Ok(None) => {
                    // One that cannot be removed is found to have expired again next time.
                    if let GameId::Seat(name) = &entry.id {
                        let _ = storage.keep_ticket(name, None);
                    }
                    entry.ticket = None;
                    State::Expired
                }
                Err(_) => State::NoAnswer,
            };
        }
    }
}

impl dyn Storage + '_ {
    /// An online game is given up as well: see [`farewells`](Self::farewells).
    pub fn delete(&self, id: &GameId) -> Result<(), Message> {
        match id {
            GameId::Local(name) => self.remove(Shelf::Games, name),
            GameId::Seat(name) => self.give_up(name),
            GameId::Watched(_) => Ok(()),
        }
    }
}

impl Entry {
    fn damaged(id: GameId, cause: Message, changed: Option<u64>) -> Self {
        let (title, state) = (message!("unopenable-game"), State::Damaged(cause));
        Self { id, title, rules: None, face: None, players: Vec::new(), state, changed, ticket: None }
    }

    fn of_save(name: String, storage: &dyn Storage) -> Self {
        let (stored, id) = (storage.fetch(Shelf::Games, &name), GameId::Local(name));
        let written = stored.as_ref().ok().and_then(|stored| stored.changed);
        let (save, changed) = match stored.and_then(|stored| Save::unpack(storage.home(), &stored)) {
            Ok(opened) => opened,
            Err(cause) => return Self::damaged(id, cause, written),
        };
        let (view, record) = (save.table.public(), save.table.record());
        let name = |seat| Message::player(seat, &record.players[seat]);
        let state = match view.outcome() {
            Some(outcome) => State::Won(name(outcome.winner)),
            None if !save.has_progress() => {
                State::Untouched { is_rematch: record.tally != PerSeat::default() }
            }
            None if !view.fleets_placed() => State::Placing,
            None => State::Battle {
                turn: view.turn() + 1,
                ships_left: PerSeat::from_fn(|seat| view.score(seat).ships_left),
            },
        };
        let title = message!("versus", one = name(Seat::One), two = name(Seat::Two));
        let face = Some(Face::of(Seat::Two, &record.players[Seat::Two]));
        let players = Played::here(record, view).sides.iter().map(|side| side.player).collect();
        Self { id, title, rules: Some(record.rules), face, players, state, changed, ticket: None }
    }

    fn of_ticket(name: String, ticket: Result<Ticket, Message>, storage: &dyn Storage) -> Self {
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
                Self { id, title, rules, face, players, state, changed, ticket }
            }
            Err(cause) => Self::damaged(id, cause, changed),
        }
    }

    pub(super) fn is_of(&self, player: PlayerId) -> bool {
        self.players.contains(&player)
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
            State::Asking => message!("progress-asking"),
            State::NoAnswer => message!("progress-no-answer"),
            State::Resigning => message!("progress-resigning"),
            State::Expired => message!("progress-expired"),
            State::Online(progress) => progress.into(),
        }
    }
}
