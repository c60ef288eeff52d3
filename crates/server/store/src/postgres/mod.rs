// SPDX-License-Identifier: MIT
//! The store that any number of servers can share.

mod address;
mod connector;
mod groups;
mod pool;
mod rooms;
mod schema;
mod tls;
mod wakeups;
pub(crate) mod whole;

use std::time::Duration;

use async_trait::async_trait;
use tokio::sync::{Mutex, mpsc};
use tokio_postgres::Row;

use crate::{Change, Key, Result, RoomId, Store, Stored, WholeRoom};
pub(crate) use address::describe;
use groups::Groups;
use pool::Pool;
use rooms::Write;

/// Word that nobody takes is dropped once this much is waiting.
const WAITING_WAKEUPS: usize = 8192;
/// A statement, its `NOTIFY` and the other servers' reading cost far more than one more move in them.
const WRITE_PACE: Duration = Duration::from_millis(5);

pub(crate) struct Postgres {
    pool: Pool,
    writes: Groups<Write, bool>,
    loads: Groups<(RoomId, i64), Option<Stored>>,
    written: mpsc::Sender<RoomId>,
    changed: Mutex<mpsc::Receiver<Vec<RoomId>>>,
}

impl Postgres {
    pub(crate) async fn open(url: &str) -> Result<Self> {
        let pool = Pool::new(url)?;
        schema::migrate(&mut pool.connection().await?).await?;
        let ((written, to_tell), (heard, changed)) =
            (mpsc::channel(WAITING_WAKEUPS), mpsc::channel(WAITING_WAKEUPS));
        tokio::spawn(wakeups::run(pool.connector.clone(), to_tell, heard));
        let (writer, reader, teller) = (pool.clone(), pool.clone(), written.clone());
        Ok(Self {
            writes: Groups::start(WRITE_PACE, move |group| {
                write_and_tell(writer.clone(), teller.clone(), group)
            }),
            loads: Groups::start(Duration::ZERO, move |group| rooms::load(reader.clone(), group)),
            pool,
            written,
            changed: Mutex::new(changed),
        })
    }
}

/// The whole group's word is sent at once, so that it fits one `NOTIFY`.
async fn write_and_tell(pool: Pool, written: mpsc::Sender<RoomId>, group: Vec<Write>) -> Result<Vec<bool>> {
    let outcomes = rooms::write(&pool, &group).await?;
    for (write, _) in group.iter().zip(&outcomes).filter(|(_, has_won)| **has_won) {
        let _ = written.try_send(write.room);
    }
    Ok(outcomes)
}

fn ids(rows: Vec<Row>) -> Result<Vec<RoomId>> {
    rows.iter().map(|row| Ok(row.try_get(0)?)).collect()
}

#[async_trait]
impl Store for Postgres {
    async fn insert(&self, room: WholeRoom) -> Result<Option<RoomId>> {
        Ok(ids(self.pool.query(rooms::INSERT, &rooms::Insertion::of(&room).values()).await?)?.pop())
    }

    async fn write(&self, room: RoomId, version: i64, change: Change) -> Result<bool> {
        self.writes.ask(Write { room, version, change }).await
    }

    async fn remove(&self, room: RoomId, version: i64) -> Result<bool> {
        let is_removed = !self.pool.query(rooms::REMOVE, &[&room, &version]).await?.is_empty();
        if is_removed {
            let _ = self.written.try_send(room);
        }
        Ok(is_removed)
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

    async fn load(&self, room: RoomId, known: i64) -> Result<Option<Stored>> {
        self.loads.ask((room, known)).await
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
        let sql = "SELECT id, state_json FROM rooms WHERE queue IS NOT NULL ORDER BY queue LIMIT $1";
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
