// SPDX-License-Identifier: MIT
//! A player's games against the computer, counted by rule set and level.

use seabattle_bot::Level;
use seabattle_protocol::{Ending, Seal, Seat};
use seabattle_rules::Rules;
use seabattle_table::{Record, Table};
use serde::{Deserialize, Serialize};
use thiserror::Error;

/// How many of the latest games are recognised when they are offered again.
const REMEMBERED_GAMES: usize = 100;

/// The games of one rule set against one level.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standing {
    pub rules: Rules,
    pub level: Level,
    pub games: u32,
    pub wins: u32,
    /// The fewest shots that sank the whole fleet, with no hint and no look at the record.
    pub best_shots: Option<u32>,
    /// How many wins were of that kind, and their shots together.
    unaided_wins: u32,
    unaided_shots: u32,
}

impl Standing {
    /// The mean over the same wins as [`Standing::best_shots`].
    pub fn mean_shots(&self) -> Option<f64> {
        (self.unaided_wins > 0).then(|| f64::from(self.unaided_shots) / f64::from(self.unaided_wins))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Statistics {
    version: Version,
    standings: Vec<Standing>,
    /// The seals of the computer's fleets in the latest games, oldest first.
    counted: Vec<Seal>,
}

/// Reads only as the version that this code writes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "u64", try_from = "u64")]
struct Version;

#[derive(Debug, Error)]
#[error("the statistics are in format {found}, and this version reads format {}", Statistics::VERSION)]
struct OtherVersion {
    found: u64,
}

impl From<Version> for u64 {
    fn from(_: Version) -> Self {
        Statistics::VERSION
    }
}

impl TryFrom<u64> for Version {
    type Error = OtherVersion;

    fn try_from(version: u64) -> Result<Self, OtherVersion> {
        if version == Statistics::VERSION { Ok(Self) } else { Err(OtherVersion { found: version }) }
    }
}

impl Default for Statistics {
    fn default() -> Self {
        Self { version: Version, standings: Vec::new(), counted: Vec::new() }
    }
}

impl Statistics {
    pub const VERSION: u64 = 1;

    /// In the order of the presets, each followed by its variations, and then from the weakest level up.
    pub fn standings(&self) -> &[Standing] {
        &self.standings
    }

    /// Counts a finished game of a person against the computer, and returns whether anything changed.
    /// Any other record is ignored, and so is a game counted lately, so every save may be offered.
    pub fn count(&mut self, record: &Record) -> bool {
        let (person, level) = match record.players.0.each_ref().map(|player| player.computer) {
            [None, Some(computer)] => (Seat::One, computer.level),
            [Some(computer), None] => (Seat::Two, computer.level),
            _ => return false,
        };
        let Ok(table) = Table::replay(record.clone()) else { return false };
        let view = table.public();
        let (Some(outcome), Some(seal)) = (view.outcome(), view.seal(person.other())) else { return false };
        if !view.fleets_placed() || self.counted.contains(&seal) {
            return false;
        }
        self.counted.push(seal);
        self.counted.drain(..self.counted.len().saturating_sub(REMEMBERED_GAMES));

        let standing = self.standing(record.rules, level);
        let won = outcome.winner == person;
        standing.games = standing.games.saturating_add(1);
        standing.wins = standing.wins.saturating_add(won.into());
        if won && outcome.ending == Ending::FleetSunk && !record.hinted && !record.assisted {
            let shots = view.score(person).shots as u32;
            standing.best_shots = Some(standing.best_shots.map_or(shots, |best| best.min(shots)));
            standing.unaided_wins = standing.unaided_wins.saturating_add(1);
            standing.unaided_shots = standing.unaided_shots.saturating_add(shots);
        }
        true
    }

    fn standing(&mut self, rules: Rules, level: Level) -> &mut Standing {
        let order = |rules: Rules, level: Level| (rules.base() as u8, rules.to_string(), level);
        let index = self.standings.partition_point(|old| order(old.rules, old.level) < order(rules, level));
        if self.standings.get(index).is_none_or(|old| (old.rules, old.level) != (rules, level)) {
            let (games, wins, unaided_wins, unaided_shots) = (0, 0, 0, 0);
            let standing =
                Standing { rules, level, games, wins, best_shots: None, unaided_wins, unaided_shots };
            self.standings.insert(index, standing);
        }
        &mut self.standings[index]
    }
}
