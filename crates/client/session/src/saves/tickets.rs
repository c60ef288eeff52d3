// SPDX-License-Identifier: MIT
//! The seats held in online games, each stored apart, so that two windows never write over each other's.

use seabattle_text::{Message, message};

use crate::online::Farewell;
use crate::storage::{Shelf, Storage};
use crate::{Inquiry, Ticket};

impl dyn Storage + '_ {
    /// Each ticket's name, with the ticket or the reason why there is none.
    pub(crate) fn tickets(&self, with_past: bool) -> Vec<(String, Result<Ticket, Message>)> {
        let mut names = self.names(Shelf::Tickets).unwrap_or_default();
        names.retain(|name| with_past || !self.is_past(name));
        names.sort_unstable();
        names.into_iter().map(|name| (name.clone(), self.ticket(&name))).collect()
    }

    pub(crate) fn ticket(&self, name: &str) -> Result<Ticket, Message> {
        self.load(Shelf::Tickets, name, Ticket::NEWEST_VERSION.into())?.ok_or_else(|| message!("online-gone"))
    }

    /// Drops a seat. If somebody may be waiting for it, its ticket stays, unlisted, until the server has been told.
    pub(super) fn give_up(&self, name: &str) -> Result<(), Message> {
        let ticket = self.ticket(name).ok().filter(|ticket| ticket.finished.is_none());
        self.keep_ticket(
            name,
            ticket.map(|ticket| Ticket { farewell: Some(Farewell::Forget), ..ticket }).as_ref(),
        )
    }

    /// What servers have still to be told. Each reply, or the lack of one, goes to [`settle`](Self::settle).
    pub fn farewells(&self) -> Vec<Inquiry> {
        let owed = |(name, ticket): (String, Result<Ticket, _>)| {
            Some(Inquiry::parting(name, ticket.ok().filter(|ticket| ticket.farewell.is_some())?))
        };
        self.tickets(false).into_iter().filter_map(owed).collect()
    }

    pub fn settle(&self, inquiry: &Inquiry, reply: Option<&str>) {
        if let Some((name, _)) = &inquiry.parting
            && reply.is_some_and(Inquiry::is_parted)
            && let Ok(ticket @ Ticket { farewell: Some(farewell), .. }) = self.ticket(name)
        {
            let kept = (farewell == Farewell::Resign).then_some(Ticket { farewell: None, ..ticket });
            // If this fails, the server is told once more, which does no harm.
            let _ = self.keep_ticket(name, kept.as_ref());
        }
    }

    /// With `None` there is nothing to come back to.
    pub(crate) fn keep_ticket(&self, name: &str, ticket: Option<&Ticket>) -> Result<(), Message> {
        match ticket {
            Some(ticket) => {
                self.write(Shelf::Tickets, name, &serde_json::to_string(ticket).unwrap_or_default())
            }
            None => self.remove(Shelf::Tickets, name),
        }
    }
}
