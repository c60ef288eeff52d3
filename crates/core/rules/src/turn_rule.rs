// SPDX-License-Identifier: MIT
//! How many shots make a turn.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::named_values::as_text;

/// How many shots a volley of a fixed size may have.
pub const VOLLEY_SIZES: RangeInclusive<u8> = 2..=9;

/// Written `one`, `again`, `salvo`, or as the size of a volley. See [`Preset`](crate::Preset).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub enum TurnRule {
    One,
    /// A hit or a sinking earns another shot.
    Again,
    /// One shot for each of the shooter's own ships afloat.
    Salvo,
    /// So many shots every turn.
    Volley(u8),
}

impl TurnRule {
    pub(crate) const EXPECTED: &str = "one, again, salvo, or a number from 2 to 9";

    /// Whether a turn's shots are all marked before any is answered.
    pub const fn is_volley(self) -> bool {
        matches!(self, Self::Salvo | Self::Volley(_))
    }
}

impl fmt::Display for TurnRule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::One => f.write_str("one"),
            Self::Again => f.write_str("again"),
            Self::Salvo => f.write_str("salvo"),
            Self::Volley(shots) => write!(f, "{shots}"),
        }
    }
}

impl FromStr for TurnRule {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text {
            "one" | "1" => Ok(Self::One),
            "again" => Ok(Self::Again),
            "salvo" => Ok(Self::Salvo),
            _ => text
                .parse()
                .ok()
                .filter(|shots| VOLLEY_SIZES.contains(shots))
                .map(Self::Volley)
                .ok_or(Self::EXPECTED),
        }
    }
}

as_text!(TurnRule);
