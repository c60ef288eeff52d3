// SPDX-License-Identifier: MIT
//! One player's puzzles in storage. They are read afresh each time, since another window may have changed them.

use seabattle_puzzle::Grade;
use seabattle_referee::PlayerId;
use seabattle_rules::{Date, Size};
use seabattle_text::{Message, message};
use serde::{Deserialize, Serialize};

use super::marks::Marks;
use super::order::{Order, SIDES};
use crate::Device;
use crate::storage::{Shelf, Storage};

pub(crate) const VERSION: u64 = 1;
const MOST_ATTEMPTS: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    pub(crate) version: u64,
    /// The kind of puzzle that was last chosen.
    pub side: u8,
    pub grade: Grade,
    pub hides_timer: bool,
    /// They have solved a puzzle, and need not be offered the first.
    pub taught: bool,
    /// Latest first.
    attempts: Vec<Attempt>,
    scores: Vec<Score>,
}

/// A puzzle that has been opened.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attempt {
    pub code: String,
    pub grade: Option<Grade>,
    pub day: Option<Date>,
    pub(super) marks: Marks,
    pub millis: u64,
    pub hints: u32,
    pub solved: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    pub size: Size,
    pub grade: Grade,
    pub solved: u32,
    /// The shortest time with no hint.
    pub best_millis: Option<u64>,
}

impl Default for Progress {
    fn default() -> Self {
        let (hides_timer, taught, attempts, scores) = Default::default();
        Self { version: VERSION, side: SIDES[0], grade: Grade::Easy, hides_timer, taught, attempts, scores }
    }
}

impl Attempt {
    const fn is_begun(&self) -> bool {
        self.marks.made() > 0 || self.marks.can_redo()
    }
}

impl Progress {
    /// Another puzzle of the kind that was last chosen.
    pub fn order(&self, device: &dyn Device) -> Order {
        let side = if SIDES.contains(&self.side) { self.side } else { SIDES[0] };
        Order::New { side, grade: self.grade, seed: device.random_number() }
    }

    /// Latest first.
    pub fn unfinished(&self) -> impl Iterator<Item = &Attempt> {
        self.attempts.iter().filter(|attempt| attempt.is_begun() && !attempt.solved)
    }

    pub fn of_day(&self, day: Date) -> Option<&Attempt> {
        self.attempts.iter().find(|attempt| attempt.day == Some(day))
    }

    pub fn score(&self, size: Size, grade: Grade) -> Score {
        let own = self.scores.iter().find(|score| (score.size, score.grade) == (size, grade));
        own.copied().unwrap_or(Score { size, grade, solved: 0, best_millis: None })
    }

    pub(super) fn attempt(&self, code: &str) -> Option<&Attempt> {
        self.attempts.iter().find(|attempt| attempt.code == code)
    }

    /// Makes it the latest. To make room, the earliest that is solved goes, or else the earliest of all.
    pub(super) fn keep(&mut self, attempt: Attempt) {
        self.attempts.retain(|other| other.code != attempt.code && other.is_begun());
        if self.attempts.len() >= MOST_ATTEMPTS {
            let solved = self.attempts.iter().rposition(|other| other.solved && other.day.is_none());
            let solved = solved.or_else(|| self.attempts.iter().rposition(|other| other.solved));
            self.attempts.remove(solved.unwrap_or(self.attempts.len() - 1));
        }
        self.attempts.insert(0, attempt);
    }

    /// Takes the higher count and the better time.
    pub(super) fn raise(&mut self, to: Score) {
        let own = self.score(to.size, to.grade);
        let best_millis = own.best_millis.into_iter().chain(to.best_millis).min();
        let raised = Score { solved: own.solved.max(to.solved), best_millis, ..own };
        match self.scores.iter_mut().find(|score| **score == own) {
            Some(score) => *score = raised,
            None => self.scores.push(raised),
        }
    }

    /// Adds another device's. Of two attempts at one puzzle, the one that has gone further stays.
    fn adopt(&mut self, other: Self) {
        if *self == Self::default() {
            (self.side, self.grade, self.hides_timer) = (other.side, other.grade, other.hides_timer);
        }
        self.taught |= other.taught;
        other.scores.into_iter().for_each(|score| self.raise(score));
        let extent = |attempt: &Attempt| (attempt.solved, attempt.marks.made());
        for attempt in other.attempts {
            let has_room = self.attempts.len() < MOST_ATTEMPTS;
            match self.attempts.iter_mut().find(|own| own.code == attempt.code) {
                Some(own) if extent(own) < extent(&attempt) => *own = attempt,
                None if has_room => self.attempts.push(attempt),
                _ => {}
            }
        }
    }
}

fn name(player: PlayerId) -> String {
    format!("puzzles.{}", player.0)
}

impl dyn Storage + '_ {
    /// The error says why it cannot be read, and so cannot be changed either.
    pub(super) fn read_puzzles(&self, player: PlayerId) -> Result<Progress, Message> {
        Ok(self.load_own(&name(player), VERSION)?.unwrap_or_default())
    }

    /// The chosen player's. Puzzles can be played even while that cannot be read.
    pub fn puzzles(&self) -> Progress {
        self.read_puzzles(self.family().chosen().id).unwrap_or_default()
    }

    /// Nothing is kept for a player whom another window has removed.
    pub fn change_puzzles(
        &self,
        player: PlayerId,
        edit: &mut dyn FnMut(&mut Progress),
    ) -> Result<(), Message> {
        let _lock = self.lock();
        let is_here = self.family().player(player).is_some();
        let changed = if is_here { self.rewrite_puzzles(player, edit) } else { Ok(()) };
        changed.map_err(|cause| message!("puzzles-unsaved", cause = cause))
    }

    fn rewrite_puzzles(&self, player: PlayerId, edit: &mut dyn FnMut(&mut Progress)) -> Result<(), Message> {
        let mut progress = self.read_puzzles(player)?;
        edit(&mut progress);
        self.save_own(&name(player), &progress)
    }

    /// The caller holds the lock.
    pub(crate) fn adopt_puzzles(&self, player: PlayerId, other: &Progress) -> Result<(), Message> {
        self.rewrite_puzzles(player, &mut |own| own.adopt(other.clone()))
    }

    /// Those of each player who has any that can be read.
    pub(crate) fn everyone_s_puzzles(&self) -> Vec<(PlayerId, Progress)> {
        let own = |id| Some((id, self.load(Shelf::Own, &name(id), VERSION).ok()??));
        self.family().players().iter().filter_map(|player| own(player.id)).collect()
    }

    pub(crate) fn forget_puzzles_of(&self, player: PlayerId) -> Result<(), Message> {
        self.remove(Shelf::Own, &name(player))
    }
}
