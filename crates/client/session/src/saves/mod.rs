// SPDX-License-Identifier: MIT
//! What is kept, dropped and offered under Continue, over any storage.

mod everything;
mod list;
mod meetings;
mod past;
mod save;
mod slot;
mod tickets;

pub use everything::{Imported, MAX_IMPORT_BYTES};
pub use list::{Entry, GameId, GameList, State};
pub(crate) use meetings::Pending;
pub use save::Save;
pub use slot::MAX_SAVE_NAME_CHARS;
pub(crate) use slot::Slot;
