// SPDX-License-Identifier: MIT
//! What a client writes on its ticket, and how it comes back from one.

use seabattle_protocol::{ClientMessage, Cursor, Intent, PlayerName, Request, Seal, VERSIONS, Welcome};

use super::Client;
use crate::online::ticket::{Farewell, Finished, Ticket};

impl Client {
    pub fn resume(ticket: Ticket, seed: u64, now: u64) -> Self {
        // With no terms, the answer to the first request was never heard, and perhaps it never arrived.
        let intent = match ticket.terms {
            Some(_) => Intent::Resume { token: ticket.token },
            None => Intent::Join { token: ticket.token, name: None, portrait: None, code: ticket.code },
        };
        let (terms, finished) = (ticket.terms, ticket.finished.clone());
        let mut client = Self::new(ticket.server.clone(), intent, terms, None, seed, now)
            .speaking(VERSIONS.since(ticket.version));
        // Opening a game that was to be forgotten takes that back.
        client.owes_resignation = ticket.farewell == Some(Farewell::Resign);
        client.ticket = Some(Ticket { farewell: None, saved_at: None, ..ticket });
        if let Some((terms, Finished { seat, names, portraits, game, events, is_closed })) =
            terms.zip(finished)
        {
            (client.company.names, client.company.portraits) = (names, portraits);
            if client.history.merge(Some(seat), &terms, Cursor { game, events: 0 }, events).is_err() {
                // The copy is damaged, and the server may still have the game.
                client.history = Default::default();
                client.ticket.iter_mut().for_each(|ticket| ticket.finished = None);
            } else if is_closed {
                (client.has_left, client.orders) = (true, Vec::new());
            }
        }
        client
    }

    /// What to store to come back to the seat, while there is one.
    pub fn ticket(&self) -> Option<Ticket> {
        let ticket = self.ticket.clone()?;
        Some(Ticket {
            farewell: ticket.farewell.or(self.is_resigning().then_some(Farewell::Resign)),
            ..ticket
        })
    }

    pub(crate) fn is_resigning(&self) -> bool {
        self.owes_resignation || self.unanswered.contains(&Request::Resign)
    }

    /// Withdraws an invitation. The ticket stays until the server is known to have heard.
    pub(crate) fn cancel(&mut self) {
        self.send(&ClientMessage::Cancel);
        self.ticket.iter_mut().for_each(|ticket| ticket.farewell = Some(Farewell::Forget));
        self.hang_up();
    }

    /// A guest's name is given in a hello, so this says hello again.
    pub(crate) fn rename(&mut self, name: PlayerName, now: u64) {
        if let Some(Ticket { token, code, .. }) = self.ticket {
            self.intent = Intent::Join { token, name: Some(name), portrait: None, code };
            self.retry(now);
        }
    }

    /// Only once both fleets are placed: a server restored from a backup may have to ask for one again.
    pub(super) fn enemy_seal(&self) -> Option<(u32, Seal)> {
        let view = self.view().filter(|view| view.fleets_placed())?;
        Some((self.history.heard().game, view.seal(self.seat()?.other())?))
    }

    pub(super) fn update_ticket(&mut self) {
        let (Intent::Create { token, .. }
        | Intent::Join { token, .. }
        | Intent::Quick { token, .. }
        | Intent::Resume { token }) = self.intent
        else {
            return;
        };
        let Some(Welcome { seat: Some(seat), code: Some(code), .. }) = self.welcome else { return };
        let (names, game) = (self.company.names.clone(), self.history.heard().game);
        let opponent = names[seat.other()].clone();
        // Nobody is matched with a player who has gone, so there is no seat to come back to yet.
        if self.is_seeking() && opponent.is_none() {
            return;
        }
        self.intent = Intent::Resume { token };
        let is_over = self.view().is_some_and(|view| view.outcome().is_some());
        let (version, is_fixture) = self.ticket.as_ref().map_or((1, false), |it| (it.version, it.is_fixture));
        self.ticket = Some(Ticket {
            version: self.terms.map_or(1, |terms| terms.format_version()).max(version),
            is_fixture,
            terms: self.terms,
            opponent,
            seal: self.enemy_seal().or(self.ticket.as_ref().and_then(|ticket| ticket.seal)),
            finished: is_over.then(|| Finished {
                seat,
                names,
                portraits: self.company.portraits,
                game,
                events: self.events().to_vec(),
                is_closed: is_fixture,
            }),
            ..Ticket::new(self.server.clone(), token, code)
        });
    }
}
