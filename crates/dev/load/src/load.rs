// SPDX-License-Identifier: MIT
//! How hard a run presses a server.

use std::time::Duration;

#[derive(Clone, Copy)]
pub(crate) struct Load {
    pub(crate) games: usize,
    /// The time between one game's moves, or `None` for as fast as they are answered.
    pub(crate) pace: Option<Duration>,
    pub(crate) window: Duration,
}
