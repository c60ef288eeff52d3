// SPDX-License-Identifier: MIT
//! What is kept, dropped, counted and offered under Continue, over any [`Storage`].

mod list;
mod meetings;
mod save;
mod slot;
mod statistics;
mod storage;
mod tickets;

pub use list::{Entry, GameId, GameList, State};
pub(crate) use meetings::Pending;
pub use save::Save;
pub use slot::MAX_SAVE_NAME_CHARS;
pub(crate) use slot::Slot;
pub use statistics::{Standing, Statistics};
pub use storage::{Home, Shelf, Storage, Stored, Unreadable};
