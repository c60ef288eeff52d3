// SPDX-License-Identifier: MIT
//! What passes between a seat and a table, in one process or over a socket.
//!
//! A seat sends [`Request`]s and receives [`Event`]s. Its [`View`] is built up from those events alone, so
//! it cannot hold anything that the seat was not told.

mod message;
mod name;
mod picture;
mod seal;
mod seat;
mod view;

pub use message::{Ending, Event, Outcome, Refusal, Request};
pub use name::{MAX_NAME_CHARS, NameError, PlayerName, harmless};
pub use picture::{Hull, Mark, Score};
pub use seal::{Fairness, Opening, Salt, Seal};
pub use seat::{PerSeat, Seat};
pub use view::{Inconsistent, LoggedShot, View};
