// SPDX-License-Identifier: MIT
//! The store that any number of servers can share.

mod address;
mod connector;
mod pool;
mod schema;
mod tls;
mod wakeups;
pub(crate) mod whole;
mod writer;

use std::hash::{BuildHasher, RandomState};

use async_trait::async_trait;
use tokio::sync::{Mutex, mpsc, oneshot};
use tokio_postgres::Row;

use crate::{Contents, Key, Keys, Patch, Result, RoomId, Store, StoreError, Stored};
pub(crate) use address::describe;
use pool::Pool;
use writer::Write;

/// Word that nobody takes is dropped once this much is waiting.
const WAITING_WAKEUPS: usize = 1024;

pub(crate) struct Postgres {
    pool: Pool,
    writes: mpsc::UnboundedSender<Write>,
    written: mpsc::UnboundedSender<RoomId>,
    changed: Mutex<mpsc::Receiver<Vec<RoomId>>>,
}

impl Postgres {
    pub(crate) async fn open(url: &str) -> Result<Self> {
        let pool = Pool::new(url)?;
        schema::migrate(&mut pool.connection().await?).await?;
        let mark = format!("{:x}", RandomState::new().hash_one(()));
        let ((writes, to_write), (written, to_announce)) =
            (mpsc::unbounded_channel(), mpsc::unbounded_channel());
        let (heard, changed) = mpsc::channel(WAITING_WAKEUPS);
        // Each task ends when the store, and with it the other end of its channel, is dropped.
        tokio::spawn(writer::run(pool.clone(), to_write, written.clone()));
        tokio::spawn(wakeups::announce(pool.clone(), mark.clone(), to_announce));
        tokio::spawn(wakeups::listen(pool.clone(), mark, heard));
        Ok(Self { pool, writes, written, changed: Mutex::new(changed) })
    }
}

fn ids(rows: Vec<Row>) -> Result<Vec<RoomId>> {
    rows.iter().map(|row| Ok(row.try_get(0)?)).collect()
}

#[async_trait]
impl Store for Postgres {
    async fn insert(&self, keys: Keys, contents: Contents) -> Result<Option<RoomId>> {
        let (Keys { code, watch_code, host }, Contents { state, guest, queue, due }) = (keys, contents);
        let sql = "INSERT INTO rooms (code, watch_code, host, guest, queue, due, state)
                   VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT DO NOTHING RETURNING id";
        let (host, guest) = (&host[..], guest.as_ref().map(|key| &key[..]));
        Ok(ids(self.pool.query(sql, &[&code, &watch_code, &host, &guest, &queue, &due, &state]).await?)?
            .pop())
    }

    async fn replace(&self, room: RoomId, version: i64, contents: Contents) -> Result<bool> {
        let (reply, answer) = oneshot::channel();
        let _ = self.writes.send(Write { room, version, contents, reply });
        answer.await.unwrap_or_else(|_| Err(StoreError("the database's writer has stopped".into())))
    }

    async fn amend(&self, room: RoomId, version: i64, changes: Contents<Patch>) -> Result<bool> {
        let stored = self.load(room).await?.filter(|stored| stored.version == version);
        match stored.and_then(|Stored { mut state, .. }| changes.state.apply(&mut state).map(|_| state)) {
            Some(state) => self.replace(room, version, changes.map_state(|_| state)).await,
            None => Ok(false),
        }
    }

    async fn remove(&self, room: RoomId, version: i64) -> Result<bool> {
        let sql = "DELETE FROM rooms WHERE id = $1 AND version = $2 RETURNING id";
        let removed = ids(self.pool.query(sql, &[&room, &version]).await?)?.pop();
        Ok(removed.inspect(|&room| _ = self.written.send(room)).is_some())
    }

    async fn find(&self, key: Key) -> Result<Option<RoomId>> {
        let pool = &self.pool;
        let rows = match &key {
            Key::Code(code) => pool.query("SELECT id FROM rooms WHERE code = $1", &[code]).await,
            Key::WatchCode(code) => pool.query("SELECT id FROM rooms WHERE watch_code = $1", &[code]).await,
            Key::Seat(key) => {
                pool.query("SELECT id FROM rooms WHERE host = $1 OR guest = $1", &[&&key[..]]).await
            }
            Key::Queue(queue) => pool.query("SELECT id FROM rooms WHERE queue = $1", &[queue]).await,
        };
        Ok(ids(rows?)?.pop())
    }

    async fn load(&self, room: RoomId) -> Result<Option<Stored>> {
        let rows = self.pool.query("SELECT version, state FROM rooms WHERE id = $1", &[&room]).await?;
        let stored = |row: &Row| Ok(Stored { version: row.try_get(0)?, state: row.try_get(1)? });
        rows.first().map(stored).transpose()
    }

    async fn versions(&self, rooms: Vec<RoomId>) -> Result<Vec<(RoomId, i64)>> {
        let rows = self.pool.query("SELECT id, version FROM rooms WHERE id = ANY ($1)", &[&rooms]).await?;
        rows.iter().map(|row| Ok((row.try_get(0)?, row.try_get(1)?))).collect()
    }

    async fn due(&self, now: i64, limit: u32) -> Result<Vec<RoomId>> {
        let sql = "SELECT id FROM rooms WHERE due <= $1 ORDER BY due LIMIT $2";
        ids(self.pool.query(sql, &[&now, &i64::from(limit)]).await?)
    }

    async fn queued(&self, limit: u32) -> Result<Vec<(RoomId, String)>> {
        let sql = "SELECT id, state FROM rooms WHERE queue IS NOT NULL ORDER BY queue LIMIT $1";
        let rows = self.pool.query(sql, &[&i64::from(limit)]).await?;
        rows.iter().map(|row| Ok((row.try_get(0)?, row.try_get(1)?))).collect()
    }

    async fn probe(&self) -> Result<()> {
        let sql = "UPDATE rooms SET due = due
                   WHERE id = (SELECT id FROM rooms ORDER BY id LIMIT 1 FOR UPDATE SKIP LOCKED)";
        self.pool.query(sql, &[]).await.map(drop)
    }

    fn is_shared(&self) -> bool {
        true
    }

    async fn changed(&self) -> Vec<RoomId> {
        match self.changed.lock().await.recv().await {
            Some(rooms) => rooms,
            None => std::future::pending().await,
        }
    }
}
