// SPDX-License-Identifier: MIT
//! A bot's socket, and how long it bears with a server that is away.

use std::io;
use std::time::{Duration, Instant};

use anyhow::bail;
use seabattle_os::Socket;
use seabattle_protocol::{SocketEvent, SocketOrder};
use seabattle_session::{Address, Failure, TICK_MILLIS};
use seabattle_text::Text;

/// A person can come back to a game days later, but a script is better served by an exit status.
const LONGEST_OUTAGE: Duration = Duration::from_secs(600);
pub(crate) const TICK: Duration = Duration::from_millis(TICK_MILLIS as u64);

pub(crate) struct BotLine {
    server: Address,
    socket: Socket,
    online_at: Instant,
}

impl BotLine {
    pub(crate) fn to(server: Address) -> io::Result<Self> {
        Ok(Self { server, socket: Socket::new()?, online_at: Instant::now() })
    }

    /// Carries out the orders, and waits for what comes of them.
    pub(crate) fn next(&mut self, orders: Vec<SocketOrder>, patience: Duration) -> Option<SocketEvent> {
        orders.into_iter().for_each(|order| self.socket.carry_out(order));
        self.socket.next(patience)
    }

    /// Fails if it is no use going on.
    pub(crate) fn check(
        &mut self,
        is_online: bool,
        failure: Option<&Failure>,
        text: &Text,
    ) -> anyhow::Result<()> {
        if is_online {
            self.online_at = Instant::now();
        }
        let gave_up = (self.online_at.elapsed() > LONGEST_OUTAGE).then_some(&Failure::Unreachable);
        match (failure.or(gave_up), self.socket.last_error()) {
            (None, _) => Ok(()),
            (Some(failure @ Failure::Unreachable), Some(cause)) => {
                bail!("{} ({}: {cause})", text.say(failure), self.server)
            }
            (Some(failure), _) => bail!(text.say(failure)),
        }
    }
}
