// SPDX-License-Identifier: MIT
//! What a finished daily sea or island adds to its player's logbook.

use seabattle_bot::review::Attack;
use seabattle_protocol::{Ending, Seat, View};
use seabattle_referee::{Occasion, Record, Table};
use seabattle_text::{Message, message};
use seabattle_voyage::{Island, Livery, Reward};

use crate::job::Task;
use crate::logbook::{Appraisal, Day, Landing};
use crate::storage::Storage;

#[derive(Default)]
pub(crate) struct Harvest {
    pub(crate) day: Option<Day>,
    /// What this game's stars have earned.
    pub(crate) rewards: Vec<Reward>,
    /// Whether the logbook has it all, once that has been tried. Every input tries again.
    is_noted: Option<bool>,
}

impl Harvest {
    /// Gives a remark on the first failure.
    pub(crate) fn gather(&mut self, table: &Table, storage: Option<&dyn Storage>) -> Option<Message> {
        let (record, view) = (table.record(), table.public());
        if view.outcome().is_none() || self.is_noted == Some(true) {
            return None;
        }
        self.day = self.day.take().or_else(|| Day::of(record, view));
        let noted = storage.map_or(Ok(()), |storage| self.note(record, view, storage));
        let is_first_try = self.is_noted.replace(noted.is_ok()).is_none();
        noted.err().and_then(|cause| is_first_try.then(|| message!("logbook-unsaved", cause = cause)))
    }

    fn note(&mut self, record: &Record, view: &View, storage: &dyn Storage) -> Result<(), Message> {
        let (player, landing, mut rewards) =
            (record.players[Seat::One].id_in(Seat::One), landing(record, view), Vec::new());
        if self.day.is_none() && landing.is_none() {
            return Ok(());
        }
        storage.change_progress(player, &mut |progress| {
            let had = progress.rewards().len();
            if let Some(day) = &mut self.day {
                progress.note_day(day.clone());
                // An import may have brought an earlier attack on this date, and that one stands.
                progress.day(day.date).into_iter().for_each(|kept| day.clone_from(kept));
            }
            landing.into_iter().for_each(|(number, landing)| progress.note_island(number, landing));
            rewards = progress.rewards().split_off(had);
        })?;

        self.rewards.extend(&rewards);
        // A child who cannot read finds the reward on their ships without asking for it.
        storage.change_family(&mut |family| {
            family.edit(player, |it| it.livery = rewards.iter().copied().fold(it.livery, Livery::with));
            Ok(())
        })
    }

    pub(crate) fn task(&self, table: &Table) -> Option<Task> {
        let day = self.day.as_ref().filter(|day| day.cleared && day.appraisal.is_none())?;
        let is_this_game = day.is_same_attack(&Day::of(table.record(), table.public())?);
        is_this_game.then(|| Task::Appraise(day.date, Attack::of(table.public(), Seat::One)))
    }

    pub(crate) fn learn(&mut self, appraisal: Appraisal) {
        self.day.iter_mut().for_each(|day| day.appraisal = Some(appraisal));
        self.is_noted = self.is_noted.map(|_| false);
    }
}

/// An island's number, and how a finished game there went. Giving up is no loss, or it would make any island easy.
pub(crate) fn landing(record: &Record, view: &View) -> Option<(u8, Landing)> {
    let (Some(Occasion::Island { number, losses }), Some(outcome)) = (&record.occasion, view.outcome())
    else {
        return None;
    };
    let landing = match outcome.winner {
        Seat::One => {
            Landing { stars: Island::numbered(*number)?.stars_for(view.score(Seat::One).shots), losses: 0 }
        }
        Seat::Two => {
            Landing { stars: 0, losses: losses.saturating_add((outcome.ending != Ending::Resigned).into()) }
        }
    };
    Some((*number, landing))
}
