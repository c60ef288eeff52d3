// SPDX-License-Identifier: MIT
//! The seats held in online games, each stored apart, so that two windows never write over each other's.

use seabattle_text::{Message, message};

use super::{Shelf, Storage};
use crate::Ticket;

impl dyn Storage + '_ {
    /// Each ticket's name, with the ticket or the reason why there is none.
    pub(crate) fn tickets(&self) -> Vec<(String, Result<Ticket, Message>)> {
        let mut names = self.names(Shelf::Tickets).unwrap_or_default();
        names.sort_unstable();
        names.into_iter().map(|name| (name.clone(), self.ticket(&name))).collect()
    }

    pub(crate) fn ticket(&self, name: &str) -> Result<Ticket, Message> {
        self.load(Shelf::Tickets, name, Ticket::NEWEST_VERSION.into())?.ok_or_else(|| message!("online-gone"))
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
