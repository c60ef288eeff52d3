// SPDX-License-Identifier: MIT
//! A game at a server's table: the client, its ticket, and what may be shown of the other player.

use seabattle_protocol::{Name, PerSeat, Seat};
use seabattle_referee::PlayerId;
use seabattle_text::{Message, message};

use crate::family::Rival;
use crate::results::{Played, Side};
use crate::saves::Pending;
use crate::{Client, Device, GameId, Storage, Ticket, Unsent};

/// These start a ticket's name, and say how its seat was come by.
pub(crate) const HOST: &str = "host";
pub(crate) const GUEST: &str = "guest";
/// After waiting this long a player may be looking elsewhere, so their turn rings the bell.
const LONG_WAIT_MILLIS: u64 = 15_000;

pub(crate) struct Remote {
    pub(crate) client: Client,
    pub(crate) id: GameId,
    /// Whose seat it is on this device.
    pub(crate) player: PlayerId,
    /// Whether the finished game is in the statistics, once that has been tried.
    is_counted: Option<bool>,
    /// The number of a game that was already over when the ticket was opened.
    was_over: Option<u32>,
    /// The ticket as storage holds it.
    kept: Option<Ticket>,
    /// The way in, until there is a ticket.
    pending: Option<Pending>,
    pub(crate) began_at: u64,
    /// Why the ticket is behind, in which case closing the game may lose the seat.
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
    pub(crate) fn new(
        client: Client,
        id: GameId,
        kept: Option<Ticket>,
        pending: Option<Pending>,
        began_at: u64,
    ) -> Self {
        let (warning, telling, present, is_on_clock, waiting_since, is_counted) = Default::default();
        let player =
            kept.as_ref().map(|it| it.player).or(pending.as_ref().map(|it| it.player)).unwrap_or_default();
        // A finished game that could not be read back is not worth a ticket of its own.
        let kept = kept.filter(|kept| kept.finished.is_none() || client.view().is_some());
        Self {
            client,
            id,
            player,
            is_counted,
            was_over: kept.as_ref().and_then(finished_game),
            kept,
            pending,
            began_at,
            warning,
            telling,
            present,
            is_on_clock,
            waiting_since,
        }
    }

    /// Comes back to a seat, and to what was being placed or aimed there.
    pub(crate) fn resume(ticket: Ticket, name: String, device: &dyn Device) -> (Self, Unsent) {
        let unsent = Unsent { ships: ticket.draft.clone(), marks: ticket.marks.clone() };
        let client = Client::resume(ticket.clone(), device.random_number(), device.now());
        (Self::new(client, GameId::Seat(name), Some(ticket), None, device.now()), unsent)
    }

    /// Whether the events have started over since this was last asked, as they do at a rematch.
    pub(crate) fn starts_over(&mut self) -> bool {
        let is_new = self.telling != self.client.telling();
        if is_new {
            (self.telling, self.waiting_since, self.is_counted) = (self.client.telling(), None, None);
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

    /// Brings storage up to date with the client's ticket, and with what is `unsent`.
    pub(crate) fn keep(&mut self, storage: &dyn Storage, unsent: &Unsent, is_leaving: bool, now: u64) {
        let GameId::Seat(name) = &self.id else { return };
        let (draft, marks, saved_at) =
            (unsent.ships.clone(), unsent.marks.clone(), self.kept.as_ref().and_then(|kept| kept.saved_at));
        let ticket = self.client.ticket().map(|ticket| Ticket {
            draft,
            marks,
            saved_at,
            player: self.player,
            ..ticket
        });
        if self.client.has_reached() && ticket != self.kept {
            let ticket = ticket.map(|ticket| Ticket { saved_at: Some(now), ..ticket });
            let result = self
                .keep_last_game(name, ticket.as_ref(), storage)
                .and_then(|()| storage.keep_ticket(name, ticket.as_ref()));
            self.warning = result.err().map(|cause| message!("seat-unsaved", cause = cause));
            if self.warning.is_none() {
                self.kept = ticket;
            }
        }
        if let Some(pending) = &self.pending {
            let is_seated = self.kept.as_ref().is_some_and(|kept| kept.terms.is_some());
            storage.keep_pending(pending, !is_seated && !is_leaving);
            if is_seated {
                self.pending = None;
            }
        }
    }

    /// Counts the game once it is over, and gives any remark on that.
    pub(crate) fn count(&mut self, storage: &dyn Storage) -> Option<Message> {
        let (view, seat) = (self.client.view()?, self.client.seat()?);
        if view.outcome().is_none() || self.is_counted == Some(true) {
            return None;
        }
        let is_reopened =
            self.was_over.is_some() && self.was_over == self.client.ticket().as_ref().and_then(finished_game);
        let name =
            if let Some(Name::Chosen(name)) = self.client.name(seat.other()) { Some(name) } else { None };
        let (rival, portrait) = (Rival::Friend(name.cloned()), self.client.portrait(seat.other()));
        let sides = vec![Side { seat, player: self.player, rival, portrait }];
        storage.count(
            &Played { view, rules: self.client.terms()?.rules, sides, is_aided: false, is_reopened },
            &mut self.is_counted,
        )
    }

    /// A rematch keeps the finished game, under a ticket of its own.
    fn keep_last_game(
        &self,
        name: &str,
        next: Option<&Ticket>,
        storage: &dyn Storage,
    ) -> Result<(), Message> {
        match self.kept.as_ref().and_then(|kept| Some((kept, finished_game(kept)?))) {
            Some((kept, number)) if next.and_then(finished_game) != Some(number) => {
                storage.keep_ticket(&format!("{name}-{number}"), Some(&kept.clone().closed()))
            }
            _ => Ok(()),
        }
    }
}

fn finished_game(ticket: &Ticket) -> Option<u32> {
    Some(ticket.finished.as_ref()?.game)
}
