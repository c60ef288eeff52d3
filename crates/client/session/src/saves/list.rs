// SPDX-License-Identifier: MIT
//! The games to continue, online and on this device.

use std::cmp::Reverse;

use seabattle_protocol::Seat;
use seabattle_referee::{Exchange, Occasion};
use seabattle_text::{Message, message};

use super::{Entry, GameId, State};
use crate::family::Family;
use crate::logbook::Day;
use crate::online::Farewell;
use crate::storage::{Shelf, Storage};
use crate::{Inquiry, Ticket};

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

    pub(super) fn gather(storage: &dyn Storage, with_online: bool, with_past: bool) -> Self {
        let mut tickets = if with_online { storage.tickets(with_past) } else { Vec::new() };
        tickets.retain(|(_, ticket)| !matches!(ticket, Ok(Ticket { farewell: Some(Farewell::Forget), .. })));
        // A tournament's game in progress is reached through the tournament.
        tickets.retain(|(_, ticket)| !matches!(ticket, Ok(Ticket { is_fixture: true, finished: None, .. })));
        let passes = if with_online { storage.passes().unwrap_or_default() } else { Vec::new() };
        let online = tickets.into_iter().map(|(name, ticket)| Entry::of_ticket(name, ticket, storage));
        let online = online.chain(passes.into_iter().map(Entry::of_pass));
        let (mut names, trouble) = match storage.names(Shelf::Games) {
            Ok(names) => (names, None),
            Err(cause) => (Vec::new(), Some(message!("saves-unreadable", cause = cause))),
        };
        names.retain(|name| with_past || !storage.is_past(name));
        names.sort_unstable();
        // A sort would weigh more on the browser's download than these few insertions.
        let is_live = |entry: &Entry| {
            entry.ticket.is_some() || matches!(entry.state, State::Tournament { is_over: false, .. })
        };
        let rank = |entry: &Entry| (!is_live(entry), Reverse(entry.changed));
        let mut entries: Vec<Entry> = Vec::new();
        let saves = names.into_iter().map(|name| Entry::of_save(name, storage));
        for entry in online
            .chain(saves.filter(|entry| with_online || !matches!(entry.occasion, Some(Occasion::Link(_)))))
        {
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
            (State::Placing | State::Battle { .. } | State::Attack { is_over: false, .. }, _) => Some(0),
            (State::Sent | State::Tournament { is_over: false, .. }, _) => Some(0),
            (State::Untouched { .. }, _) => Some(1),
            (State::Won(_), GameId::Seat(_)) => Some(2),
            _ => None,
        };
        let ranked = self.entries.iter().enumerate().filter_map(|(index, entry)| Some((rank(entry)?, index)));
        ranked.min().map(|(_, index)| index)
    }

    /// Whether Continue should lead to this list, and not straight to a game: some friend's move may be awaited.
    pub fn needs_choosing(&self, family: &Family) -> bool {
        let is_afar = |entry: &Entry| entry.state == State::Sent || !matches!(entry.id, GameId::Local(_));
        // One who has replied may never be sent the last link, and is not asked to choose for its sake alone.
        let is_challenge =
            |entry: &Entry| matches!(entry.occasion, Some(Occasion::Link(Exchange { reply: None, .. })));
        self.to_continue(family).is_some_and(|index| is_afar(&self.entries[index]))
            || self
                .entries
                .iter()
                .any(|entry| is_afar(entry) && is_challenge(entry) && entry.is_of(family.chosen().id))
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
    /// An online game is given up as well: see [`farewells`](Self::farewells). So is a daily sea, which is attacked once.
    pub fn delete(&self, id: &GameId) -> Result<(), Message> {
        match id {
            GameId::Local(name) => self.delete_save(name),
            GameId::Seat(name) => self.give_up(name),
            GameId::Tournament(name) => self.keep_pass(name, None),
            GameId::Watched(_) => Ok(()),
        }
    }

    /// The removal comes first, and makes room in a storage that is full.
    fn delete_save(&self, name: &str) -> Result<(), Message> {
        let table = self.load_save(name).map(|(save, _)| save.table);
        self.remove(Shelf::Games, name)?;
        if let Ok(table) = table
            && let Some(day) = Day::of(table.record(), table.public()).filter(|day| day.shots > 0)
        {
            let player = table.record().players[Seat::One].id_in(Seat::One);
            let _ = self.change_progress(player, &mut |progress| progress.note_day(day.clone()));
        }
        Ok(())
    }
}
