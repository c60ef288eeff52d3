// SPDX-License-Identifier: MIT

use std::ops::Range;

use seabattle_protocol::{Computer, Event, PerSeat, Refusal, Request, Seat, View};

use crate::referee::Referee;
use crate::{Entropy, Move, MoveKind, Occasion, Player, Record, RecordError};

/// One game in progress or finished.
///
/// ```
/// # use {seabattle_protocol::*, seabattle_referee::*};
/// # let entropy = Entropy::draw(|bytes| bytes.fill(1));
/// let mut table = Table::open(Record::new("classic fleet=2".parse()?, None, entropy));
/// let place = Request::Place { ships: vec!["A1-A2".parse()?] };
/// assert_eq!(table.submit(Seat::One, place.clone()), Ok(Accepted { events: 1..2, is_retry: false }));
/// assert!(table.submit(Seat::One, place)?.is_retry);
/// let sees_the_fleet = |seat| table.view(Some(seat)).fleet(Seat::One).is_some();
/// assert_eq!(Seat::BOTH.map(sees_the_fleet), [true, false]);
/// assert_eq!(Table::replay(table.record().clone())?.public(), table.public());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Table {
    record: Record,
    referee: Referee,
    /// The events as a watcher hears them.
    events: Vec<Event>,
    /// For each move, the turn that it was made in and the events that it caused.
    effects: Vec<(u32, Range<usize>)>,
}

/// A request that has been carried out. See [`Table`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Accepted {
    /// The numbers of the events that it caused.
    pub events: Range<usize>,
    /// It had been carried out before, and nothing changed this time.
    pub is_retry: bool,
}

impl Table {
    /// Plays a record's moves through the referee.
    pub fn replay(mut record: Record) -> Result<Self, RecordError> {
        let moves = std::mem::take(&mut record.moves);
        let mut table = Self::open(record);
        for (number, made) in (1..).zip(moves) {
            table.act(made).map_err(|cause| RecordError::IllegalMove { number, cause })?;
        }
        table.scout();
        Ok(table)
    }

    /// Starts the game that a record sets up, from before its first move.
    pub fn open(mut record: Record) -> Self {
        record.moves.clear();
        let began = Event::Began {
            rules: record.rules,
            first: record.first,
            tally: record.tally,
            head_start: record.head_start(),
        };
        Self { referee: Referee::new(&record), record, events: vec![began], effects: Vec::new() }
    }

    pub fn from_json(bytes: &[u8]) -> Result<Self, RecordError> {
        Self::replay(Record::from_json(bytes)?)
    }

    /// The next game of the series: the other side fires first, and an even game's head start has moved.
    pub fn rematch(&self, entropy: Entropy) -> Self {
        let player = |seat| {
            let player = self.record.players[seat].clone();
            let computer = player.computer.map(|computer| Computer { seed: entropy.seeds[seat], ..computer });
            Player { computer, salt: entropy.salts[seat], ..player }
        };
        let record = Record {
            players: PerSeat::from_fn(player),
            first: self.record.first.other(),
            tally: self.public().tally(),
            assisted: false,
            hinted: false,
            moves: Vec::new(),
            solo: None,
            occasion: None,
            ..self.record
        };
        Self::open(record.with_head_start(self.public().next_head_start(), entropy))
    }

    /// The referee only keeps it, so it can change at any time.
    pub fn set_occasion(&mut self, occasion: Option<Occasion>) {
        self.record.occasion = occasion;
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
        self.view_after(viewer, self.events.len())
    }

    /// A viewer's view after so many events.
    pub fn view_after(&self, viewer: Option<Seat>, count: usize) -> View {
        let mut view = self.record.first_view(viewer);
        for event in self.events(viewer, 0).iter().take(count).skip(1) {
            view.apply(event).expect("the referee's own events are consistent");
        }
        view
    }

    /// Carries out a seat's request. One that was carried out before gets its first result again.
    pub fn submit(&mut self, seat: Seat, request: Request) -> Result<Accepted, Refusal> {
        let (kind, turn) = match request {
            Request::Place { ships } => (MoveKind::Place(ships), None),
            Request::Fire { turn, cells } => (MoveKind::Fire(cells), Some(turn)),
            Request::Strike { turn, strike } => (MoveKind::Strike(strike), Some(turn)),
            Request::Repeat { turn, cell } => (MoveKind::Repeat(cell), Some(turn)),
            Request::Resign => (MoveKind::Resign, None),
        };
        let made = Move { seat, kind };
        // Nearly every request is for the latest turn, so the search starts from the end.
        let before = turn.and_then(|turn| self.effects.iter().rposition(|(then, _)| *then < turn));
        let earlier = before.map_or(0, |last| last + 1);
        let mut past = self.record.moves.iter().zip(&self.effects).skip(earlier);
        if let Some((_, (_, events))) =
            past.find(|(done, (then, _))| turn.is_none_or(|turn| turn == *then) && **done == made)
        {
            return Ok(Accepted { events: events.clone(), is_retry: true });
        }
        let current = self.public().turn();
        if turn.is_some_and(|turn| turn != current) && self.public().outcome().is_none() {
            return Err(Refusal::StaleTurn { current });
        }
        let caused = self.act(made)?;
        self.scout();
        Ok(Accepted { events: caused.start..self.events.len(), is_retry: false })
    }

    /// Makes a seat's moves from an attack that was played beforehand, for as long as it has the turn. One who gave up
    /// that attack resigns where it ends.
    pub fn play_recorded(&mut self, seat: Seat, attack: &[Move]) -> Result<(), Refusal> {
        while self.public().shooter() == Some(seat) {
            let made = self.record.moves.iter().filter(|made| made.seat == seat && made.is_attack()).count();
            self.act(Move {
                seat,
                kind: attack.get(made).map_or(MoveKind::Resign, |next| next.kind.clone()),
            })?;
        }
        Ok(())
    }

    /// Charts the water of the head start, if that is due.
    fn scout(&mut self) {
        if let Some(scouting) = self.record.scouting
            && let Some((seat, count)) = self.public().chart_due()
        {
            let cells = scouting.draw(self.referee.water(seat.other()), count);
            self.act(Move { seat, kind: MoveKind::Chart(cells) }).expect("the draw is from the true water");
        }
    }

    /// Carries out a move, and returns the numbers of the events that it caused.
    pub fn act(&mut self, made: Move) -> Result<Range<usize>, Refusal> {
        let (turn, first_event) = (self.public().turn(), self.events.len());
        self.events.extend(self.referee.rule_on(&made)?);
        self.record.moves.push(made);
        self.effects.push((turn, first_event..self.events.len()));
        Ok(first_event..self.events.len())
    }

    pub fn mark_hinted(&mut self) {
        self.record.hinted = true;
    }

    /// Notes that the record is about to be shown to a player. That matters only before the end.
    pub fn mark_exported(&mut self) {
        self.record.assisted |= self.public().outcome().is_none();
    }
}
