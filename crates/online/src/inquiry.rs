// SPDX-License-Identifier: MIT

use seabattle_protocol::{Cursor, Intent, MAX_ASKED, ServerMessage, Standing};

use crate::{Ticket, line};

/// Asks one server whose turn it is in several games, without entering any of them.
///
/// Open a socket to [`url`](Self::url), send [`frame`](Self::frame), and [`read`](Self::read) the one reply.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Inquiry {
    /// Never empty, and all for one server.
    tickets: Vec<Ticket>,
}

impl Inquiry {
    /// As few inquiries as cover these tickets.
    pub fn about(tickets: &[Ticket]) -> Vec<Self> {
        let mut inquiries: Vec<Self> = Vec::new();
        for ticket in tickets {
            let takes_it =
                |it: &&mut Self| it.tickets[0].server == ticket.server && it.tickets.len() < MAX_ASKED;
            match inquiries.iter_mut().find(takes_it) {
                Some(inquiry) => inquiry.tickets.push(ticket.clone()),
                None => inquiries.push(Self { tickets: vec![ticket.clone()] }),
            }
        }
        inquiries
    }

    pub fn url(&self) -> String {
        self.tickets[0].server.socket_url()
    }

    pub fn frame(&self) -> String {
        let tokens = self.tickets.iter().map(|ticket| ticket.token).collect();
        line::frame(&line::hello(Intent::Ask { tokens }, Cursor::default()))
    }

    /// Each ticket with its game's standing, or with `None` if the game has expired and the ticket can go.
    /// The whole is `None` if the server could not say.
    pub fn read(&self, frame: &str) -> Option<Vec<(Ticket, Option<Standing>)>> {
        match serde_json::from_str(frame) {
            Ok(ServerMessage::Standings(standings)) if standings.len() == self.tickets.len() => {
                Some(self.tickets.iter().cloned().zip(standings).collect())
            }
            _ => None,
        }
    }
}
