// SPDX-License-Identifier: MIT

use seabattle_protocol::{Code, Name, Seal, Terms, Token};
use seabattle_rules::Ship;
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
}

impl Ticket {
    pub(crate) const NEWEST_VERSION: u32 = 1;

    pub(crate) const fn new(server: Address, token: Token, code: Code) -> Self {
        Self { version: 1, server, token, code, terms: None, opponent: None, seal: None, draft: Vec::new() }
    }

    pub(crate) fn with_draft(&self, draft: &[Option<Ship>]) -> Self {
        Self { draft: draft.to_vec(), ..self.clone() }
    }

    /// Whether an invitation leads to this ticket's game, so that opening it again should resume.
    pub(crate) fn answers(&self, invitation: &Invitation) -> bool {
        self.code == invitation.code && self.server == invitation.server
    }
}
