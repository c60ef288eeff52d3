// SPDX-License-Identifier: MIT
//! The work that no request asks for: clocks, expiry, and following other servers' writes.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use futures_util::future::join_all;
use seabattle_os::now;
use seabattle_protocol::Problem;
use tokio::time::sleep;

use crate::live_room::LiveRoom;
use crate::room::Room;
use crate::server::Server;
use crate::tournament;

const SWEEP_PAUSE: Duration = Duration::from_millis(500);
const SWEEP_ROOMS: u32 = 128;
/// The longest that a change can go unnoticed when word of it is lost, apart from the time that a round takes.
const ROUND_PAUSE: Duration = Duration::from_secs(1);
/// A round is made in pieces, so that moves are not kept waiting behind it.
const ROUND_ROOMS: usize = 128;
const PIECE_PAUSE: Duration = Duration::from_millis(10);

pub(crate) async fn run(server: &Server) {
    tokio::join!(sweep(server), make_rounds(server), follow_changes(server), follow_tournaments(server));
}

/// Attends to the rooms that are due, in memory or not. Every server may; only one write wins.
async fn sweep(server: &Server) {
    let storage = &server.storage;
    loop {
        let due =
            storage.noted(storage.store.due(now().cast_signed(), SWEEP_ROOMS).await).unwrap_or_default();
        storage.pulse();
        let attend = |&room| async move {
            match server.live_rooms.get_or_add(room).change(Room::attend).await {
                Err(Problem::Gone) => tournament::expire(room, storage).await,
                attended => attended.map(drop),
            }
        };
        let verdicts = join_all(due.iter().map(attend)).await;
        let is_more_due = verdicts.len() == SWEEP_ROOMS as usize && verdicts.iter().any(Result::is_ok);
        sleep(if is_more_due { PIECE_PAUSE } else { SWEEP_PAUSE }).await;
    }
}

/// Compares each room in memory with the store, and renews its leases.
async fn make_rounds(server: &Server) {
    let storage = &server.storage;
    loop {
        sleep(ROUND_PAUSE).await;
        server.gate.prune();
        server.live_rooms.survey_queues().await;
        for rooms in server.live_rooms.ids().chunks(ROUND_ROOMS) {
            let versions: HashMap<_, _> = if storage.store.is_shared() {
                let Ok(versions) = storage.noted(storage.store.versions(rooms.to_vec()).await) else { break };
                versions.into_iter().collect()
            } else {
                // Nobody else writes, so no room in memory is behind.
                rooms.iter().map(|&room| (room, 0)).collect()
            };
            for live in rooms.iter().filter_map(|&room| server.live_rooms.get(room)) {
                let stored = versions.get(&live.id).copied();
                if live.look_over(stored) {
                    refresh(server, live, stored);
                }
            }
            sleep(PIECE_PAUSE).await;
        }
    }
}

async fn follow_tournaments(server: &Server) {
    loop {
        sleep(SWEEP_PAUSE).await;
        join_all(server.tournaments.all().iter().map(|live| live.look_over())).await;
    }
}

async fn follow_changes(server: &Server) {
    loop {
        let changed = server.storage.store.changed().await;
        for live in changed.into_iter().filter_map(|room| server.live_rooms.get(room)) {
            refresh(server, live, None);
        }
    }
}

fn refresh(server: &Server, live: Arc<LiveRoom>, stored: Option<i64>) {
    server.tasks.spawn(async move { live.refresh(stored).await });
}
