// SPDX-License-Identifier: MIT
//! Every pair of players on the same fleets from both sides, and their ratings (docs/league.md).

mod rating;
mod rehearsal;
mod season;

use rayon::{ThreadPoolBuildError, ThreadPoolBuilder};
use seabattle_protocol::Level;
use serde::Serialize;
use thiserror::Error;

use crate::archive::Archive;
use crate::entrant::{Entrant, Member};
use crate::game::Performance;
use crate::standing::{Estimate, Forfeits, Standing};
use crate::{Arena, Played};
use rating::{CENTRE, Rating, Series};
use season::{Results, Season};

const MOST_MEMBERS: usize = 100;
const MOST_GAMES: u64 = 1_000_000;
/// Every league is measured against this level, named or not.
const YARDSTICK: Level = Level::Sailor;
/// The fewest games in which a level is measured against its neighbour.
const ANCHORING_GAMES: u32 = 1000;

#[derive(Debug, Error)]
pub enum CannotHold {
    #[error("a league has from 2 to {MOST_MEMBERS} players, and this one has {0}")]
    Members(usize),
    #[error("a league has at most a million games, and this one has {0}; lower --games")]
    Games(u64),
    #[error("cannot start the league's threads: {0}")]
    Threads(#[from] ThreadPoolBuildError),
}

pub struct League<'a> {
    arena: Arena,
    members: &'a [Member],
}

/// How one member did. Its shots and times are those of its attacks alone, one on each fleet.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Placing {
    #[serde(flatten)]
    pub standing: Standing,
    /// From 1. Equal ratings share a rank.
    pub rank: usize,
    pub rating: Estimate,
    /// Against each member, unless that is itself or either was dropped.
    pub wins: Vec<Option<u32>>,
    pub dropped: bool,
}

impl<'a> League<'a> {
    /// `arena.games` are those of one pair.
    pub fn new(arena: Arena, members: &'a [Member]) -> Result<Self, CannotHold> {
        let games = arena.games.max(1).checked_next_multiple_of(2).unwrap_or(u32::MAX);
        let league = Self { arena: Arena { games, ..arena }, members };
        if !(2..=MOST_MEMBERS).contains(&members.len()) {
            Err(CannotHold::Members(members.len()))
        } else if league.games() > MOST_GAMES {
            Err(CannotHold::Games(league.games()))
        } else {
            Ok(league)
        }
    }

    /// An even number, since each deal is played from both sides.
    pub const fn games_a_pair(&self) -> u32 {
        self.arena.games
    }

    /// Those between the members.
    pub fn games(&self) -> u64 {
        pairs(self.members.len()).len() as u64 * u64::from(self.arena.games)
    }

    /// How often [`League::play`] calls `played` if nobody is dropped: for each attack, and each game.
    pub fn steps(&self) -> u64 {
        let players = self.field().len();
        (players + pairs(players).len()) as u64 * u64::from(self.arena.games)
    }

    /// The members' placings, in their own order. Programs keep their standard error only if `are_heard`.
    pub fn play(
        &self,
        played: Played,
        archive: Option<&Archive>,
        are_heard: bool,
    ) -> Result<Vec<Placing>, CannotHold> {
        let field = self.field();
        Ok(ThreadPoolBuilder::new().num_threads(self.arena.threads).build()?.install(|| {
            let results =
                Season::new(self.arena, &field, played, archive, are_heard).play(&pairs(field.len()));
            let ratings = self.rate(&field, &results);
            let key = |index: usize| (results.dropped[index].is_none(), ratings[index].points.round() as i64);
            let placing = |index: usize| Placing {
                standing: self.standing(index, &results),
                rank: 1 + (0..self.members.len()).filter(|&other| key(other) > key(index)).count(),
                rating: Estimate { mean: ratings[index].points, error: Some(ratings[index].error) },
                wins: (0..self.members.len())
                    .map(|other| Some(results.wins(index, other)?.into_iter().map(u32::from).sum()))
                    .collect(),
                dropped: results.dropped[index].is_some(),
            };
            (0..self.members.len()).map(placing).collect()
        }))
    }

    fn field(&self) -> Vec<Member> {
        let (mut field, yardstick) = (self.members.to_vec(), Entrant::Level(YARDSTICK));
        if field.iter().all(|member| member.entrant != yardstick) {
            field.push(yardstick.into());
        }
        field
    }

    fn rate(&self, field: &[Member], results: &Results) -> Vec<Rating> {
        let mut anchors = vec![(YARDSTICK, Rating { points: CENTRE, error: 0.0 })];
        let known = field.iter().map(|member| match member.entrant {
            Entrant::Level(level) => Some(self.anchor(level, &mut anchors)),
            Entrant::Program(_) => None,
        });
        let ratings = rating::fit(&known.collect::<Vec<_>>(), &results.series);

        // Those who were dropped are rated afterwards, as if they had lost every game, and so move nobody else.
        let is_in = |index: usize| results.dropped[index].is_none();
        let known: Vec<_> = (0..field.len()).map(|index| is_in(index).then_some(ratings[index])).collect();
        let walkovers = pairs(field.len()).into_iter().filter(|&[one, two]| is_in(one) != is_in(two));
        let walkovers = walkovers.map(|pair| Series {
            pair,
            wins: vec![if is_in(pair[0]) { 2 } else { 0 }; self.arena.games as usize / 2],
        });
        rating::fit(&known, &walkovers.collect::<Vec<_>>())
    }

    /// A level's rating comes from a match of its own with its neighbour towards the yardstick, on fixed seeds, so it
    /// does not depend on who is in the league.
    fn anchor(&self, level: Level, anchors: &mut Vec<(Level, Rating)>) -> Rating {
        if let Some(&(_, rating)) = anchors.iter().find(|(known, _)| *known == level) {
            return rating;
        }
        let neighbour = match level {
            Level::Cadet | Level::Sailor | Level::Captain => YARDSTICK,
            Level::Admiral => Level::Captain,
        };
        let known = [None, Some(self.anchor(neighbour, anchors))];
        let arena = Arena { games: self.arena.games.max(ANCHORING_GAMES), seed: 0, ..self.arena };
        let pair = [level, neighbour].map(|level| Entrant::Level(level).into());
        let results = Season::new(arena, &pair, &|_| (), None, false).play(&[[0, 1]]);
        let rating = rating::fit(&known, &results.series)[0];
        anchors.push((level, rating));
        rating
    }

    fn standing(&self, index: usize, results: &Results) -> Standing {
        let name = || self.members[index].name.clone();
        let attacks = Standing::new(name(), &results.attacks[index].iter().collect::<Vec<_>>(), None);
        if let Some(dropping) = &results.dropped[index] {
            let (reason, first_in_full) = (dropping.forfeit.to_string(), dropping.forfeit.in_full());
            let games = (self.members.len() - 1) * self.arena.games as usize;
            return Standing {
                shots: None,
                win_rate: Some(Estimate { mean: 0.0, error: Some(0.0) }),
                forfeits: vec![Forfeits { reason, games, seed: dropping.seed, first_in_full }],
                dropped: Some(dropping.to_string()),
                ..attacks
            };
        }
        // The games of one deal share their luck, so the error is that of a mean over deals.
        let series: Vec<_> = (0..self.members.len()).filter_map(|other| results.wins(index, other)).collect();
        let share = |deal: usize| {
            series.iter().map(|wins| f64::from(wins[deal])).sum::<f64>() / (2 * series.len()) as f64
        };
        let shares: Vec<f64> = (0..series.first().map_or(0, Vec::len)).map(share).collect();
        let counts = |winner: usize| winner < self.members.len() && results.dropped[winner].is_none();
        let forfeited = results.forfeited.iter().filter(|game| game.loser == index && counts(game.winner));
        let mut forfeited: Vec<&Performance> = forfeited.map(|game| &game.performance).collect();
        forfeited.sort_by_key(|game| game.forfeit.as_ref().map(|(seed, _)| *seed));
        Standing {
            win_rate: Estimate::of(&shares),
            forfeits: Standing::new(name(), &forfeited, None).forfeits,
            ..attacks
        }
    }
}

fn pairs(players: usize) -> Vec<[usize; 2]> {
    (0..players).flat_map(|one| (one + 1..players).map(move |two| [one, two])).collect()
}
