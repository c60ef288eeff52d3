// SPDX-License-Identifier: MIT
//! The server: the referee of online games, and their store.

mod signal;

use std::io;

use axum::Router;
use axum::routing::get;
use tokio::net::TcpListener;

pub use signal::stop_signal;

/// Serves until `stop` is ready. `site` answers every path that the server does not.
pub async fn serve(
    listener: TcpListener,
    site: Router,
    stop: impl Future<Output = ()> + Send + 'static,
) -> io::Result<()> {
    let router = Router::new().route("/health", get("ok\n")).fallback_service(site);
    axum::serve(listener, router).with_graceful_shutdown(stop).await
}
