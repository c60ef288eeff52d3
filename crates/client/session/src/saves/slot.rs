// SPDX-License-Identifier: MIT
//! The place in storage that a game in progress is saved to.

use seabattle_referee::Table;
use seabattle_text::{Message, message};

use super::save::pack;
use super::{GameList, Save};
use crate::results::Played;
use crate::storage::{Home, Shelf, Storage};
use crate::{Device, Unsent};

/// At six bytes a character at worst, such a name fits any file system's 255, with a number after it.
pub const MAX_SAVE_NAME_CHARS: usize = 40;

/// All that can change in a game: the number of its moves, whether it had a hint, and what is unsent.
type Stamp = (usize, bool, Unsent);

fn stamp(table: &Table, unsent: &Unsent) -> Stamp {
    (table.record().moves.len(), table.record().hinted, unsent.clone())
}

#[derive(Default)]
pub(crate) struct Slot {
    name: String,
    /// What storage held when this program last read or wrote it. If it holds another, a second window has played on.
    seen: Option<Vec<u8>>,
    saved: Option<Stamp>,
    /// Whether the finished game is in the statistics, once that has been tried. Every input tries again.
    is_counted: Option<bool>,
    /// When it was opened.
    was_over: bool,
    /// Why the last write failed. Every input tries again.
    failure: Option<Message>,
    /// The save had to take a new name. That stays on show, since the player will look for the old one.
    was_renamed: bool,
}

impl Slot {
    /// Whatever has this name now is replaced by the first write, and not before.
    pub(crate) fn claim(name: String, device: &dyn Device) -> Self {
        Self { seen: device.storage().and_then(|storage| read(storage, &name)), name, ..Self::default() }
    }

    /// A new save, named like another where the player sees names.
    pub(crate) fn beside(name: &str, device: &dyn Device) -> Self {
        let name = match device.storage() {
            Some(storage) if storage.home() == Home::Files => free_name(storage, name),
            storage => {
                storage.into_iter().for_each(GameList::tidy);
                format!("{:016x}", device.random_number())
            }
        };
        Self { name, ..Self::default() }
    }

    pub(crate) fn open(name: String, storage: &dyn Storage) -> Result<(Self, Save), Message> {
        let stored = storage.fetch(Shelf::Games, &name)?;
        let (save, _) = Save::unpack(storage.home(), &stored)?;
        let saved = Some(stamp(&save.table, &save.unsent));
        let was_over = save.table.public().outcome().is_some();
        Ok((Self { name, seen: Some(stored.bytes), saved, was_over, ..Self::default() }, save))
    }

    pub(crate) fn name(&self) -> &str {
        &self.name
    }

    /// The game was set up anew, which no count of its moves shows.
    pub(crate) fn mark_changed(&mut self) {
        self.saved = None;
    }

    pub(crate) fn warning(&self) -> Option<Message> {
        let renamed = || self.was_renamed.then(|| message!("renamed", name = self.name()));
        self.failure.as_ref().map(|cause| message!("unsaved", cause = cause)).or_else(renamed)
    }

    /// The game as another tab has played it on. Saves with names are never merged like this: each goes on alone.
    pub(crate) fn played_elsewhere(&self, storage: &dyn Storage) -> Option<(Self, Save)> {
        let is_newer = storage.home() == Home::Browser && self.is_changed(storage);
        is_newer.then(|| Self::open(self.name.clone(), storage).ok())?
    }

    /// Saves and counts the game if it has changed, and gives any remark on that. The error is the game to go on
    /// with instead.
    pub(crate) fn keep(
        &mut self,
        table: &Table,
        unsent: &Unsent,
        storage: &dyn Storage,
        now: u64,
    ) -> Result<Option<Message>, Box<(Self, Save)>> {
        let stamp = Some(stamp(table, unsent));
        if stamp != self.saved {
            if let Some(newer) = self.played_elsewhere(storage) {
                return Err(newer.into());
            }
            self.failure = self.write(storage, &pack(storage.home(), table, unsent, now)).err();
            self.saved = if self.failure.is_none() { stamp } else { None };
        }
        if table.public().outcome().is_none() || self.is_counted == Some(true) {
            return Ok(None);
        }
        let played = Played { is_reopened: self.was_over, ..Played::here(table.record(), table.public()) };
        Ok(storage.count(&played, &mut self.is_counted))
    }

    fn write(&mut self, storage: &dyn Storage, text: &str) -> Result<(), Message> {
        let _lock = storage.lock();
        if self.is_changed(storage) {
            (self.name, self.was_renamed) = (free_name(storage, &self.name), true);
        }
        let written = storage.write(Shelf::Games, &self.name, text);
        self.seen = if written.is_ok() { Some(text.into()) } else { read(storage, &self.name) };
        written
    }

    fn is_changed(&self, storage: &dyn Storage) -> bool {
        read(storage, &self.name).is_some_and(|now| Some(now) != self.seen)
    }
}

fn read(storage: &dyn Storage, name: &str) -> Option<Vec<u8>> {
    Some(storage.read(Shelf::Games, name).ok()??.bytes)
}

/// The name itself if it is free, or else `NAME (2)`, `NAME (3)` and so on.
pub(super) fn free_name(storage: &dyn Storage, name: &str) -> String {
    let name: String = name.chars().take(MAX_SAVE_NAME_CHARS).collect();
    let numbered = name.strip_suffix(')').and_then(|name| name.rsplit_once(" ("));
    let stem = numbered.filter(|(_, number)| number.parse::<u32>().is_ok()).map_or(&*name, |(stem, _)| stem);
    storage.free_name(&|number| if number == 1 { name.clone() } else { format!("{stem} ({number})") })
}

impl dyn Storage + '_ {
    /// The first of `name(1)`, `name(2)` and so on that no save has.
    pub fn free_name(&self, name: &dyn Fn(u32) -> String) -> String {
        (1..).map(name).find(|name| !self.has_save(name)).expect("a storage holds only so many saves")
    }

    /// Even a damaged one.
    pub fn has_save(&self, name: &str) -> bool {
        match self.read(Shelf::Games, name) {
            Ok(stored) => stored.is_some(),
            Err(_) => self.names(Shelf::Games).is_ok_and(|names| names.iter().any(|other| other == name)),
        }
    }

    /// Whether the save with this name is a finished game, and so a part of its players' history.
    pub fn has_finished(&self, name: &str) -> bool {
        self.load_save(name).is_ok_and(|(save, _)| save.table.public().outcome().is_some())
    }

    /// A save as a file for the player. One that is not over is marked as assisted, here and in the file.
    pub fn export(&self, name: &str) -> Result<String, Message> {
        let (Save { mut table, unsent }, changed) = self.load_save(name)?;
        let was_assisted = table.record().assisted;
        table.mark_exported();
        // A file's date is its game's, so it is not rewritten for nothing.
        if table.record().assisted != was_assisted {
            let text = pack(self.home(), &table, &unsent, changed.unwrap_or_default());
            // A storage that is full is when a player most needs the file.
            let _ = self.write(Shelf::Games, name, &text);
        }
        Ok(pack(Home::Files, &table, &unsent, 0))
    }
}
