// SPDX-License-Identifier: MIT
//! What the screens need of the network, so that a test can play the server's part at its own pace.

use std::time::Duration;

use seabattle_online::{SocketEvent, SocketOrder, Ticket};
use seabattle_protocol::Standing;
use seabattle_socket::Socket;

/// What a server says of the games that it was asked about, if it answers.
pub(crate) type Reply = Option<Vec<(Ticket, Option<Standing>)>>;

pub(crate) trait Wire {
    fn carry_out(&mut self, order: SocketOrder);

    /// An event that is already waiting.
    fn next(&mut self) -> Option<SocketEvent>;

    fn last_error(&self) -> Option<&str>;

    /// Milliseconds on a clock that goes on while the computer sleeps.
    fn now(&self) -> u64;
}

impl Wire for Socket {
    fn carry_out(&mut self, order: SocketOrder) {
        Self::carry_out(self, order);
    }

    fn next(&mut self) -> Option<SocketEvent> {
        Self::next(self, Duration::ZERO)
    }

    fn last_error(&self) -> Option<&str> {
        Self::last_error(self)
    }

    fn now(&self) -> u64 {
        seabattle_socket::now()
    }
}
