// SPDX-License-Identifier: MIT
//! A month of daily seas.

use seabattle_rules::Date;
use seabattle_text::{Message, message};

use super::{Day, Progress};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Month {
    pub title: Message,
    /// From the first. Weeks begin on Monday.
    pub squares: Vec<Square>,
    /// A day of the month before, and of the next unless it has nothing to show.
    pub earlier: Date,
    pub later: Option<Date>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Square {
    pub date: Date,
    pub result: Option<Day>,
    /// It has come, or was played before the clock went back.
    pub is_open: bool,
}

impl Progress {
    /// The month that a date is in.
    pub fn month(&self, date: Date, today: Date) -> Month {
        let dates: Vec<Date> = (1..=31).filter_map(|day| Date::new(date.year(), date.month(), day)).collect();
        let square = |&date: &Date| {
            let result = self.day(date).cloned();
            Square { date, is_open: date <= today || result.is_some(), result }
        };
        let (first, last) = (dates[0], dates[dates.len() - 1]);
        let latest = self.days.last().map_or(today, |day| day.date.max(today));
        Month {
            title: message!("month-title", month = date.month(), year = date.year().to_string()),
            squares: dates.iter().map(square).collect(),
            earlier: first.plus(-1),
            later: (last < latest).then(|| last.plus(1)),
        }
    }
}

impl Square {
    /// The date and how it went, for a screen reader.
    pub fn name(&self) -> Message {
        let result = self.result.as_ref().map(Day::score);
        Message::Joined(": ", [Message::date(self.date)].into_iter().chain(result).collect())
    }
}
