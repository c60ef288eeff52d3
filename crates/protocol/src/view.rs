// SPDX-License-Identifier: MIT
//! A game as one seat, or a watcher, knows it: the fold of the events sent to them.

use seabattle_rules::{Answer, Contradiction, Fleet, FleetError, Rules, Sea, Shot, TurnRule};
use thiserror::Error;

use crate::{Event, Fairness, Outcome, PerSeat, Seal, Seat};

/// An event that no honest table sends.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub enum Inconsistent {
    #[error("an event came out of order")]
    OutOfOrder,
    #[error("an answer cannot be true: {0}")]
    Answer(#[from] Contradiction),
    #[error("a fleet is illegal: {0}")]
    Fleet(#[from] FleetError),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LoggedShot {
    /// The shots of one volley share a turn.
    pub turn: u32,
    pub by: Seat,
    pub shot: Shot,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    viewer: Option<Seat>,
    rules: Rules,
    tally: PerSeat<u32>,
    seals: PerSeat<Option<Seal>>,
    fleets: PerSeat<Option<Fleet>>,
    seas: PerSeat<Sea>,
    log: Vec<LoggedShot>,
    next: Seat,
    turn: u32,
    outcome: Option<Outcome>,
    fairness: PerSeat<Option<Fairness>>,
}

impl View {
    /// The view after a game's first events. `viewer` is `None` for a watcher.
    pub fn of(viewer: Option<Seat>, events: &[Event]) -> Result<Self, Inconsistent> {
        let [Event::Began { rules, first, tally }, rest @ ..] = events else {
            return Err(Inconsistent::OutOfOrder);
        };
        let mut view = Self::begin(viewer, *rules, *first, *tally);
        rest.iter().try_for_each(|event| view.apply(event))?;
        Ok(view)
    }

    /// The view after [`Event::Began`] with these values.
    pub fn begin(viewer: Option<Seat>, rules: Rules, first: Seat, tally: PerSeat<u32>) -> Self {
        Self {
            viewer,
            rules,
            tally,
            seals: PerSeat::default(),
            fleets: PerSeat::default(),
            seas: PerSeat::from_fn(|_| Sea::new(rules)),
            log: Vec::new(),
            next: first,
            turn: 0,
            outcome: None,
            fairness: PerSeat::default(),
        }
    }

    /// Takes in the next event. After an error the view may hold part of it, and should be dropped.
    pub fn apply(&mut self, event: &Event) -> Result<(), Inconsistent> {
        match *event {
            Event::Settled { rules } if self.rules.is_drawn() && self.outcome.is_none() => {
                self.rules = rules;
                self.seas = PerSeat::from_fn(|_| Sea::new(rules));
            }
            Event::Placed { seat, seal, ref ships } if self.must_place(seat) && !self.rules.is_drawn() => {
                self.fleets[seat] = ships.as_ref().map(|ships| Fleet::new(&self.rules, ships)).transpose()?;
                self.seals[seat] = Some(seal);
            }
            Event::Fired { seat, ref shots }
                if self.shooter() == Some(seat) && shots.len() == self.shots_due() =>
            {
                shots.iter().try_for_each(|&shot| self.land(seat, shot))?;
                let struck = shots.iter().any(|shot| shot.answer != Answer::Miss);
                self.end_turn(struck && self.rules.turn() == TurnRule::Again);
            }
            Event::Passed { seat } if self.shooter() == Some(seat) => self.end_turn(false),
            Event::Ended { outcome, ref fleets } if self.outcome.is_none() => {
                self.outcome = Some(outcome);
                self.tally[outcome.winner] = self.tally[outcome.winner].saturating_add(1);
                for seat in Seat::BOTH {
                    let opening = fleets[seat].as_ref();
                    let check = |seal| {
                        opening.map_or(Fairness::BrokenSeal, |fleet| fleet.check(seal, &self.seas[seat]))
                    };
                    self.fairness[seat] = self.seals[seat].map(check);
                    let opened = opening.and_then(|fleet| Fleet::new(&self.rules, &fleet.ships).ok());
                    self.fleets[seat] = self.fleets[seat].take().or(opened);
                }
            }
            _ => return Err(Inconsistent::OutOfOrder),
        }
        Ok(())
    }

    /// Takes in one shot of a volley without ending the turn, so that a volley can be shown shot by shot.
    pub fn land(&mut self, by: Seat, shot: Shot) -> Result<(), Inconsistent> {
        self.seas[by.other()].record(shot)?;
        self.log.push(LoggedShot { turn: self.turn, by, shot });
        Ok(())
    }

    fn end_turn(&mut self, again: bool) {
        self.turn += 1;
        self.next = if again { self.next } else { self.next.other() };
    }

    pub const fn viewer(&self) -> Option<Seat> {
        self.viewer
    }

    pub const fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Each seat's wins in the series, this game included once it has ended.
    pub const fn tally(&self) -> PerSeat<u32> {
        self.tally
    }

    /// The seal of a seat's fleet, once it is placed.
    pub fn seal(&self, owner: Seat) -> Option<Seal> {
        self.seals[owner]
    }

    /// A seat's fleet, if the viewer may know it.
    pub fn fleet(&self, owner: Seat) -> Option<&Fleet> {
        self.fleets[owner].as_ref()
    }

    /// The sea that a seat's fleet lies in, as its attacker knows it.
    pub fn sea(&self, owner: Seat) -> &Sea {
        &self.seas[owner]
    }

    /// Both sides' shots, in order.
    pub fn log(&self) -> &[LoggedShot] {
        &self.log
    }

    pub const fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// The viewer's own check of a seat's revealed fleet. `None` before the end, or if it was never placed.
    pub fn fairness(&self, owner: Seat) -> Option<Fairness> {
        self.fairness[owner]
    }

    /// Whether a seat can place its fleet now.
    pub fn must_place(&self, seat: Seat) -> bool {
        self.outcome.is_none() && self.seals[seat].is_none() && (seat == Seat::One || !self.rules.is_drawn())
    }

    pub fn fleets_placed(&self) -> bool {
        self.seals.0.iter().all(Option::is_some)
    }

    /// The seat that can fire now.
    pub fn shooter(&self) -> Option<Seat> {
        let fighting =
            self.fleets_placed() && self.outcome.is_none() && !self.seas.0.iter().any(Sea::is_cleared);
        fighting.then_some(self.next)
    }

    /// The number that the next volley must name, from 0.
    pub const fn turn(&self) -> u32 {
        self.turn
    }

    /// How many cells the next volley must have.
    pub fn shots_due(&self) -> usize {
        match self.rules.turn() {
            TurnRule::One | TurnRule::Again => 1,
            TurnRule::Salvo => {
                self.seas[self.next].afloat().count().min(self.seas[self.next.other()].untried().len())
            }
        }
    }
}
