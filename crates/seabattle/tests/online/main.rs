// SPDX-License-Identifier: MIT
//! Online play against the real binary, over real sockets on loopback.
#![cfg(unix)]
#![allow(clippy::unwrap_used)]

mod addresses;
mod backup;
mod clocks;
mod commands;
mod faults;
mod head_starts;
mod health;
mod limits;
mod meeting;
mod play;
mod player;
mod proxy;
mod raw;
mod secrecy;
mod tournaments;
mod tunnel;
mod upgrade;
mod world;
