// SPDX-License-Identifier: MIT
//! Reads or replaces all of a database's games in one transaction.

use std::path::Path;
use std::time::Duration;

use deadpool_postgres::Object;
use futures_util::future::try_join_all;
use tokio_postgres::Row;

use super::pool::Pool;
use super::rooms::{self, Insertion};
use super::schema;
use crate::sqlite::Sqlite;
use crate::{Contents, Keys, Result, RoomId, SeatKey, Store, StoreError, WholeRoom};

const ROOMS_AT_ONCE: u32 = 256;
/// A server that has just been stopped may still have connections.
const LOCK_TRIES: u32 = 30;
const LOCK_PAUSE: Duration = Duration::from_millis(100);
/// Every connection shares this lock. A server of the first release takes none, but shows as a listener.
const TAKE_LOCK: &str = "
    SELECT NOT EXISTS (SELECT FROM pg_stat_activity WHERE datname = current_database() AND query = 'LISTEN seabattle')
       AND pg_try_advisory_lock(hashtext('seabattle in use'))";
const NO_HURRY: &str = "SET LOCAL statement_timeout = 0; SET LOCAL idle_in_transaction_session_timeout = 0";
/// A backup is wanted most just before an upgrade, so it reads every schema and migrates none.
const SCHEMA_1_COLUMNS: &str = "state AS state_json, '{}'::bigint[] AS times, '{}'::text[] AS texts";
const COLUMNS: &str =
    "state_json, ARRAY(SELECT at FROM moves WHERE room = id ORDER BY moves.version) AS times,
                       ARRAY(SELECT text FROM moves WHERE room = id ORDER BY moves.version) AS texts";

/// Dropping it closes its connection, which takes back whatever was not committed.
pub(crate) struct Transaction(Object);

impl Transaction {
    /// Sees the database as it is now, and changes nothing.
    pub(crate) async fn reading(url: &str) -> Result<Self> {
        let client = Pool::new(url)?.connection().await?;
        client.batch_execute(&format!("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY; {NO_HURRY}")).await?;
        if schema::version(&client).await? == 0 {
            return Err(StoreError("it is not a Sea Battle database".into()));
        }
        Ok(Self(client))
    }

    /// Keeps servers out, and fails if one is in.
    pub(crate) async fn alone(url: &str) -> Result<Self> {
        let mut client = Pool::new(url)?.connection().await?;
        for _ in 0..LOCK_TRIES {
            if client.query_one(TAKE_LOCK, &[]).await?.try_get(0)? {
                schema::migrate(&mut client).await?;
                client.batch_execute(&format!("BEGIN; LOCK rooms IN EXCLUSIVE MODE; {NO_HURRY}")).await?;
                return Ok(Self(client));
            }
            tokio::time::sleep(LOCK_PAUSE).await;
        }
        Err(StoreError("another server is using it".into()))
    }

    pub(crate) async fn games(&self) -> Result<usize> {
        let count = self.0.query_one("SELECT count(*) FROM rooms WHERE queue IS NULL", &[]).await?;
        Ok(count.try_get::<_, i64>(0)? as usize)
    }

    /// Leaves out the rooms in a queue, whose players will simply ask again.
    pub(crate) async fn export(&self, file: &Path) -> Result<()> {
        let columns = if schema::version(&self.0).await? == 1 { SCHEMA_1_COLUMNS } else { COLUMNS };
        let sql = format!(
            "SELECT id, code, watch_code, host, guest, due, {columns} FROM rooms
             WHERE id > $1 AND queue IS NULL ORDER BY id LIMIT $2"
        );
        let (to, mut last): (_, RoomId) = (Sqlite::open(file)?, 0);
        loop {
            let rows = self.0.query(&sql, &[&last, &i64::from(ROOMS_AT_ONCE)]).await?;
            let Some(row) = rows.last() else { return Ok(()) };
            last = row.try_get("id")?;
            let rooms = rows.iter().map(room).collect::<Result<Vec<_>>>()?;
            try_join_all(rooms.into_iter().map(|room| to.insert(room))).await?;
        }
    }

    pub(crate) async fn replace_with(self, from: &Sqlite) -> Result<()> {
        self.0.batch_execute("DELETE FROM rooms; DELETE FROM moves").await?;
        let (statement, mut last) = (self.0.prepare(rooms::INSERT).await?, 0);
        let insert = async |(_, room): &(RoomId, WholeRoom)| {
            self.0.query_one(&statement, &Insertion::of(room).values()).await
        };
        loop {
            let rooms = from.rooms_after(last, ROOMS_AT_ONCE).await?;
            let Some((id, ..)) = rooms.last() else { return Ok(self.0.batch_execute("COMMIT").await?) };
            last = *id;
            try_join_all(rooms.iter().map(insert)).await?;
        }
    }
}

fn room(row: &Row) -> Result<WholeRoom> {
    let seat = |key: &[u8]| SeatKey::try_from(key).map_err(|_| StoreError("a seat's key is damaged".into()));
    let host = seat(row.try_get("host")?)?;
    let guest = row.try_get::<_, Option<&[u8]>>("guest")?.map(seat).transpose()?;
    Ok(WholeRoom {
        keys: Keys { code: row.try_get("code")?, watch_code: row.try_get("watch_code")?, host },
        contents: Contents {
            state: row.try_get("state_json")?,
            guest,
            queue: None,
            due: row.try_get("due")?,
        },
        moves: rooms::moves(row)?,
    })
}
