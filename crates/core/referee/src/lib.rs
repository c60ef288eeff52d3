// SPDX-License-Identifier: MIT
//! The referee, and the record of a game.
//!
//! A [`Table`] is the only place where both fleets are known. It takes requests, keeps the [`Record`] from
//! which the game can be replayed, and gives each viewer only their own events.

mod entropy;
mod moves;
mod occasion;
mod player;
mod record;
mod referee;
mod scouting;
mod solo;
mod table;
mod volley;

pub use entropy::Entropy;
pub use moves::{Move, MoveKind};
pub use occasion::{Exchange, Occasion};
pub use player::{Player, PlayerId, Program};
pub use record::{MAX_RECORD_BYTES, Record, RecordError};
pub use scouting::Scouting;
pub use solo::Solo;
pub use table::{Accepted, Table};
pub use volley::check_volley;
