// SPDX-License-Identifier: MIT
//! A player's games against the computer, counted by rule set and level.

use seabattle_protocol::{Ending, Level, Seal, Seat};
use seabattle_referee::Table;
use seabattle_rules::Rules;
use seabattle_text::{Message, message};
use serde::{Deserialize, Serialize};

use super::{Home, Shelf, Storage, Unreadable};

const NAME: &str = "statistics";
const VERSION: u64 = 1;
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
    /// The mean over the same wins as [`Standing::best_shots`], in tenths of a shot.
    fn mean_tenths(&self) -> Option<u64> {
        (u64::from(self.unaided_shots) * 10 + u64::from(self.unaided_wins / 2))
            .checked_div(self.unaided_wins.into())
    }

    /// The headings of [`Standing::figures`].
    pub fn headings() -> [Message; 4] {
        [
            message!("statistics-games"),
            message!("statistics-wins"),
            message!("statistics-best"),
            message!("statistics-mean"),
        ]
    }

    pub fn figures(&self) -> [Message; 4] {
        let mean = self
            .mean_tenths()
            .map(|mean| Message::Decimal(format!("{}.{}", mean / 10, mean % 10).replace(".0", "")));
        let or_dash = |figure: Option<Message>| figure.unwrap_or_else(|| "—".into());
        [self.games.into(), self.wins.into(), or_dash(self.best_shots.map(Message::from)), or_dash(mean)]
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Statistics {
    version: u64,
    standings: Vec<Standing>,
    /// The seals of the computer's fleets in the latest games, oldest first.
    counted: Vec<Seal>,
}

impl dyn Storage + '_ {
    /// They are read afresh each time, since another window may have added to them.
    pub fn statistics(&self) -> Result<Statistics, Message> {
        match self.load(Shelf::Own, NAME, VERSION) {
            Err(Unreadable::Damaged(_)) if self.home() == Home::Browser => {
                self.set_aside(NAME).map(|()| Statistics::default())
            }
            loaded => Ok(loaded?.unwrap_or_default()),
        }
    }

    /// Adds a finished game to the statistics, unless it is there already or is of a kind that they do not count.
    pub(super) fn count(&self, table: &Table) -> Result<(), Message> {
        if !Statistics::default().count(table) {
            return Ok(());
        }
        let _lock = self.lock();
        let mut statistics = self.statistics()?;
        if statistics.count(table) {
            self.write(Shelf::Own, NAME, &serde_json::to_string(&statistics).unwrap_or_default())
                .map_err(|cause| message!("cannot-write", cause = cause))?;
        }
        Ok(())
    }
}

impl Default for Statistics {
    fn default() -> Self {
        Self { version: VERSION, standings: Vec::new(), counted: Vec::new() }
    }
}

impl Statistics {
    /// In the order of the presets, each followed by its variations, and then from the weakest level up.
    pub fn standings(&self) -> &[Standing] {
        &self.standings
    }

    /// Counts a finished game of a person against the computer, and returns whether anything changed.
    /// Any other game is ignored, and so is one counted lately.
    pub fn count(&mut self, table: &Table) -> bool {
        let (record, view) = (table.record(), table.public());
        let (person, level) = match record.players.0.each_ref().map(|player| player.computer) {
            [None, Some(computer)] => (Seat::One, computer.level),
            [Some(computer), None] => (Seat::Two, computer.level),
            _ => return false,
        };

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
