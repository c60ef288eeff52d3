// SPDX-License-Identifier: MIT

use seabattle_protocol::{Intent, PlayerName, Terms, Token};

use crate::{Address, Invitation, Ticket};

/// A way into an online game. Each `token` must be fresh from the operating system; a player with no name is
/// given one.
#[derive(Clone, Debug)]
pub struct Start {
    pub(crate) server: Address,
    pub(crate) intent: Intent,
    pub(crate) ticket: Option<Ticket>,
}

impl Start {
    /// Opens a game and waits for a friend.
    pub const fn invite(server: Address, terms: Terms, name: Option<PlayerName>, token: Token) -> Self {
        Self { server, intent: Intent::Create { token, name, terms }, ticket: None }
    }

    /// Takes the other seat, or watches if the invitation is for watching.
    pub fn accept(Invitation { server, code }: Invitation, name: Option<PlayerName>, token: Token) -> Self {
        if code.is_for_watching() {
            return Self { server, intent: Intent::Watch { code }, ticket: None };
        }
        let ticket = Some(Ticket::new(server.clone(), token, code));
        Self { server, intent: Intent::Join { token, name, code }, ticket }
    }

    /// Plays whoever else asks for the same terms.
    pub const fn quick(server: Address, terms: Terms, token: Token) -> Self {
        Self { server, intent: Intent::Quick { token, terms }, ticket: None }
    }

    pub fn resume(ticket: Ticket) -> Self {
        let (server, token) = (ticket.server.clone(), ticket.token);
        // With no terms, the answer to the first request was never heard, and perhaps it never arrived.
        let intent = match ticket.terms {
            Some(_) => Intent::Resume { token },
            None => Intent::Join { token, name: None, code: ticket.code },
        };
        Self { server, intent, ticket: Some(ticket) }
    }
}
