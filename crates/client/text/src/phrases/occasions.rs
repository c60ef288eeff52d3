// SPDX-License-Identifier: MIT
//! Words for the daily sea, the voyage and duels by link.

use seabattle_protocol::Seat;
use seabattle_referee::{Occasion, Record};
use seabattle_rules::Date;
use seabattle_voyage::{Idea, Island, Reward};

use crate::{Message, message};

impl Message {
    /// Who has a seat. A friend far away may have given no name, and a mere target is no person.
    pub fn seat_in(record: &Record, seat: Seat) -> Self {
        let player = &record.players[seat];
        match record.exchange() {
            _ if record.is_played_here(seat) || player.computer.is_some() || player.name.is_some() => {
                Self::player(seat, player)
            }
            Some(_) => message!("a-friend"),
            None => {
                record.occasion.as_ref().and_then(Self::occasion).unwrap_or_else(|| message!("enemy-waters"))
            }
        }
    }

    /// The name of a daily sea or an island.
    pub fn occasion(occasion: &Occasion) -> Option<Self> {
        match *occasion {
            Occasion::Daily { date, .. } => Some(message!("daily-title", date = Self::date(date))),
            Occasion::Island { number, .. } => Some(Self::island(number)),
            Occasion::Link(_) => None,
        }
    }

    pub fn island(number: u8) -> Self {
        let idea = Island::numbered(number).map(|island| Self::named(format!("idea-{}", island.idea.name())));
        message!("island-title", number = number, idea = idea.unwrap_or_default())
    }

    pub fn about_idea(idea: Idea) -> Self {
        Self::named(format!("idea-{}-about", idea.name()))
    }

    /// The day and the month.
    pub fn date(date: Date) -> Self {
        message!("day-of-month", day = date.day(), month = date.month())
    }
}

impl From<Reward> for Message {
    fn from(reward: Reward) -> Self {
        Self::named(format!("reward-{}", reward.name()))
    }
}
