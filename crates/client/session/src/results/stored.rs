// SPDX-License-Identifier: MIT
//! The statistics in storage. They are read afresh each time, since another window may have added to them.

use seabattle_protocol::Seat;
use seabattle_referee::PlayerId;
use seabattle_text::{Message, message};

use super::{Played, Side, Statistics, VERSION};
use crate::coach::Notebook;
use crate::family::Rival;
use crate::logbook::Progress;
use crate::storage::Storage;

const NAME: &str = "statistics";

impl dyn Storage + '_ {
    pub fn statistics(&self) -> Result<Statistics, Message> {
        Ok(self.load_own(NAME, VERSION)?.unwrap_or_default())
    }

    pub(crate) fn write_statistics(&self, statistics: &Statistics) -> Result<(), Message> {
        self.save_own(NAME, statistics)
    }

    /// Counts a finished game once, and remembers the head start that its players should have next.
    /// `is_counted` says whether that has worked, once it has been tried. The result is a remark on the first failure.
    pub(crate) fn count(&self, played: &Played, is_counted: &mut Option<bool>) -> Option<Message> {
        let counted = self.try_to_count(played);
        let is_first_try = is_counted.replace(counted.is_ok()).is_none();
        counted.err().and_then(|cause| is_first_try.then(|| message!("statistics-unsaved", cause = cause)))
    }

    fn try_to_count(&self, played: &Played) -> Result<(), Message> {
        let _lock = self.lock();
        let mut statistics = self.statistics()?;
        if !statistics.count(played) {
            return Ok(());
        }
        // The head start comes first, since the statistics mark the game as done with.
        self.move_head_start(played).and(self.write_statistics(&statistics))
    }

    fn move_head_start(&self, played: &Played) -> Result<(), Message> {
        let next = played.view.next_head_start();
        let Some(Side { seat, player, rival, .. }) = played.sides.first() else { return Ok(()) };
        // A head start on this device is remembered when it is set, but online nobody knew then who would come.
        if next.even.is_none() && (next.is_none() || !matches!(rival, Rival::Friend(_))) {
            return Ok(());
        }
        let mut family = self.read_family()?;
        let next = if *seat == Seat::One { next } else { next.swapped() };
        family.set_head_start(*player, rival.clone(), played.rules, next);
        self.write_family(&family)
    }

    pub(crate) fn forget_results_of(&self, id: PlayerId) -> Result<(), Message> {
        let _lock = self.lock();
        let mut statistics = self.statistics()?;
        statistics.standings.retain(|standing| standing.player != id && standing.rival != Rival::Partner(id));
        self.write_statistics(&statistics)
            .and(self.tear_out::<Progress>(id))
            .and(self.tear_out::<Notebook>(id))
    }
}
