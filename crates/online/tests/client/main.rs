// SPDX-License-Identifier: MIT
//! The client against a real table, with the socket and the clock in the test's hands.
#![allow(clippy::unwrap_used)]

mod honesty;
mod playing;
mod reconnecting;
mod scene;
mod tickets;
