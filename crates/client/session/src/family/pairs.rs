// SPDX-License-Identifier: MIT
//! A player and a rival.

use seabattle_protocol::{HeadStart, Level, PlayerName};
use seabattle_referee::PlayerId;
use seabattle_rules::Rules;
use serde::{Deserialize, Serialize};

/// Whom a player has played.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Rival {
    Level(Level),
    /// Another player of this device.
    Partner(PlayerId),
    /// Somebody online. All who gave no name count as one.
    Friend(Option<PlayerName>),
}

/// The cells that make a game even depend on the rules, so two players have one of these for each rule set.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Pair {
    pub(super) player: PlayerId,
    pub(super) rival: Rival,
    pub(super) rules: Rules,
    /// With the player in seat one.
    pub(super) head_start: HeadStart,
}

impl Rival {
    pub(crate) fn renumber(&mut self, renumbered: &dyn Fn(PlayerId) -> PlayerId) {
        if let Self::Partner(id) = self {
            *id = renumbered(*id);
        }
    }
}

impl Pair {
    pub(super) fn involves(&self, id: PlayerId) -> bool {
        self.player == id || self.rival == Rival::Partner(id)
    }

    /// Its head start with `player` in seat one, if it is that of these two.
    pub(super) fn between(&self, player: PlayerId, rival: &Rival) -> Option<HeadStart> {
        if self.player == player && self.rival == *rival {
            return Some(self.head_start);
        }
        (self.rival == Rival::Partner(player) && *rival == Rival::Partner(self.player))
            .then(|| self.head_start.swapped())
    }
}
