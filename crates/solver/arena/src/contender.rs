// SPDX-License-Identifier: MIT
//! A level or a program in one seat of a table that is kept elsewhere.

use std::io;
use std::process::Stdio;
use std::time::Duration;

use seabattle_protocol::{Order, Refusal, Request, Seat, View};
use seabattle_referee::check_volley;
use seabattle_rules::{Fleet, Observation};
use thiserror::Error;

use crate::entrant::{CannotStart, Entrant};
use crate::forfeit::Forfeit;
use crate::player::Player;

/// Why a program has no legal move to give.
#[derive(Debug, Error)]
#[error("{}", .0.diagnosis())]
pub struct Fault(Forfeit);

/// A player that places and decides, for any number of games in turn. A program is told only the rules, a seed, and
/// the answers to its own shots.
pub struct Contender {
    player: Player,
    seed: u64,
    /// What it has been told of its target, or `None` if it has yet to hear of this game.
    heard: Option<Vec<Observation>>,
}

impl Contender {
    /// Starts a program at once, so that a bad command is found before anyone waits for it. `patience` is for each reply.
    pub fn enter(entrant: &Entrant, patience: Duration) -> Result<Self, CannotStart> {
        let cannot_start = |cause| CannotStart { entrant: entrant.to_string(), cause };
        let mut player = Player::enter(entrant, patience, Stdio::inherit()).map_err(cannot_start)?;
        if let Player::Program(program) = &mut player
            && let Some(status) = program.early_exit()
        {
            return Err(cannot_start(io::Error::other(format!("it ended at once ({status})"))));
        }
        Ok(Self { player, seed: 0, heard: None })
    }

    /// Makes the next move the first of a game. A program that is in the middle of one gets a fresh process.
    pub fn begin(&mut self, seed: u64) {
        if self.heard.take().is_some() {
            self.player.dismiss();
        }
        self.seed = seed;
    }

    /// A legal move for a seat that is to place or fire. After a fault, the next game gets a fresh process.
    pub fn decide(&mut self, seat: Seat, view: &View) -> Result<Request, Fault> {
        let request = self.ask(seat, view);
        self.player.take_transcript();
        request.inspect_err(|_| self.begin(self.seed)).map_err(Fault)
    }

    /// Tells a program the last answers of a game that is over or left, which it may be waiting for.
    pub fn finish(&mut self, seat: Seat, view: &View) {
        self.tell_news(seat, view);
        self.heard = None;
    }

    fn ask(&mut self, seat: Seat, view: &View) -> Result<Request, Forfeit> {
        self.tell_news(seat, view);
        if self.heard.is_none() {
            self.heard = Some(Vec::new());
            self.player.begin(view.rules(), self.seed)?;
            self.tell_news(seat, view);
        }
        if view.must_place(seat) {
            let ships = self.player.place(view.rules())?;
            Fleet::new(view.rules(), &ships)?;
            return Ok(Request::Place { ships });
        }
        let target = view.sea(seat.other());
        let (order, _) = self.player.decide(target, view.shots_due())?;
        match &order {
            Order::Fire(cells) => check_volley(target, cells, view.shots_due())?,
            &Order::Strike(strike) => target.check_strike(strike).map_err(Refusal::from)?,
        }
        Ok(order.in_turn(view.turn()))
    }

    fn tell_news(&mut self, seat: Seat, view: &View) {
        let (Some(heard), target) = (&mut self.heard, view.sea(seat.other())) else { return };
        if target.observations().starts_with(heard) {
            self.player.hear(target, heard.len());
            *heard = target.observations().to_vec();
        } else {
            // A server that was restored from a backup has taken moves back.
            self.begin(self.seed);
        }
    }
}
