// SPDX-License-Identifier: MIT
//! The middle layer under every screen: a game of any kind, the saved games, and view models.
//!
//! A [`Session`] takes [`Input`]s and gives [`Effect`]s. Between inputs a screen asks it for the [`Scene`], the
//! prompt, the [`Action`]s on offer, each sea's [`Picture`] and the [`Summary`], and draws them. These hold values
//! and message keys, never words, and never a result before its beat. Time, randomness and [`Storage`] come from a
//! [`Device`].

mod device;
mod hints;
mod input;
mod job;
mod local;
mod online;
mod remote;
mod review;
mod saves;
mod session;
mod start;
mod unsent;
mod view;

pub use device::{Device, Options};
pub use input::{Action, Effect, Input, ReviewInput};
pub use job::{Done, Job};
pub use online::{
    Address, CLOCKS, Client, Failure, Inquiry, Invitation, LinkError, MAX_LINK_CHARS, Meeting, QrCode,
    TICK_MILLIS, Ticket,
};
pub use review::{Reviewing, Verdict};
pub use saves::{
    Entry, GameId, GameList, Home, MAX_SAVE_NAME_CHARS, Save, Shelf, Standing, State, Statistics, Storage,
    Stored, Unreadable,
};
pub use session::Session;
pub use start::{Opponent, Start};
pub use unsent::Unsent;
pub use view::{Clock, Company, Line, Offer, Picture, Scene, Summary, Tone};
