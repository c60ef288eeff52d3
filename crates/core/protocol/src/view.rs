// SPDX-License-Identifier: MIT
//! A game as one seat, or a watcher, knows it: the fold of the events sent to them.

use seabattle_rules::{
    Answer, Contradiction, Fleet, FleetError, Observation, Report, Rules, Sea, Shot, TurnRule,
};
use thiserror::Error;

use crate::{Ending, Event, Fairness, HeadStart, Opening, Outcome, PerSeat, Seal, Seat, SoloAttack};

/// An event that no honest table sends. See [`View`].
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub enum Inconsistent {
    #[error("an event came out of order")]
    OutOfOrder,
    #[error("the rules are not those that were agreed")]
    OtherRules,
    #[error("the shots do not bear the result out")]
    FalseResult,
    #[error("an answer cannot be true: {0}")]
    Answer(#[from] Contradiction),
    #[error("a fleet is illegal: {0}")]
    Fleet(#[from] FleetError),
}

/// A shot in a view's log. See [`Mark`](crate::Mark).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LoggedShot {
    /// The shots of one volley share a turn.
    pub turn: u32,
    pub by: Seat,
    pub shot: Shot,
}

/// A weapon's use in a view. Its shots are in the log as well. See [`LoggedShot`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LoggedStrike {
    pub turn: u32,
    pub by: Seat,
    pub report: Report,
}

/// A game as one viewer knows it.
///
/// ```
/// # use seabattle_protocol::*;
/// # let opening = Opening { ships: vec!["A1-A2".parse()?], salt: Salt([1; 16]) };
/// let mut view = View::begin(None, "classic fleet=2".parse()?, Seat::One, PerSeat([0, 0]));
/// view.apply(&Event::Placed { seat: Seat::One, seal: opening.seal(), ships: None })?;
/// assert_eq!((view.placer(), view.fleet(Seat::One)), (Some(Seat::Two), None));
/// let outcome = Outcome { winner: Seat::One, ending: Ending::Resigned };
/// view.apply(&Event::Ended { outcome, fleets: PerSeat([Some(opening), None]) })?;
/// assert_eq!((view.tally(), view.fairness(Seat::One)), (PerSeat([1, 0]), Some(Fairness::Proven)));
/// assert_eq!(view.apply(&Event::Passed { seat: Seat::Two }), Err(Inconsistent::OutOfOrder));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    viewer: Option<Seat>,
    rules: Rules,
    tally: PerSeat<u32>,
    head_start: HeadStart,
    solo: Option<SoloAttack>,
    seals: PerSeat<Option<Seal>>,
    fleets: PerSeat<Option<Fleet>>,
    seas: PerSeat<Sea>,
    log: Vec<LoggedShot>,
    strikes: Vec<LoggedStrike>,
    next: Seat,
    turn: u32,
    outcome: Option<Outcome>,
    fairness: PerSeat<Option<Fairness>>,
}

impl View {
    /// The view after the first events of a game under the `agreed` rules. `viewer` is `None` for a watcher.
    pub fn of(viewer: Option<Seat>, agreed: &Rules, events: &[Event]) -> Result<Self, Inconsistent> {
        let [Event::Began { rules, first, tally, head_start }, rest @ ..] = events else {
            return Err(Inconsistent::OutOfOrder);
        };
        if rules != agreed {
            return Err(Inconsistent::OtherRules);
        }
        let mut view = Self::begin(viewer, *rules, *first, *tally).with_head_start(*head_start);
        rest.iter().try_for_each(|event| view.apply(event))?;
        Ok(view)
    }

    /// The view after [`Event::Began`] with these values.
    pub fn begin(viewer: Option<Seat>, rules: Rules, first: Seat, tally: PerSeat<u32>) -> Self {
        Self {
            viewer,
            rules,
            tally,
            head_start: HeadStart::default(),
            solo: None,
            seals: PerSeat::default(),
            fleets: PerSeat::default(),
            seas: PerSeat::from_fn(|_| Sea::new(rules)),
            log: Vec::new(),
            strikes: Vec::new(),
            next: first,
            turn: 0,
            outcome: None,
            fairness: PerSeat::default(),
        }
    }

    pub fn with_head_start(self, head_start: HeadStart) -> Self {
        Self { head_start, ..self }
    }

    pub fn with_solo(self, solo: Option<SoloAttack>) -> Self {
        Self { solo, next: solo.map_or(self.next, |solo| solo.seat), ..self }
    }

    /// Takes in the next event. After an error the view may hold part of it, and should be dropped.
    pub fn apply(&mut self, event: &Event) -> Result<(), Inconsistent> {
        match *event {
            Event::Settled { rules } if self.rules.is_drawn() && self.outcome.is_none() => {
                if !self.rules.can_settle_as(&rules) {
                    return Err(Inconsistent::OtherRules);
                }
                self.rules = rules;
                self.seas = PerSeat::from_fn(|_| Sea::new(rules));
            }
            Event::Placed { seat, seal, ref ships } if self.must_place(seat) && !self.rules.is_drawn() => {
                self.fleets[seat] = ships.as_ref().map(|ships| Fleet::new(&self.rules, ships)).transpose()?;
                self.seals[seat] = Some(seal);
            }
            Event::Charted { seat, ref cells } if self.chart_due() == Some((seat, cells.len())) => {
                cells.iter().try_for_each(|&cell| self.observe(seat, Observation::Water(cell)))?;
            }
            Event::Fired { seat, ref shots }
                if self.shooter() == Some(seat) && shots.len() == self.shots_due() =>
            {
                shots.iter().try_for_each(|&shot| self.land(seat, shot))?;
                self.end_turn(shots);
            }
            Event::Struck { seat: by, ref report } if self.shooter() == Some(by) => {
                self.seas[by.other()].record_report(report)?;
                self.log.extend(report.shots.iter().map(|&shot| LoggedShot { turn: self.turn, by, shot }));
                self.strikes.push(LoggedStrike { turn: self.turn, by, report: report.clone() });
                self.end_turn(&report.shots);
            }
            Event::Passed { seat } if self.shooter() == Some(seat) && self.rules.allows_repeats() => {
                self.end_turn(&[])
            }
            Event::Ended { outcome, ref fleets } if self.outcome.is_none() => self.end(outcome, fleets)?,
            _ => return Err(Inconsistent::OutOfOrder),
        }
        Ok(())
    }

    /// Takes in one shot of a volley without ending the turn, so that a volley can be shown shot by shot.
    pub fn land(&mut self, by: Seat, shot: Shot) -> Result<(), Inconsistent> {
        self.observe(by, Observation::Shot(shot))
    }

    /// Likewise one step of a head start or a strike.
    pub fn observe(&mut self, by: Seat, observation: Observation) -> Result<(), Inconsistent> {
        self.seas[by.other()].observe(observation)?;
        if let Observation::Shot(shot) | Observation::Blast(shot) = observation {
            self.log.push(LoggedShot { turn: self.turn, by, shot });
        }
        Ok(())
    }

    fn end(&mut self, outcome: Outcome, openings: &PerSeat<Option<Opening>>) -> Result<(), Inconsistent> {
        let is_cleared = |seat| self.seas[seat].is_cleared();
        if is_cleared(outcome.winner)
            || is_cleared(outcome.winner.other()) != (outcome.ending == Ending::FleetSunk)
            || outcome.ending == Ending::OutOfShots && self.shots_left() != Some(0)
        {
            return Err(Inconsistent::FalseResult);
        }
        self.outcome = Some(outcome);
        self.tally[outcome.winner] = self.tally[outcome.winner].saturating_add(1);
        for seat in Seat::BOTH {
            let opening = openings[seat].as_ref();
            let opened = opening.and_then(|fleet| Fleet::new(&self.rules, &fleet.ships).ok());
            let is_swapped = self.fleets[seat].is_some() && self.fleets[seat] != opened;
            self.fairness[seat] = self.seals[seat].map(|seal| match opening {
                Some(fleet) if !is_swapped => fleet.check(seal, &self.seas[seat]),
                _ => Fairness::BrokenSeal,
            });
            self.fleets[seat] = self.fleets[seat].take().or(opened);
        }
        Ok(())
    }

    fn end_turn(&mut self, shots: &[Shot]) {
        let again =
            self.rules.turn() == TurnRule::Again && shots.iter().any(|shot| shot.answer != Answer::Miss);
        self.turn += 1;
        self.next = if again || self.solo.is_some() { self.next } else { self.next.other() };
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

    pub const fn head_start(&self) -> HeadStart {
        self.head_start
    }

    pub const fn solo(&self) -> Option<SoloAttack> {
        self.solo
    }

    /// What remains of a solo attack's budget, if it has one.
    pub fn shots_left(&self) -> Option<usize> {
        let SoloAttack { seat, budget, .. } = self.solo?;
        Some((budget? as usize).saturating_sub(self.seas[seat.other()].shots_taken()))
    }

    /// Whether a seat has a fleet in this game, placed or not.
    pub fn has_fleet(&self, seat: Seat) -> bool {
        self.solo.is_none_or(|solo| solo.has_fleet || solo.seat != seat)
    }

    fn is_unplaced(&self, seat: Seat) -> bool {
        self.seals[seat].is_none() && self.has_fleet(seat)
    }

    /// The head start of the next game between these seats. It moves only in an even game that came to a battle.
    pub fn next_head_start(&self) -> HeadStart {
        match self.outcome {
            Some(Outcome { winner, .. }) if self.turn > 0 => {
                let hits = |seat: Seat| self.seas[seat.other()].hits().len();
                self.head_start.after(winner, hits(winner).saturating_sub(hits(winner.other())), &self.rules)
            }
            _ => self.head_start,
        }
    }

    /// The seat for which water must be charted now, and how many cells.
    pub fn chart_due(&self) -> Option<(Seat, usize)> {
        let HeadStart { seat, cells, .. } = self.head_start;
        if cells == 0 || !self.fleets_placed() || !self.seas[seat.other()].charted().is_empty() {
            return None;
        }
        let count = self.head_start.cells_under(&self.rules);
        (count > 0 && self.outcome.is_none()).then_some((seat, count))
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

    /// Both sides' uses of weapons, in order.
    pub fn strikes(&self) -> &[LoggedStrike] {
        &self.strikes
    }

    /// The seat that last fired or struck.
    pub fn last_mover(&self) -> Option<Seat> {
        let (shot, strike) = (self.log.last(), self.strikes.last());
        Some(shot.map(|it| (it.turn, it.by)).max(strike.map(|it| (it.turn, it.by)))?.1)
    }

    pub const fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// The viewer's own check of a seat's revealed fleet. `None` before the end, or if it was never placed.
    pub fn fairness(&self, owner: Seat) -> Option<Fairness> {
        self.fairness[owner]
    }

    /// The first fault that the viewer's checks of the revealed fleets have found.
    pub fn foul(&self) -> Option<Fairness> {
        self.fairness.0.into_iter().flatten().find(|&fairness| fairness != Fairness::Proven)
    }

    /// Whether a seat can place its fleet now.
    pub fn must_place(&self, seat: Seat) -> bool {
        self.outcome.is_none() && self.is_unplaced(seat) && (seat == Seat::One || !self.rules.is_drawn())
    }

    /// The first seat that can place its fleet now.
    pub fn placer(&self) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|&seat| self.must_place(seat))
    }

    pub fn fleets_placed(&self) -> bool {
        !Seat::BOTH.into_iter().any(|seat| self.is_unplaced(seat))
    }

    /// The seat that can fire now.
    pub fn shooter(&self) -> Option<Seat> {
        let fighting =
            self.fleets_placed() && self.outcome.is_none() && !self.seas.0.iter().any(Sea::is_cleared);
        (fighting && self.chart_due().is_none() && self.shots_left() != Some(0)).then_some(self.next)
    }

    /// The number that the next volley must name, from 0.
    pub const fn turn(&self) -> u32 {
        self.turn
    }

    /// How many cells the next volley must have.
    pub fn shots_due(&self) -> usize {
        self.seas[self.next.other()].shots_due(self.seas[self.next].afloat().count())
    }
}
