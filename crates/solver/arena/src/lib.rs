// SPDX-License-Identifier: MIT
//! Matches between the built-in levels and any program that speaks the bot protocol.
//!
//! A game depends only on its number and the seed, so the results do not depend on the number of threads.

mod forfeit;
mod game;
mod player;
mod program;
mod standing;

use std::io;
use std::sync::atomic::{AtomicU32, Ordering};
use std::thread;
use std::time::Duration;

use seabattle_rules::Rules;
use thiserror::Error;

pub use game::Fleets;
pub use player::Entrant;
pub use standing::{Estimate, Forfeits, Shots, Standing};

use game::{Game, Performance};
use player::Player;

#[derive(Debug, Error)]
#[error("cannot start {entrant}, which is not a level (cadet, sailor, captain, admiral): {cause}")]
pub struct CannotStart {
    entrant: String,
    cause: io::Error,
}

/// The terms of a match.
#[derive(Clone, Copy, Debug)]
pub struct Arena {
    pub rules: Rules,
    pub games: u32,
    /// The seed of the first game. Each later game has the next.
    pub seed: u64,
    /// Who places the fleets. If nobody is named they are uniform, but in a duel each side places its own.
    pub fleets: Option<Fleets>,
    /// How long a program may take over one reply.
    pub patience: Duration,
    pub threads: usize,
}

impl Arena {
    /// Has each entrant sink the same fleets, alone. `played` is called after each fleet.
    pub fn trial(
        &self,
        entrants: &[Entrant],
        played: &(dyn Fn() + Sync),
    ) -> Result<Vec<Standing>, CannotStart> {
        self.hold(entrants, played, Game::trial)
    }

    /// Plays whole games between two entrants, who move first by turns. `played` is called after each.
    pub fn duel(
        &self,
        entrants: &[Entrant; 2],
        played: &(dyn Fn() + Sync),
    ) -> Result<Vec<Standing>, CannotStart> {
        self.hold(entrants, played, Game::duel)
    }

    fn hold(
        &self,
        entrants: &[Entrant],
        played: &(dyn Fn() + Sync),
        play: fn(&Game, &mut [Player]) -> Vec<Performance>,
    ) -> Result<Vec<Standing>, CannotStart> {
        let enter = |entrant: &Entrant| {
            Player::enter(entrant, self.patience)
                .map_err(|cause| CannotStart { entrant: entrant.to_string(), cause })
        };
        let benches =
            (0..self.threads.min(self.games as usize).max(1)).map(|_| entrants.iter().map(enter).collect());
        let benches: Vec<Vec<Player>> = benches.collect::<Result<_, _>>()?;
        let next = AtomicU32::new(0);
        let work = |mut players: Vec<Player>| {
            let numbers = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
            let results = numbers.take_while(|&number| number < self.games).map(|number| {
                let seed = self.seed.wrapping_add(number.into());
                (number, play(&Game { rules: self.rules, seed, fleets: self.fleets }, &mut players))
            });
            results.inspect(|_| played()).collect::<Vec<_>>()
        };
        let mut games: Vec<(u32, Vec<Performance>)> = thread::scope(|scope| {
            let workers: Vec<_> = benches.into_iter().map(|players| scope.spawn(|| work(players))).collect();
            let joined = workers.into_iter().map(|worker| worker.join());
            joined.flat_map(|games| games.unwrap_or_else(|panic| std::panic::resume_unwind(panic))).collect()
        });
        games.sort_unstable_by_key(|&(number, _)| number);
        let standing = |(side, entrant): (usize, &Entrant)| {
            let own: Vec<&Performance> = games.iter().map(|(_, sides)| &sides[side]).collect();
            Standing::new(entrant.to_string(), &own)
        };
        Ok(entrants.iter().enumerate().map(standing).collect())
    }
}
