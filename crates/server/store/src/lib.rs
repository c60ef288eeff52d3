// SPDX-License-Identifier: MIT
//! Where a server keeps its games: SQLite or PostgreSQL.
//!
//! A *room* is two seats and the game between them: one row with a version, and a row for each move. A write names
//! the version that it follows and fails if another got there first, so the database alone orders a game's moves,
//! however many servers share it. No write is reported before it is durable; those that arrive together share a commit.

mod backup;
mod copy;
mod draft;
mod location;
mod postgres;
mod sqlite;

use async_trait::async_trait;
use thiserror::Error;

pub use backup::{Backup, backup};
pub use copy::{Copied, copy};
pub use location::Location;

/// Never used twice in one store.
pub type RoomId = i64;
/// The hash of a seat's token. A store never sees the token itself.
pub type SeatKey = [u8; 32];

/// What a room is found by for as long as it lives. No two rooms share any of these.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Keys {
    pub code: i64,
    pub watch_code: i64,
    pub host: SeatKey,
}

/// All of a room but its keys and its moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Contents {
    pub state: String,
    pub guest: Option<SeatKey>,
    /// The terms under which the room waits for a quick match. One room at most waits under each, and a room
    /// can leave its queue but never enter one.
    pub queue: Option<String>,
    /// When a server must next look at the room, in milliseconds since 1970.
    pub due: i64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Move {
    /// In milliseconds since 1970.
    pub at: i64,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WholeRoom {
    pub keys: Keys,
    pub contents: Contents,
    pub moves: Vec<Move>,
}

/// What one write does to a room.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Change {
    /// `None` leaves them as they are.
    pub contents: Option<Contents>,
    /// The moves so far are deleted.
    pub is_new_game: bool,
    pub made: Vec<Move>,
}

impl Change {
    /// Each move has a version of its own, so that a reader can ask for those that it lacks.
    pub fn version_after(&self, version: i64) -> i64 {
        version + self.made.len().max(1) as i64
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Key {
    Code(i64),
    WatchCode(i64),
    Seat(SeatKey),
    Queue(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stored {
    /// See [`Change::version_after`].
    pub version: i64,
    pub state: String,
    pub moves: Vec<Move>,
}

/// After this, a write may or may not have happened: read the room again before building on it.
#[derive(Clone, Debug, Error)]
#[error("{0}")]
pub struct StoreError(String);

pub type Result<T, E = StoreError> = std::result::Result<T, E>;

impl StoreError {
    /// An error with all its causes, which a driver does not print by itself.
    fn of(error: &dyn std::error::Error) -> Self {
        let causes = std::iter::successors(error.source(), |cause| cause.source()).map(ToString::to_string);
        let add = |text: String, cause: String| {
            if text.contains(&cause) { text } else { format!("{text}: {cause}") }
        };
        Self(causes.fold(error.to_string(), add))
    }

    fn newer_schema(found: usize, known: usize) -> Self {
        Self(format!(
            "it is from a newer version of the server (schema {found}; this one knows up to {known})"
        ))
    }
}

#[async_trait]
pub trait Store: Send + Sync {
    /// `None` if a key or the queue is taken. The room's version is its number of moves.
    async fn insert(&self, room: WholeRoom) -> Result<Option<RoomId>>;

    /// `false` if the room is not at this version.
    async fn write(&self, room: RoomId, version: i64, change: Change) -> Result<bool>;

    /// `false` if the room is not at this version.
    async fn remove(&self, room: RoomId, version: i64) -> Result<bool>;

    async fn find(&self, key: Key) -> Result<Option<RoomId>>;

    /// The room with only those of its moves that were written after version `known`, which is 0 for all.
    async fn load(&self, room: RoomId, known: i64) -> Result<Option<Stored>>;

    /// The versions of those of these rooms that exist.
    async fn versions(&self, rooms: Vec<RoomId>) -> Result<Vec<(RoomId, i64)>>;

    /// Up to `limit` rooms that are due at `now`, the most overdue first.
    async fn due(&self, now: i64, limit: u32) -> Result<Vec<RoomId>>;

    /// Up to `limit` rooms that are in a queue, by the queue's name, each with its state.
    async fn queued(&self, limit: u32) -> Result<Vec<(RoomId, String)>>;

    /// Makes a durable write that changes no room, to learn whether writes work.
    async fn probe(&self) -> Result<()>;

    /// Whether other servers may be writing to it too.
    fn is_shared(&self) -> bool;

    /// Waits for word that other servers have written to some rooms. Word can be lost.
    async fn changed(&self) -> Vec<RoomId>;
}
