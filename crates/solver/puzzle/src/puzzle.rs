// SPDX-License-Identifier: MIT
//! What a player is given.

use std::fmt;

use seabattle_rules::{Cell, CellSet, Contact, Direction, Fleet, Heading, Rules, Ship};
use thiserror::Error;

use crate::line::{Line, PerLine, tally};

/// A cell that is shown from the start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Given {
    Water,
    /// A ship of one cell.
    Boat,
    /// An end, with the way that its ship goes on.
    End(Heading),
    /// Neither end, of a ship that may lie either way.
    Middle,
}

impl Given {
    pub const ALL: [Self; 7] = {
        use Heading::*;
        [
            Self::Water,
            Self::Boat,
            Self::End(Down),
            Self::End(Up),
            Self::End(Right),
            Self::End(Left),
            Self::Middle,
        ]
    };

    pub const fn name(self) -> &'static str {
        match self {
            Self::Water => "water",
            Self::Boat => "boat",
            Self::End(Heading::Down) => "top",
            Self::End(Heading::Up) => "bottom",
            Self::End(Heading::Right) => "left",
            Self::End(Heading::Left) => "right",
            Self::Middle => "middle",
        }
    }

    /// What a cell is, when these ships lie on the sea.
    pub fn at(cell: Cell, ships: &[Ship]) -> Self {
        let Some(ship) = ships.iter().find(|ship| ship.cells().contains(cell)) else { return Self::Water };
        let is_across = ship.direction() == Direction::Across;
        match (cell == ship.head(), cell == ship.tail()) {
            (true, true) => Self::Boat,
            (true, false) => Self::End(if is_across { Heading::Right } else { Heading::Down }),
            (false, true) => Self::End(if is_across { Heading::Left } else { Heading::Up }),
            (false, false) => Self::Middle,
        }
    }
}

#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
#[error("a puzzle's ships lie apart; add contact=apart to the rules")]
pub struct NotApart;

/// A well-formed puzzle, which may have any number of solutions. It prints as the text that [`read`](crate::read) takes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    rules: Rules,
    /// For the rows, and then the columns.
    pub(crate) counts: [PerLine; 2],
    /// In reading order, and each cell once.
    givens: Vec<(Cell, Given)>,
}

impl Puzzle {
    /// With no givens, and every count zero. Nobody draws a fleet here, so a drawn one has its usual lengths.
    pub(crate) fn blank(rules: Rules) -> Result<Self, NotApart> {
        if rules.contact() != Contact::Apart {
            return Err(NotApart);
        }
        let rules = if rules.is_drawn() { rules.settled_by(&Fleet::packed(&rules)) } else { rules };
        Ok(Self { rules, counts: Default::default(), givens: Vec::new() })
    }

    /// The same sea and fleet with no givens, and the counts of these ships.
    pub(crate) fn hiding(&self, ships: &[Ship]) -> Self {
        let cells: CellSet = ships.iter().map(|ship| ship.cells()).collect();
        Self { rules: self.rules, counts: Direction::BOTH.map(|way| tally(cells, way)), givens: Vec::new() }
    }

    pub const fn rules(&self) -> &Rules {
        &self.rules
    }

    /// How many ship cells a line holds.
    pub fn count(&self, line: Line) -> u8 {
        self.counts[line.direction as usize].get(usize::from(line.index)).map_or(0, |&count| count as u8)
    }

    pub fn givens(&self) -> &[(Cell, Given)] {
        &self.givens
    }

    pub fn given(&self, cell: Cell) -> Option<Given> {
        self.givens.iter().find(|(own, _)| *own == cell).map(|&(_, given)| given)
    }

    pub(crate) fn given_cells(&self, is_wanted: impl Fn(Given) -> bool) -> CellSet {
        self.givens.iter().filter(|(_, given)| is_wanted(*given)).map(|&(cell, _)| cell).collect()
    }

    /// The cell must lie on the sea.
    pub(crate) fn give(&mut self, cell: Cell, given: Given) {
        self.givens.retain(|(own, _)| *own != cell);
        self.givens.insert(self.givens.partition_point(|(own, _)| *own < cell), (cell, given));
    }

    pub fn without_given(&self, cell: Cell) -> Self {
        let mut rest = self.clone();
        rest.givens.retain(|(own, _)| *own != cell);
        rest
    }

    pub fn is_solved_by(&self, ships: &[Ship]) -> bool {
        Fleet::new(&self.rules, ships).is_ok()
            && self.hiding(ships).counts == self.counts
            && self.givens.iter().all(|&(cell, given)| Given::at(cell, ships) == given)
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "rules {}", self.rules)?;
        for (word, direction) in ["rows", "columns"].into_iter().zip(Direction::BOTH) {
            f.write_str(word)?;
            Line::all(self.rules.size(), direction)
                .try_for_each(|line| write!(f, " {}", self.count(line)))?;
            writeln!(f)?;
        }
        self.givens.iter().try_for_each(|(cell, given)| writeln!(f, "{cell} {}", given.name()))
    }
}
