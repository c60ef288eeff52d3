// SPDX-License-Identifier: MIT

use seabattle_protocol::{Computer, PlayerName, Portrait, Salt, Seat};
use serde::{Deserialize, Serialize};

/// Tells apart the people who play on one device. The first of them is the default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PlayerId(pub u32);

/// Who sits in a seat. See [`Record`](crate::Record).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub id: Option<PlayerId>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<PlayerName>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub portrait: Option<Portrait>,
    /// This seat may not ask for hints.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub no_hints: bool,
    /// `None` for a person or a program.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub computer: Option<Computer>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub program: Option<Program>,
    pub salt: Salt,
}

/// An outside program in a seat. Its command is never stored, so that opening a file can start nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Program {
    /// The one that it was told.
    #[serde(with = "seabattle_protocol::seed_text")]
    pub seed: u64,
}

impl Player {
    /// A person of whom nothing is known.
    pub const fn new(salt: Salt) -> Self {
        Self { id: None, name: None, portrait: None, no_hints: false, computer: None, program: None, salt }
    }

    /// A record that names no ids is a game of the device's first two players, in that order.
    pub fn id_in(&self, seat: Seat) -> PlayerId {
        self.id.unwrap_or(PlayerId::usual(seat))
    }
}

impl PlayerId {
    pub const fn usual(seat: Seat) -> Self {
        Self(seat as u32)
    }

    /// Until they choose a name or a portrait, a player goes by the number and the animal of this seat.
    pub fn usual_seat(self) -> Seat {
        if self == Self::usual(Seat::Two) { Seat::Two } else { Seat::One }
    }

    pub fn is_first(&self) -> bool {
        *self == Self::default()
    }
}
