// SPDX-License-Identifier: MIT
//! What the reasoner knows, and how it came to know it.

use std::fmt;
use std::str::FromStr;

use seabattle_rules::{Cell, CellSet, Ship};
use serde::{Deserialize, Serialize};

use crate::line::Line;
use crate::puzzle::{Given, Puzzle};

/// The hardest kind of step that a puzzle needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Grade {
    Easy,
    Medium,
    Hard,
}

impl Grade {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    pub const fn name(self) -> &'static str {
        ["easy", "medium", "hard"][self as usize]
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Grade {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let grade = Self::ALL.into_iter().find(|grade| grade.name().eq_ignore_ascii_case(name));
        grade.ok_or("the grades are easy, medium and hard")
    }
}

/// Cells that are settled one way or the other.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Known {
    pub ship: CellSet,
    pub water: CellSet,
}

impl Known {
    pub const fn ship(ship: CellSet) -> Self {
        Self { ship, water: CellSet::EMPTY }
    }

    pub const fn water(water: CellSet) -> Self {
        Self { ship: CellSet::EMPTY, water }
    }

    pub fn given(puzzle: &Puzzle) -> Self {
        let ship = puzzle.given_cells(|given| given != Given::Water);
        Self { ship, water: puzzle.given_cells(|given| given == Given::Water) }
    }

    #[inline]
    pub fn cells(self) -> CellSet {
        self.ship | self.water
    }

    #[inline]
    pub fn and(self, more: Self) -> Self {
        Self { ship: self.ship | more.ship, water: self.water | more.water }
    }

    /// What this knows and the other does not.
    #[inline]
    pub fn beyond(self, other: Self) -> Self {
        Self { ship: self.ship - other.ship, water: self.water - other.water }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub reason: Reason,
    /// Never empty.
    pub found: Known,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The line has all its ship cells.
    LineFull(Line),
    /// The line needs all its open cells.
    LineNeeded(Line),
    /// No ship touches another at a corner.
    Corners,
    /// Water lies round a given boat, and round a given end but for one side.
    RoundGiven(Cell),
    EndGoesOn(Cell),
    /// A given middle has room only one way.
    MiddleGoesOn(Cell),
    /// Every ship that can still lie on this run of cells covers more.
    MustGrow(Ship),
    /// No ship that can still lie on this run goes on to those cells.
    MustStop(Ship),
    /// The `count` longest ships left have just as many places.
    OnlyPlaces {
        length: u8,
        count: u8,
    },
    /// The longest ship left lies somewhere on `reach`, and all its places share cells.
    SharedCells {
        length: u8,
        reach: CellSet,
    },
    /// The opposite of what was found would lead to `then`, and so to a clash.
    Supposed {
        then: Known,
        clash: Clash,
    },
}

impl Reason {
    pub const fn grade(self) -> Grade {
        use Reason::*;
        match self {
            LineFull(_) | LineNeeded(_) | Corners | RoundGiven(_) | EndGoesOn(_) | MiddleGoesOn(_) => {
                Grade::Easy
            }
            MustGrow(_) | MustStop(_) | OnlyPlaces { .. } | SharedCells { .. } => Grade::Medium,
            Supposed { .. } => Grade::Hard,
        }
    }
}

/// Why what is known cannot be true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clash {
    LineOver(Line),
    LineShort(Line),
    Touching(Cell),
    /// A given cannot keep its shape.
    Misshapen(Cell),
    /// No ship that is left can lie on this run.
    NoShipLeft(Ship),
    /// The longest ships left have too few places.
    NoRoom {
        length: u8,
    },
}
