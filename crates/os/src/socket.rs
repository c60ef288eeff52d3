// SPDX-License-Identifier: MIT
//! The online client's WebSocket, for native programs: `ws` and `wss`, on a thread of its own.
//!
//! A `wss` server's certificate is checked against the system's roots, or those in `SSL_CERT_FILE`.

use std::io;
use std::sync::mpsc;
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use futures_util::{SinkExt, StreamExt};
use seabattle_protocol::{SocketEvent, SocketOrder};
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tokio::time::timeout;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{self, Message};

/// Many times the longest game's events.
const MAX_MESSAGE_BYTES: usize = 1 << 20;
/// The library clears its whole buffer before each read, and a move is about a hundred bytes.
const READ_BUFFER_BYTES: usize = 1024;
const SEND_PATIENCE: Duration = Duration::from_secs(2);

/// Each order and event carries the number of the socket that it belongs to.
type Order = (u64, SocketOrder);
type Report = (u64, Result<SocketEvent, String>);

/// Carries out a client's [`SocketOrder`]s without ever blocking. Dropping it sends what is still queued.
pub struct Socket {
    orders: Option<UnboundedSender<Order>>,
    reports: mpsc::Receiver<Report>,
    number: u64,
    last_error: Option<String>,
    thread: Option<JoinHandle<()>>,
}

impl Socket {
    pub fn new() -> io::Result<Self> {
        Self::waking(|| {})
    }

    /// `wake` is called, on another thread, whenever [`Socket::next`] may have an event.
    pub fn waking(wake: impl Fn() + Send + 'static) -> io::Result<Self> {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let ((orders, queue), (reporter, reports)) = (unbounded_channel(), mpsc::channel());
        let thread = thread::Builder::new().name("socket".into()).spawn(move || {
            runtime.block_on(work(queue, |report| {
                let _ = reporter.send(report);
                wake();
            }));
            // A name that is still being looked up must not delay the end.
            runtime.shutdown_background();
        })?;
        Ok(Self { orders: Some(orders), reports, number: 0, last_error: None, thread: Some(thread) })
    }

    pub fn carry_out(&mut self, order: SocketOrder) {
        self.number += u64::from(!matches!(order, SocketOrder::Send(_)));
        let _ = self.orders.as_ref().map(|orders| orders.send((self.number, order)));
    }

    /// The current socket's next event, if one comes within `patience`, which may be zero.
    pub fn next(&mut self, patience: Duration) -> Option<SocketEvent> {
        let deadline = Instant::now() + patience;
        loop {
            let (number, report) =
                self.reports.recv_timeout(deadline.saturating_duration_since(Instant::now())).ok()?;
            if number == self.number {
                self.last_error = report.clone().err();
                return Some(report.unwrap_or(SocketEvent::Closed));
            }
        }
    }

    /// Opens a socket, sends `first`, and blocks until `follow` orders it closed. Gives the frame that ended the talk,
    /// or `None` if that does not come in time.
    pub fn ask(
        url: String,
        first: String,
        follow: impl Fn(&str) -> Option<SocketOrder>,
        patience: Duration,
    ) -> Option<String> {
        let (mut socket, deadline) = (Self::new().ok()?, Instant::now() + patience);
        socket.carry_out(SocketOrder::Open(url));
        loop {
            match socket.next(deadline.checked_duration_since(Instant::now())?)? {
                SocketEvent::Opened => socket.carry_out(SocketOrder::Send(first.clone())),
                SocketEvent::Frame(frame) => match follow(&frame) {
                    Some(SocketOrder::Close) => return Some(frame),
                    order => order.into_iter().for_each(|order| socket.carry_out(order)),
                },
                SocketEvent::Closed => return None,
            }
        }
    }

    /// Why the socket closed, if it failed: a refused connection, a bad certificate, an HTTP status.
    pub fn last_error(&self) -> Option<&str> {
        self.last_error.as_deref()
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        self.orders = None;
        let _ = self.thread.take().map(JoinHandle::join);
    }
}

async fn work(mut orders: UnboundedReceiver<Order>, report: impl Fn(Report)) {
    let mut next = orders.recv().await;
    while let Some((number, order)) = next {
        if let SocketOrder::Open(url) = order {
            match converse(&url, &mut orders, |event| report((number, Ok(event)))).await {
                Ok(ending_order) => {
                    next = ending_order;
                    continue;
                }
                Err(error) => report((number, Err(seabattle_protocol::harmless(&error.to_string())))),
            }
        }
        next = orders.recv().await;
    }
}

/// Runs one socket until it fails, or until an order ends it. Returns that order.
async fn converse(
    url: &str,
    orders: &mut UnboundedReceiver<Order>,
    report: impl Fn(SocketEvent),
) -> Result<Option<Order>, tungstenite::Error> {
    let config = WebSocketConfig::default()
        .read_buffer_size(READ_BUFFER_BYTES)
        .max_message_size(Some(MAX_MESSAGE_BYTES));
    let (mut socket, _) = tokio::select! {
        opened = tokio_tungstenite::connect_async_with_config(url, Some(config), true) => opened?,
        order = orders.recv() => return Ok(order),
    };
    report(SocketEvent::Opened);
    loop {
        tokio::select! {
            frame = socket.next() => {
                if let Message::Text(text) = frame.ok_or(tungstenite::Error::ConnectionClosed)?? {
                    report(SocketEvent::Frame(text.as_str().to_owned()));
                }
            }
            order = orders.recv() => {
                let Some((_, SocketOrder::Send(text))) = order else {
                    let _ = timeout(SEND_PATIENCE, socket.close(None)).await;
                    return Ok(order);
                };
                timeout(SEND_PATIENCE, socket.send(Message::text(text))).await.map_err(io::Error::from)??;
            }
        }
    }
}
