// SPDX-License-Identifier: MIT
//! The head start that each two players last had.

use seabattle_protocol::{HeadStart, PlayerName};
use seabattle_referee::PlayerId;
use seabattle_rules::Rules;

use super::Family;
use super::pairs::{Pair, Rival};

/// The oldest are forgotten first.
const MOST_PAIRS: usize = 500;

impl Family {
    /// For a new game with `player` in seat one. Under rules that they have not played, an even game starts afresh.
    pub fn head_start(&self, player: PlayerId, rival: &Rival, rules: Rules) -> HeadStart {
        let known = || self.pairs.iter().filter_map(|pair| Some((pair.rules, pair.between(player, rival)?)));
        let afresh = || HeadStart::default().with_even(known().any(|(_, known)| known.even.is_some()));
        known().find(|&(played, _)| played == rules).map_or_else(afresh, |(_, known)| known)
    }

    /// Whether the game is even is one switch for the two, under all rules.
    pub fn set_head_start(&mut self, player: PlayerId, rival: Rival, rules: Rules, head_start: HeadStart) {
        self.pairs.retain_mut(|pair| {
            if pair.between(player, &rival).is_none() {
                return true;
            }
            pair.head_start = pair.head_start.with_even(head_start.even.is_some());
            pair.rules != rules && !pair.head_start.is_none()
        });
        self.pairs.extend((!head_start.is_none()).then_some(Pair { player, rival, rules, head_start }));
        self.pairs.drain(..self.pairs.len().saturating_sub(MOST_PAIRS));
    }

    /// The online friends for whom the chosen player has a head start remembered, from the latest. Whoever else may be
    /// invited is among them as `None`.
    pub fn friends(&self) -> Vec<Option<PlayerName>> {
        let own = self.pairs.iter().rev().filter(|pair| pair.player == self.chosen().id);
        let names =
            own.filter_map(|pair| if let Rival::Friend(name) = &pair.rival { Some(name) } else { None });
        let mut friends = Vec::new();
        for name in names.chain([&None]) {
            if !friends.contains(name) {
                friends.push(name.clone());
            }
        }
        friends
    }

    pub(super) fn adopt_pairs(&mut self, other: &Self, renumbered: &dyn Fn(PlayerId) -> PlayerId) {
        for Pair { player, mut rival, rules, head_start } in other.pairs.iter().cloned() {
            rival.renumber(renumbered);
            let player = renumbered(player);
            if !self.pairs.iter().any(|own| own.rules == rules && own.between(player, &rival).is_some()) {
                self.pairs.push(Pair { player, rival, rules, head_start });
            }
        }
    }
}
