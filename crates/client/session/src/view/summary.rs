// SPDX-License-Identifier: MIT
//! How a game ended.

use seabattle_protocol::{Ending, Fairness, Outcome, PerSeat, Score, Seat};
use seabattle_text::{Message, message};
use seabattle_voyage::Reward;

use crate::Session;
use crate::harvest::landing;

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
    /// Whether to set the two sides' scores beside each other.
    pub has_scores: bool,
    /// Out of three, on an island or a daily sea.
    pub stars: Option<u8>,
    /// What those have just earned.
    pub rewards: Vec<Reward>,
    /// More about an island or a daily sea.
    pub remarks: Vec<Message>,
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
            (_, Ending::OutOfShots) => message!("out-of-shots"),
            (_, Ending::Resigned) => message!("resigned", name = name, loser = loser),
            (_, Ending::OutOfTime) => message!("time-ran-out", name = name, loser = loser),
        };
        let (hinted, assisted) =
            self.record().map_or((false, false), |record| (record.hinted, record.assisted));
        let head_start = self.describe(view.head_start().with_even(false));
        let unsealed = self.is_by_link().then(|| message!("link-no-seal"));
        let remembered = self.local().map(|local| local.habits.games()).filter(|&games| games > 0);
        let remembered = remembered.map(|games| message!("memory-games", count = games));
        let aids = [
            head_start,
            unsealed,
            remembered,
            hinted.then(|| message!("review-hinted")),
            assisted.then(|| message!("assisted")),
        ];
        let next = view.next_head_start();
        let enemy = self.you().map_or(Seat::Two, Seat::other);
        Some(self.for_the_occasion(Summary {
            outcome,
            has_lost: has_won == Some(false),
            title,
            story,
            scores: PerSeat::from_fn(|seat| view.score(seat)),
            tally: view.tally(),
            fairness: if self.is_shared() || self.occasion().is_some() {
                None
            } else {
                view.foul().or(view.fairness(enemy))
            },
            aids: aids.into_iter().flatten().collect(),
            next: next.even.map(|_| {
                message!(
                    "head-start-next",
                    name = self.name(next.seat),
                    count = next.cells_under(view.rules())
                )
            }),
            has_scores: view.solo().is_none(),
            stars: None,
            rewards: Vec::new(),
            remarks: Vec::new(),
        }))
    }

    fn for_the_occasion(&self, plain: Summary) -> Summary {
        if let Some(day) = self.day() {
            let streak = self.progress().streak(self.device.today());
            let streak = (streak > 0).then(|| message!("daily-streak", count = streak));
            let remarks = day.remarks().into_iter().chain(streak).collect();
            let stars = day.appraisal.map(|appraisal| appraisal.stars);
            return Summary { title: message!("daily-sea"), story: day.score(), stars, remarks, ..plain };
        }
        let Some((local, island)) = self.local().zip(self.island()) else { return plain };
        let stars =
            landing(local.table.record(), local.table.public()).map_or(0, |(_, landing)| landing.stars);
        let rewards = local.harvest.rewards.clone();
        let remark = match island.stars.get(usize::from(stars).wrapping_sub(1)) {
            _ if plain.outcome.ending == Ending::Resigned => None,
            _ if stars == 0 => Some(message!("island-easier")),
            more => more.map(|&most| message!("island-more-stars", count = most)),
        };
        let earned = rewards.iter().map(|&reward| message!("island-reward", reward = reward));
        let is_last = stars > 0 && self.next_island().is_none();
        Summary {
            story: match stars {
                0 => plain.story.clone(),
                _ if is_last => message!("voyage-done"),
                _ => message!("island-won", count = plain.scores[Seat::One].shots),
            },
            stars: (stars > 0).then_some(stars),
            remarks: earned.chain(remark).collect(),
            rewards,
            has_scores: false,
            aids: Vec::new(),
            ..plain
        }
    }
}
