// SPDX-License-Identifier: MIT

use seabattle_protocol::{Code, Event, Name, PerSeat, Portrait, Seal, Seat, Terms, Token};
use seabattle_referee::PlayerId;
use seabattle_rules::{Cell, Ship};
use serde::{Deserialize, Serialize};

use crate::{Address, Invitation};

/// What a client stores to come back to its seat. It holds the seat's secret, so it is never shown or shared.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ticket {
    /// The lowest that can express its terms.
    pub(crate) version: u32,
    pub server: Address,
    pub(crate) token: Token,
    pub code: Code,
    /// Unknown until the server has answered.
    pub terms: Option<Terms>,
    pub opponent: Option<Name>,
    /// A game of the series and the enemy's seal in it, so that a server cannot swap it during a reload.
    pub(crate) seal: Option<(u32, Seal)>,
    /// The fleet being placed, which the server does not hear of until it is ready.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) draft: Vec<Option<Ship>>,
    /// The salvo being aimed.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) marks: Vec<Cell>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) farewell: Option<Farewell>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) finished: Option<Finished>,
    /// Milliseconds since 1970.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) saved_at: Option<u64>,
    #[serde(default, skip_serializing_if = "PlayerId::is_first")]
    pub(crate) player: PlayerId,
    /// The game is a tournament's, which leads back to it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) is_fixture: bool,
}

/// What the player has decided and the server has still to confirm.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Farewell {
    Resign,
    /// Withdraw the invitation or resign the game, and then drop the ticket.
    Forget,
}

/// A game that is over, so that its result and its review need no server.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Finished {
    pub(crate) seat: Seat,
    pub(crate) names: PerSeat<Option<Name>>,
    #[serde(default, skip_serializing_if = "PerSeat::is_empty")]
    pub(crate) portraits: PerSeat<Option<Portrait>>,
    /// Its number in the series.
    pub(crate) game: u32,
    pub(crate) events: Vec<Event>,
    /// The room has gone, or has moved on to another game.
    pub(crate) is_closed: bool,
}

impl Finished {
    pub(crate) fn winner(&self) -> Option<&Name> {
        let Event::Ended { outcome, .. } = self.events.last()? else { return None };
        self.names[outcome.winner].as_ref()
    }
}

impl Ticket {
    pub(crate) const NEWEST_VERSION: u32 = 2;

    pub(crate) fn new(server: Address, token: Token, code: Code) -> Self {
        let (terms, opponent, seal, draft, marks, farewell, finished, saved_at, player) = Default::default();
        Self {
            version: 1,
            server,
            token,
            code,
            terms,
            opponent,
            seal,
            draft,
            marks,
            farewell,
            finished,
            saved_at,
            player,
            is_fixture: false,
        }
    }

    pub(crate) fn is_closed(&self) -> bool {
        self.finished.as_ref().is_some_and(|finished| finished.is_closed)
    }

    /// The same, as a keepsake of its finished game.
    pub(crate) fn closed(self) -> Self {
        Self { finished: self.finished.map(|finished| Finished { is_closed: true, ..finished }), ..self }
    }

    /// Whether an invitation leads to this ticket's game, so that opening it again should resume.
    pub(crate) fn answers(&self, invitation: &Invitation) -> bool {
        self.code == invitation.code && self.server == invitation.server
    }
}
