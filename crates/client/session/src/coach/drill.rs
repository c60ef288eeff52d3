// SPDX-License-Identifier: MIT
//! A position to try again. Only the choice is judged, since the player has seen where the ships were.

use seabattle_bot::review::{Judgement, judge_shot};
use seabattle_referee::PlayerId;
use seabattle_rules::{Cell, CellSet, Sea};
use seabattle_text::{Message, message};

use super::notebook::Notebook;
use crate::storage::Storage;
use crate::verdict::in_words;
use crate::{Picture, Verdict};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Drill {
    sea: Sea,
    tries: u32,
    latest: Option<(Cell, Judgement)>,
}

/// A player's own worst positions, worst first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Drills {
    player: PlayerId,
    drills: Vec<Drill>,
    index: usize,
}

impl Drill {
    pub(crate) const fn new(sea: Sea) -> Self {
        Self { sea, tries: 0, latest: None }
    }

    /// A cell that is known already is no try, and nor is the same one again.
    pub(crate) fn try_cell(&mut self, cell: Cell) {
        if self.latest.as_ref().is_none_or(|&(last, _)| last != cell)
            && let Some(judgement) = judge_shot(&self.sea, cell)
        {
            (self.tries, self.latest) = (self.tries + 1, Some((cell, judgement)));
        }
    }

    pub fn is_solved(&self) -> bool {
        self.latest.as_ref().is_some_and(|(_, judgement)| judgement.reason.is_none())
    }

    /// The first wrong try gets only its reason.
    fn shows_best(&self) -> bool {
        self.tries > 1 || self.is_solved()
    }

    pub fn picture(&self) -> Picture {
        let Some((cell, judgement)) = &self.latest else { return Picture::attacked(&self.sea) };
        let picture = Picture::judged(&self.sea, *cell, judgement);
        if self.shows_best() { picture } else { Picture { best: CellSet::EMPTY, ..picture } }
    }

    pub fn caption(&self) -> Message {
        let Some((cell, Judgement { cost, best, reason, .. })) = &self.latest else {
            return message!("drill-ask");
        };
        let Some(reason) = reason else { return message!("drill-right", cell = *cell) };
        let cost =
            message!("drill-wrong", cell = *cell, shots = Verdict::shots(*cost), reason = in_words(reason));
        let next =
            if self.shows_best() { message!("drill-best", cell = *best) } else { message!("drill-again") };
        Message::Joined(" ", vec![cost, next])
    }
}

impl Drills {
    pub fn read(storage: &dyn Storage, player: PlayerId) -> Self {
        let (mut left, mut drills) =
            (storage.page::<Notebook>(player).unwrap_or_default().drills, Vec::new());
        while let Some(worst) = (0..left.len()).max_by_key(|&index| left[index].cost) {
            drills.push(Drill::new(left.remove(worst).sea));
        }
        Self { player, drills, index: 0 }
    }

    pub const fn count(&self) -> usize {
        self.drills.len()
    }

    /// `None` once all have been seen.
    pub fn current(&self) -> Option<&Drill> {
        self.drills.get(self.index)
    }

    pub fn title(&self) -> Message {
        message!("drill-title", number = self.count().min(self.index + 1), count = self.count())
    }

    /// A drill that is solved at the first try is done with. Any other comes again next time.
    pub fn try_cell(&mut self, cell: Cell, storage: &dyn Storage) -> Result<(), Message> {
        let Some(drill) = self.drills.get_mut(self.index) else { return Ok(()) };
        drill.try_cell(cell);
        if drill.tries != 1 || !drill.is_solved() {
            return Ok(());
        }
        let _lock = storage.lock();
        storage.change_page(self.player, &mut |notebook: &mut Notebook| {
            notebook.drills.retain(|it| it.sea != drill.sea)
        })
    }

    pub fn advance(&mut self) {
        self.index = self.count().min(self.index + 1);
    }
}
