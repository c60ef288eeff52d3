// SPDX-License-Identifier: MIT
//! The work that no request asks for: clocks, expiry, and following other servers' writes.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use futures_util::future::join_all;
use tokio::time::sleep;

use crate::hall::{Hall, now};
use crate::room::Room;
use crate::venue::Venue;

const SWEEP_PAUSE: Duration = Duration::from_millis(500);
const SWEEP_ROOMS: u32 = 128;
/// The longest that a change can go unnoticed when word of it is lost, apart from the time that a round takes.
const ROUND_PAUSE: Duration = Duration::from_secs(1);
/// A round is made in pieces, so that moves are not kept waiting behind it.
const ROUND_ROOMS: usize = 128;
const PIECE_PAUSE: Duration = Duration::from_millis(10);

pub(crate) async fn run(hall: &Arc<Hall>) {
    tokio::join!(sweep(hall), make_rounds(hall), follow_changes(hall));
}

/// Attends to the rooms that are due, in memory or not. Every server may; only one write wins.
async fn sweep(hall: &Arc<Hall>) {
    loop {
        let due = hall.noted(hall.store.due(now().cast_signed(), SWEEP_ROOMS).await).unwrap_or_default();
        let attend = |&room| async move { hall.venue(room).change(Room::attend).await };
        let verdicts = join_all(due.iter().map(attend)).await;
        let is_more_due = verdicts.len() == SWEEP_ROOMS as usize && verdicts.iter().any(Result::is_ok);
        sleep(if is_more_due { PIECE_PAUSE } else { SWEEP_PAUSE }).await;
    }
}

/// Compares each room in memory with the store, and renews its leases.
async fn make_rounds(hall: &Arc<Hall>) {
    loop {
        sleep(ROUND_PAUSE).await;
        hall.gate.prune();
        for rooms in hall.live_rooms().chunks(ROUND_ROOMS) {
            let versions: HashMap<_, _> = if hall.store.is_shared() {
                let Ok(versions) = hall.noted(hall.store.versions(rooms.to_vec()).await) else { break };
                versions.into_iter().collect()
            } else {
                // Nobody else writes, so no room in memory is behind.
                rooms.iter().map(|&room| (room, 0)).collect()
            };
            for venue in rooms.iter().filter_map(|&room| hall.venue_if_live(room)) {
                let stored = versions.get(&venue.id).copied();
                if venue.look_over(stored) {
                    refresh(hall, venue, stored);
                }
            }
            sleep(PIECE_PAUSE).await;
        }
    }
}

async fn follow_changes(hall: &Arc<Hall>) {
    loop {
        for venue in hall.store.changed().await.into_iter().filter_map(|room| hall.venue_if_live(room)) {
            refresh(hall, venue, None);
        }
    }
}

fn refresh(hall: &Hall, venue: Arc<Venue>, stored: Option<i64>) {
    hall.tasks.spawn(async move { venue.refresh(stored).await });
}
