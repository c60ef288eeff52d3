// SPDX-License-Identifier: MIT
//! The referee, and the record of a game.
//!
//! A [`Table`] is the only place where both fleets are known. It takes requests, keeps the [`Record`] from
//! which the game can be replayed, and gives each viewer only their own events.

mod moves;
mod record;
mod referee;
mod solo;
mod table;
mod volley;

pub use moves::{Move, MoveKind};
pub use record::{Entropy, MAX_RECORD_BYTES, Player, RECORD_VERSION, Record, RecordError};
pub use solo::Solo;
pub use table::{Accepted, Table};
