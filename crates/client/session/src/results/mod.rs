// SPDX-License-Identifier: MIT
//! Every finished game, counted for its players.

mod standing;
mod stored;

use seabattle_protocol::{Ending, Portrait, Seal, Seat, View};
use seabattle_referee::{Occasion, PlayerId, Record};
use seabattle_rules::Rules;
use seabattle_text::{Message, message};
use serde::{Deserialize, Serialize};

pub use standing::Standing;

use crate::family::{Face, Family, Rival};

pub(crate) const VERSION: u64 = 2;
/// How many of the latest games are recognised when they are offered again. A browser keeps fewer than this.
const REMEMBERED_GAMES: usize = 300;
/// The first release remembered this many, so with fewer none can have been forgotten.
const SURELY_REMEMBERED: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Statistics {
    /// The lowest that can express them. Version 1 has only the first player's plain games against the computer.
    pub(crate) version: u64,
    /// In the order of the presets, each followed by its variations, and then from the weakest level up.
    standings: Vec<Standing>,
    /// The seal of the enemy's fleet in each of the latest games, oldest first.
    counted: Vec<Seal>,
}

/// One player's games against one opponent.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rivalry {
    pub name: Message,
    pub face: Face,
    /// Wins and losses: in plain games, and then in games with a head start, if there were any.
    pub scores: Vec<Message>,
    pub standings: Vec<Standing>,
}

/// A game as the statistics take it.
pub(crate) struct Played<'a> {
    pub(crate) view: &'a View,
    /// As they were chosen, before any boats were drawn.
    pub(crate) rules: Rules,
    /// One for each player of this device.
    pub(crate) sides: Vec<Side>,
    pub(crate) is_aided: bool,
    /// It was over when it was opened, and so was most likely counted long ago.
    pub(crate) is_reopened: bool,
}

pub(crate) struct Side {
    pub(crate) seat: Seat,
    pub(crate) player: PlayerId,
    pub(crate) rival: Rival,
    /// An online rival's.
    pub(crate) portrait: Option<Portrait>,
}

impl<'a> Played<'a> {
    /// What the game is known by.
    fn seal(&self) -> Option<Seal> {
        self.view.seal(self.sides.first()?.seat.other())
    }

    /// The daily sea and the voyage have the logbook instead, half a duel by link is no game yet, and a
    /// program is nobody's rival.
    pub(crate) fn here(record: &Record, view: &'a View) -> Self {
        let is_duel = record.solo.is_none()
            && record.program_seat().is_none()
            && matches!(record.occasion, None | Some(Occasion::Link(_)));
        let side = |seat: Seat| {
            let (own, other) = (&record.players[seat], &record.players[seat.other()]);
            let (player, rival, portrait) = match other.computer {
                Some(computer) => (own.id.unwrap_or_default(), Rival::Level(computer.level), None),
                None if record.exchange().is_some() => {
                    (own.id_in(seat), Rival::Friend(other.name.clone()), other.portrait)
                }
                None => (own.id_in(seat), Rival::Partner(other.id_in(seat.other())), None),
            };
            (is_duel && record.is_played_here(seat)).then_some(Side { seat, player, rival, portrait })
        };
        let sides = Seat::BOTH.into_iter().filter_map(side).collect();
        Self {
            view,
            rules: record.rules,
            sides,
            is_aided: record.hinted || record.assisted,
            is_reopened: false,
        }
    }
}

impl Default for Statistics {
    fn default() -> Self {
        Self { version: 1, standings: Vec::new(), counted: Vec::new() }
    }
}

impl Statistics {
    /// The people first, and then the computer from its weakest level up.
    pub fn rivalries(&self, player: PlayerId, family: &Family) -> Vec<Rivalry> {
        let own = || self.standings.iter().filter(|standing| standing.player == player);
        let mut rivals: Vec<&Rival> = Vec::new();
        for Standing { rival, .. } in own() {
            if !rivals.contains(&rival) {
                rivals.insert(rivals.partition_point(|other| level(other) <= level(rival)), rival);
            }
        }
        let rivalry = |rival: &Rival| {
            let standings: Vec<Standing> = own().filter(|it| it.rival == *rival).cloned().collect();
            let friend = Face::chosen(standings.iter().find_map(|it| it.portrait), Seat::Two);
            let (name, face) = match rival {
                &Rival::Level(level) => (level.into(), Face::Computer(level)),
                &Rival::Partner(id) => family.player(id).map(|partner| (partner.title(), partner.face()))?,
                Rival::Friend(Some(name)) => (message!("online-friend", name = name.as_str()), friend),
                Rival::Friend(None) => (message!("online-others"), Face::chosen(None, Seat::Two)),
            };
            Some(Rivalry { name, face, scores: scores(&standings), standings })
        };
        rivals.into_iter().filter_map(rivalry).collect()
    }

    /// Counts a finished game that came to a battle, unless it was counted lately. Returns whether it did.
    fn count(&mut self, played: &Played) -> bool {
        let Played { view, rules, sides, is_aided, is_reopened } = played;
        let (Some(outcome), Some(seal), true) = (view.outcome(), played.seal(), view.fleets_placed()) else {
            return false;
        };
        if self.counted.contains(&seal) || (*is_reopened && self.counted.len() >= SURELY_REMEMBERED) {
            return false;
        }
        self.remember(&[seal]);
        for Side { seat, player, rival, portrait } in sides {
            let has_won = outcome.winner == *seat;
            let is_unaided_win = has_won && outcome.ending == Ending::FleetSunk && !is_aided;
            let shots = is_unaided_win.then(|| view.score(*seat).shots as u32);
            let game = Standing::of_game(*player, rival.clone(), *rules, has_won, shots);
            let game = Standing { head_start: view.head_start().cells > 0, portrait: *portrait, ..game };
            self.put(game, Standing::add);
        }
        true
    }

    /// Takes in another device's statistics. If the two have a game in common, adding them up would count their
    /// shared past twice, so only the other's `games` that are new here are counted.
    pub(crate) fn adopt(&mut self, other: Self, games: &[Played], renumbered: &dyn Fn(PlayerId) -> PlayerId) {
        let (common, mut new): (Vec<Seal>, _) =
            other.counted.into_iter().partition(|it| self.counted.contains(it));
        for game in games {
            if !common.is_empty() && game.seal().is_some_and(|seal| new.contains(&seal)) {
                self.count(game);
            }
        }
        new.retain(|seal| !self.counted.contains(seal));
        for mut standing in other.standings {
            standing.player = renumbered(standing.player);
            standing.rival.renumber(renumbered);
            self.put(standing, if common.is_empty() { Standing::add } else { Standing::catch_up });
        }
        self.remember(&new);
    }

    fn remember(&mut self, seals: &[Seal]) {
        self.counted.extend(seals);
        self.counted.drain(..self.counted.len().saturating_sub(REMEMBERED_GAMES));
    }

    fn put(&mut self, new: Standing, merge: fn(&mut Standing, Standing)) {
        let is_plain = !new.head_start && new.rules.format_version() == 1;
        if !(is_plain && new.player.is_first() && level(&new.rival).is_some()) {
            self.version = VERSION;
        }
        if let Some(old) = self.standings.iter_mut().find(|old| old.is_of_the_same_games(&new)) {
            return merge(old, new);
        }
        let order =
            |it: &Standing| (it.rules.base() as u8, it.rules.to_string(), level(&it.rival), it.head_start);
        self.standings.insert(self.standings.partition_point(|old| order(old) <= order(&new)), new);
    }
}

fn level(rival: &Rival) -> Option<u8> {
    if let &Rival::Level(level) = rival { Some(level as u8) } else { None }
}

fn scores(standings: &[Standing]) -> Vec<Message> {
    let total = |head_start: bool| {
        let kind = || standings.iter().filter(move |standing| standing.head_start == head_start);
        let sum = |part: fn(&Standing) -> u32| kind().map(part).fold(0, u32::saturating_add);
        let (wins, losses) = (sum(|it| it.wins), sum(|it| it.games.saturating_sub(it.wins)));
        kind().next().map(|_| message!("score", wins = wins, losses = losses))
    };
    let with_head_start = total(true).map(|score| message!("with-head-start", what = score));
    total(false).into_iter().chain(with_head_start).collect()
}
