// SPDX-License-Identifier: MIT
//! Plays a league's games, and drops the programs that are broken.
//!
//! A *deal* is two fleets and a first mover. A pair plays each deal twice, changing seats.

use std::fmt;
use std::ops::Range;
use std::process::Stdio;
use std::sync::{Mutex, OnceLock, PoisonError};

use rayon::prelude::*;
use seabattle_protocol::{HeadStart, Seat};
use seabattle_rules::TurnRule;

use super::rating::Series;
use super::rehearsal::Rehearsal;
use crate::archive::Archive;
use crate::entrant::Member;
use crate::forfeit::Forfeit;
use crate::game::{Fleets, Game, Performance};
use crate::player::Player;
use crate::{Arena, PROBATION_GAMES, Played};

/// Each costs a whole timeout, so a program that hangs now and then must not play on.
const MOST_HANGS: usize = 3;
/// How many deals' rehearsals are held in memory at once.
const STRETCH_DEALS: u32 = 250;
/// How many deals one process rehearses. It is fixed, so that the number of threads changes no result.
const PROCESS_DEALS: u32 = 25;

/// Why a program takes no more part.
#[derive(Clone)]
pub(super) struct Dropping {
    pub(super) seed: u64,
    pub(super) forfeit: Forfeit,
    grounds: String,
}

impl fmt::Display for Dropping {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.grounds, self.forfeit.diagnosis())
    }
}

pub(super) struct Forfeited {
    pub(super) loser: usize,
    pub(super) winner: usize,
    pub(super) performance: Performance,
}

pub(super) struct Results {
    /// Only those between players who were not dropped.
    pub(super) series: Vec<Series>,
    pub(super) attacks: Vec<Vec<Performance>>,
    pub(super) forfeited: Vec<Forfeited>,
    pub(super) dropped: Vec<Option<Dropping>>,
}

impl Results {
    /// A player's wins against another in each deal.
    pub(super) fn wins(&self, player: usize, other: usize) -> Option<Vec<u8>> {
        let pair = [player.min(other), player.max(other)];
        let series = &self.series[self.series.binary_search_by_key(&pair, |series| series.pair).ok()?];
        Some(series.wins.iter().map(|&wins| if player < other { wins } else { 2 - wins }).collect())
    }
}

pub(super) struct Season<'a> {
    arena: Arena,
    members: &'a [Member],
    played: Played<'a>,
    archive: Option<&'a Archive>,
    are_heard: bool,
    /// Each member's, with their seeds.
    hangs: Vec<Mutex<Vec<(u64, Forfeit)>>>,
    dropped: Vec<OnceLock<Dropping>>,
}

impl<'a> Season<'a> {
    pub(super) fn new(
        arena: Arena,
        members: &'a [Member],
        played: Played<'a>,
        archive: Option<&'a Archive>,
        are_heard: bool,
    ) -> Self {
        let (hangs, dropped) = members.iter().map(|_| (Mutex::default(), OnceLock::new())).collect();
        Self { arena, members, played, archive, are_heard, hangs, dropped }
    }

    /// `pairs` are in ascending order, each and all.
    pub(super) fn play(self, pairs: &[[usize; 2]]) -> Results {
        let mut series: Vec<_> = pairs.iter().map(|&pair| Series { pair, wins: Vec::new() }).collect();
        let mut attacks: Vec<Vec<Performance>> = self.members.iter().map(|_| Vec::new()).collect();
        let mut forfeited = Vec::new();
        for deals in cut(0..self.arena.games / 2, STRETCH_DEALS) {
            let rehearse = |member| {
                let turns = cut(deals.clone(), PROCESS_DEALS).into_par_iter().with_max_len(1);
                turns.flat_map_iter(|deals| self.rehearse(member, deals)).collect()
            };
            let rehearsals: Vec<Vec<Rehearsal>> =
                (0..self.members.len()).into_par_iter().with_max_len(1).map(rehearse).collect();
            let meetings = series.par_iter_mut().with_max_len(1);
            forfeited
                .par_extend(meetings.flat_map_iter(|series| self.meet(series, deals.clone(), &rehearsals)));
            for (own, rehearsals) in attacks.iter_mut().zip(rehearsals) {
                own.extend(rehearsals.into_iter().map(|rehearsal| rehearsal.performance));
            }
        }
        series.retain(|series| self.are_in(&series.pair));
        Results {
            series,
            attacks,
            forfeited,
            dropped: self.dropped.into_iter().map(OnceLock::into_inner).collect(),
        }
    }

    fn are_in(&self, members: &[usize]) -> bool {
        members.iter().all(|&member| self.dropped[member].get().is_none())
    }

    fn game(&self, deal: u32) -> Game {
        let Arena { rules, seed, fleets, .. } = self.arena;
        let (seed, fleets) = (seed.wrapping_add(deal.into()), fleets.or(Some(Fleets::Uniform)));
        Game { rules, seed, fleets, head_start: HeadStart::default() }
    }

    fn enter(&self, member: usize) -> Option<Player> {
        if !self.are_in(&[member]) {
            return None;
        }
        let errors = if self.are_heard { Stdio::inherit() } else { Stdio::null() };
        let player = Player::enter(&self.members[member].entrant, self.arena.patience, errors);
        let fail = |error: std::io::Error| {
            self.drop_out(member, String::new(), &(self.arena.seed, Forfeit::Start(error.to_string())));
        };
        player.map_err(fail).ok()
    }

    fn drop_out(&self, member: usize, grounds: String, (seed, forfeit): &(u64, Forfeit)) {
        self.dropped[member].get_or_init(|| Dropping { seed: *seed, forfeit: forfeit.clone(), grounds });
    }

    /// Counts a hang, and gives what was said.
    fn review(&self, member: usize, game: &Game, player: &mut Player, performance: &Performance) -> String {
        if let Some(hang @ (_, Forfeit::Hung { .. })) = &performance.forfeit {
            let mut hangs = self.hangs[member].lock().unwrap_or_else(PoisonError::into_inner);
            hangs.push(hang.clone());
            hangs.sort_by_key(|&(seed, _)| seed);
            if hangs.len() >= MOST_HANGS {
                self.drop_out(member, format!("it hung {MOST_HANGS} times: "), &hangs[0]);
            }
        }
        performance.transcript(&self.members[member].name, game.seed, player)
    }

    /// Two attacks for each deal, from seats one and two. There are fewer only if the member is dropped.
    fn rehearse(&self, member: usize, deals: Range<u32>) -> Vec<Rehearsal> {
        let Some(mut player) = self.enter(member) else { return Vec::new() };
        let probation = if deals.start == 0 { self.arena.games.min(PROBATION_GAMES) as usize } else { 0 };
        let mut rehearsals: Vec<Rehearsal> = Vec::new();
        let attacks = deals.flat_map(|deal| Seat::BOTH.map(|seat| (self.game(deal), seat)));
        for (game, seat) in attacks.take_while(|_| self.are_in(&[member])) {
            let rehearsal = Rehearsal::of(&game, seat, &mut player);
            (self.played)(&self.review(member, &game, &mut player, &rehearsal.performance));
            rehearsals.push(rehearsal);
            if rehearsals.len() == probation
                && rehearsals.iter().all(|rehearsal| rehearsal.performance.forfeit.is_some())
                && let Some(first) = &rehearsals[0].performance.forfeit
            {
                self.drop_out(member, format!("it failed on its first {probation} fleets: "), first);
            }
        }
        rehearsals
    }

    /// Adds a pair's games of these deals to its series, and gives those that were forfeited.
    fn meet(&self, series: &mut Series, deals: Range<u32>, rehearsals: &[Vec<Rehearsal>]) -> Vec<Forfeited> {
        let ([one, two], mut forfeited) = (series.pair, Vec::new());
        let is_live = self.arena.rules.turn() == TurnRule::Salvo && self.are_in(&[one, two]);
        let mut live =
            if is_live { self.enter(one).zip(self.enter(two)).map(<[Player; 2]>::from) } else { None };
        for (index, deal) in deals.enumerate().take_while(|_| self.are_in(&[one, two])) {
            let (game, mut wins) = (self.game(deal), 0);
            for seated in [[one, two], [two, one]] {
                let rehearsed = || [0, 1].map(|seat| rehearsals[seated[seat]][2 * index + seat].player());
                let mut players = live.take().unwrap_or_else(rehearsed);
                let sides = game.duel(&mut players, &|record| {
                    self.archive.iter().for_each(|archive| archive.keep(&game, seated, record));
                });
                let mut transcript = String::new();
                for (seat, performance) in sides.into_iter().enumerate() {
                    if is_live {
                        transcript += &self.review(seated[seat], &game, &mut players[seat], &performance);
                    }
                    wins += u8::from(seated[seat] == one && performance.won == Some(true));
                    if performance.forfeit.is_some() {
                        forfeited.push(Forfeited {
                            loser: seated[seat],
                            winner: seated[1 - seat],
                            performance,
                        });
                    }
                }
                (self.played)(&transcript);
                players.reverse();
                live = is_live.then_some(players);
            }
            series.wins.push(wins);
        }
        forfeited
    }
}

fn cut(whole: Range<u32>, length: u32) -> Vec<Range<u32>> {
    whole.clone().step_by(length as usize).map(|start| start..whole.end.min(start + length)).collect()
}
