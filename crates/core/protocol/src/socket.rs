// SPDX-License-Identifier: MIT
//! A client's WebSocket as values, so that the code above it needs no network.

/// What a client asks of its socket, which answers with [`SocketEvent`]s.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SocketOrder {
    /// Open a WebSocket to this URL. Drop any earlier one, and report nothing more from it.
    Open(String),
    /// Send this text frame.
    Send(String),
    /// Drop the socket, and report nothing more from it.
    Close,
}

/// What a socket reports, once a [`SocketOrder`] has opened it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SocketEvent {
    Opened,
    Frame(String),
    /// It closed, failed, or could not be opened.
    Closed,
}
