// SPDX-License-Identifier: MIT
//! The store as this server uses it: with its leases, and its failures counted.

use std::fmt::Display;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use seabattle_os::{now, random_number};
use seabattle_protocol::{PerSeat, Problem};
use seabattle_store::{RoomId, Store};

use crate::Limits;
use crate::metrics::Metrics;
use crate::room::{Lease, Moment, Room};

/// A store that is down fails thousands of requests a second, and the log needs only some of them.
const WARNING_GAP_MILLIS: u64 = 5_000;

fn millis(duration: Duration) -> u64 {
    duration.as_millis().try_into().unwrap_or(u64::MAX)
}

pub(crate) struct Storage {
    pub(crate) store: Arc<dyn Store>,
    pub(crate) metrics: Arc<Metrics>,
    limits: Limits,
    /// Tells this process's leases from other servers'.
    server_id: u32,
    warned_at: AtomicU64,
}

impl Storage {
    pub(crate) fn new(store: Arc<dyn Store>, metrics: Arc<Metrics>, limits: Limits) -> Self {
        Self { store, metrics, limits, server_id: random_number() as u32, warned_at: AtomicU64::new(0) }
    }

    pub(crate) fn moment(&self, here: PerSeat<bool>) -> Moment {
        let (now, limits) = (now(), &self.limits);
        let lease = self
            .store
            .is_shared()
            .then(|| Lease { server: self.server_id, until: now + millis(limits.silence) });
        Moment { now, keep: millis(limits.keep), here, lease }
    }

    pub(crate) async fn load(&self, id: RoomId) -> Result<Option<(i64, Room)>, Problem> {
        let Some(stored) = self.noted(self.store.load(id).await)? else { return Ok(None) };
        let room = Room::unpack(&stored.state).map_err(|cause| format!("room {id} cannot be read: {cause}"));
        Ok(Some((stored.version, self.noted(room)?)))
    }

    /// Counts and logs a store's failure. A client is told only that it failed.
    pub(crate) fn noted<T>(&self, result: Result<T, impl Display>) -> Result<T, Problem> {
        result.map_err(|cause| {
            let (failures, now) = (self.metrics.store_failures.inc() + 1, now());
            let after_gap = |then: u64| (then.abs_diff(now) >= WARNING_GAP_MILLIS).then_some(now);
            if self.warned_at.fetch_update(Ordering::Relaxed, Ordering::Relaxed, after_gap).is_ok() {
                tracing::error!(%cause, failures, "the store failed");
            }
            Problem::StoreFailed
        })
    }
}
