// SPDX-License-Identifier: MIT
//! What is kept, dropped and offered under Continue, over any storage.

mod entry;
mod everything;
mod list;
mod meetings;
mod opened;
mod passes;
mod past;
mod save;
mod slot;
mod tickets;

pub use entry::{Entry, GameId, State};
pub use everything::{Imported, MAX_IMPORT_BYTES};
pub use list::GameList;
pub(crate) use meetings::Pending;
pub(crate) use opened::Opened;
pub(crate) use passes::Pass;
pub use save::Save;
pub use slot::MAX_SAVE_NAME_CHARS;
pub(crate) use slot::Slot;
