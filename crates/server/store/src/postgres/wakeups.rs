// SPDX-License-Identifier: MIT
//! Word between servers of which rooms have changed.
//!
//! `NOTIFY` takes a lock that every notifying commit waits for, so it is sent apart from the writes, for many
//! rooms at once. A listener that is away misses it, so it is only a reason to look sooner.

use std::future::poll_fn;
use std::hash::{BuildHasher, RandomState};
use std::time::Duration;

use tokio::sync::mpsc::{Receiver, Sender};
use tokio::time::{sleep, timeout};
use tokio_postgres::{AsyncMessage, Client};

use super::connector::{Connector, PATIENCE};
use crate::{Result, RoomId, StoreError};

/// As many as always fit a payload, which is under 8,000 bytes.
const ROOMS_AT_ONCE: usize = 380;
const RECONNECT_PAUSE: Duration = Duration::from_millis(500);

/// Tells of the rooms that are `written`, and passes on those that others have `changed`, until nobody listens.
pub(super) async fn run(connector: Connector, mut written: Receiver<RoomId>, changed: Sender<Vec<RoomId>>) {
    while !changed.is_closed() {
        let _ = converse(&connector, &mut written, &changed).await;
        sleep(RECONNECT_PAUSE).await;
    }
}

/// A payload is the sender's mark, which lets it skip its own, and then the rooms. One connection both tells and
/// hears, so that a server's own word comes back with the answer and does not wake it again.
async fn converse(
    connector: &Connector,
    written: &mut Receiver<RoomId>,
    changed: &Sender<Vec<RoomId>>,
) -> Result<()> {
    let (client, mut connection) = timeout(PATIENCE, connector.open()).await??;
    let mark = format!("{:x}", RandomState::new().hash_one(()));
    let hear = async {
        while let Some(message) = poll_fn(|context| connection.poll_message(context)).await {
            let AsyncMessage::Notification(word) = message? else { continue };
            let mut words = word.payload().split(' ');
            if words.next() != Some(&mark) {
                let _ = changed.try_send(words.filter_map(|room| room.parse().ok()).collect());
            }
        }
        Ok::<_, StoreError>(())
    };
    tokio::select! {
        biased;
        told = tell(&client, &mark, written) => told,
        heard = hear => heard,
    }
}

async fn tell(client: &Client, mark: &str, written: &mut Receiver<RoomId>) -> Result<()> {
    // Nothing here needs to survive a crash, so the lock is not held through a flush.
    timeout(PATIENCE, client.batch_execute("SET synchronous_commit = off; LISTEN seabattle")).await??;
    let mut rooms = Vec::new();
    while written.recv_many(&mut rooms, ROOMS_AT_ONCE).await > 0 {
        let payload =
            rooms.drain(..).fold(mark.to_owned(), |payload, room| payload + " " + &room.to_string());
        timeout(PATIENCE, client.batch_execute(&format!("NOTIFY seabattle, '{payload}'"))).await??;
    }
    Ok(())
}
