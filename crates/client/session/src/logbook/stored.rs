// SPDX-License-Identifier: MIT
//! The logbook in storage. It is read afresh each time, since another window may have added to it.

use seabattle_referee::PlayerId;
use seabattle_text::Message;
use serde::{Deserialize, Serialize};

use super::Progress;
use crate::storage::Storage;

/// Its name in storage.
pub const LOGBOOK: &str = "logbook";
pub(crate) const VERSION: u64 = 1;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Logbook {
    pub(crate) version: u64,
    players: Vec<Progress>,
}

impl Default for Logbook {
    fn default() -> Self {
        Self { version: VERSION, players: Vec::new() }
    }
}

impl Logbook {
    pub(crate) fn of(&mut self, player: PlayerId) -> &mut Progress {
        let known = self.players.iter().position(|progress| progress.player == player);
        let index = known.unwrap_or_else(|| {
            self.players.push(Progress { player, ..Progress::default() });
            self.players.len() - 1
        });
        &mut self.players[index]
    }

    pub(crate) fn forget(&mut self, player: PlayerId) {
        self.players.retain(|progress| progress.player != player);
    }

    /// Takes in another device's logbook.
    pub(crate) fn adopt(&mut self, other: &Self, renumbered: &dyn Fn(PlayerId) -> PlayerId) {
        other.players.iter().for_each(|theirs| self.of(renumbered(theirs.player)).adopt(theirs.clone()));
    }
}

impl dyn Storage + '_ {
    pub(crate) fn logbook(&self) -> Result<Logbook, Message> {
        Ok(self.load_own(LOGBOOK, VERSION)?.unwrap_or_default())
    }

    /// The error says why the logbook cannot be read.
    pub fn progress(&self, player: PlayerId) -> Result<Progress, Message> {
        Ok(self.logbook()?.of(player).clone())
    }

    /// The caller holds the lock.
    pub(crate) fn change_logbook(&self, edit: &mut dyn FnMut(&mut Logbook)) -> Result<(), Message> {
        let stored = self.logbook()?;
        let mut logbook = stored.clone();
        edit(&mut logbook);
        if logbook == stored {
            Ok(())
        } else {
            self.write_own(LOGBOOK, &serde_json::to_string(&logbook).unwrap_or_default())
        }
    }
}
