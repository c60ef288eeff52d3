// SPDX-License-Identifier: MIT

use seabattle_protocol::Portrait;
use seabattle_referee::PlayerId;
use seabattle_rules::Rules;
use seabattle_text::{Message, message};
use serde::{Deserialize, Serialize};

use crate::family::Rival;

/// One player's games against one rival under one rule set, either with a head start or without.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standing {
    #[serde(default, skip_serializing_if = "PlayerId::is_first")]
    pub(super) player: PlayerId,
    pub(super) rules: Rules,
    #[serde(flatten)]
    pub(super) rival: Rival,
    /// The one that an online rival last had.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) portrait: Option<Portrait>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) head_start: bool,
    pub(super) games: u32,
    pub(super) wins: u32,
    /// The fewest shots that sank the whole fleet, with no hint and no look at the record.
    pub(super) best_shots: Option<u32>,
    /// How many wins were of that kind, and their shots together.
    pub(super) unaided_wins: u32,
    pub(super) unaided_shots: u32,
}

impl Standing {
    /// `shots` are those of an unaided win.
    pub(super) fn of_game(
        player: PlayerId,
        rival: Rival,
        rules: Rules,
        has_won: bool,
        shots: Option<u32>,
    ) -> Self {
        Self {
            player,
            rules,
            rival,
            portrait: None,
            head_start: false,
            games: 1,
            wins: has_won.into(),
            best_shots: shots,
            unaided_wins: shots.is_some().into(),
            unaided_shots: shots.unwrap_or(0),
        }
    }

    pub(super) fn is_of_the_same_games(&self, other: &Self) -> bool {
        (self.player, &self.rival, self.rules, self.head_start)
            == (other.player, &other.rival, other.rules, other.head_start)
    }

    pub(super) fn add(&mut self, more: Self) {
        self.portrait = more.portrait.or(self.portrait);
        self.games = self.games.saturating_add(more.games);
        self.wins = self.wins.saturating_add(more.wins);
        self.best_shots = self.best_shots.into_iter().chain(more.best_shots).min();
        self.unaided_wins = self.unaided_wins.saturating_add(more.unaided_wins);
        self.unaided_shots = self.unaided_shots.saturating_add(more.unaided_shots);
    }

    /// Becomes a copy of itself that has seen more games.
    pub(super) fn catch_up(&mut self, copy: Self) {
        let best_shots = self.best_shots.into_iter().chain(copy.best_shots).min();
        if copy.games > self.games {
            *self = copy;
        }
        self.best_shots = best_shots;
    }

    /// The rules in words, and whether there was a head start.
    pub fn title(&self) -> Message {
        let rules = Message::rules_in_brief(&self.rules);
        if self.head_start { message!("with-head-start", what = rules) } else { rules }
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
        let tenths = (u64::from(self.unaided_shots) * 10 + u64::from(self.unaided_wins / 2))
            .checked_div(self.unaided_wins.into());
        let mean =
            tenths.map(|mean| Message::Decimal(format!("{}.{}", mean / 10, mean % 10).replace(".0", "")));
        let or_dash = |figure: Option<Message>| figure.unwrap_or_else(|| "—".into());
        [self.games.into(), self.wins.into(), or_dash(self.best_shots.map(Message::from)), or_dash(mean)]
    }
}
