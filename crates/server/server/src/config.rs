// SPDX-License-Identifier: MIT

use std::time::Duration;

use ipnet::IpNet;

#[derive(Clone, Debug)]
pub struct Config {
    /// The address to put in every invitation, when the server is behind a proxy.
    pub public_url: Option<String>,
    /// The address to put in the invitations of a host who reached the server as `localhost`.
    pub lan_url: Option<String>,
    /// Pages that may open a socket, besides the server's own and the Android app; `*` admits any.
    pub origins: Vec<String>,
    /// Peers whose `X-Forwarded-For` is believed.
    pub proxies: Vec<IpNet>,
    pub limits: Limits,
}

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// With so many games in memory, no new one is opened.
    pub games: usize,
    pub connections_per_address: u32,
    /// For one address, like the next. A whole hour's worth can be spent at once.
    pub games_per_hour: u32,
    pub wrong_codes_per_hour: u32,
    /// For one connection. Ten seconds' worth can be spent at once.
    pub messages_per_second: u32,
    /// A connection that says nothing for this long is closed.
    pub silence: Duration,
    /// A game in which nothing happens for this long is deleted.
    pub keep: Duration,
}

impl Limits {
    /// How long a peer has to send its request or its hello, or to take a message.
    pub(crate) fn patience(&self) -> Duration {
        self.silence / 3
    }
}
