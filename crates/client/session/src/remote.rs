// SPDX-License-Identifier: MIT
//! A game at a server's table: the client, its ticket, and what may be shown of the other player.

use seabattle_protocol::{PerSeat, Seat};
use seabattle_rules::Ship;
use seabattle_text::{Message, message};

use crate::{Client, GameId, Storage, Ticket};

/// After waiting this long a player may be looking elsewhere, so their turn rings the bell.
const LONG_WAIT_MILLIS: u64 = 15_000;

pub(crate) struct Remote {
    pub(crate) client: Client,
    pub(crate) id: GameId,
    /// The ticket as storage holds it.
    kept: Option<Ticket>,
    /// Why that is behind, in which case closing the game may lose the seat.
    pub(crate) warning: Option<Message>,
    /// Which telling of the client's events is on show.
    telling: u32,
    // The client runs ahead of the beats, where a player who left or a clock that stopped would tell a result. So
    // these two stand still while a shot plays out.
    pub(crate) present: PerSeat<bool>,
    pub(crate) is_on_clock: bool,
    waiting_since: Option<u64>,
}

impl Remote {
    pub(crate) fn new(client: Client, id: GameId, kept: Option<Ticket>) -> Self {
        let (warning, telling, present) = Default::default();
        Self { client, id, kept, warning, telling, present, is_on_clock: false, waiting_since: None }
    }

    /// Whether the events have started over since this was last asked, as they do at a rematch.
    pub(crate) fn starts_over(&mut self) -> bool {
        let is_new = self.telling != self.client.telling();
        if is_new {
            (self.telling, self.waiting_since) = (self.client.telling(), None);
        }
        is_new
    }

    pub(crate) fn catch_up(&mut self) {
        self.present = PerSeat::from_fn(|seat| self.client.is_present(seat));
        self.is_on_clock = self.client.countdown().is_some();
    }

    /// Whether the second seat is still free.
    pub(crate) fn is_in_lobby(&self) -> bool {
        self.client.name(Seat::One).is_some() && self.client.name(Seat::Two).is_none()
    }

    pub(crate) fn ends_long_wait(&mut self, has_move: bool, now: u64) -> bool {
        if !has_move {
            self.waiting_since.get_or_insert(now);
            return false;
        }
        self.waiting_since.take().is_some_and(|since| now.saturating_sub(since) >= LONG_WAIT_MILLIS)
    }

    /// Brings storage up to date with the client's ticket, and the fleet being placed.
    pub(crate) fn keep(&mut self, storage: &dyn Storage, draft: &[Option<Ship>]) {
        let ticket = self.client.ticket().map(|ticket| ticket.with_draft(draft));
        if let GameId::Seat(name) = &self.id
            && self.client.has_reached()
            && ticket != self.kept
        {
            let result = storage.keep_ticket(name, ticket.as_ref());
            self.warning = result.err().map(|cause| message!("seat-unsaved", cause = cause));
            if self.warning.is_none() {
                self.kept = ticket;
            }
        }
    }
}
