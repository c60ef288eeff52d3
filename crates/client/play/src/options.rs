// SPDX-License-Identifier: MIT
//! How a game is shown to one viewer.

use seabattle_protocol::{Seat, View};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Speed {
    Slow,
    #[default]
    Normal,
    Fast,
    Instant,
}

impl Speed {
    pub const ALL: [Self; 4] = [Self::Slow, Self::Normal, Self::Fast, Self::Instant];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Slow => "slow",
            Self::Normal => "normal",
            Self::Fast => "fast",
            Self::Instant => "instant",
        }
    }

    pub(crate) const fn percent(self) -> u32 {
        match self {
            Self::Slow => 160,
            Self::Normal => 100,
            Self::Fast => 45,
            Self::Instant => 0,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Options {
    pub speed: Speed,
    /// Seeds the Random button.
    pub seed: u64,
    /// Two people share a watcher's view, and either may fire in their turn.
    pub both_seats: bool,
    /// The screen is hidden when the turn passes, so a result must stay long enough to be read.
    pub hands_off: bool,
}

impl Options {
    pub(crate) fn fires_for(self, view: &View, seat: Seat) -> bool {
        self.both_seats || view.viewer() == Some(seat)
    }
}
