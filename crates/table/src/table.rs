// SPDX-License-Identifier: MIT

use std::ops::Range;

use seabattle_bot::Computer;
use seabattle_protocol::{Event, PerSeat, Refusal, Request, Seat, View};
use seabattle_rules::{Cell, Sea};
use serde::{Deserialize, Serialize};

use crate::referee::Referee;
use crate::{Action, Deed, Entropy, Player, Record, RecordError};

/// One game in progress or finished.
#[derive(Clone)]
pub struct Table {
    record: Record,
    referee: Referee,
    /// The events as a watcher hears them.
    events: Vec<Event>,
    /// For each move, the turn that it was made in and the events that it caused.
    effects: Vec<(u32, Range<usize>)>,
}

/// A request that has been carried out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Accepted {
    /// The numbers of the events that it caused.
    pub events: Range<usize>,
    /// It had been carried out before, and nothing changed this time.
    pub is_retry: bool,
}

/// All that a computer player is told when it must fire. It can be sent to another thread or a worker.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Question {
    computer: Computer,
    sea: Sea,
    shots: usize,
    turn: u32,
}

/// A computer player's volley, and what it answers, so that a late one is not taken for another game's.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Decision {
    computer: Computer,
    turn: u32,
    cells: Vec<Cell>,
}

impl Question {
    pub fn decide(&self) -> Decision {
        Decision {
            computer: self.computer,
            turn: self.turn,
            cells: self.computer.fire(&self.sea, self.shots),
        }
    }
}

impl Table {
    /// Plays a record's moves through the referee.
    pub fn replay(mut record: Record) -> Result<Self, RecordError> {
        let moves = std::mem::take(&mut record.moves);
        let mut table = Self::open(record);
        for (number, action) in (1..).zip(moves) {
            table.act(action).map_err(|cause| RecordError::IllegalMove { number, cause })?;
        }
        Ok(table)
    }

    /// Starts the game that a record sets up, from before its first move.
    pub fn open(mut record: Record) -> Self {
        record.moves.clear();
        let began = Event::Began { rules: record.rules, first: record.first, tally: record.tally };
        Self { referee: Referee::new(&record), record, events: vec![began], effects: Vec::new() }
    }

    pub fn from_json(bytes: &[u8]) -> Result<Self, RecordError> {
        Self::replay(Record::from_json(bytes)?)
    }

    /// The next game of the series: the same players and rules, and the other side fires first.
    pub fn rematch(&self, entropy: Entropy) -> Self {
        let player = |seat| {
            let Player { name, computer, .. } = self.record.players[seat].clone();
            let computer = computer.map(|computer| Computer { seed: entropy.seeds[seat], ..computer });
            Player { name, computer, salt: entropy.salts[seat] }
        };
        Self::open(Record {
            players: PerSeat::from_fn(player),
            first: self.record.first.other(),
            tally: self.public().tally(),
            assisted: false,
            hinted: false,
            moves: Vec::new(),
            ..self.record
        })
    }

    pub const fn record(&self) -> &Record {
        &self.record
    }

    /// What anyone may know: the view of a watcher.
    pub const fn public(&self) -> &View {
        &self.referee.public
    }

    pub fn event_count(&self) -> usize {
        self.events.len()
    }

    /// A viewer's events from number `from` on; the first of a game is number 0.
    pub fn events(&self, viewer: Option<Seat>, from: usize) -> Vec<Event> {
        let tell = |event: &Event| match *event {
            Event::Placed { seat, seal, .. } if viewer == Some(seat) => Event::Placed {
                seat,
                seal,
                ships: self.referee.fleets[seat].as_ref().map(|fleet| fleet.ships().to_vec()),
            },
            _ => event.clone(),
        };
        self.events.iter().skip(from).map(tell).collect()
    }

    pub fn view(&self, viewer: Option<Seat>) -> View {
        View::of(viewer, &self.events(viewer, 0)).expect("the referee's own events are consistent")
    }

    /// Carries out a seat's request. One that was carried out before gets its first result again.
    pub fn submit(&mut self, seat: Seat, request: Request) -> Result<Accepted, Refusal> {
        let (deed, turn) = match request {
            Request::Place { ships } => (Deed::Place(ships), None),
            Request::Fire { turn, cells } => (Deed::Fire(cells), Some(turn)),
            Request::Repeat { turn, cell } => (Deed::Repeat(cell), Some(turn)),
            Request::Resign => (Deed::Resign, None),
        };
        let action = Action { seat, deed };
        // Nearly every request is for the latest turn, so the search starts from the end.
        let before = turn.and_then(|turn| self.effects.iter().rposition(|(then, _)| *then < turn));
        let earlier = before.map_or(0, |last| last + 1);
        let mut past = self.record.moves.iter().zip(&self.effects).skip(earlier);
        if let Some((_, (_, events))) =
            past.find(|(done, (then, _))| turn.is_none_or(|turn| turn == *then) && **done == action)
        {
            return Ok(Accepted { events: events.clone(), is_retry: true });
        }
        let current = self.public().turn();
        if turn.is_some_and(|turn| turn != current) && self.public().outcome().is_none() {
            return Err(Refusal::StaleTurn { current });
        }
        Ok(Accepted { events: self.act(action)?, is_retry: false })
    }

    /// Carries out a move, and returns the numbers of the events that it caused.
    pub fn act(&mut self, action: Action) -> Result<Range<usize>, Refusal> {
        let (turn, first_event) = (self.public().turn(), self.events.len());
        self.events.extend(self.referee.rule_on(&action)?);
        self.record.moves.push(action);
        self.effects.push((turn, first_event..self.events.len()));
        Ok(first_event..self.events.len())
    }

    /// Places the fleet of each computer player that can place now. Returns whether any did.
    pub fn place_computers(&mut self) -> bool {
        let before = self.events.len();
        for seat in Seat::BOTH {
            if let Some(computer) =
                self.record.players[seat].computer.filter(|_| self.public().must_place(seat))
            {
                let ships = computer.place(self.public().rules()).ships().to_vec();
                self.act(Action { seat, deed: Deed::Place(ships) }).expect("a `Fleet` is legal");
            }
        }
        self.events.len() > before
    }

    /// What a computer player must decide, if it is one's turn to fire.
    pub fn question(&self) -> Option<Question> {
        let (view, seat) = (self.public(), self.public().shooter()?);
        let computer = self.record.players[seat].computer?;
        Some(Question {
            computer,
            sea: view.sea(seat.other()).clone(),
            shots: view.shots_due(),
            turn: view.turn(),
        })
    }

    /// Fires a computer player's volley, unless the game has moved on. Returns whether it was fired.
    pub fn follow(&mut self, Decision { computer, turn, cells }: Decision) -> bool {
        let seat =
            self.public().shooter().filter(|&seat| self.record.players[seat].computer == Some(computer));
        seat.is_some_and(|seat| {
            self.submit(seat, Request::Fire { turn, cells }).is_ok_and(|done| !done.is_retry)
        })
    }

    pub fn mark_hinted(&mut self) {
        self.record.hinted = true;
    }

    /// Notes that the record is about to be shown to a player. That matters only before the end.
    pub fn mark_exported(&mut self) {
        self.record.assisted |= self.public().outcome().is_none();
    }
}
