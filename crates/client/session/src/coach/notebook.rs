// SPDX-License-Identifier: MIT
//! What is kept of one player's finished games.

use seabattle_bot::review::{Attack, Review, Shots};
use seabattle_bot::{Habits, PastGame};
use seabattle_protocol::{Seat, View};
use seabattle_rules::{Cell, Rules, Sea, Ship};
use serde::{Deserialize, Serialize};

use crate::book::Page;

const MOST_GAMES: usize = 300;
/// Enough for three kinds of sea.
const MOST_FLEETS: usize = 3 * Habits::MOST_GAMES;
const MOST_DRILLS: usize = 10;
/// Fewer shots say little of anyone's skill.
const FEWEST_SHOTS: usize = 10;

/// The start of the seal of the enemy's fleet.
pub(crate) type GameMark = u32;

/// Each list is oldest first.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Notebook {
    /// These outlive a wiped memory, so that an old game which is opened again does not come back into it.
    pub(super) games: Vec<Noted>,
    pub(super) fleets: Vec<Remembered>,
    pub(super) drills: Vec<Exercise>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) struct Noted {
    pub(super) game: GameMark,
    /// `None` until it is worked out, and for a game that says nothing of skill.
    pub(super) skill: Option<u8>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Remembered {
    game: GameMark,
    pub(super) rules: Rules,
    fleet: Vec<Ship>,
    shots: Vec<Cell>,
}

/// A position in which the player chose badly.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Exercise {
    pub(super) sea: Sea,
    pub(super) cost: Shots,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Assessment {
    skill: u8,
    drills: Vec<Exercise>,
}

/// What a seat's game is known by, once the enemy has placed.
pub(crate) fn mark(view: &View, seat: Seat) -> Option<GameMark> {
    Some(u32::from_le_bytes(*view.seal(seat.other())?.0.first_chunk()?))
}

pub(super) fn shows_skill(view: &View, seat: Seat) -> bool {
    view.score(seat).shots >= FEWEST_SHOTS
}

fn keep_latest<T>(list: &mut Vec<T>, most: usize) {
    list.drain(..list.len().saturating_sub(most));
}

impl Notebook {
    pub(super) fn noted(&self, game: GameMark) -> Option<Noted> {
        self.games.iter().copied().find(|noted| noted.game == game)
    }

    /// Notes a finished game once.
    pub(super) fn note(&mut self, game: GameMark, view: &View, seat: Seat, is_remembered: bool) {
        if self.noted(game).is_some() {
            return;
        }
        self.games.push(Noted { game, skill: None });
        if let (Some(fleet), true) = (view.fleet(seat), is_remembered) {
            let shots = view.sea(seat.other()).shots().iter().map(|shot| shot.cell).collect();
            self.fleets.push(Remembered { game, rules: *view.rules(), fleet: fleet.ships().to_vec(), shots });
        }
        self.trim();
    }

    pub(super) fn learn(&mut self, game: GameMark, Assessment { skill, drills }: &Assessment) {
        if let Some(noted) = self.games.iter_mut().find(|noted| noted.game == game && noted.skill.is_none()) {
            noted.skill = Some(*skill);
            self.drills.extend_from_slice(drills);
            self.trim();
        }
    }

    /// The cheapest mistakes make way.
    fn trim(&mut self) {
        keep_latest(&mut self.games, MOST_GAMES);
        keep_latest(&mut self.fleets, MOST_FLEETS);
        while self.drills.len() > MOST_DRILLS
            && let Some(cheapest) = (0..self.drills.len()).min_by_key(|&index| self.drills[index].cost)
        {
            self.drills.remove(cheapest);
        }
    }

    /// A copy of a finished game may be played on from its middle, so the game `in_hand` is left out.
    pub(crate) fn habits(&self, rules: &Rules, in_hand: Option<GameMark>) -> Habits {
        let past =
            |it: &Remembered| PastGame { rules: it.rules, fleet: it.fleet.clone(), shots: it.shots.clone() };
        Habits::learn(
            rules,
            &self.fleets.iter().filter(|it| Some(it.game) != in_hand).map(past).collect::<Vec<_>>(),
        )
    }
}

impl Page for Notebook {
    const NAME: &str = "coach";
    const VERSION: u64 = 1;

    fn adopt(&mut self, Self { mut games, mut fleets, drills }: Self) {
        fleets.retain(|it| self.noted(it.game).is_none());
        games.retain(|it| self.noted(it.game).is_none());
        if !games.is_empty() {
            let new: Vec<Exercise> =
                drills.into_iter().filter(|drill| !self.drills.contains(drill)).collect();
            self.drills.extend(new);
        }
        self.games.extend(games);
        self.fleets.extend(fleets);
        self.trim();
    }
}

impl Assessment {
    /// One shot of a volley is no drill, since it was chosen with the others in mind.
    pub(crate) fn of(attack: &Attack) -> Self {
        let review = Review::of(attack);
        let exercise = |index: usize| {
            let step = &review.steps[index];
            Exercise { sea: attack.sea_before(step.volley), cost: step.judgement.cost }
        };
        let costliest = if attack.start.rules().turn().is_volley() { Vec::new() } else { review.costliest() };
        Self { skill: review.account().skill(), drills: costliest.into_iter().map(exercise).collect() }
    }
}
