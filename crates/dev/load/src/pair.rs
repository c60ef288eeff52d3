// SPDX-License-Identifier: MIT
//! Two players on two sockets, whatever the server speaks.

use std::net::SocketAddr;
use std::time::Instant;

use anyhow::Context;
use futures_util::{SinkExt, StreamExt};
use tokio::net::TcpStream;
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{Message, Utf8Bytes};

use crate::plan::Plan;

pub(crate) trait Pair: Sized + 'static {
    /// Connects each player to their server. `number` is this pair's alone.
    async fn connect(servers: [SocketAddr; 2], number: usize) -> anyhow::Result<Self>;

    /// Starts a game, and places both fleets.
    async fn begin(&mut self, plan: &Plan) -> anyhow::Result<()>;

    /// Fires, and checks what both players are told. Returns when the other player heard of it.
    async fn fire(&mut self, plan: &Plan, turn: usize) -> anyhow::Result<Instant>;
}

pub(crate) struct Socket(WebSocketStream<TcpStream>);

impl Socket {
    /// The library clears `buffer_bytes` at every read, so that should be about one message.
    pub(crate) async fn open(server: SocketAddr, path: &str, buffer_bytes: usize) -> anyhow::Result<Self> {
        let stream = TcpStream::connect(server).await?;
        stream.set_nodelay(true)?;
        let (url, config) =
            (format!("ws://{server}{path}"), WebSocketConfig::default().read_buffer_size(buffer_bytes));
        Ok(Self(tokio_tungstenite::client_async_with_config(url, stream, Some(config)).await?.0))
    }

    pub(crate) async fn send(&mut self, text: impl Into<Utf8Bytes>) -> anyhow::Result<()> {
        Ok(self.0.send(Message::text(text)).await?)
    }

    pub(crate) async fn receive(&mut self) -> anyhow::Result<Utf8Bytes> {
        loop {
            if let Message::Text(text) = self.0.next().await.context("the socket closed")?? {
                return Ok(text);
            }
        }
    }
}
