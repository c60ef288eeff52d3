// SPDX-License-Identifier: MIT
//! A game through a server, for any screen and any socket.
//!
//! [`OnlineGame`] joins a server's table to one viewer's [`Play`](seabattle_flow::Play). It is pure, so a
//! shell has four things to do:
//!
//! - carry out each [`Effect`];
//! - pass what its socket does to [`OnlineGame::hear`], and the player's input to [`OnlineGame::update`];
//! - call [`OnlineGame::tick`] about every [`TICK_MILLIS`];
//! - draw [`OnlineGame::stage`], with the names, presence and clock of [`OnlineGame::client`].
//!
//! Every `now` is in milliseconds on any one clock. A program with no screen uses the [`Client`] alone.
//!
//! ```
//! use seabattle_flow::Speed;
//! use seabattle_online::{Effect, Invitation, OnlineGame, SocketOrder, Stage, Start};
//! use seabattle_protocol::Token;
//!
//! let invitation = Invitation::read("https://sea.example/#1234-5678", None)?;
//! let (token, seed, now) = (Token([7; 16]), 1, 0); // A shell draws the first two from its system.
//! let (game, effects) = OnlineGame::new(Start::accept(invitation, None, token), Speed::Normal, seed, now);
//! assert_eq!(effects, [Effect::Socket(SocketOrder::Open("wss://sea.example/ws".into()))]);
//! assert!(matches!(game.stage(), Stage::Connecting));
//! # Ok::<(), seabattle_online::LinkError>(())
//! ```

mod address;
mod client;
mod game;
mod history;
mod inquiry;
mod line;
mod qr;
mod start;
mod ticket;

pub use address::{Address, Invitation, LinkError};
pub use client::{Client, Failure};
pub use game::{OnlineGame, Rematch, Stage};
pub use inquiry::Inquiry;
pub use line::{SocketEvent, SocketOrder};
pub use qr::QrCode;
pub use start::Start;
pub use ticket::Ticket;

use seabattle_flow::{Cue, Timer};

/// How often a shell should call `tick`. Later calls only make reconnecting and the clock less prompt.
pub const TICK_MILLIS: u32 = 250;
/// The clocks that a screen offers, in seconds for each move. The default is none.
pub const CLOCKS: [u32; 4] = [30, 60, 300, 86_400];

/// Something for the shell to do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    Sound(Cue),
    Wait(Timer),
    Socket(SocketOrder),
    /// Store this, in place of any ticket [for the same seat](Ticket::is_same_seat).
    Save(Ticket),
    /// Remove any ticket for this seat: there is nothing to come back to.
    Forget(Ticket),
}
