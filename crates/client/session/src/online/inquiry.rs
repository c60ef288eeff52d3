// SPDX-License-Identifier: MIT
use seabattle_protocol::{
    ClientMessage, Cursor, Intent, MAX_ASKED, ServerMessage, Standing, Token, VERSIONS,
};

use super::{Address, Ticket, line};

/// Asks one server whose turn it is in several games, without entering any of them.
///
/// Open a socket to [`url`](Self::url), send [`frame`](Self::frame), and wait for the one reply.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Inquiry {
    server: Address,
    tokens: Vec<Token>,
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
                None => inquiries.push(Self { server: ticket.server.clone(), tokens: vec![ticket.token] }),
            }
        }
        inquiries
    }

    pub fn url(&self) -> String {
        self.server.socket_url()
    }

    /// It names no rules, so the oldest version will do, which every server speaks.
    pub fn frame(&self) -> String {
        let intent = Intent::Ask { tokens: self.tokens.clone() };
        line::frame(&ClientMessage::Hello { version: VERSIONS.oldest, intent, heard: Cursor::default() })
    }

    /// What a reply says of a ticket that was asked about: its game's standing, or `None` if that has expired.
    pub(crate) fn read(
        &self,
        reply: Option<&str>,
        ticket: &Ticket,
    ) -> Option<Result<Option<Standing>, NoAnswer>> {
        let place =
            self.tokens.iter().position(|&token| token == ticket.token && self.server == ticket.server)?;
        Some(match reply.map(serde_json::from_str) {
            Some(Ok(ServerMessage::Standings(mut all))) if all.len() == self.tokens.len() => {
                Ok(all.swap_remove(place))
            }
            _ => Err(NoAnswer),
        })
    }
}
