// SPDX-License-Identifier: MIT
//! Judges each move against the rules and both fleets.

use seabattle_protocol::{Ending, Event, Opening, Outcome, PerSeat, Refusal, Salt, Seat, View};
use seabattle_rules::{Cell, CellSet, Fleet, Ship, Shot};

use crate::{Move, MoveKind, Record, volley};

/// The whole truth of a game. It has no `Serialize` and no `Debug`, so that it cannot be sent or logged.
#[derive(Clone)]
pub(crate) struct Referee {
    /// Whose turn it is, and every answer so far: the same fold that a watcher makes.
    pub(crate) public: View,
    pub(crate) fleets: PerSeat<Option<Fleet>>,
    salts: PerSeat<Salt>,
}

impl Referee {
    pub(crate) fn new(record: &Record) -> Self {
        Self {
            public: record.first_view(None),
            fleets: PerSeat::default(),
            salts: PerSeat::from_fn(|seat| record.players[seat].salt),
        }
    }

    /// Carries out a move whole or not at all, and returns the events that anyone may hear.
    pub(crate) fn rule_on(&mut self, &Move { seat, ref kind }: &Move) -> Result<Vec<Event>, Refusal> {
        if self.public.outcome().is_some() {
            return Err(Refusal::GameOver);
        }
        let mut events = match kind {
            MoveKind::Place(ships) => self.place(seat, ships)?,
            MoveKind::Chart(cells) => vec![self.chart(seat, cells)?],
            MoveKind::Fire(cells) => vec![Event::Fired { seat, shots: self.answer(seat, cells)? }],
            &MoveKind::Strike(strike) => {
                let report = self.public.sea(seat.other()).clone().strike_at(self.target(seat)?, strike)?;
                vec![Event::Struck { seat, report }]
            }
            MoveKind::Repeat(cell) => vec![self.repeat(seat, *cell)?],
            MoveKind::Resign => vec![self.end(seat.other(), Ending::Resigned)],
            MoveKind::TimeOut => vec![self.end(seat.other(), Ending::OutOfTime)],
        };
        events.iter().for_each(|event| self.announce(event));
        let end = match self.public.solo() {
            _ if self.public.sea(seat.other()).is_cleared() => self.end(seat, Ending::FleetSunk),
            Some(solo) if self.public.shots_left() == Some(0) && self.public.outcome().is_none() => {
                self.end(solo.seat.other(), Ending::OutOfShots)
            }
            _ => return Ok(events),
        };
        self.announce(&end);
        events.push(end);
        Ok(events)
    }

    fn announce(&mut self, event: &Event) {
        self.public.apply(event).expect("the referee's own events are consistent");
    }

    fn place(&mut self, seat: Seat, ships: &[Ship]) -> Result<Vec<Event>, Refusal> {
        if !self.public.must_place(seat) {
            return Err(if self.fleets[seat].is_some() {
                Refusal::AlreadyPlaced
            } else {
                Refusal::BoatsNotDrawn
            });
        }
        let rules = self.public.rules();
        let fleet = Fleet::new(rules, ships)?;
        let settled = rules.is_drawn().then(|| Event::Settled { rules: rules.settled_by(&fleet) });
        let placed = Event::Placed { seat, seal: self.opening(seat, &fleet).seal(), ships: None };
        self.fleets[seat] = Some(fleet);
        Ok(settled.into_iter().chain([placed]).collect())
    }

    /// The cells of a seat's sea that hold no ship.
    pub(crate) fn water(&self, owner: Seat) -> CellSet {
        self.public.rules().cells() - self.fleets[owner].as_ref().map(Fleet::cells).unwrap_or_default()
    }

    fn chart(&self, seat: Seat, cells: &[Cell]) -> Result<Event, Refusal> {
        let water = cells.iter().copied().collect::<CellSet>() & self.water(seat.other());
        if water.len() != cells.len() || self.public.chart_due() != Some((seat, cells.len())) {
            return Err(Refusal::FalseChart);
        }
        Ok(Event::Charted { seat, cells: cells.to_vec() })
    }

    fn target(&self, seat: Seat) -> Result<&Fleet, Refusal> {
        match (self.public.shooter(), &self.fleets[seat.other()]) {
            (Some(shooter), Some(fleet)) if shooter == seat => Ok(fleet),
            (Some(_), _) => Err(Refusal::OutOfTurn),
            (None, _) => Err(Refusal::FleetsNotPlaced),
        }
    }

    fn answer(&self, seat: Seat, cells: &[Cell]) -> Result<Vec<Shot>, Refusal> {
        volley::answer(self.target(seat)?, self.public.sea(seat.other()), cells, self.public.shots_due())
    }

    fn repeat(&self, seat: Seat, cell: Cell) -> Result<Event, Refusal> {
        self.target(seat)?;
        let allowed =
            self.public.rules().allows_repeats() && self.public.sea(seat.other()).fired().contains(cell);
        if allowed { Ok(Event::Passed { seat }) } else { Err(Refusal::NoRepeats) }
    }

    fn end(&self, winner: Seat, ending: Ending) -> Event {
        let fleets =
            PerSeat::from_fn(|seat| self.fleets[seat].as_ref().map(|fleet| self.opening(seat, fleet)));
        Event::Ended { outcome: Outcome { winner, ending }, fleets }
    }

    fn opening(&self, seat: Seat, fleet: &Fleet) -> Opening {
        Opening { ships: fleet.ships().to_vec(), salt: self.salts[seat] }
    }
}
