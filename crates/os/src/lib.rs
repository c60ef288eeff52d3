// SPDX-License-Identifier: MIT
//! What the native programs ask of the operating system: files, lines, sockets, time and randomness.

mod files;
mod lines;
mod socket;

use std::time::SystemTime;

use seabattle_protocol::Token;
use seabattle_rules::Date;
use time::OffsetDateTime;

pub use files::{home, read_file, read_up_to, write_atomically};
pub use lines::{LineError, read_line};
pub use socket::Socket;

/// Milliseconds since 1970. The wall clock goes on while a laptop sleeps, and means the same to other processes.
pub fn now() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_millis() as u64)
}

/// The date in the system's time zone, or at Greenwich if it has none.
pub fn today() -> Date {
    let now = OffsetDateTime::now_local().unwrap_or_else(|_| OffsetDateTime::now_utc());
    Date::new(now.year(), now.month().into(), now.day()).unwrap_or_default()
}

/// Fills `bytes` from the operating system's generator.
pub fn fill_random(bytes: &mut [u8]) {
    getrandom::fill(bytes).expect("every supported system has a random generator");
}

pub fn random_number() -> u64 {
    let mut bytes = [0; 8];
    fill_random(&mut bytes);
    u64::from_le_bytes(bytes)
}

pub fn fresh_token() -> Token {
    let mut token = Token([0; 16]);
    fill_random(&mut token.0);
    token
}
