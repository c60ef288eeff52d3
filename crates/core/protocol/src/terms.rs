// SPDX-License-Identifier: MIT
//! What the players of an online game agree to.

use seabattle_rules::{Rules, UncheckedRules};
use serde::{Deserialize, Serialize};

use crate::{Problem, harmless};

/// The longest clock: a week for each move.
pub const MAX_CLOCK_SECONDS: u32 = 7 * 24 * 60 * 60;

/// The rules and the clock. See [`UncheckedTerms`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    pub rules: Rules,
    /// Seconds for each move.
    pub clock: Option<u32>,
}

/// [`Terms`] as a message holds them. Reading them is cheap; checking that a fleet fits may not be.
///
/// ```
/// # use seabattle_protocol::*;
/// let terms = Terms { rules: "junior".parse()?, clock: Some(30) };
/// assert_eq!(UncheckedTerms::from(terms).check(1), Ok(terms));
/// assert!(UncheckedTerms { clock: Some(0), ..terms.into() }.check(1).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct UncheckedTerms {
    pub rules: UncheckedRules,
    pub clock: Option<u32>,
}

impl UncheckedTerms {
    /// Version 1 of the protocol promised to pass over a setting that it does not know. Later ones refuse it.
    pub fn check(mut self, version: u32) -> Result<Terms, Problem> {
        let malformed = |detail: String| Problem::Malformed { detail: harmless(&detail) };
        if self.clock.is_some_and(|clock| !(1..=MAX_CLOCK_SECONDS).contains(&clock)) {
            return Err(malformed(format!("a clock is from 1 to {MAX_CLOCK_SECONDS} seconds")));
        }
        if version == 1 {
            self.rules.unknown = None;
        }
        let rules = Rules::try_from(self.rules).map_err(|error| malformed(error.to_string()))?;
        match rules.format_version() {
            supported if supported > version => Err(Problem::WrongVersion { supported }),
            _ => Ok(Terms { rules, clock: self.clock }),
        }
    }
}

impl From<Terms> for UncheckedTerms {
    fn from(Terms { rules, clock }: Terms) -> Self {
        Self { rules: UncheckedRules { settings: rules.settings(), unknown: None }, clock }
    }
}
