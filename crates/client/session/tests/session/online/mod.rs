// SPDX-License-Identifier: MIT
//! A session online, against a server whose every word the test chooses.

mod company;
mod even;
mod farewells;
mod finished;
mod honesty;
mod meetings;
mod reconnecting;
mod server;
mod tickets;
mod tournaments;
mod versions;
