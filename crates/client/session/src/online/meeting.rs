// SPDX-License-Identifier: MIT
use seabattle_protocol::{PlayerName, Terms};

use serde::{Deserialize, Serialize};

use super::{Address, Invitation};

/// The clocks that a screen offers, in seconds for each move.
pub const CLOCKS: [Option<u32>; 5] = [None, Some(30), Some(60), Some(300), Some(86_400)];

/// A way into a new online game. A player with no name is given one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Meeting {
    /// Opens a game and waits for a friend.
    Invite { server: Address, terms: Terms, name: Option<PlayerName> },
    /// Plays whoever else asks for the same terms.
    Quick { server: Address, terms: Terms },
    /// Takes the other seat, or watches if the invitation is for watching.
    Join { invitation: Invitation, name: Option<PlayerName> },
}

impl Meeting {
    pub const fn server(&self) -> &Address {
        match self {
            Self::Invite { server, .. } | Self::Quick { server, .. } => server,
            Self::Join { invitation, .. } => &invitation.server,
        }
    }
}
