// SPDX-License-Identifier: MIT
use seabattle_rules::{Cell, Ship};

/// What a player has begun and the table has not heard of. It is stored beside the game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Unsent {
    /// The fleet being placed. It is empty unless some ship is.
    pub ships: Vec<Option<Ship>>,
    /// The salvo being aimed.
    pub marks: Vec<Cell>,
}
