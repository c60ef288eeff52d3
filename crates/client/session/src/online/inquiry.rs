// SPDX-License-Identifier: MIT
use seabattle_protocol::{
    ClientMessage, Cursor, Event, Intent, MAX_ASKED, Problem, Request, Seat, ServerMessage, SocketOrder,
    Standing, Token, VERSIONS,
};

use super::{Address, Ticket, line};

/// A short talk with one server, outside any game on show: to ask whose turn it is in several games, or to give one up.
///
/// Open a socket to [`url`](Self::url), send [`frame`](Self::frame), and do as [`follow`](Self::follow) says of each
/// frame that comes. The one at which it closes the socket is the reply.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Inquiry {
    server: Address,
    tokens: Vec<Token>,
    /// The name and the version of the ticket whose game is given up.
    pub(crate) parting: Option<(String, u32)>,
}

/// The server did not say.
pub(crate) struct NoAnswer;

impl Inquiry {
    /// As few inquiries as cover these tickets.
    pub fn about<'a>(tickets: impl IntoIterator<Item = &'a Ticket>) -> Vec<Self> {
        let mut inquiries: Vec<Self> = Vec::new();
        for ticket in tickets {
            match inquiries.iter_mut().find(|it| it.server == ticket.server && it.tokens.len() < MAX_ASKED) {
                Some(inquiry) => inquiry.tokens.push(ticket.token),
                None => inquiries.push(Self {
                    server: ticket.server.clone(),
                    tokens: vec![ticket.token],
                    parting: None,
                }),
            }
        }
        inquiries
    }

    pub(crate) fn parting(name: String, ticket: Ticket) -> Self {
        Self { server: ticket.server, tokens: vec![ticket.token], parting: Some((name, ticket.version)) }
    }

    pub fn url(&self) -> String {
        self.server.socket_url()
    }

    pub fn frame(&self) -> String {
        let (version, intent) = match self.parting {
            Some((_, version)) => (version, Intent::Resume { token: self.tokens[0] }),
            // It names no rules, so the oldest version will do, which every server speaks.
            None => (VERSIONS.oldest, Intent::Ask { tokens: self.tokens.clone() }),
        };
        line::frame(&ClientMessage::Hello { version, intent, heard: Cursor::default() })
    }

    pub fn follow(&self, frame: &str) -> Option<SocketOrder> {
        let send = |message| Some(SocketOrder::Send(line::frame(&message)));
        match serde_json::from_str(frame) {
            _ if self.parting.is_none() || Self::is_parted(frame) => Some(SocketOrder::Close),
            Ok(ServerMessage::Company(company)) if company.names[Seat::Two].is_none() => {
                send(ClientMessage::Cancel)
            }
            Ok(ServerMessage::Events { from: Cursor { game, events: 0 }, .. }) => {
                send(ClientMessage::Play { game, request: Request::Resign })
            }
            Ok(ServerMessage::Goodbye(_)) | Err(_) => Some(SocketOrder::Close),
            Ok(_) => None,
        }
    }

    /// Whether a frame says that nobody is left waiting for this seat.
    pub(crate) fn is_parted(frame: &str) -> bool {
        match serde_json::from_str(frame) {
            Ok(ServerMessage::Events { events, .. }) => matches!(events.last(), Some(Event::Ended { .. })),
            Ok(ServerMessage::Goodbye(problem)) => matches!(problem, Problem::Gone | Problem::UnknownToken),
            _ => false,
        }
    }

    /// What a reply says of a ticket that was asked about: its game's standing, or `None` if that has expired.
    pub(crate) fn read(
        &self,
        reply: Option<&str>,
        ticket: &Ticket,
    ) -> Option<Result<Option<Standing>, NoAnswer>> {
        let place = self.tokens.iter().position(|&token| {
            token == ticket.token && self.server == ticket.server && self.parting.is_none()
        })?;
        Some(match reply.map(serde_json::from_str) {
            Some(Ok(ServerMessage::Standings(mut all))) if all.len() == self.tokens.len() => {
                Ok(all.swap_remove(place))
            }
            _ => Err(NoAnswer),
        })
    }
}
