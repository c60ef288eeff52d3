// SPDX-License-Identifier: MIT
//! The steps that ask where the ships not yet found can lie. They assume that no easy step is left.

use seabattle_rules::{CellSet, Direction, MAX_SIZE, Ship};

use super::step::{Clash, Known, Reason};
use super::trail::Trail;
use crate::line::{Line, PerLine, split};
use crate::puzzle::Given;

/// The sea as lines that run one way.
struct Lanes {
    ship: PerLine,
    open: PerLine,
    middles: PerLine,
    wanted: PerLine,
}

impl Lanes {
    fn new(trail: &Trail, middles: CellSet, direction: Direction) -> Self {
        let (ship, counts) = (split(trail.known.ship, direction), trail.puzzle.counts[direction as usize]);
        let wanted = std::array::from_fn(|line| counts[line] - ship[line].count_ones() as u16);
        Self { ship, open: split(trail.open(), direction), middles: split(middles, direction), wanted }
    }

    /// Whether a ship can lie along a line from `start`, and end where it does.
    #[inline]
    fn fits(&self, line: u8, start: u8, length: u8) -> bool {
        let (line, hull) = (usize::from(line), ((1_u32 << length) - 1) << start);
        let (ship, open) = (u32::from(self.ship[line]), u32::from(self.open[line]));
        let (beyond, ends) = ((hull << 1 | hull >> 1) & !hull, hull & !(hull << 1 & hull >> 1));
        hull & !(ship | open) == 0
            && beyond & ship == 0
            && ends & u32::from(self.middles[line]) == 0
            && (hull & open).count_ones() <= self.wanted[line].into()
    }
}

/// Which ships are found, and which runs of ship cells may still grow.
pub(super) struct Census {
    lanes: [Lanes; 2],
    /// How many ships of each length are not found yet.
    left: [u8; MAX_SIZE as usize + 1],
    pub(super) found: Vec<Ship>,
    growing: Vec<Ship>,
}

impl Census {
    pub(super) fn take(trail: &Trail) -> Result<Self, Clash> {
        let middles = trail.puzzle.given_cells(|given| given == Given::Middle);
        let lanes = Direction::BOTH.map(|direction| Lanes::new(trail, middles, direction));
        let mut census = Self { lanes, left: Default::default(), found: Vec::new(), growing: Vec::new() };
        trail.puzzle.rules().lengths().iter().for_each(|&length| census.left[usize::from(length)] += 1);
        let (ship, unsettled) = (trail.known.ship, trail.open().sides());
        for head in ship - ship.onward(Direction::Across) - ship.onward(Direction::Down) {
            let across = (census.lanes[0].ship[usize::from(head.row())] >> head.column()).trailing_ones();
            let down = (census.lanes[1].ship[usize::from(head.column())] >> head.row()).trailing_ones();
            let direction = if down > across { Direction::Down } else { Direction::Across };
            let Some(run) = Ship::new(head, across.max(down) as u8, direction) else { continue };
            if run.cells().intersects(unsettled) {
                census.growing.push(run);
            } else {
                let left = &mut census.left[usize::from(run.length())];
                *left = left.checked_sub(1).ok_or(Clash::NoShipLeft(run))?;
                census.found.push(run);
            }
        }
        Ok(census)
    }

    /// Longest first.
    fn lengths_left(&self) -> impl Iterator<Item = u8> {
        (1..=MAX_SIZE).rev().filter(|&length| self.left[usize::from(length)] > 0)
    }

    #[inline]
    fn place(&self, line: Line, start: u8, length: u8) -> Option<Ship> {
        let fits = self.lanes[line.direction as usize].fits(line.index, start, length)
            && (length > 1 || self.lanes[line.direction.turned() as usize].fits(start, line.index, 1));
        if fits { line.ship(start, length) } else { None }
    }

    /// The places of the ships left that cover a run.
    fn places_on(&self, run: Ship) -> Places {
        let mut places = Places::default();
        let directions = if run.length() == 1 { &Direction::BOTH[..] } else { &[run.direction()] };
        for &direction in directions {
            let (line, own_start) =
                (Line::through(run.head(), direction), Line::through(run.head(), direction.turned()).index);
            for length in self.lengths_left().take_while(|&length| length >= run.length()) {
                let starts = own_start.saturating_sub(length - run.length())..=own_start;
                starts.filter_map(|start| self.place(line, start, length)).for_each(|ship| places.add(ship));
            }
        }
        places
    }

    fn places_of(&self, length: u8, unfound: CellSet) -> Places {
        let mut places = Places::default();
        for ship in Ship::all_within(unfound, length) {
            let [line, crossing] =
                [ship.direction(), ship.direction().turned()].map(|way| Line::through(ship.head(), way));
            self.place(line, crossing.index, length).into_iter().for_each(|ship| places.add(ship));
        }
        places
    }
}

#[derive(Default)]
struct Places {
    count: usize,
    reach: CellSet,
    shared: CellSet,
}

impl Places {
    fn add(&mut self, ship: Ship) {
        let cells = ship.cells();
        self.shared = if self.count == 0 { cells } else { self.shared & cells };
        self.reach |= cells;
        self.count += 1;
    }
}

impl Trail<'_> {
    /// Takes one medium step, if there is one.
    pub(super) fn take_medium_step(&mut self) -> Result<(), Clash> {
        let (census, before) = (Census::take(self)?, self.steps);
        for &run in &census.growing {
            let places = census.places_on(run);
            if places.count == 0 {
                return Err(Clash::NoShipLeft(run));
            }
            self.conclude(Reason::MustGrow(run), Known::ship(places.shared));
            self.conclude(Reason::MustStop(run), Known::water(run.cells().sides() - places.reach));
            if self.steps > before {
                return Ok(());
            }
        }
        let Some(length) = census.lengths_left().next() else { return Ok(()) };
        let found: CellSet = census.found.iter().map(|ship| ship.cells()).collect();
        let Places { count: places, reach, shared } =
            census.places_of(length, (self.known.ship | self.open()) - found);
        let count = census.left[usize::from(length)];
        match places.checked_sub(count.into()).ok_or(Clash::NoRoom { length })? {
            0 => self.conclude(Reason::OnlyPlaces { length, count }, Known::ship(reach)),
            _ => self.conclude(Reason::SharedCells { length, reach }, Known::ship(shared)),
        }
        Ok(())
    }
}
