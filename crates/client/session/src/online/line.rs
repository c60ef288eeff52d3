// SPDX-License-Identifier: MIT
//! Keeps a socket open: notices when it has died, and opens another after a growing pause.

use seabattle_protocol::ClientMessage;

/// A server that has never answered is tried this often before the player is told.
pub(crate) const FIRST_ATTEMPTS: u32 = 5;
/// So long without a word, and the server is asked for one.
const QUIET_MILLIS: u64 = 10_000;
/// So long without an answer, and the socket is taken for dead.
const PATIENCE_MILLIS: u64 = 8_000;
const FIRST_PAUSE_MILLIS: u64 = 250;
const LONGEST_PAUSE_MILLIS: u64 = 4_000;

pub(crate) fn frame(message: &ClientMessage) -> String {
    serde_json::to_string(message).expect("a message has only string keys")
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum State {
    Pausing,
    /// Waiting for the socket to open, or for the answer to a hello or a ping.
    Expecting,
    Quiet,
}

/// What the passing of time calls for.
pub(crate) enum Chore {
    Open,
    Ping,
    GiveUpSocket,
}

#[derive(Debug)]
pub(crate) struct Line {
    state: State,
    /// When the state ends, if nothing is heard.
    until: u64,
    /// Sockets lost since the last one that led to a seat.
    failures: u32,
    /// Differs between clients, so that a restarted server is not met by all of them at once.
    jitter: u64,
}

impl Line {
    /// A line whose first socket is being opened.
    pub(crate) const fn new(jitter: u64, now: u64) -> Self {
        Self { state: State::Expecting, until: now + PATIENCE_MILLIS, failures: 0, jitter }
    }

    pub(crate) const fn restart(&mut self, now: u64) {
        *self = Self::new(self.jitter, now);
    }

    pub(crate) const fn failures(&self) -> u32 {
        self.failures
    }

    pub(crate) fn is_pausing(&self) -> bool {
        self.state == State::Pausing
    }

    pub(crate) fn expect_answer(&mut self, now: u64) {
        if self.state != State::Expecting {
            (self.state, self.until) = (State::Expecting, now + PATIENCE_MILLIS);
        }
    }

    pub(crate) fn heard(&mut self, now: u64) {
        (self.state, self.until) = (State::Quiet, now + QUIET_MILLIS);
    }

    pub(crate) fn welcomed(&mut self) {
        self.failures = 0;
    }

    pub(crate) fn lost(&mut self, now: u64) {
        let pause = (FIRST_PAUSE_MILLIS << self.failures.min(8)).min(LONGEST_PAUSE_MILLIS);
        let jitter = self.jitter.rotate_left(self.failures) % (pause / 2);
        (self.state, self.until) = (State::Pausing, now + pause - jitter);
        self.failures = self.failures.saturating_add(1);
    }

    /// Brings the next attempt or ping forward to now.
    pub(crate) fn hurry(&mut self, now: u64) {
        if self.state != State::Expecting {
            self.until = now;
        }
    }

    pub(crate) fn chore(&mut self, now: u64) -> Option<Chore> {
        // A clock that was set back must not stretch a wait.
        self.until = self.until.min(now + QUIET_MILLIS);
        let chore = match self.state {
            _ if now < self.until => return None,
            State::Pausing => Chore::Open,
            State::Quiet => Chore::Ping,
            State::Expecting => Chore::GiveUpSocket,
        };
        self.expect_answer(now);
        Some(chore)
    }
}
