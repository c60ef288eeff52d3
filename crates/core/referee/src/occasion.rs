// SPDX-License-Identifier: MIT
//! What a game is played for, if it is more than a duel. The referee only keeps it.

use seabattle_protocol::Seat;
use seabattle_rules::Date;
use serde::{Deserialize, Serialize};

use crate::Move;

/// See [`Record`](crate::Record).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Occasion {
    /// `on_time` if it was begun on its own date.
    Daily {
        date: Date,
        on_time: bool,
    },
    /// A mission of the voyage, from 1, and how often it had been lost before.
    Island {
        number: u8,
        losses: u8,
    },
    Link(Exchange),
}

/// One device's side of a duel by link. See [`Occasion`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Exchange {
    /// Who plays here. The challenger has seat one on both devices.
    pub seat: Seat,
    /// Each side draws a number, by which its links are known again. Several friends may answer one challenge.
    pub challenge: u32,
    pub reply: Option<u32>,
    /// The friend's whole attack, to be played turn by turn.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub recorded: Vec<Move>,
    /// In a rematch, the `reply` of the game before.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub follows: Option<u32>,
    /// The shots that were fired here in that game, if the friend may not have seen them yet.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub finale: Option<Vec<Move>>,
}
