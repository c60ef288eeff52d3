// SPDX-License-Identifier: MIT
//! Takes a finished game into its players' notebooks.

use seabattle_bot::Habits;
use seabattle_bot::review::Attack;
use seabattle_protocol::{Seat, View};
use seabattle_referee::PlayerId;

use super::notebook::{Assessment, GameMark, Notebook, mark, shows_skill};
use crate::job::Task;
use crate::storage::Storage;

/// A storage that refuses these has already been complained of, for the game's own sake. Every input tries again.
#[derive(Default)]
pub(crate) struct Lessons {
    noted: Vec<GameMark>,
    unjudged: Vec<(PlayerId, GameMark, Attack)>,
}

impl Lessons {
    /// Shots that had help say nothing of skill.
    pub(crate) fn gather(
        &mut self,
        view: &View,
        (seat, player): (Seat, PlayerId),
        is_aided: bool,
        storage: &dyn Storage,
    ) {
        let (Some(game), true) = (mark(view, seat), view.outcome().is_some() && view.fleets_placed()) else {
            return;
        };
        if self.noted.contains(&game) {
            return;
        }
        let (_lock, mut is_judged) = (storage.lock(), true);
        let kept = storage.family().player(player).map_or(Ok(()), |profile| {
            storage.change_page(player, &mut |notebook: &mut Notebook| {
                notebook.note(game, view, seat, !profile.no_memory);
                is_judged = notebook.noted(game).is_some_and(|noted| noted.skill.is_some());
            })
        });
        if kept.is_ok() {
            self.noted.push(game);
            if !is_judged && !is_aided && shows_skill(view, seat) {
                self.unjudged.push((player, game, Attack::of(view, seat)));
            }
        }
    }

    pub(crate) fn task(&self) -> Option<Task> {
        self.unjudged.last().map(|(_, _, attack)| Task::Assess(attack.clone()))
    }

    /// If this cannot be kept, it is worked out again when the game is next opened.
    pub(crate) fn learn(&mut self, assessment: &Assessment, storage: Option<&dyn Storage>) {
        if let (Some((player, game, _)), Some(storage)) = (self.unjudged.pop(), storage) {
            let _lock = storage.lock();
            let _ =
                storage.change_page(player, &mut |notebook: &mut Notebook| notebook.learn(game, assessment));
        }
    }
}

impl dyn Storage + '_ {
    /// What the Admiral may know of the player in a seat of a game.
    pub(crate) fn habits_for(&self, view: &View, seat: Seat, player: PlayerId) -> Habits {
        match (self.family().player(player), self.page::<Notebook>(player)) {
            (Some(profile), Ok(notebook)) if !profile.no_memory => {
                notebook.habits(view.rules(), mark(view, seat))
            }
            _ => Habits::default(),
        }
    }
}
