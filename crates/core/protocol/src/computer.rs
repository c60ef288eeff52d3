// SPDX-License-Identifier: MIT

//! Which computer player sits in a seat. How it plays is no concern of the referee's.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use thiserror::Error;

/// How well the computer plays, weakest first.
///
/// ```
/// # use seabattle_protocol::*;
/// assert_eq!("Admiral".parse(), Ok(Level::Admiral));
/// assert_eq!("pirate".parse::<Level>(), Err(UnknownLevel));
/// assert!(Level::Cadet < Level::default());
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    Cadet,
    #[default]
    Sailor,
    Captain,
    Admiral,
}

impl Level {
    pub const ALL: &[Self] = &[Self::Cadet, Self::Sailor, Self::Captain, Self::Admiral];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Cadet => "cadet",
            Self::Sailor => "sailor",
            Self::Captain => "captain",
            Self::Admiral => "admiral",
        }
    }
}

/// A name that no level has. See [`Level`].
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
#[error("the levels are {}", Level::ALL.iter().map(|level| level.name()).collect::<Vec<_>>().join(", "))]
pub struct UnknownLevel;

impl FromStr for Level {
    type Err = UnknownLevel;

    fn from_str(name: &str) -> Result<Self, UnknownLevel> {
        Self::ALL.iter().copied().find(|level| level.name().eq_ignore_ascii_case(name)).ok_or(UnknownLevel)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A computer player in one game.
///
/// ```
/// # use seabattle_protocol::*;
/// let computer = Computer { level: Level::Captain, seed: 7 };
/// assert_eq!(serde_json::to_string(&computer)?, r#"{"level":"captain","seed":"7"}"#);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Computer {
    pub level: Level,
    #[serde(with = "crate::seed_text")]
    pub seed: u64,
}
