// SPDX-License-Identifier: MIT
//! Matches between the built-in levels and any program that speaks the bot protocol.
//!
//! A game depends only on its number and the seed, so the results do not depend on the number of threads.

mod archive;
mod contender;
mod entrant;
mod folder;
mod forfeit;
mod game;
mod league;
mod player;
mod program;
mod standing;
mod voyage;

use std::ops::Range;
use std::process::Stdio;
use std::sync::atomic::{AtomicU32, Ordering};
use std::thread;
use std::time::Duration;

use seabattle_protocol::HeadStart;
use seabattle_rules::Rules;

pub use archive::{Archive, MOST_RECORDS};
pub use contender::{Contender, Fault};
pub use entrant::{CannotStart, Entrant, Member};
pub use folder::{Folder, Nominee};
pub use game::Fleets;
pub use league::{CannotHold, League, Placing};
pub use standing::{Estimate, Forfeits, Shots, Standing};
pub use voyage::wins_at;

use forfeit::Forfeit;
use game::{Game, Performance};
use player::Player;

/// A program that forfeits all of so many first games is dropped, and forfeits the rest unplayed.
pub const PROBATION_GAMES: u32 = 5;

/// Called after each game, with every line that went to or from a program.
pub type Played<'a> = &'a (dyn Fn(&str) + Sync);
type Play<'a> = &'a (dyn Fn(&Game, &mut [Player]) -> Vec<Performance> + Sync);

/// The terms of a match.
#[derive(Clone, Copy, Debug)]
pub struct Arena {
    pub rules: Rules,
    pub games: u32,
    /// The seed of the first game. Each later game has the next.
    pub seed: u64,
    /// Who places the fleets. If nobody is named they are uniform, but in a duel each side places its own.
    pub fleets: Option<Fleets>,
    /// In a duel the first entrant has seat one. In a trial every entrant gets it.
    pub head_start: HeadStart,
    /// How long a program may take over one reply.
    pub patience: Duration,
    pub threads: usize,
}

impl Arena {
    /// Has each entrant sink the same fleets, alone.
    pub fn trial(&self, entrants: &[Entrant], played: Played) -> Result<Vec<Standing>, CannotStart> {
        self.hold(entrants, played, &Game::trial)
    }

    /// Plays whole games between two entrants, who move first by turns.
    pub fn duel(&self, entrants: &[Entrant; 2], played: Played) -> Result<Vec<Standing>, CannotStart> {
        self.archived_duel(entrants, played, None)
    }

    /// The same, with each game saved to an archive whose members are these entrants.
    pub fn archived_duel(
        &self,
        entrants: &[Entrant; 2],
        played: Played,
        archive: Option<&Archive>,
    ) -> Result<Vec<Standing>, CannotStart> {
        self.hold(entrants, played, &|game, players| {
            game.duel(players, &|record| {
                archive.iter().for_each(|archive| archive.keep(game, [0, 1], record))
            })
        })
    }

    fn hold(&self, entrants: &[Entrant], played: Played, play: Play) -> Result<Vec<Standing>, CannotStart> {
        let round = Round { arena: self, entrants, played, play };
        let (mut benches, probation) = (Vec::new(), self.games.min(PROBATION_GAMES));
        let mut games = round.run(0..probation, &mut benches, &vec![None; entrants.len()])?;
        let dropped = |side: usize| {
            let forfeits: Option<Vec<_>> = games.iter().map(|sides| sides[side].forfeit.as_ref()).collect();
            let (_, first) = forfeits?.into_iter().next()?;
            (self.games > probation).then(|| first.clone())
        };
        let dropped: Vec<Option<Forfeit>> = (0..entrants.len()).map(dropped).collect();
        games.extend(round.run(probation..self.games, &mut benches, &dropped)?);
        let standing = |(side, entrant): (usize, &Entrant)| {
            let own: Vec<&Performance> = games.iter().map(|sides| &sides[side]).collect();
            Standing::new(entrant.to_string(), &own, dropped[side].as_ref())
        };
        Ok(entrants.iter().enumerate().map(standing).collect())
    }
}

/// Plays a stretch of a match's games.
struct Round<'a> {
    arena: &'a Arena,
    entrants: &'a [Entrant],
    played: Played<'a>,
    play: Play<'a>,
}

impl Round<'_> {
    /// Each thread has a bench, with a player for each entrant. Those of an earlier round play on.
    fn run(
        &self,
        numbers: Range<u32>,
        benches: &mut Vec<Vec<Player>>,
        dropped: &[Option<Forfeit>],
    ) -> Result<Vec<Vec<Performance>>, CannotStart> {
        benches.resize_with(self.arena.threads.min(numbers.len()).max(benches.len()).max(1), Vec::new);
        for bench in benches.iter_mut() {
            let mut seated = std::mem::take(bench).into_iter();
            for (entrant, dropped) in self.entrants.iter().zip(dropped) {
                bench.push(match (dropped, seated.next()) {
                    (Some(forfeit), _) => Player::Dropped(forfeit.clone()),
                    (None, Some(player)) => player,
                    (None, None) => Player::enter(entrant, self.arena.patience, Stdio::inherit())
                        .map_err(|cause| CannotStart { entrant: entrant.to_string(), cause })?,
                });
            }
        }
        let next = AtomicU32::new(numbers.start);
        let work = |players: &mut Vec<Player>| {
            let own = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
            let own = own.take_while(|number| numbers.contains(number));
            own.map(|number| (number, self.play_game(number, players))).collect::<Vec<_>>()
        };
        let mut games: Vec<(u32, Vec<Performance>)> = thread::scope(|scope| {
            let workers: Vec<_> = benches.iter_mut().map(|players| scope.spawn(|| work(players))).collect();
            let joined = workers.into_iter().map(|worker| worker.join());
            joined.flat_map(|games| games.unwrap_or_else(|panic| std::panic::resume_unwind(panic))).collect()
        });
        games.sort_unstable_by_key(|&(number, _)| number);
        Ok(games.into_iter().map(|(_, sides)| sides).collect())
    }

    fn play_game(&self, number: u32, players: &mut [Player]) -> Vec<Performance> {
        let Arena { rules, fleets, seed, head_start, .. } = *self.arena;
        let seed = seed.wrapping_add(number.into());
        let sides = (self.play)(&Game { rules, seed, fleets, head_start }, players);
        let said = self.entrants.iter().zip(players).zip(&sides);
        let transcript: String =
            said.map(|((entrant, player), side)| side.transcript(entrant, seed, player)).collect();
        (self.played)(&transcript);
        sides
    }
}
