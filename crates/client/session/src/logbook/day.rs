// SPDX-License-Identifier: MIT
//! One attack on a daily sea, and what is said of it.

use seabattle_bot::review::{Attack, Review, Shots};
use seabattle_protocol::{Computer, Level, Order, Seat, View};
use seabattle_referee::{Occasion, Record, Solo};
use seabattle_rules::{Answer, Date, Fleet, Preset};
use seabattle_text::{Message, message};
use serde::{Deserialize, Serialize};

use crate::verdict::skill_and_luck;

/// Par is the Admiral's mean over the seeds from 0 to one less than this.
const PAR_SEEDS: u64 = 8;
/// A ship that took no more shots than the first is green in the text to share, and than the second yellow.
const HUNT_COLOURS: [u8; 2] = [4, 8];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Day {
    pub date: Date,
    on_time: bool,
    pub shots: u32,
    /// It was not given up.
    pub cleared: bool,
    /// The shots from each sinking to the next.
    hunts: Vec<u8>,
    /// It takes a moment to work out, and is then kept, since a later Admiral may be stronger.
    pub appraisal: Option<Appraisal>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Appraisal {
    pub par: u32,
    pub stars: u8,
    skill: u8,
    lost: Shots,
    luck: Shots,
}

impl Day {
    /// An attack that is not over counts as given up.
    pub(crate) fn of(record: &Record, view: &View) -> Option<Self> {
        let Some(Occasion::Daily { date, on_time }) = record.occasion else { return None };
        let sea = view.sea(Seat::Two);
        let hunts = sea.shots().split_inclusive(|shot| matches!(shot.answer, Answer::Sunk { .. }));
        let hunts = hunts.map(|hunt| hunt.len() as u8).collect();
        Some(Self {
            date,
            on_time,
            shots: sea.shots_taken() as u32,
            cleared: sea.is_cleared(),
            hunts,
            appraisal: None,
        })
    }

    pub(crate) fn is_same_attack(&self, other: &Self) -> bool {
        (self.date, &self.hunts) == (other.date, &other.hunts)
    }

    pub const fn keeps_streak(&self) -> bool {
        self.on_time && self.cleared
    }

    pub fn title(date: Date) -> Message {
        message!("daily-title", date = Message::date(date))
    }

    /// The shots against par.
    pub fn score(&self) -> Message {
        match self.appraisal {
            _ if !self.cleared => message!("daily-given-up", count = self.shots),
            None => message!("daily-shots", count = self.shots),
            Some(Appraisal { par, .. }) => {
                let difference = format!("{:+}", i64::from(self.shots) - i64::from(par)).replace('-', "−");
                message!(
                    "daily-against-par",
                    count = self.shots,
                    par = par,
                    difference = difference.replace("+0", "±0")
                )
            }
        }
    }

    /// The review's split of skill and luck, and whether the day came too late for the streak.
    pub fn remarks(&self) -> Vec<Message> {
        let split = self.appraisal.into_iter().flat_map(|it| skill_and_luck(it.skill, it.lost, it.luck));
        split.chain((!self.on_time).then(|| message!("daily-late"))).collect()
    }

    /// It names no cell: each square is a ship, coloured by how long it took to sink.
    pub fn to_share(&self, streak: u32) -> Message {
        let square =
            |&shots: &u8| ['🟩', '🟨', '🟦'][HUNT_COLOURS.iter().filter(|&&most| shots > most).count()];
        let squares = self.cleared.then(|| self.hunts.iter().map(square).collect::<String>().into());
        let streak = (self.keeps_streak() && streak > 1).then(|| message!("daily-streak", count = streak));
        let lines = [message!("daily-share", date = self.date.to_string()), self.score()];
        Message::Joined("\n", lines.into_iter().chain(squares).chain(streak).collect())
    }
}

impl Appraisal {
    pub(crate) fn of(date: Date, attack: &Attack) -> Self {
        let (review, fleet) = (Review::of(attack), Fleet::of_day(date));
        let shots = |seed| {
            let mut solo = Solo::new(&Preset::Russian.rules(), fleet.clone());
            let admiral = Computer { level: Level::Admiral, seed };
            while !solo.sea().is_cleared()
                && let Order::Fire(cells) = seabattle_bot::decide(admiral, solo.sea(), 1)
                && solo.fire(&cells).is_ok()
            {}
            solo.sea().shots_taken() as u64
        };
        let par = ((0..PAR_SEEDS).map(shots).sum::<u64>() + PAR_SEEDS / 2) / PAR_SEEDS;
        let account = review.account();
        Self {
            par: par as u32,
            stars: review.stars(),
            skill: account.skill(),
            lost: account.lost,
            luck: account.luck,
        }
    }
}
