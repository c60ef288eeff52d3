// SPDX-License-Identifier: MIT
//! A partly placed fleet, and all that quickly follows from it.

use std::array::from_fn;

use seabattle_rules::{CellSet, Direction, MAX_SIZE, Ship};

use crate::line::{Line, PerLine, join, split};
use crate::puzzle::{Given, Puzzle};

/// The ships of one length that have no place yet.
#[derive(Clone, Copy, Default)]
pub(super) struct Kind {
    pub(super) length: u8,
    left: u8,
    /// Where one may still have its head, across and down.
    pub(super) heads: [CellSet; 2],
}

impl Kind {
    fn places(&self) -> usize {
        self.heads[0].len() + self.heads[1].len()
    }
}

/// A node has no solution.
pub(super) struct DeadEnd;

#[derive(Clone, Default)]
pub(super) struct Node {
    /// The cells that an unplaced ship may cover.
    pub(super) free: CellSet,
    /// The cells that one must cover.
    pub(super) due: CellSet,
    /// How many cells they must cover in each row, and in each column.
    pub(super) wanted: [PerLine; 2],
    /// Longest first.
    kinds: [Kind; MAX_SIZE as usize],
    kind_count: usize,
}

impl Node {
    /// `None` if the givens or the totals already rule every layout out.
    pub(super) fn root(puzzle: &Puzzle) -> Option<Self> {
        let (rules, middles) = (puzzle.rules(), puzzle.given_cells(|given| given == Given::Middle));
        let mut node = Self { free: rules.cells(), wanted: puzzle.counts, ..Self::default() };
        for &(cell, given) in puzzle.givens() {
            let own = CellSet::of(cell);
            let (due, water) = match given {
                Given::Water => (CellSet::EMPTY, own),
                Given::Boat => (own, own.sides()),
                Given::Middle => (own, CellSet::EMPTY),
                Given::End(heading) => {
                    let next = CellSet::of(cell.offset(heading.step().0, heading.step().1, rules.size())?);
                    (own | next, own.sides() - next)
                }
            };
            (node.due, node.free) = (node.due | due, node.free - water);
        }
        for equals in rules.lengths().chunk_by(|a, b| a == b) {
            let mut kind = Kind { length: equals[0], left: equals.len() as u8, ..Kind::default() };
            for &direction in Direction::for_length(kind.length) {
                let ending_on_middles = (1..kind.length).fold(middles, |cells, _| cells.backward(direction));
                kind.heads[direction as usize] = rules.cells() - middles - ending_on_middles;
            }
            node.kinds[node.kind_count] = kind;
            node.kind_count += 1;
        }
        node.drop_short_lines();
        let adds_up = |counts: &PerLine| usize::from(counts.iter().sum::<u16>()) == rules.decks();
        puzzle.counts.iter().all(adds_up).then_some(node)
    }

    /// The longest ships that have no place yet.
    pub(super) fn longest(&self) -> Option<&Kind> {
        self.kinds[..self.kind_count].first()
    }

    /// Puts one of the longest ships in one of its places.
    pub(super) fn place(&mut self, ship: Ship) {
        self.kinds[0].left -= 1;
        if self.kinds[0].left == 0 {
            self.kinds.copy_within(1..self.kind_count, 0);
            self.kind_count -= 1;
        }
        let (cells, along, across) = (ship.cells(), ship.direction(), ship.direction().turned());
        (self.free, self.due) = (self.free - cells.grown(), self.due - cells);
        let [line, start] = [along, across].map(|way| usize::from(Line::through(ship.head(), way).index));
        self.wanted[along as usize][line] -= u16::from(ship.length());
        self.wanted[across as usize][start..][..ship.length().into()]
            .iter_mut()
            .for_each(|wanted| *wanted -= 1);
        self.drop_short_lines();
    }

    /// Ships of one length are interchangeable, so a place that has been tried is closed to them all.
    pub(super) fn rule_out(&mut self, ship: Ship) {
        self.kinds[0].heads[ship.direction() as usize].remove(ship.head());
    }

    /// Keeps each ship out of the lines that want fewer cells than it would put there.
    fn drop_short_lines(&mut self) {
        for direction in Direction::BOTH {
            let wanted = self.wanted[direction as usize];
            let wanting =
                |least: u8| join(wanted.map(|own| if own >= least.into() { u16::MAX } else { 0 }), direction);
            self.free &= wanting(1);
            for kind in self.kinds[..self.kind_count].iter_mut().filter(|kind| kind.length > 1) {
                kind.heads[direction as usize] &= wanting(kind.length);
            }
        }
    }

    /// Narrows the cells by the places and the places by the cells, until neither changes.
    pub(super) fn settle(&mut self) -> Result<(), DeadEnd> {
        loop {
            self.free -= self.due.corners();
            self.free = self.narrow_places()?;
            if !self.due.is_subset(self.free) {
                return Err(DeadEnd);
            }
            let before = (self.free, self.due);
            self.count_lines(Direction::Across)?;
            self.count_lines(Direction::Down)?;
            if (self.free, self.due) == before {
                return Ok(());
            }
        }
    }

    /// Returns the cells that some place covers.
    fn narrow_places(&mut self) -> Result<CellSet, DeadEnd> {
        let (free, due, mut reach) = (self.free, self.due, CellSet::EMPTY);
        for kind in &mut self.kinds[..self.kind_count] {
            if kind.length == 1 {
                kind.heads[0] &= free - due.sides();
                reach |= kind.heads[0];
            } else {
                reach |= narrow(&mut kind.heads[0], kind.length, Direction::Across, free, due);
                reach |= narrow(&mut kind.heads[1], kind.length, Direction::Down, free, due);
            }
            if kind.places() < kind.left.into() {
                return Err(DeadEnd);
            }
        }
        Ok(reach)
    }

    #[inline(always)]
    fn count_lines(&mut self, direction: Direction) -> Result<(), DeadEnd> {
        let (free, due, wanted) =
            (split(self.free, direction), split(self.due, direction), self.wanted[direction as usize]);
        let (most, least) = (free.map(|it| it.count_ones() as u16), due.map(|it| it.count_ones() as u16));
        let is_wrong: [bool; 16] = from_fn(|line| (wanted[line] > most[line]) | (wanted[line] < least[line]));
        if is_wrong != [false; 16] {
            return Err(DeadEnd);
        }
        self.due =
            join(from_fn(|line| if wanted[line] == most[line] { free[line] } else { due[line] }), direction);
        self.free =
            join(from_fn(|line| if wanted[line] == least[line] { due[line] } else { free[line] }), direction);
        Ok(())
    }
}

/// Keeps the heads whose ships lie on free cells and stop beside no cell that is due. Returns the cells that they cover.
#[inline(always)]
fn narrow(heads: &mut CellSet, length: u8, direction: Direction, free: CellSet, due: CellSet) -> CellSet {
    let tails = free - due.backward(direction);
    *heads &= (1..length).fold(tails, |rest, _| rest.backward(direction) & free) - due.onward(direction);
    (1..length).fold(*heads, |cells, _| cells | cells.onward(direction))
}
