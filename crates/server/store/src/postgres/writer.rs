// SPDX-License-Identifier: MIT
//! All the writes that arrive during one commit share the next, as one statement.

use tokio::sync::{mpsc, oneshot};

use super::pool::Pool;
use crate::{Contents, Result, RoomId};

const LARGEST_GROUP: usize = 1024;
const REPLACE: &str = "
    UPDATE rooms SET version = rooms.version + 1, state = w.state, guest = w.guest, queue = w.queue, due = w.due
    FROM unnest($1::bigint[], $2::bigint[], $3::text[], $4::bytea[], $5::text[], $6::bigint[])
         WITH ORDINALITY AS w (id, version, state, guest, queue, due, place)
    WHERE rooms.id = w.id AND rooms.version = w.version
    RETURNING w.place - 1";

pub(super) struct Write {
    pub(super) room: RoomId,
    pub(super) version: i64,
    pub(super) contents: Contents,
    pub(super) reply: oneshot::Sender<Result<bool>>,
}

pub(super) async fn run(
    pool: Pool,
    mut writes: mpsc::UnboundedReceiver<Write>,
    written: mpsc::UnboundedSender<RoomId>,
) {
    let mut group = Vec::new();
    while writes.recv_many(&mut group, LARGEST_GROUP).await > 0 {
        // Every server locks rows in the same order, so two groups cannot wait for each other.
        group.sort_by_key(|write| write.room);
        let outcome = commit(&pool, &group).await;
        for (place, write) in group.drain(..).enumerate() {
            let outcome = outcome.as_ref().map(|won| won.binary_search(&(place as i64)).is_ok());
            if matches!(outcome, Ok(true)) {
                let _ = written.send(write.room);
            }
            let _ = write.reply.send(outcome.map_err(Clone::clone));
        }
    }
}

/// Returns the places in the group, in order, of the writes that found their version.
async fn commit(pool: &Pool, group: &[Write]) -> Result<Vec<i64>> {
    fn column<'a, T>(group: &'a [Write], value: impl Fn(&'a Write) -> T) -> Vec<T> {
        group.iter().map(value).collect()
    }

    let (rooms, versions) = (column(group, |write| write.room), column(group, |write| write.version));
    let states = column(group, |write| &*write.contents.state);
    let guests = column(group, |write| write.contents.guest.as_ref().map(|key| &key[..]));
    let queues = column(group, |write| write.contents.queue.as_deref());
    let dues = column(group, |write| write.contents.due);
    let rows = pool.query(REPLACE, &[&rooms, &versions, &states, &guests, &queues, &dues]).await?;
    let mut won = rows.iter().map(|row| row.try_get(0)).collect::<Result<Vec<i64>, _>>()?;
    won.sort_unstable();
    Ok(won)
}
