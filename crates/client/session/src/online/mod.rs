// SPDX-License-Identifier: MIT
//! Talking to a server, over any socket. A program with no screen uses the [`Client`] alone.

mod address;
mod attendance;
mod client;
mod failure;
mod history;
mod inquiry;
mod line;
mod meeting;
mod qr;
mod ticket;

pub use address::{Address, Invitation, LinkError, MAX_LINK_CHARS};
pub use attendance::Attendance;
pub use client::Client;
pub use failure::Failure;
pub use inquiry::Inquiry;
pub use meeting::{CLOCKS, Meeting};
pub use qr::QrCode;
pub(crate) use ticket::Farewell;
pub use ticket::Ticket;

/// How often an online game should be ticked. Later ticks only make reconnecting and the clock less prompt.
pub const TICK_MILLIS: u32 = 250;
