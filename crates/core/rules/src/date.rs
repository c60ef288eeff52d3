// SPDX-License-Identifier: MIT
//! A day of the calendar, in no time zone.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use thiserror::Error;

/// The Julian day of 1970-01-01.
const EPOCH: i32 = 2_440_588;

/// A day from the year 0 to the year 9999.
///
/// ```
/// # use seabattle_rules::*;
/// let date: Date = "2028-02-28".parse()?;
/// assert_eq!((date.plus(2).to_string(), date.weekday()), ("2028-03-01".into(), 0));
/// assert_eq!(Date::new(1970, 1, 2).map(Date::number), Some(1));
/// assert_eq!("2027-02-29".parse::<Date>(), Err(NotADate));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(try_from = "String")]
pub struct Date(time::Date);

/// A text that is no [`Date`].
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
#[error("a date is a real year, month and day, such as 2027-01-31")]
pub struct NotADate;

impl Date {
    pub fn new(year: i32, month: u8, day: u8) -> Option<Self> {
        Self::checked(time::Date::from_calendar_date(year, month.try_into().ok()?, day).ok()?)
    }

    fn checked(date: time::Date) -> Option<Self> {
        (date.year() >= 0).then_some(Self(date))
    }

    /// How many days it is after 1970-01-01.
    pub const fn number(self) -> i32 {
        self.0.to_julian_day() - EPOCH
    }

    /// So many days later, or the same day if the calendar ends sooner.
    pub fn plus(self, days: i32) -> Self {
        let later = time::Date::from_julian_day(self.0.to_julian_day().saturating_add(days));
        later.ok().and_then(Self::checked).unwrap_or(self)
    }

    pub const fn year(self) -> i32 {
        self.0.year()
    }

    /// From 1.
    pub const fn month(self) -> u8 {
        self.0.month() as u8
    }

    pub const fn day(self) -> u8 {
        self.0.day()
    }

    /// 20270131 for 2027-01-31. It seeds the daily sea and the daily puzzle, so it must never change.
    pub fn digits(self) -> u64 {
        u64::from(self.year().unsigned_abs()) * 10_000 + u64::from(self.month()) * 100 + u64::from(self.day())
    }

    /// From 0, which is Monday.
    pub const fn weekday(self) -> u8 {
        self.0.weekday().number_days_from_monday()
    }
}

/// 1970-01-01, for a clock that cannot be read.
impl Default for Date {
    fn default() -> Self {
        Self(time::OffsetDateTime::UNIX_EPOCH.date())
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04}-{:02}-{:02}", self.year(), self.month(), self.day())
    }
}

impl FromStr for Date {
    type Err = NotADate;

    fn from_str(text: &str) -> Result<Self, NotADate> {
        match text.trim().split('-').collect::<Vec<_>>()[..] {
            [year, month, day] if year.len() == 4 => {
                let date = || Self::new(year.parse().ok()?, month.parse().ok()?, day.parse().ok()?);
                date().ok_or(NotADate)
            }
            _ => Err(NotADate),
        }
    }
}

impl TryFrom<String> for Date {
    type Error = NotADate;

    fn try_from(text: String) -> Result<Self, NotADate> {
        text.parse()
    }
}

impl Serialize for Date {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
