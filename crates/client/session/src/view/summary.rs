// SPDX-License-Identifier: MIT
//! How a game ended.

use seabattle_protocol::{Ending, Fairness, Outcome, PerSeat, Score, Seat};
use seabattle_text::{Message, message};

use crate::Session;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    pub outcome: Outcome,
    /// The one player at this screen has lost.
    pub has_lost: bool,
    pub title: Message,
    /// How it ended, in words that are kind to whoever reads them.
    pub story: Message,
    pub scores: PerSeat<Score>,
    /// Each seat's wins in the series.
    pub tally: PerSeat<u32>,
    /// This device's own check of a fleet that nobody here placed.
    pub fairness: Option<Fairness>,
    /// The help that was had.
    pub aids: Vec<Message>,
    /// In an even game, the head start that the next will have.
    pub next: Option<Message>,
}

impl Session {
    pub fn summary(&self) -> Option<Summary> {
        let view = self.shown()?;
        let outcome @ Outcome { winner, ending } = view.outcome()?;
        let (name, loser) = (self.name(winner), self.name(winner.other()));
        let has_won = self.you().map(|you| you == winner);
        let title = match has_won {
            Some(true) => message!("victory"),
            Some(false) => message!("defeat"),
            None => message!("wins-game", name = &name),
        };
        let story = match (has_won, ending) {
            (Some(true), Ending::FleetSunk) => message!("you-won"),
            (Some(false), Ending::FleetSunk) => message!("you-lost", name = name),
            (None, Ending::FleetSunk) => message!("fleet-sunk", name = name),
            (Some(false), Ending::Resigned) => message!("you-resigned"),
            (Some(false), Ending::OutOfTime) => message!("your-time-ran-out"),
            (_, Ending::Resigned) => message!("resigned", name = name, loser = loser),
            (_, Ending::OutOfTime) => message!("time-ran-out", name = name, loser = loser),
        };
        let (hinted, assisted) =
            self.record().map_or((false, false), |record| (record.hinted, record.assisted));
        let head_start = self.describe(view.head_start().with_even(false));
        let aids =
            [head_start, hinted.then(|| message!("review-hinted")), assisted.then(|| message!("assisted"))];
        let next = view.next_head_start();
        let enemy = self.you().map_or(Seat::Two, Seat::other);
        Some(Summary {
            outcome,
            has_lost: has_won == Some(false),
            title,
            story,
            scores: PerSeat::from_fn(|seat| view.score(seat)),
            tally: view.tally(),
            fairness: if self.is_shared() { None } else { view.foul().or(view.fairness(enemy)) },
            aids: aids.into_iter().flatten().collect(),
            next: next.even.map(|_| {
                message!(
                    "head-start-next",
                    name = self.name(next.seat),
                    count = next.cells_under(view.rules())
                )
            }),
        })
    }
}
