// SPDX-License-Identifier: MIT
//! The steps that look at one line or one cell, and never at the fleet.

use seabattle_rules::{Cell, CellSet, Direction};

use super::step::{Clash, Known, Reason};
use super::trail::Trail;
use crate::line::{Line, split};
use crate::puzzle::Given;

impl Trail<'_> {
    pub(super) fn follow_givens(&mut self) -> Result<(), Clash> {
        let size = self.puzzle.rules().size();
        for &(cell, given) in self.puzzle.givens() {
            let (own, clash) = (CellSet::of(cell), Clash::Misshapen(cell));
            match given {
                Given::Water | Given::Middle => {}
                Given::Boat => {
                    self.demand(Reason::RoundGiven(cell), Known::water(own.grown() - own), clash)?
                }
                Given::End(heading) => {
                    let (rows, columns) = heading.step();
                    let next = CellSet::of(cell.offset(rows, columns, size).ok_or(clash)?);
                    self.demand(Reason::EndGoesOn(cell), Known::ship(next), clash)?;
                    self.demand(Reason::RoundGiven(cell), Known::water(own.grown() - own - next), clash)?;
                }
            }
        }
        Ok(())
    }

    /// Takes easy steps until there is none, once the ends and boats have been followed.
    pub(super) fn take_easy_steps(&mut self) -> Result<(), Clash> {
        loop {
            let before = self.steps;
            let water = self.known.ship.corners();
            if let Some(cell) = (water & self.known.ship).first() {
                return Err(Clash::Touching(cell));
            }
            self.conclude(Reason::Corners, Known::water(water));
            self.count_lines(Direction::Across)?;
            self.count_lines(Direction::Down)?;
            for &(cell, _) in self.puzzle.givens().iter().filter(|(_, given)| *given == Given::Middle) {
                self.follow_middle(cell)?;
            }
            if self.steps == before {
                return Ok(());
            }
        }
    }

    fn count_lines(&mut self, direction: Direction) -> Result<(), Clash> {
        let (ship, open) = (split(self.known.ship, direction), split(self.open(), direction));
        let ship = ship.map(|cells| cells.count_ones() as u16);
        let room = open.map(|cells| cells.count_ones() as u16);
        for line in Line::all(self.puzzle.rules().size(), direction) {
            let index = usize::from(line.index);
            let wanted = self.puzzle.counts[direction as usize][index].checked_sub(ship[index]);
            match (wanted.ok_or(Clash::LineOver(line))?, room[index]) {
                (wanted, room) if wanted > room => return Err(Clash::LineShort(line)),
                (_, 0) => {}
                (0, _) => self.conclude(Reason::LineFull(line), Known::water(line.pick(open[index]))),
                (wanted, room) if wanted == room => {
                    self.conclude(Reason::LineNeeded(line), Known::ship(line.pick(open[index])));
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn follow_middle(&mut self, cell: Cell) -> Result<(), Clash> {
        let possible = self.known.ship | self.open();
        let [across, down] = Direction::BOTH.map(|way| CellSet::of(cell).beside(way) & possible);
        match (across.len() == 2, down.len() == 2) {
            (false, false) => return Err(Clash::Misshapen(cell)),
            (true, false) => self.conclude(Reason::MiddleGoesOn(cell), Known::ship(across)),
            (false, true) => self.conclude(Reason::MiddleGoesOn(cell), Known::ship(down)),
            (true, true) => {}
        }
        Ok(())
    }
}
