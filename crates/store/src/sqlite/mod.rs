// SPDX-License-Identifier: MIT
//! The embedded store: one file, and one server at a time.

mod file;
mod worker;

use std::path::Path;

use async_trait::async_trait;
use rusqlite::{Connection, OptionalExtension, ToSql, params};

use crate::{Contents, Key, Keys, Result, RoomId, Store, StoreError, Stored};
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
}

#[async_trait]
impl Store for Sqlite {
    async fn insert(&self, keys: Keys, contents: Contents) -> Result<Option<RoomId>> {
        let (Keys { code, watch_code, host }, Contents { state, guest, queue, due }) = (keys, contents);
        let insert = move |db: &Connection| {
            let sql = "INSERT INTO rooms (code, watch_code, host, guest, queue, due, state)
                       VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING";
            let rows =
                db.prepare_cached(sql)?.execute(params![code, watch_code, host, guest, queue, due, state])?;
            Ok((rows == 1).then(|| db.last_insert_rowid()))
        };
        self.0.write(insert).await
    }

    async fn replace(&self, room: RoomId, version: i64, contents: Contents) -> Result<bool> {
        let Contents { state, guest, queue, due } = contents;
        let replace = move |db: &Connection| {
            let sql = "UPDATE rooms SET version = version + 1, state = ? WHERE id = ? AND version = ?";
            if db.prepare_cached(sql)?.execute(params![state, room, version])? == 0 {
                return Ok(false);
            }
            // SQLite rewrites the index of every column that is set, changed or not, and these seldom change.
            let sql = "UPDATE rooms SET guest = ?1, queue = ?2, due = ?3
                       WHERE id = ?4 AND (guest, queue, due) IS NOT (?1, ?2, ?3)";
            db.prepare_cached(sql)?.execute(params![guest, queue, due, room])?;
            Ok(true)
        };
        self.0.write(replace).await
    }

    async fn remove(&self, room: RoomId, version: i64) -> Result<bool> {
        let sql = "DELETE FROM rooms WHERE id = ? AND version = ?";
        self.0.write(move |db| Ok(db.prepare_cached(sql)?.execute([room, version])? == 1)).await
    }

    async fn find(&self, key: Key) -> Result<Option<RoomId>> {
        let find = move |db: &Connection| {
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
        let load = move |db: &Connection| {
            let mut query = db.prepare_cached("SELECT version, state FROM rooms WHERE id = ?")?;
            query.query_row([room], |row| Ok(Stored { version: row.get(0)?, state: row.get(1)? })).optional()
        };
        self.0.read(load).await
    }

    async fn versions(&self, rooms: Vec<RoomId>) -> Result<Vec<(RoomId, i64)>> {
        let versions = move |db: &Connection| {
            let mut query = db.prepare_cached("SELECT version FROM rooms WHERE id = ?")?;
            let version =
                |room| query.query_row([room], |row| Ok((room, row.get(0)?))).optional().transpose();
            rooms.into_iter().filter_map(version).collect()
        };
        self.0.read(versions).await
    }

    async fn due(&self, now: i64, limit: u32) -> Result<Vec<RoomId>> {
        let due = move |db: &Connection| {
            let mut query = db.prepare_cached("SELECT id FROM rooms WHERE due <= ? ORDER BY due LIMIT ?")?;
            query.query_map(params![now, limit], |row| row.get(0))?.collect()
        };
        self.0.read(due).await
    }

    fn is_shared(&self) -> bool {
        false
    }

    async fn changed(&self) -> Vec<RoomId> {
        std::future::pending().await
    }
}
