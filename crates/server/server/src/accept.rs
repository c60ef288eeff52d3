// SPDX-License-Identifier: MIT
//! Takes connections, with the limits that `axum::serve` does not set.

use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::Router;
use axum::http::HeaderValue;
use axum::http::header::CONNECTION;
use futures_util::TryFutureExt;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpListener;

use crate::http::Peer;
use crate::server::Server;

/// Time enough to download the game on any network. It does not bind a connection that becomes a WebSocket.
const HTTP_LIFETIME: Duration = Duration::from_secs(600);
/// Longer than a proxy keeps an idle connection, so that it never sends a request down one that is being closed.
/// Anyone else gets only seconds, because the same wait is what a half-sent request can hold a connection for.
const PROXY_KEEP_ALIVE: Duration = Duration::from_secs(120);
/// From this age an answer ends its connection, so that `HTTP_LIFETIME` does not cut a busy one in mid-request.
const RETIREMENT_AGE: Duration = Duration::from_secs(240);
const MAX_HEADER_BYTES: usize = 32 * 1024;
/// Accepting fails when no file descriptor is free, and trying again at once would only spin.
const RETRY_PAUSE: Duration = Duration::from_millis(500);

pub(crate) async fn run(listener: TcpListener, router: Router, server: &Arc<Server>) {
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).max_buf_size(MAX_HEADER_BYTES);
    loop {
        let (stream, address) = match listener.accept().await {
            Ok(accepted) => accepted,
            Err(cause) if cause.kind() == std::io::ErrorKind::ConnectionAborted => continue,
            Err(cause) => {
                tracing::warn!(%cause, "cannot accept a connection");
                tokio::time::sleep(RETRY_PAUSE).await;
                continue;
            }
        };
        let ip = address.ip().to_canonical();
        // A proxy speaks for many addresses, which are counted once their requests name them.
        let (pass, keep_alive) = match server.config.is_proxy(ip) {
            true => (None, PROXY_KEEP_ALIVE),
            false => match server.gate.connect(ip) {
                Some(pass) => (Some(Arc::new(pass)), server.config.limits.patience()),
                None => {
                    server.metrics.count_as("too_many_connections");
                    continue;
                }
            },
        };
        let _ = stream.set_nodelay(true);
        let (peer, router) = (Peer { ip, pass }, TowerToHyperService::new(router.clone()));
        let opened = Instant::now();
        let service = service_fn(move |mut request: hyper::Request<_>| {
            request.extensions_mut().insert(peer.clone());
            router.call(request).map_ok(move |mut response| {
                if opened.elapsed() > RETIREMENT_AGE {
                    response.headers_mut().entry(CONNECTION).or_insert(HeaderValue::from_static("close"));
                }
                response
            })
        });
        http.header_read_timeout(keep_alive);
        let connection = http.serve_connection(TokioIo::new(stream), service).with_upgrades();
        // Boxed, because a socket's waker keeps this task's memory alive long after an upgrade has ended it.
        tokio::spawn(Box::pin(tokio::time::timeout(HTTP_LIFETIME, connection)));
    }
}
