// SPDX-License-Identifier: MIT
//! What passes between a seat and a table, in one process or over a socket.
//!
//! A seat sends [`Request`]s and receives [`Event`]s. Its [`View`] is built up from those events alone, so
//! it cannot hold anything that the seat was not told.

mod code;
mod computer;
mod head_start;
mod message;
mod name;
mod picture;
mod portrait;
mod problem;
mod seal;
mod seat;
pub mod seed_text;
mod socket;
mod solo;
mod terms;
mod tournament;
mod version;
mod view;
mod wire;

pub use code::{Code, NotACode, Token};
pub use computer::{Computer, Level, UnknownLevel};
pub use head_start::{HeadStart, NotAHeadStart, Trend};
pub use message::{Ending, Event, Order, Outcome, Refusal, Request};
pub use name::{MAX_NAME_CHARS, Name, NameError, PlayerName, harmless};
pub use picture::{Hull, Mark, Score};
pub use portrait::Portrait;
pub use problem::Problem;
pub use seal::{Fairness, Opening, Salt, Seal};
pub use seat::{PerSeat, Seat};
pub use socket::{SocketEvent, SocketOrder};
pub use solo::SoloAttack;
pub use terms::{MAX_CLOCK_SECONDS, Terms, UncheckedTerms};
pub use tournament::{
    Board, Directive, EntrantId, FEWEST_ENTRANTS, Fixture, LONGEST_TOURNAMENT_CLOCK, MOST_ENTRANTS,
    MOST_ROUNDS, Row, Stage, Summons, TOURNAMENT_VERSION,
};
pub use version::{VERSIONS, Versions};
pub use view::{Inconsistent, LoggedShot, LoggedStrike, View};
pub use wire::{
    ClientMessage, Company, Countdown, Cursor, Intent, MAX_ASKED, MAX_MESSAGE_BYTES, Phrase, Progress,
    SOCKET_PATH, ServerMessage, Standing, Welcome,
};
