// SPDX-License-Identifier: MIT
//! The flags and paint that stars earn.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Paint {
    Green,
    Pink,
    Orange,
    Purple,
    Cyan,
    /// It also stands for any paint of a later release.
    #[serde(other)]
    Gold,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Flag {
    Pennant,
    Stripes,
    Chequers,
    Sun,
    Rainbow,
    /// It also stands for any flag of a later release.
    #[serde(other)]
    Star,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reward {
    Paint(Paint),
    Flag(Flag),
}

/// How a player's own ships look.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Livery {
    pub paint: Option<Paint>,
    pub flag: Option<Flag>,
}

/// Each with the stars that earn it. The first comes with the first island, and the last needs no perfect score.
pub const REWARDS: [(u32, Reward); 12] = [
    (1, Reward::Flag(Flag::Pennant)),
    (4, Reward::Paint(Paint::Green)),
    (7, Reward::Flag(Flag::Stripes)),
    (10, Reward::Paint(Paint::Pink)),
    (14, Reward::Flag(Flag::Chequers)),
    (18, Reward::Paint(Paint::Orange)),
    (22, Reward::Flag(Flag::Sun)),
    (27, Reward::Paint(Paint::Purple)),
    (32, Reward::Flag(Flag::Rainbow)),
    (38, Reward::Paint(Paint::Cyan)),
    (44, Reward::Flag(Flag::Star)),
    (50, Reward::Paint(Paint::Gold)),
];

impl Reward {
    /// Such as `paint-green`, for a catalogue or a style sheet.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Paint(paint) => {
                ["paint-green", "paint-pink", "paint-orange", "paint-purple", "paint-cyan", "paint-gold"]
                    [paint as usize]
            }
            Self::Flag(flag) => {
                ["flag-pennant", "flag-stripes", "flag-chequers", "flag-sun", "flag-rainbow", "flag-star"]
                    [flag as usize]
            }
        }
    }
}

impl Livery {
    pub fn is_plain(&self) -> bool {
        *self == Self::default()
    }

    /// Its paint and its flag, if any.
    pub fn rewards(self) -> impl Iterator<Item = Reward> {
        self.paint.map(Reward::Paint).into_iter().chain(self.flag.map(Reward::Flag))
    }

    pub const fn with(self, reward: Reward) -> Self {
        match reward {
            Reward::Paint(paint) => Self { paint: Some(paint), ..self },
            Reward::Flag(flag) => Self { flag: Some(flag), ..self },
        }
    }

    /// Puts a reward on, or takes it off if it is on.
    pub fn toggled(self, reward: Reward) -> Self {
        match reward {
            _ if self.with(reward) != self => self.with(reward),
            Reward::Paint(_) => Self { paint: None, ..self },
            Reward::Flag(_) => Self { flag: None, ..self },
        }
    }
}
