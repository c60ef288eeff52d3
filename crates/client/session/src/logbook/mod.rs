// SPDX-License-Identifier: MIT
//! What each player has done between duels: the daily seas and the voyage.

mod calendar;
mod day;

use seabattle_referee::PlayerId;
use seabattle_rules::Date;
use seabattle_text::{Message, message};
use seabattle_voyage::{ISLANDS, REWARDS, Reward};
use serde::{Deserialize, Serialize};

use crate::Parcel;
use crate::book::Page;
use crate::storage::Storage;
pub use calendar::{Month, Square};
pub use day::{Appraisal, Day};

/// Its name in storage.
pub const LOGBOOK: &str = "logbook";

/// One player's part of the logbook.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    /// From the earliest.
    days: Vec<Day>,
    /// From the first island, as far as any has been tried.
    islands: Vec<Landing>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Landing {
    /// None until the island is won.
    pub stars: u8,
    pub(crate) losses: u8,
}

impl Progress {
    pub fn day(&self, date: Date) -> Option<&Day> {
        self.days.iter().find(|day| day.date == date)
    }

    /// The first result of a date stands, and can only gain its appraisal.
    pub(crate) fn note_day(&mut self, day: Day) {
        match self.days.iter_mut().find(|known| known.date == day.date) {
            Some(known) if known.is_same_attack(&day) => known.appraisal = known.appraisal.or(day.appraisal),
            Some(_) => {}
            None => self.days.insert(self.days.partition_point(|known| known.date < day.date), day),
        }
    }

    /// How many days in a row were each cleared on their own date. Today need not be yet, and a clock that has been
    /// set back takes nothing away.
    pub fn streak(&self, today: Date) -> u32 {
        let (mut run, mut last, mut streak) = (0, None, 0);
        for day in self.days.iter().filter(|day| day.keeps_streak()) {
            run = if last.replace(day.date) == Some(day.date.plus(-1)) { run + 1 } else { 1 };
            if day.date >= today.plus(-1) {
                streak = streak.max(run);
            }
        }
        streak
    }

    /// A day's result to share. Only the last day of the streak claims it.
    pub fn parcel(&self, day: &Day, today: Date) -> Parcel {
        let is_latest = self.days.iter().all(|other| other.date <= day.date || !other.keeps_streak());
        let text = day.to_share(if is_latest { self.streak(today) } else { 0 });
        Parcel { about: message!("daily-tell"), text, link: None }
    }

    /// An island is numbered from 1.
    pub fn island(&self, number: u8) -> Landing {
        self.islands.get(usize::from(number).wrapping_sub(1)).copied().unwrap_or_default()
    }

    /// Noting the same again changes nothing.
    pub(crate) fn note_island(&mut self, number: u8, Landing { stars, losses }: Landing) {
        let Some(index) = usize::from(number).checked_sub(1) else { return };
        self.islands.resize(self.islands.len().max(index + 1), Landing::default());
        let known = &mut self.islands[index];
        *known = Landing { stars: known.stars.max(stars.min(3)), losses: known.losses.max(losses) };
    }

    /// The furthest island that can be played: the first that is not won, or else the last.
    pub fn reached(&self) -> u8 {
        let last = ISLANDS.len() as u8;
        (1..last).find(|&number| self.island(number).stars == 0).unwrap_or(last)
    }

    pub fn stars(&self) -> u32 {
        self.islands.iter().map(|landing| u32::from(landing.stars)).sum()
    }

    /// In the order in which they were earned.
    pub fn rewards(&self) -> Vec<Reward> {
        REWARDS.iter().filter(|&&(stars, _)| stars <= self.stars()).map(|&(_, reward)| reward).collect()
    }
}

impl Page for Progress {
    const NAME: &str = LOGBOOK;
    const VERSION: u64 = 1;

    fn adopt(&mut self, other: Self) {
        other.days.into_iter().for_each(|day| self.note_day(day));
        (1..=u8::MAX).zip(other.islands).for_each(|(number, landing)| self.note_island(number, landing));
    }
}

impl dyn Storage + '_ {
    /// The error says why the logbook cannot be read.
    pub fn progress(&self, player: PlayerId) -> Result<Progress, Message> {
        self.page(player)
    }

    /// A player who has been removed has no page.
    pub(crate) fn change_progress(
        &self,
        player: PlayerId,
        edit: &mut dyn FnMut(&mut Progress),
    ) -> Result<(), Message> {
        let _lock = self.lock();
        self.family().player(player).map_or(Ok(()), |_| self.change_page(player, edit))
    }
}
