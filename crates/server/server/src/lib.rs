// SPDX-License-Identifier: MIT
//! The server: the referee of online games (docs/hosting.md).
//!
//! A `connection` is admitted to a `live_room`, which holds one `room` in memory while anyone is in it. Every
//! change to a room is checked, then stored, and only then told to the `audience`. A `tournament` opens rooms
//! for its rounds, and reads their results.

mod accept;
mod admission;
mod audience;
mod config;
mod connection;
mod gate;
mod http;
mod live_room;
mod lobby;
mod metrics;
mod room;
mod server;
mod signal;
mod storage;
mod tournament;
mod upkeep;

use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use seabattle_store::Store;
use tokio::net::TcpListener;

pub use config::{Config, Limits};
pub use signal::stop_signal;

use server::Server;

/// How long the moves and goodbyes under way may delay a stop.
const STOP_PATIENCE: Duration = Duration::from_secs(2);

/// Serves until `stop` is ready. `site` answers every path that the server does not.
pub async fn serve(
    listener: TcpListener,
    store: Arc<dyn Store>,
    config: Config,
    site: Router,
    stop: impl Future<Output = ()>,
) {
    let server = Server::new(store, config);
    let router = http::router(server.clone()).fallback_service(site);
    tokio::select! {
        () = stop => {}
        () = accept::run(listener, router, &server) => {}
        () = upkeep::run(&server) => {}
    }
    tracing::info!("stopping");
    server.stopping.cancel();
    server.tasks.close();
    // Whatever is cut short was not acknowledged, so its client will send it again.
    let _ = tokio::time::timeout(STOP_PATIENCE, server.tasks.wait()).await;
}
