// SPDX-License-Identifier: MIT
//! One game: a lone attack on a fleet, or a duel.

use std::fmt::Display;
use std::str::FromStr;
use std::time::Duration;

use seabattle_bot::Style;
use seabattle_protocol::{Computer, HeadStart, Level, Order, PerSeat, Request, Seat};
use seabattle_referee::{Entropy, Record, Scouting, Solo, Table};
use seabattle_rules::{Fleet, Rules, Sea, seeded};

use crate::forfeit::Forfeit;
use crate::player::Player;

/// Who places the fleets that are fired at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fleets {
    /// Every layout is as likely as another.
    Uniform,
    HiddenBy(Level),
    InStyle(Style),
}

impl FromStr for Fleets {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match Style::ALL.into_iter().find(|style| style.name() == text) {
            Some(style) => Ok(Self::InStyle(style)),
            None if text == "uniform" => Ok(Self::Uniform),
            None => text.parse().map(Self::HiddenBy).map_err(|_| {
                "fleets are uniform, placed by a level, or in a style: shore, edges, inland, spread or huddle"
            }),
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

impl Performance {
    /// What was said to and by a program in this game, under a heading.
    pub(crate) fn transcript(&self, name: &dyn Display, seed: u64, player: &mut Player) -> String {
        let lines = player.take_transcript();
        let forfeit = self.forfeit.as_ref().map(|(_, it)| format!("# forfeit: {}\n", it.in_full()));
        if lines.is_empty() {
            lines
        } else {
            format!("# {name}, seed {seed}\n{lines}{}", forfeit.unwrap_or_default())
        }
    }
}

pub(crate) struct Game {
    pub(crate) rules: Rules,
    pub(crate) seed: u64,
    pub(crate) fleets: Option<Fleets>,
    pub(crate) head_start: HeadStart,
}

/// A player, and the time that it has taken.
struct Side<'a> {
    player: &'a mut Player,
    performance: Performance,
    /// How many observations of its target it has been told.
    heard: usize,
}

impl Game {
    pub(crate) fn trial(&self, players: &mut [Player]) -> Vec<Performance> {
        let fleet = self.fleet(self.fleets.unwrap_or(Fleets::Uniform), Seat::One);
        let play = |player| {
            let (mut side, mut solo) = (Side::new(player), Solo::new(&self.rules, fleet.clone()));
            solo.scout(Scouting { head_start: self.head_start, seed: self.seed });
            let forfeit = self.attack(&mut side, &mut solo).err();
            side.leave(solo.sea(), self.seed, forfeit)
        };
        players.iter_mut().map(play).collect()
    }

    fn attack(&self, side: &mut Side, solo: &mut Solo) -> Result<(), Forfeit> {
        side.player.begin(&self.rules, self.player_seed(Seat::One))?;
        side.hear(solo.sea());
        while !solo.sea().is_cleared() {
            match side.aim(solo.sea(), solo.shots_due())? {
                Order::Fire(cells) => _ = solo.fire(&cells)?,
                Order::Strike(strike) => _ = solo.strike(strike)?,
            }
            side.hear(solo.sea());
        }
        Ok(())
    }

    /// `keep` is given the record at the end.
    pub(crate) fn duel(&self, players: &mut [Player], keep: &dyn Fn(&Record)) -> Vec<Performance> {
        let [one, two] = players else { return Vec::new() };
        let mut sides = PerSeat([Side::new(one), Side::new(two)]);
        // No player is told a seal, so the salts need not be secret.
        let entropy = Entropy { seeds: PerSeat([self.seed; 2]), ..Entropy::draw(|_| {}) };
        let record = Record::new(self.rules, None, entropy).with_head_start(self.head_start, entropy);
        let mut table = Table::open(Record { first: Seat::BOTH[(self.seed % 2) as usize], ..record });
        let mut forfeit = None;
        while let Some(seat) = table.public().placer().or(table.public().shooter()) {
            forfeit = self.take_turn(&mut table, seat, &mut sides[seat]).err();
            if forfeit.is_some() {
                table.submit(seat, Request::Resign).expect("a game that is not over can be resigned");
            }
        }
        keep(table.record());
        let view = table.public();
        let leave = |(seat, side): (Seat, Side)| {
            let won = view.outcome().is_some_and(|outcome| outcome.winner == seat);
            let forfeit = if won { None } else { forfeit.take() };
            Performance { won: Some(won), ..side.leave(view.sea(seat.other()), self.seed, forfeit) }
        };
        Seat::BOTH.into_iter().zip(sides.0).map(leave).collect()
    }

    fn take_turn(&self, table: &mut Table, seat: Seat, side: &mut Side) -> Result<(), Forfeit> {
        let view = table.public();
        let request = if view.must_place(seat) {
            // Where the first player has drawn other boats than the usual ones, the second must be told which.
            let rules =
                if view.rules().lengths() == self.rules.lengths() { &self.rules } else { view.rules() };
            side.player.begin(rules, self.player_seed(seat))?;
            let given = self.fleets.map(|fleets| Ok(self.fleet(fleets, seat).ships().to_vec()));
            Request::Place { ships: given.unwrap_or_else(|| side.player.place(rules))? }
        } else {
            let target = view.sea(seat.other());
            side.hear(target);
            side.aim(target, view.shots_due())?.in_turn(view.turn())
        };
        table.submit(seat, request)?;
        side.hear(table.public().sea(seat.other()));
        Ok(())
    }

    /// The players and the fleets of a game all have seeds of their own.
    pub(crate) fn player_seed(&self, seat: Seat) -> u64 {
        self.seed.wrapping_mul(4).wrapping_add(seat as u64)
    }

    pub(crate) fn fleet(&self, fleets: Fleets, seat: Seat) -> Fleet {
        let seed = self.player_seed(seat).wrapping_add(2);
        match fleets {
            Fleets::Uniform => Fleet::random(&self.rules, &mut seeded(seed)),
            Fleets::HiddenBy(level) => seabattle_bot::place(Computer { level, seed }, &self.rules),
            Fleets::InStyle(style) => style.place(&self.rules, &mut seeded(seed)),
        }
    }
}

impl<'a> Side<'a> {
    fn new(player: &'a mut Player) -> Self {
        Self { player, performance: Performance::default(), heard: 0 }
    }

    fn hear(&mut self, target: &Sea) {
        self.player.hear(target, std::mem::replace(&mut self.heard, target.observations().len()));
    }

    fn aim(&mut self, target: &Sea, count: usize) -> Result<Order, Forfeit> {
        let (order, time) = self.player.decide(target, count)?;
        self.performance.thinking += time;
        self.performance.slowest = self.performance.slowest.max(time);
        Ok(order)
    }

    fn leave(self, target: &Sea, seed: u64, forfeit: Option<Forfeit>) -> Performance {
        if forfeit.is_some() {
            self.player.dismiss();
        }
        Performance {
            shots: target.shots_taken(),
            sank_the_fleet: target.is_cleared(),
            forfeit: forfeit.map(|forfeit| (seed, forfeit)),
            ..self.performance
        }
    }
}
