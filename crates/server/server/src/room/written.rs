// SPDX-License-Identifier: MIT
use seabattle_referee::Record;

use super::details::Details;

/// What the store has of a room.
pub(super) struct Written {
    pub(super) details: Details,
    /// The record as it stands in the state. Within one game, a record may only gain moves.
    pub(super) opening: Record,
    pub(super) moves: usize,
}
