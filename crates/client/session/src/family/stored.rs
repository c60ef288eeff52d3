// SPDX-License-Identifier: MIT
//! The family in storage. It is read afresh each time, since another window may have changed it.

use seabattle_referee::PlayerId;
use seabattle_rules::{Preset, Rules};
use seabattle_text::{Message, message};

use super::{EarlierChoices, Family, VERSION};
use crate::storage::{Home, PLAYERS, SETTINGS, Shelf, Storage};

impl dyn Storage + '_ {
    /// The error says why the stored family cannot be read, and so cannot be changed either.
    pub fn read_family(&self) -> Result<Family, Message> {
        let Some(mut family): Option<Family> = self.load_own(PLAYERS, VERSION)? else {
            return Ok(self.earlier_family());
        };
        family.mend(self.usual_rules());
        Ok(family)
    }

    /// Games can be played even while it cannot be read.
    pub fn family(&self) -> Family {
        self.read_family().unwrap_or_else(|_| self.earlier_family())
    }

    fn earlier_family(&self) -> Family {
        let earlier: Option<EarlierChoices> = self.load(Shelf::Own, SETTINGS, u64::MAX).ok().flatten();
        earlier.unwrap_or_default().into_family(self.usual_rules())
    }

    fn usual_rules(&self) -> Rules {
        if self.home() == Home::Files { Preset::Classic } else { Preset::Russian }.rules()
    }

    /// `edit` is always called. If it refuses, it has its reason given back, and what it did change is kept.
    pub fn change_family(
        &self,
        edit: &mut dyn FnMut(&mut Family) -> Result<(), Message>,
    ) -> Result<(), Message> {
        let _lock = self.lock();
        let stored = self.read_family();
        let mut family = stored.clone().unwrap_or_else(|_| self.earlier_family());
        let edited = edit(&mut family);
        stored
            .and_then(|stored| if stored == family { Ok(()) } else { self.write_family(&family) })
            .map_err(|cause| message!("players-unsaved", cause = cause))
            .and(edited)
    }

    pub(crate) fn write_family(&self, family: &Family) -> Result<(), Message> {
        self.save_own(PLAYERS, family)
    }

    /// Removes a player with their statistics and puzzles. Their saved games stay.
    pub fn remove_player(&self, id: PlayerId) -> Result<(), Message> {
        self.change_family(&mut |family| {
            family.remove(id);
            Ok(())
        })?;
        self.forget_puzzles_of(id).and(self.forget_results_of(id))
    }
}
