// SPDX-License-Identifier: MIT
//! The server's own paths, and what it makes of a request's headers.

use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;

use axum::extract::{State, WebSocketUpgrade};
use axum::http::header::{CONTENT_TYPE, HOST, ORIGIN};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Extension, Router};
use seabattle_protocol::{MAX_MESSAGE_BYTES, SOCKET_PATH, VERSIONS};

use crate::Config;
use crate::admission::Caller;
use crate::connection::Connection;
use crate::gate::Pass;
use crate::server::Server;

/// The origin that Android reserves for an app's own pages.
const ANDROID_ORIGIN: &str = "https://appassets.androidplatform.net";
/// Enough for any move. The library's default is 128 KB for each socket.
const READ_BUFFER_BYTES: usize = 256;

/// The other end of a TCP connection.
#[derive(Clone)]
pub(crate) struct Peer {
    pub(crate) ip: IpAddr,
    /// `None` for a proxy.
    pub(crate) pass: Option<Arc<Pass>>,
}

pub(crate) fn router(server: Arc<Server>) -> Router {
    Router::new()
        .route("/health", get(health))
        .route("/metrics", get(metrics))
        .route(SOCKET_PATH, get(socket))
        .with_state(server)
}

async fn health(State(server): State<Arc<Server>>) -> impl IntoResponse {
    match server.storage.is_healthy().await {
        true => (StatusCode::OK, "ok\n"),
        false => (StatusCode::SERVICE_UNAVAILABLE, "the store cannot take moves\n"),
    }
}

async fn metrics(State(server): State<Arc<Server>>) -> impl IntoResponse {
    let format = "application/openmetrics-text; version=1.0.0; charset=utf-8";
    ([(CONTENT_TYPE, format)], server.metrics.report(server.live_rooms.count()))
}

async fn socket(
    State(server): State<Arc<Server>>,
    Extension(peer): Extension<Peer>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    let host = headers.get(HOST).and_then(|host| host.to_str().ok()).unwrap_or_default();
    if headers
        .get(ORIGIN)
        .is_some_and(|origin| !server.config.admits(origin.to_str().unwrap_or_default(), host))
    {
        server.metrics.count_as("foreign_origin");
        return (StatusCode::FORBIDDEN, "this page's origin is not allowed; see --allow-origin\n")
            .into_response();
    }
    let ip = server.config.client_ip(peer.ip, &headers);
    let Some(pass) = peer.pass.or_else(|| server.gate.connect(ip).map(Arc::new)) else {
        server.metrics.count_as("too_many_connections");
        return (StatusCode::TOO_MANY_REQUESTS, "too many connections from this address\n").into_response();
    };
    let address = server.config.invitation_address(host);
    let upgrade = upgrade.read_buffer_size(READ_BUFFER_BYTES).write_buffer_size(0);
    upgrade.max_frame_size(MAX_MESSAGE_BYTES).max_message_size(MAX_MESSAGE_BYTES).on_upgrade(move |socket| {
        let mut connection = Box::new(Connection::new(
            socket,
            Caller { server: server.clone(), ip, address, version: VERSIONS.oldest },
        ));
        async move {
            let _held = (pass, server.tasks.token());
            server.metrics.connections.inc();
            connection.run().await;
            server.metrics.connections.dec();
        }
    })
}

impl Config {
    pub(crate) fn is_proxy(&self, ip: IpAddr) -> bool {
        self.proxies.iter().any(|network| network.contains(&ip))
    }

    /// Follows `X-Forwarded-For` back from its end for as long as a trusted proxy wrote it. What comes before
    /// that is the client's own word.
    fn client_ip(&self, peer: IpAddr, headers: &HeaderMap) -> IpAddr {
        let lines = headers.get_all("x-forwarded-for").into_iter().rev();
        let mut hops = lines.flat_map(|line| line.as_bytes().rsplit(|&byte| byte == b',')).map(|hop| {
            let hop = str::from_utf8(hop).ok()?.trim();
            hop.parse::<IpAddr>().or_else(|_| hop.parse::<SocketAddr>().map(|address| address.ip())).ok()
        });
        let mut ip = peer;
        while self.is_proxy(ip)
            && let Some(hop) = hops.next().flatten()
        {
            ip = hop.to_canonical();
        }
        ip
    }

    fn admits(&self, origin: &str, host: &str) -> bool {
        let is_own =
            origin.split_once("://").is_some_and(|(_, authority)| authority.eq_ignore_ascii_case(host));
        let is_listed =
            self.origins.iter().any(|listed| listed == "*" || listed.eq_ignore_ascii_case(origin));
        is_own || is_listed || origin == ANDROID_ORIGIN
    }

    fn invitation_address(&self, host: &str) -> Option<String> {
        let is_this_machine = host.parse::<Authority>().is_ok_and(|authority| {
            let ip = authority.host().trim_matches(['[', ']']).parse::<IpAddr>();
            authority.host() == "localhost" || ip.is_ok_and(|ip| ip.is_loopback() || ip.is_unspecified())
        });
        self.public_url.clone().or_else(|| if is_this_machine { self.lan_url.clone() } else { None })
    }
}
