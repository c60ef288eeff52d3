// SPDX-License-Identifier: MIT
//! What the screens need of the network, so that a test can play the server's part at its own pace.

use std::time::Duration;

use seabattle_os::Socket;
use seabattle_protocol::{SocketEvent, SocketOrder};

pub(crate) trait Wire {
    fn carry_out(&mut self, order: SocketOrder);

    /// An event that is already waiting.
    fn next(&mut self) -> Option<SocketEvent>;

    fn last_error(&self) -> Option<&str>;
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
}
