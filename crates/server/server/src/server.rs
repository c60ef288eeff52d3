// SPDX-License-Identifier: MIT
//! What all of a server's connections share.

use std::sync::Arc;

use seabattle_store::Store;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use crate::Config;
use crate::gate::Gate;
use crate::live_room::LiveRooms;
use crate::metrics::Metrics;
use crate::storage::Storage;
use crate::tournament::Tournaments;

pub(crate) struct Server {
    pub(crate) config: Config,
    pub(crate) gate: Arc<Gate>,
    pub(crate) metrics: Arc<Metrics>,
    pub(crate) storage: Arc<Storage>,
    pub(crate) live_rooms: Arc<LiveRooms>,
    pub(crate) tournaments: Tournaments,
    pub(crate) stopping: CancellationToken,
    pub(crate) tasks: TaskTracker,
}

impl Server {
    pub(crate) fn new(store: Arc<dyn Store>, config: Config) -> Arc<Self> {
        let metrics = Arc::new(Metrics::new());
        let storage = Arc::new(Storage::new(store, metrics.clone(), config.limits));
        let live_rooms = Arc::new(LiveRooms::new(storage.clone()));
        Arc::new(Self {
            gate: Arc::new(Gate::new(config.limits)),
            tournaments: Tournaments::new(storage.clone(), live_rooms.clone()),
            live_rooms,
            config,
            metrics,
            storage,
            stopping: CancellationToken::new(),
            tasks: TaskTracker::new(),
        })
    }
}
