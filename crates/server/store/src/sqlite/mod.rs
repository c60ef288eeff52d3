// SPDX-License-Identifier: MIT
//! The embedded store: one file, and one server at a time.

mod file;
mod journal;
pub(crate) mod whole;
mod worker;

use std::path::Path;

use async_trait::async_trait;
use rusqlite::{Connection, OptionalExtension, ToSql, params};

use crate::{Contents, Key, Keys, Patch, Result, RoomId, Store, StoreError, Stored};
use file::APPLICATION_ID;
pub(crate) use file::open_private;
use journal::Journal;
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
    pub(crate) async fn rooms_after(
        &self,
        room: RoomId,
        limit: u32,
    ) -> Result<Vec<(RoomId, Keys, Contents)>> {
        let sql =
            "SELECT id, code, watch_code, host FROM rooms WHERE id > ? AND queue IS NULL ORDER BY id LIMIT ?";
        let read = move |db: &Connection, journal: &Journal| {
            let whole = |row: &rusqlite::Row| {
                let (room, keys) =
                    (row.get(0)?, Keys { code: row.get(1)?, watch_code: row.get(2)?, host: row.get(3)? });
                Ok((
                    room,
                    keys,
                    journal.latest(db, room)?.ok_or(rusqlite::Error::QueryReturnedNoRows)?.contents,
                ))
            };
            db.prepare_cached(sql)?.query_map(params![room, limit], whole)?.collect()
        };
        self.0.read(read).await
    }
}

#[async_trait]
impl Store for Sqlite {
    async fn insert(&self, keys: Keys, contents: Contents) -> Result<Option<RoomId>> {
        let (Keys { code, watch_code, host }, Contents { state, guest, queue, due }) = (keys, contents);
        let insert = move |db: &Connection, _: &mut Journal| {
            let sql = "INSERT INTO rooms (code, watch_code, host, guest, queue, due, state)
                       VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING";
            let rows =
                db.prepare_cached(sql)?.execute(params![code, watch_code, host, guest, queue, due, state])?;
            Ok((rows == 1).then(|| db.last_insert_rowid()))
        };
        self.0.write(insert).await
    }

    async fn replace(&self, room: RoomId, version: i64, contents: Contents) -> Result<bool> {
        self.amend(room, version, contents.map_state(Patch::whole)).await
    }

    async fn amend(&self, room: RoomId, version: i64, changes: Contents<Patch>) -> Result<bool> {
        self.0.write(move |db, journal| journal.amend(db, room, version, &changes)).await
    }

    async fn remove(&self, room: RoomId, version: i64) -> Result<bool> {
        self.0.write(move |db, journal| journal.remove(db, room, version)).await
    }

    async fn find(&self, key: Key) -> Result<Option<RoomId>> {
        let find = move |db: &Connection, _: &Journal| {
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

    async fn load(&self, room: RoomId) -> Result<Option<Stored>> {
        let latest = self.0.read(move |db, journal| journal.latest(db, room)).await?;
        Ok(latest.map(|latest| Stored { version: latest.version, state: latest.contents.state }))
    }

    async fn versions(&self, rooms: Vec<RoomId>) -> Result<Vec<(RoomId, i64)>> {
        let versions = move |db: &Connection, journal: &Journal| {
            let version =
                |room| Some(journal.latest(db, room).transpose()?.map(|latest| (room, latest.version)));
            rooms.into_iter().filter_map(version).collect()
        };
        self.0.read(versions).await
    }

    async fn due(&self, now: i64, limit: u32) -> Result<Vec<RoomId>> {
        let due = move |db: &Connection, _: &Journal| {
            let mut query = db.prepare_cached("SELECT id FROM rooms WHERE due <= ? ORDER BY due LIMIT ?")?;
            query.query_map(params![now, limit], |row| row.get(0))?.collect()
        };
        self.0.read(due).await
    }

    async fn queued(&self, limit: u32) -> Result<Vec<(RoomId, String)>> {
        let queued = move |db: &Connection, _: &Journal| {
            let sql = "SELECT id, state FROM rooms WHERE queue IS NOT NULL ORDER BY queue LIMIT ?";
            db.prepare_cached(sql)?.query_map([limit], |row| Ok((row.get(0)?, row.get(1)?)))?.collect()
        };
        self.0.read(queued).await
    }

    async fn probe(&self) -> Result<()> {
        let rewrite_header =
            |db: &Connection, _: &Journal| db.pragma_update(None, "application_id", APPLICATION_ID);
        // It commits apart from the writes, so that an idle server still finds time to shorten its journal.
        self.0.read(rewrite_header).await
    }

    fn is_shared(&self) -> bool {
        false
    }

    async fn changed(&self) -> Vec<RoomId> {
        std::future::pending().await
    }
}
