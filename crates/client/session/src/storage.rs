// SPDX-License-Identifier: MIT
//! Where a front end keeps things.

use std::any::Any;

use seabattle_text::{Message, message};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// Starts the name of a finished game that a browser has put by.
pub const PAST: &str = "past.";
/// The name of a front end's own settings.
pub const SETTINGS: &str = "settings";
pub const LANGUAGES: &str = "languages";
pub const PLAYERS: &str = "players";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shelf {
    Games,
    Tickets,
    /// Settings, players and statistics.
    Own,
}

/// What a storage is, which decides who looks after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Home {
    /// The player names each save and can mend any file, so nothing is dropped or moved unasked.
    Files,
    /// The player sees none of it, so the game keeps it tidy.
    Browser,
}

pub struct Stored {
    pub bytes: Vec<u8>,
    /// When it was written, in milliseconds since 1970, if the storage knows.
    pub changed: Option<u64>,
}

/// Named texts on a few shelves. It may be full, blocked or damaged at any time, and an error says why.
pub trait Storage {
    fn home(&self) -> Home;

    fn names(&self, shelf: Shelf) -> Result<Vec<String>, Message>;

    fn read(&self, shelf: Shelf, name: &str) -> Result<Option<Stored>, Message>;

    /// Replaces a text whole or not at all.
    fn write(&self, shelf: Shelf, name: &str, text: &str) -> Result<(), Message>;

    fn remove(&self, shelf: Shelf, name: &str) -> Result<(), Message>;

    /// Keeps other copies of the program from writing for as long as the result is held.
    fn lock(&self) -> Box<dyn Any> {
        Box::new(())
    }
}

/// Why a stored value is of no use.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unreadable {
    /// A later release wrote it, as it may while an older one is still open. It must be left as it is.
    Newer,
    Damaged(Message),
    Refused(Message),
}

impl From<Unreadable> for Message {
    fn from(unreadable: Unreadable) -> Self {
        match unreadable {
            Unreadable::Newer => message!("record-newer"),
            Unreadable::Damaged(cause) => cause,
            Unreadable::Refused(cause) => message!("cannot-read", cause = cause),
        }
    }
}

impl dyn Storage + '_ {
    /// Reads JSON that names its `version`, if it was ever written.
    pub fn load<T: DeserializeOwned>(
        &self,
        shelf: Shelf,
        name: &str,
        newest: u64,
    ) -> Result<Option<T>, Unreadable> {
        let Some(Stored { bytes, .. }) = self.read(shelf, name).map_err(Unreadable::Refused)? else {
            return Ok(None);
        };
        serde_json::from_str(versioned(&bytes, newest)?).map_err(damaged)
    }

    /// Reads a value of the game's own. One that is damaged is set aside, where nobody could mend it.
    pub(crate) fn load_own<T: DeserializeOwned>(
        &self,
        name: &str,
        newest: u64,
    ) -> Result<Option<T>, Message> {
        match self.load(Shelf::Own, name, newest) {
            Err(Unreadable::Damaged(_)) if self.home() == Home::Browser => {
                self.set_aside(name).map(|()| None)
            }
            loaded => Ok(loaded?),
        }
    }

    pub(crate) fn save_own(&self, name: &str, value: &impl Serialize) -> Result<(), Message> {
        self.write_own(name, &serde_json::to_string(value).unwrap_or_default())
    }

    pub(crate) fn write_own(&self, name: &str, json: &str) -> Result<(), Message> {
        self.write(Shelf::Own, name, json).map_err(|cause| message!("cannot-write", cause = cause))
    }

    pub(crate) fn is_past(&self, name: &str) -> bool {
        self.home() == Home::Browser && name.starts_with(PAST)
    }

    /// Like [`Storage::read`], for something that should be there.
    pub(crate) fn fetch(&self, shelf: Shelf, name: &str) -> Result<Stored, Message> {
        self.read(shelf, name)
            .map_err(Unreadable::Refused)?
            .ok_or_else(|| message!("no-such-save", name = name))
    }

    /// Moves an unreadable value of the game's own out of the way, so that writing a fresh one destroys nothing.
    pub fn set_aside(&self, name: &str) -> Result<(), Message> {
        let Some(Stored { bytes, .. }) = self.read(Shelf::Own, name)? else { return Ok(()) };
        self.write(Shelf::Own, &format!("unreadable.{name}"), &String::from_utf8_lossy(&bytes))?;
        self.remove(Shelf::Own, name)
    }
}

/// The text of a value that is no newer than `newest`.
pub(crate) fn versioned(bytes: &[u8], newest: u64) -> Result<&str, Unreadable> {
    #[derive(Deserialize)]
    struct Header {
        version: Option<u64>,
    }
    let text = str::from_utf8(bytes).map_err(|_| Unreadable::Damaged(message!("record-not-utf8")))?;
    let text = text.trim_start_matches('\u{feff}');
    let Header { version } = serde_json::from_str(text).map_err(damaged)?;
    if version > Some(newest) { Err(Unreadable::Newer) } else { Ok(text) }
}

pub(crate) fn damaged(error: serde_json::Error) -> Unreadable {
    Unreadable::Damaged(seabattle_referee::RecordError::from(error).into())
}
