// SPDX-License-Identifier: MIT
//! A game on this device, with its place in storage.

use seabattle_referee::Table;
use seabattle_text::Message;

use super::Save;
use super::slot::Slot;
use crate::storage::{Shelf, Storage};
use crate::{Device, Unsent};

pub(crate) struct Opened {
    pub(crate) slot: Slot,
    pub(crate) save: Save,
    /// Why this is not quite what was asked for.
    pub(crate) remark: Option<Message>,
}

impl Opened {
    /// A game that gets a new save, named like this where the player sees names.
    pub(crate) fn new(name: &str, table: Table, device: &dyn Device) -> Self {
        Self::at(Slot::beside(name, device), table)
    }

    pub(crate) fn at(slot: Slot, table: Table) -> Self {
        (slot, Save { table, unsent: Unsent::default() }).into()
    }

    /// Saves a game that is not to be shown yet. Returns whether that worked.
    pub(crate) fn store(&mut self, device: &dyn Device) -> bool {
        let Save { table, unsent } = &self.save;
        let kept = device.storage().map(|storage| self.slot.keep(table, unsent, storage, device.now()));
        kept.is_some() && self.slot.warning().is_none()
    }
}

impl From<(Slot, Save)> for Opened {
    fn from((slot, save): (Slot, Save)) -> Self {
        Self { slot, save, remark: None }
    }
}

impl dyn Storage + '_ {
    /// Each game is replayed, so the past takes long to search.
    pub(crate) fn find_game(&self, with_past: bool, is_it: &dyn Fn(&Table) -> bool) -> Option<Opened> {
        let names =
            self.names(Shelf::Games).ok()?.into_iter().filter(|name| with_past || !self.is_past(name));
        names
            .filter_map(|name| Slot::open(name, self).ok())
            .find(|(_, save)| is_it(&save.table))
            .map(Opened::from)
    }
}
