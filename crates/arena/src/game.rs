// SPDX-License-Identifier: MIT
//! One game: a lone attack on a fleet, or a duel.

use std::str::FromStr;
use std::time::Duration;

use seabattle_bot::{Computer, Level};
use seabattle_rules::{Answer, CellSet, Fleet, Rules, Sea, Shot, TurnRule, seeded};

use crate::player::{Forfeit, Player};

/// Who places the fleets that are fired at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fleets {
    /// Every layout is as likely as another.
    Uniform,
    HiddenBy(Level),
}

impl FromStr for Fleets {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text {
            "uniform" => Ok(Self::Uniform),
            _ => text.parse().map(Self::HiddenBy).map_err(|_| "fleets are uniform, or placed by a level"),
        }
    }
}

/// How one player did in one game.
#[derive(Debug, Default)]
pub(crate) struct Performance {
    pub(crate) shots: usize,
    pub(crate) sank_the_fleet: bool,
    /// `None` outside a duel.
    pub(crate) won: Option<bool>,
    pub(crate) forfeit: Option<(u64, Forfeit)>,
    pub(crate) thinking: Duration,
    pub(crate) slowest: Duration,
}

pub(crate) struct Game {
    pub(crate) rules: Rules,
    pub(crate) seed: u64,
    pub(crate) fleets: Option<Fleets>,
}

/// A player and what it knows of the sea that it fires at.
struct Side<'a> {
    player: &'a mut Player,
    target: Sea,
    performance: Performance,
}

impl Game {
    pub(crate) fn trial(&self, players: &mut [Player]) -> Vec<Performance> {
        let fleet = self.fleet(self.fleets.unwrap_or(Fleets::Uniform), 0);
        let attack = |side: &mut Side| {
            side.player.begin(&self.rules, self.player_seed(0))?;
            while !side.target.is_cleared() {
                side.fire(&fleet, self.rules.lengths().len())?;
            }
            Ok(())
        };
        let play = |player| {
            let mut side = Side::new(player, self.rules);
            let forfeit = attack(&mut side).err();
            side.leave(self.seed, forfeit)
        };
        players.iter_mut().map(play).collect()
    }

    pub(crate) fn duel(&self, players: &mut [Player]) -> Vec<Performance> {
        let mut sides: Vec<Side> = players.iter_mut().map(|player| Side::new(player, self.rules)).collect();
        let (loser, mut forfeit) = match self.fight(&mut sides) {
            Ok(winner) => (1 - winner, None),
            Err((side, forfeit)) => (side, Some(forfeit)),
        };
        let leave = |(index, side): (usize, Side)| Performance {
            won: Some(index != loser),
            ..side.leave(self.seed, forfeit.take_if(|_| index == loser))
        };
        sides.into_iter().enumerate().map(leave).collect()
    }

    /// The side that won, or the side that forfeited and why.
    fn fight(&self, sides: &mut [Side]) -> Result<usize, (usize, Forfeit)> {
        let mut place = |side: usize| {
            let player = &mut *sides[side].player;
            let placed = player.begin(&self.rules, self.player_seed(side)).and_then(|()| match self.fleets {
                Some(fleets) => Ok(self.fleet(fleets, side)),
                None => player.place(&self.rules),
            });
            placed.map_err(|forfeit| (side, forfeit))
        };
        let fleets = [place(0)?, place(1)?];
        let mut shooter = (self.seed % 2) as usize;
        loop {
            let afloat = sides[1 - shooter].target.afloat().count();
            let struck =
                sides[shooter].fire(&fleets[1 - shooter], afloat).map_err(|forfeit| (shooter, forfeit))?;
            if sides[shooter].target.is_cleared() {
                return Ok(shooter);
            }
            if !(struck && self.rules.turn() == TurnRule::Again) {
                shooter = 1 - shooter;
            }
        }
    }

    /// The players and the fleets of a game all have seeds of their own.
    fn player_seed(&self, side: usize) -> u64 {
        self.seed.wrapping_mul(4).wrapping_add(side as u64)
    }

    fn fleet(&self, fleets: Fleets, side: usize) -> Fleet {
        let seed = self.player_seed(side).wrapping_add(2);
        match fleets {
            Fleets::Uniform => Fleet::random(&self.rules, &mut seeded(seed)),
            Fleets::HiddenBy(level) => Computer { level, seed }.place(&self.rules),
        }
    }
}

impl<'a> Side<'a> {
    fn new(player: &'a mut Player, rules: Rules) -> Self {
        Self { player, target: Sea::new(rules), performance: Performance::default() }
    }

    /// Plays one volley for a side with so many ships afloat, and tells whether any shot struck.
    fn fire(&mut self, fleet: &Fleet, afloat: usize) -> Result<bool, Forfeit> {
        let (rules, untried) = (*self.target.rules(), self.target.untried());
        let count = if rules.turn() == TurnRule::Salvo { afloat.min(untried.len()) } else { 1 };
        let (cells, time) = self.player.fire(&self.target, count)?;
        if cells.len() != count {
            return Err(Forfeit::ShotCount);
        }
        if (cells.iter().copied().collect::<CellSet>() & untried).len() != count {
            return Err(Forfeit::Repeated);
        }
        self.performance.thinking += time;
        self.performance.slowest = self.performance.slowest.max(time);
        let mut struck = false;
        for cell in cells {
            let shot = Shot { cell, answer: fleet.answer(cell, self.target.hits(), rules.sinking()) };
            self.target.record(shot).expect("a true answer to a new cell");
            self.player.hear(shot, &rules);
            struck |= shot.answer != Answer::Miss;
        }
        Ok(struck)
    }

    fn leave(self, seed: u64, forfeit: Option<Forfeit>) -> Performance {
        if forfeit.is_some() {
            self.player.dismiss();
        }
        Performance {
            shots: self.target.shots().len(),
            sank_the_fleet: self.target.is_cleared(),
            forfeit: forfeit.map(|forfeit| (seed, forfeit)),
            ..self.performance
        }
    }
}
