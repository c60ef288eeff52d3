// SPDX-License-Identifier: MIT
//! What all of a server's connections share.

use std::collections::HashMap;
use std::fmt::Display;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::time::{Duration, SystemTime};

use seabattle_protocol::{PerSeat, Problem};
use seabattle_store::{RoomId, Store};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use crate::Config;
use crate::gate::Gate;
use crate::metrics::Metrics;
use crate::room::{Lease, Moment, Room};
use crate::venue::Venue;

/// A store that is down fails thousands of requests a second, and the log needs only some of them.
const WARNING_GAP_MILLIS: u64 = 5_000;

pub(crate) fn random() -> u64 {
    let mut bytes = [0; 8];
    seabattle_disk::fill_random(&mut bytes);
    u64::from_le_bytes(bytes)
}

/// The wall clock, since deadlines outlive a process and pass between servers.
pub(crate) fn now() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, millis)
}

fn millis(duration: Duration) -> u64 {
    duration.as_millis().try_into().unwrap_or(u64::MAX)
}

pub(crate) struct Hall {
    pub(crate) store: Arc<dyn Store>,
    pub(crate) config: Config,
    pub(crate) gate: Arc<Gate>,
    pub(crate) metrics: Metrics,
    pub(crate) stopping: CancellationToken,
    pub(crate) tasks: TaskTracker,
    /// Tells this process's leases from other servers'.
    id: u32,
    venues: Mutex<HashMap<RoomId, Weak<Venue>>>,
    warned_at: AtomicU64,
}

impl Hall {
    pub(crate) fn new(store: Arc<dyn Store>, config: Config) -> Arc<Self> {
        Arc::new(Self {
            store,
            gate: Arc::new(Gate::new(config.limits)),
            config,
            metrics: Metrics::new(),
            stopping: CancellationToken::new(),
            tasks: TaskTracker::new(),
            id: random() as u32,
            venues: Mutex::default(),
            warned_at: AtomicU64::new(0),
        })
    }

    /// The one venue for a room. It reads the room when first used.
    pub(crate) fn venue(self: &Arc<Self>, id: RoomId) -> Arc<Venue> {
        let mut venues = self.venues();
        venues.get(&id).and_then(Weak::upgrade).unwrap_or_else(|| {
            let venue = Arc::new(Venue::new(id, self.clone()));
            venues.insert(id, Arc::downgrade(&venue));
            venue
        })
    }

    pub(crate) fn venue_if_live(&self, id: RoomId) -> Option<Arc<Venue>> {
        self.venues().get(&id)?.upgrade()
    }

    pub(crate) fn live_rooms(&self) -> Vec<RoomId> {
        self.venues().keys().copied().collect()
    }

    pub(crate) fn live_count(&self) -> usize {
        self.venues().len()
    }

    /// Forgets a venue that is being dropped, unless a new one has already taken its place.
    pub(crate) fn release(&self, id: RoomId) {
        let mut venues = self.venues();
        if venues.get(&id).is_some_and(|venue| venue.strong_count() == 0) {
            venues.remove(&id);
        }
    }

    fn venues(&self) -> MutexGuard<'_, HashMap<RoomId, Weak<Venue>>> {
        self.venues.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(crate) fn moment(&self, here: PerSeat<bool>) -> Moment {
        let (now, limits) = (now(), &self.config.limits);
        let lease =
            self.store.is_shared().then(|| Lease { server: self.id, until: now + millis(limits.silence) });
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
