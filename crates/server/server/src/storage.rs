// SPDX-License-Identifier: MIT
//! The store as this server uses it: with its leases, its failures counted, and the time since which it has worked.

use std::fmt::Display;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use seabattle_os::{now, random_number};
use seabattle_protocol::{PerSeat, Problem};
use seabattle_store::{RoomId, Store};
use tokio::sync::Mutex;

use crate::Limits;
use crate::metrics::Metrics;
use crate::room::{Lease, Moment, Room};

/// A store that is down fails thousands of requests a second, and the log needs only some of them.
const WARNING_GAP_MILLIS: u64 = 5_000;
/// With no pulse for this long, the server was frozen or asleep, or its store hung.
const STALL_MILLIS: u64 = 2_000;
/// Anyone may ask about health, so the answer of one trial write serves for this long.
const PROBE_GAP_MILLIS: u64 = 1_000;
/// A nearly full disk can take a trial write and still refuse moves, so a refusal counts for this long.
const FAILED_WRITE_MILLIS: u64 = 5_000;

fn millis(duration: Duration) -> u64 {
    duration.as_millis().try_into().unwrap_or(u64::MAX)
}

/// A tournament is kept in a room's row, so that whatever keeps and copies games does the same for it.
pub(crate) fn is_tournament(state: &str) -> bool {
    state.starts_with(r#"{"tournament":"#)
}

pub(crate) struct Storage {
    pub(crate) store: Arc<dyn Store>,
    pub(crate) metrics: Arc<Metrics>,
    limits: Limits,
    /// Tells this process's leases from other servers'.
    server_id: u32,
    warned_at: AtomicU64,
    pulsed_at: AtomicU64,
    steady_since: AtomicU64,
    /// 0 if the last write worked.
    write_failed_at: AtomicU64,
    /// When the last trial write ended, and whether it worked.
    last_probe: Mutex<(u64, bool)>,
}

impl Storage {
    pub(crate) fn new(store: Arc<dyn Store>, metrics: Arc<Metrics>, limits: Limits) -> Self {
        Self {
            store,
            metrics,
            limits,
            server_id: random_number() as u32,
            warned_at: AtomicU64::new(0),
            pulsed_at: now().into(),
            steady_since: now().into(),
            write_failed_at: AtomicU64::new(0),
            last_probe: Mutex::default(),
        }
    }

    /// Says that the server is running and the store has answered.
    pub(crate) fn pulse(&self) {
        let now = now();
        self.steady_since(now);
        self.pulsed_at.store(now, Ordering::SeqCst);
    }

    /// Whatever runs first after a stall must notice it, or a clock could run out before the next pulse.
    fn steady_since(&self, now: u64) -> u64 {
        if now > self.pulsed_at.load(Ordering::SeqCst) + STALL_MILLIS {
            self.steady_since.store(now, Ordering::SeqCst);
        }
        // The system's time may have been set back.
        self.steady_since.load(Ordering::SeqCst).min(now)
    }

    pub(crate) fn moment(&self, here: PerSeat<bool>) -> Moment {
        let (now, limits) = (now(), &self.limits);
        let lease = self
            .store
            .is_shared()
            .then(|| Lease { server: self.server_id, until: now + millis(limits.silence) });
        Moment { now, keep: millis(limits.keep), steady_since: self.steady_since(now), here, lease }
    }

    /// Given a `known` version of the room, reads only what has happened since.
    pub(crate) async fn load(
        &self,
        id: RoomId,
        known: Option<(i64, Room)>,
    ) -> Result<Option<(i64, Room)>, Problem> {
        let (version, earlier) = known.unzip();
        let Some(stored) = self.noted(self.store.load(id, version.unwrap_or(0)).await)? else {
            return Ok(None);
        };
        if is_tournament(&stored.state) {
            return Ok(None);
        }
        if version.is_some_and(|known| stored.version < known) {
            return self.noted(Err(format!("room {id} has gone back to an earlier version")));
        }
        let room = Room::unpack(&stored.state, &stored.moves, earlier)
            .map_err(|cause| format!("room {id} cannot be read: {cause}"));
        // One unreadable room is no outage, and must not hold up every clock.
        Ok(Some((stored.version, room.map_err(|cause| self.report(cause))?)))
    }

    /// Whether a move made now could be stored, even if nobody is making any.
    pub(crate) async fn is_healthy(&self) -> bool {
        if now().abs_diff(self.write_failed_at.load(Ordering::Relaxed)) < FAILED_WRITE_MILLIS
            || self.noted(self.store.load(0, 0).await).is_err()
        {
            return false;
        }
        let (probed_at, worked) = &mut *self.last_probe.lock().await;
        if now().abs_diff(*probed_at) >= PROBE_GAP_MILLIS {
            *worked = self.noted(self.store.probe().await).is_ok();
            *probed_at = now();
        }
        *worked
    }

    pub(crate) fn noted_write<T>(&self, result: Result<T, impl Display>) -> Result<T, Problem> {
        self.write_failed_at.store(if result.is_ok() { 0 } else { now() }, Ordering::Relaxed);
        self.noted(result)
    }

    /// Takes a store's failure for an outage.
    pub(crate) fn noted<T>(&self, result: Result<T, impl Display>) -> Result<T, Problem> {
        result.map_err(|cause| {
            self.steady_since.store(now(), Ordering::SeqCst);
            self.report(cause)
        })
    }

    /// Counts and logs a failure. A client is told only that the store failed.
    pub(crate) fn report(&self, cause: impl Display) -> Problem {
        let (failures, now) = (self.metrics.store_failures.inc() + 1, now());
        let after_gap = |then: u64| (then.abs_diff(now) >= WARNING_GAP_MILLIS).then_some(now);
        if self.warned_at.fetch_update(Ordering::Relaxed, Ordering::Relaxed, after_gap).is_ok() {
            tracing::error!(%cause, failures, "the store failed");
        }
        Problem::StoreFailed
    }
}
