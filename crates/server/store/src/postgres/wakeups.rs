// SPDX-License-Identifier: MIT
//! Word between servers of which rooms have changed.
//!
//! `NOTIFY` takes a lock that every notifying commit waits for, so it is sent apart from the writes, for many
//! rooms at once. A listener that is away misses it, so it is only a reason to look sooner.

use std::future::poll_fn;
use std::time::Duration;

use tokio::sync::mpsc;
use tokio::time::sleep;
use tokio_postgres::AsyncMessage;

use super::pool::Pool;
use crate::{Result, RoomId};

/// As many as always fit a payload, which is under 8,000 bytes.
const ROOMS_AT_ONCE: usize = 380;
const GATHERING: Duration = Duration::from_millis(2);
const RECONNECT_PAUSE: Duration = Duration::from_millis(500);

/// A payload is the sender's mark, which lets it skip its own, and then the rooms.
pub(super) async fn announce(pool: Pool, mark: String, mut written: mpsc::UnboundedReceiver<RoomId>) {
    let mut rooms = Vec::new();
    while written.recv_many(&mut rooms, ROOMS_AT_ONCE).await > 0 {
        let has_caught_up = rooms.len() < ROOMS_AT_ONCE;
        let payload = rooms.drain(..).fold(mark.clone(), |payload, room| payload + " " + &room.to_string());
        // Nothing here needs to survive a crash, so the lock is not held through a flush.
        let notify = "SELECT set_config('synchronous_commit', 'off', true), pg_notify('seabattle', $1)";
        let _ = pool.query(notify, &[&payload]).await;
        if has_caught_up {
            sleep(GATHERING).await;
        }
    }
}

pub(super) async fn listen(pool: Pool, mark: String, changed: mpsc::Sender<Vec<RoomId>>) {
    let stay_connected = async {
        loop {
            let _ = hear(&pool, &mark, &changed).await;
            sleep(RECONNECT_PAUSE).await;
        }
    };
    tokio::select! {
        () = changed.closed() => {}
        () = stay_connected => {}
    }
}

async fn hear(pool: &Pool, mark: &str, changed: &mpsc::Sender<Vec<RoomId>>) -> Result<()> {
    let (client, mut connection) = pool.connector.open().await?;
    let pass_on = async {
        while let Some(message) = poll_fn(|context| connection.poll_message(context)).await {
            let AsyncMessage::Notification(word) = message? else { continue };
            let mut words = word.payload().split(' ');
            if words.next() != Some(mark) {
                let _ = changed.try_send(words.filter_map(|room| room.parse().ok()).collect());
            }
        }
        Ok(())
    };
    Ok(tokio::try_join!(client.batch_execute("LISTEN seabattle"), pass_on).map(drop)?)
}
