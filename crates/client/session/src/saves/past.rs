// SPDX-License-Identifier: MIT
//! A browser's earlier finished games. They are kept under other names, so that the menu need not read them.

use seabattle_referee::PlayerId;

use super::{Entry, GameId, GameList, State};
use crate::storage::{PAST, Shelf, Storage};

/// Unfinished games stay until they are deleted. Finished ones go to the past after this many more.
const RECENT_KEPT: usize = 10;
const PAST_KEPT: usize = 190;

impl GameList {
    /// A player's finished games, from the latest. The earlier ones take longer to read.
    pub fn history(storage: &dyn Storage, player: PlayerId, with_earlier: bool) -> Self {
        let mut list = Self::gather(storage, true, with_earlier);
        list.entries.retain(|entry| entry.state.is_over() && entry.is_of(player));
        list
    }

    /// Whether [`GameList::history`] has earlier games to give, of any player.
    pub fn has_earlier(storage: &dyn Storage) -> bool {
        !storage.past().is_empty()
    }

    /// Drops the games that were never touched, moves finished ones to the past, and drops the oldest of those.
    /// What cannot be done now is tried again before the next game.
    pub(crate) fn tidy(storage: &dyn Storage) {
        let mut finished = 0;
        for Entry { id, state, changed, .. } in Self::read(storage, true).entries {
            finished += usize::from(state.is_over());
            match state {
                State::Untouched { is_rematch: false } => drop(storage.delete(&id)),
                _ if state.is_over() && finished > RECENT_KEPT => {
                    storage.move_to_past(&id, changed.unwrap_or(0))
                }
                _ => {}
            }
        }
        let mut past = storage.past();
        while past.len() > PAST_KEPT
            && let Some(oldest) = (0..past.len()).min_by_key(|&index| &past[index].0)
        {
            let (name, shelf) = past.swap_remove(oldest);
            let _ = storage.remove(shelf, &name);
        }
    }
}

impl dyn Storage + '_ {
    fn past(&self) -> Vec<(String, Shelf)> {
        let on = |shelf| self.names(shelf).unwrap_or_default().into_iter().map(move |name| (name, shelf));
        on(Shelf::Games).chain(on(Shelf::Tickets)).filter(|(name, _)| self.is_past(name)).collect()
    }

    fn move_to_past(&self, id: &GameId, changed: u64) {
        let (shelf, name, text) = match id {
            GameId::Local(name) => {
                let stored = self.fetch(Shelf::Games, name).ok();
                (Shelf::Games, name, stored.and_then(|stored| String::from_utf8(stored.bytes).ok()))
            }
            GameId::Seat(name) => {
                let ticket = self.ticket(name).ok();
                (Shelf::Tickets, name, ticket.and_then(|ticket| serde_json::to_string(&ticket.closed()).ok()))
            }
            GameId::Watched(_) | GameId::Tournament(_) => return,
        };
        // The removal comes first, and makes room in a storage that is full.
        if let Some(text) = text
            && self.remove(shelf, name).is_ok()
        {
            let _ = self.write(shelf, &format!("{PAST}{changed:015}.{name}"), &text);
        }
    }
}
