// SPDX-License-Identifier: MIT
//! The embedded store: one file, and one server at a time.

mod file;
mod moves;
mod rooms;
pub(crate) mod whole;
mod worker;

use std::path::Path;

use async_trait::async_trait;
use rusqlite::{Connection, OptionalExtension, ToSql, params};

use crate::{Change, Key, Result, RoomId, Store, StoreError, Stored, WholeRoom};
use file::APPLICATION_ID;
pub(crate) use file::open_private;
use moves::Moves;
use worker::Worker;

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        Self(error.to_string())
    }
}

pub(crate) struct Sqlite(Worker);

impl Sqlite {
    pub(crate) fn open(path: &Path) -> Result<Self> {
        Worker::start(file::open(path)?).map(Self)
    }

    /// The next rooms in order, except those in a queue, whose players will simply ask again.
    pub(crate) async fn rooms_after(&self, room: RoomId, limit: u32) -> Result<Vec<(RoomId, WholeRoom)>> {
        self.0.read(move |db, moves| rooms::after(db, moves, room, limit)).await
    }
}

#[async_trait]
impl Store for Sqlite {
    async fn insert(&self, room: WholeRoom) -> Result<Option<RoomId>> {
        self.0.write(move |db, _| rooms::insert(db, &room)).await
    }

    async fn write(&self, room: RoomId, version: i64, change: Change) -> Result<bool> {
        self.0.write(move |db, moves| rooms::write(db, moves, room, version, change)).await
    }

    async fn remove(&self, room: RoomId, version: i64) -> Result<bool> {
        self.0.write(move |db, moves| rooms::remove(db, moves, room, version)).await
    }

    async fn find(&self, key: Key) -> Result<Option<RoomId>> {
        let find = move |db: &Connection, _: &mut Moves| {
            let (sql, value): (_, &dyn ToSql) = match &key {
                Key::Code(code) => ("SELECT id FROM rooms WHERE code = ?", code),
                Key::WatchCode(code) => ("SELECT id FROM rooms WHERE watch_code = ?", code),
                Key::Seat(key) => ("SELECT id FROM rooms WHERE host = ?1 OR guest = ?1", key),
                Key::Queue(queue) => ("SELECT id FROM rooms WHERE queue = ?", queue),
            };
            db.prepare_cached(sql)?.query_row([value], |row| row.get(0)).optional()
        };
        self.0.read(find).await
    }

    async fn load(&self, room: RoomId, known: i64) -> Result<Option<Stored>> {
        self.0.read(move |db, moves| rooms::load(db, moves, room, known)).await
    }

    async fn versions(&self, rooms: Vec<RoomId>) -> Result<Vec<(RoomId, i64)>> {
        let versions = move |db: &Connection, moves: &mut Moves| {
            let version =
                |room| Some(moves.room_version(db, room).transpose()?.map(|version| (room, version)));
            rooms.into_iter().filter_map(version).collect()
        };
        self.0.read(versions).await
    }

    async fn due(&self, now: i64, limit: u32) -> Result<Vec<RoomId>> {
        let due = move |db: &Connection, _: &mut Moves| {
            let mut query = db.prepare_cached("SELECT id FROM rooms WHERE due <= ? ORDER BY due LIMIT ?")?;
            query.query_map(params![now, limit], |row| row.get(0))?.collect()
        };
        self.0.read(due).await
    }

    async fn queued(&self, limit: u32) -> Result<Vec<(RoomId, String)>> {
        let queued = move |db: &Connection, _: &mut Moves| {
            let sql = "SELECT id, state FROM rooms WHERE queue IS NOT NULL ORDER BY queue LIMIT ?";
            db.prepare_cached(sql)?.query_map([limit], |row| Ok((row.get(0)?, row.get(1)?)))?.collect()
        };
        self.0.read(queued).await
    }

    async fn probe(&self) -> Result<()> {
        self.0.write(|db, _| db.pragma_update(None, "application_id", APPLICATION_ID)).await
    }

    fn is_shared(&self) -> bool {
        false
    }

    async fn changed(&self) -> Vec<RoomId> {
        std::future::pending().await
    }
}
