// SPDX-License-Identifier: MIT
//! The terms under which quick matches are waiting, on this server or another.

use std::sync::{Mutex, PoisonError};

use seabattle_protocol::{PerSeat, Seat, Terms};
use seabattle_store::RoomId;

use crate::room::Room;
use crate::storage::Storage;

const SURVEYED_ROOMS: u32 = 64;

#[derive(Default)]
pub(crate) struct Lobby(Mutex<Vec<Terms>>);

impl Lobby {
    /// If the store fails, the last list stands.
    pub(crate) async fn survey(&self, storage: &Storage, is_in_memory: impl Fn(RoomId) -> bool) {
        let Ok(queued) = storage.noted(storage.store.queued(SURVEYED_ROOMS).await) else { return };
        let waiting = queued.into_iter().filter_map(|(id, state)| {
            let (room, moment) =
                (Room::unpack(&state, &[], None).ok()?, storage.moment(PerSeat([is_in_memory(id), false])));
            // A crash leaves rooms in their queues with nobody in them.
            room.is_present(Seat::One, moment).then(|| room.terms())
        });
        let waiting = waiting.collect();
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) = waiting;
    }

    /// What a room that waits could change to: the same rules first, and then presets.
    pub(crate) fn others(&self, room: &Room) -> Vec<Terms> {
        if !room.is_queued() {
            return Vec::new();
        }
        let (own, mut others) = (room.terms(), self.0.lock().unwrap_or_else(PoisonError::into_inner).clone());
        others.retain(|&terms| terms != own);
        others.sort_by_key(|terms| (terms.rules != own.rules, terms.rules.preset().is_none()));
        others
    }
}
