// SPDX-License-Identifier: MIT
//! One game of a round.

use seabattle_protocol::{EntrantId, PerSeat, Seat};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Game {
    /// The second is `None` for the computer.
    pub players: PerSeat<Option<EntrantId>>,
    pub first: Seat,
    pub result: Option<GameResult>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameResult {
    /// `None` if neither placed a fleet.
    pub winner: Option<Seat>,
    /// By each seat.
    pub hits: PerSeat<u32>,
    /// Who let the clock run out.
    pub is_absent: PerSeat<bool>,
}

impl Game {
    /// Each person with their seat.
    pub fn people(&self) -> impl Iterator<Item = (Seat, EntrantId)> {
        Seat::BOTH.into_iter().filter_map(|seat| Some((seat, self.players[seat]?)))
    }
}
