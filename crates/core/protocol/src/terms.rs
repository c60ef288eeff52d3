// SPDX-License-Identifier: MIT
//! What the players of an online game agree to.

use seabattle_rules::{Hits, Rules, Stock, UncheckedRules};
use serde::{Deserialize, Serialize};

use crate::{HeadStart, Problem, harmless};

/// The longest clock: a week for each move.
pub const MAX_CLOCK_SECONDS: u32 = 7 * 24 * 60 * 60;

/// The rules, the clock and the first game's head start. See [`UncheckedTerms`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    pub rules: Rules,
    /// Seconds for each move.
    pub clock: Option<u32>,
    #[serde(default, skip_serializing_if = "HeadStart::is_none")]
    pub head_start: HeadStart,
}

impl Terms {
    /// With no head start.
    pub fn new(rules: Rules, clock: Option<u32>) -> Self {
        Self { rules, clock, head_start: HeadStart::default() }
    }

    /// The lowest version of a ticket, a room or the protocol that can express every game of the series.
    /// See [`Rules::format_version`].
    pub fn format_version(&self) -> u32 {
        self.rules.format_version().max(if self.head_start.is_none() { 1 } else { 2 })
    }
}

/// [`Terms`] as a message holds them. Reading them is cheap; checking that a fleet fits may not be.
///
/// ```
/// # use seabattle_protocol::*;
/// let terms = Terms::new("junior".parse()?, Some(30));
/// assert_eq!(UncheckedTerms::from(terms).check(1), Ok(terms));
/// assert!(UncheckedTerms { clock: Some(0), ..terms.into() }.check(1).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct UncheckedTerms {
    pub rules: UncheckedRules,
    pub clock: Option<u32>,
    #[serde(default, skip_serializing_if = "HeadStart::is_none")]
    pub head_start: HeadStart,
}

impl UncheckedTerms {
    /// Terms that a server has checked and stored. See [`UncheckedRules::checked_before`].
    pub fn checked_before(self) -> Option<Terms> {
        Some(Terms {
            rules: self.rules.checked_before().ok()?,
            clock: self.clock,
            head_start: self.head_start,
        })
    }

    /// Version 1 of the protocol promised to pass over what it does not know. Later ones refuse an unknown setting.
    pub fn check(mut self, version: u32) -> Result<Terms, Problem> {
        let malformed = |detail: String| Problem::Malformed { detail: harmless(&detail) };
        if self.clock.is_some_and(|clock| !(1..=MAX_CLOCK_SECONDS).contains(&clock)) {
            return Err(malformed(format!("a clock is from 1 to {MAX_CLOCK_SECONDS} seconds")));
        }
        if version == 1 {
            (self.rules.unknown, self.head_start) = (None, HeadStart::default());
            (self.rules.settings.hits, self.rules.settings.weapons) = (Hits::Plain, Stock::NONE);
        }
        let rules = Rules::try_from(self.rules).map_err(|error| malformed(error.to_string()))?;
        let head_start = if self.head_start.is_none() { HeadStart::default() } else { self.head_start };
        let terms = Terms { rules, clock: self.clock, head_start };
        match terms.format_version() {
            supported if supported > version => Err(Problem::WrongVersion { supported }),
            _ => Ok(terms),
        }
    }
}

impl From<Terms> for UncheckedTerms {
    fn from(Terms { rules, clock, head_start }: Terms) -> Self {
        Self { rules: UncheckedRules { settings: rules.settings(), unknown: None }, clock, head_start }
    }
}
