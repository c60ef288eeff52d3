// SPDX-License-Identifier: MIT
//! The ceiling: a server on the same libraries that only passes each frame to both players of a pair.

use std::collections::HashMap;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Instant;

use anyhow::ensure;
use axum::Router;
use axum::extract::ws::{Message, WebSocket};
use axum::extract::{Path, State, WebSocketUpgrade};
use axum::response::Response;
use axum::routing::get;
use axum::serve::ListenerExt;
use tokio::net::TcpListener;
use tokio::sync::Mutex;

use crate::ours::fire_message;
use crate::pair::{Pair, Socket};
use crate::plan::Plan;

type Waiting = Arc<Mutex<HashMap<usize, WebSocket>>>;

#[tokio::main]
pub(crate) async fn serve() -> anyhow::Result<()> {
    let listener = TcpListener::bind("127.0.0.1:0").await?;
    println!("http://{}", listener.local_addr()?);
    let router = Router::new().route("/{pair}", get(pair_up)).with_state(Waiting::default());
    Ok(axum::serve(listener.tap_io(|stream| drop(stream.set_nodelay(true))), router).await?)
}

async fn pair_up(
    State(waiting): State<Waiting>,
    Path(pair): Path<usize>,
    upgrade: WebSocketUpgrade,
) -> Response {
    upgrade.read_buffer_size(256).write_buffer_size(0).on_upgrade(async move |socket| {
        let mut waiting = waiting.lock().await;
        match waiting.remove(&pair) {
            Some(other) => drop(tokio::spawn(relay(socket, other))),
            None => drop(waiting.insert(pair, socket)),
        }
    })
}

async fn relay(mut one: WebSocket, mut other: WebSocket) -> Option<()> {
    loop {
        let frame: Message = tokio::select! {
            frame = one.recv() => frame?.ok()?,
            frame = other.recv() => frame?.ok()?,
        };
        one.send(frame.clone()).await.ok()?;
        other.send(frame).await.ok()?;
    }
}

pub(crate) struct Relayed([Socket; 2]);

impl Pair for Relayed {
    async fn connect(servers: [SocketAddr; 2], number: usize) -> anyhow::Result<Self> {
        let path = format!("/{number}");
        Ok(Self([Socket::open(servers[0], &path, 256).await?, Socket::open(servers[1], &path, 256).await?]))
    }

    async fn begin(&mut self, _: &Plan) -> anyhow::Result<()> {
        Ok(())
    }

    async fn fire(&mut self, plan: &Plan, turn: usize) -> anyhow::Result<Instant> {
        let (frame, side) = (serde_json::to_string(&fire_message(0, plan, turn))?, turn % 2);
        self.0[side].send(frame.as_str()).await?;
        ensure!(self.0[1 - side].receive().await? == frame, "a frame was changed");
        let heard = Instant::now();
        self.0[side].receive().await?;
        Ok(heard)
    }
}
