// SPDX-License-Identifier: MIT
//! The weapons, how many a side has, and where one is aimed.

use std::fmt;
use std::ops::{Index, IndexMut};
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use thiserror::Error;

use crate::named_values::{as_text, named_values};
use crate::{Cell, CellSet, Notation, NotationError, Size};

/// The most of one weapon that a side may have.
pub const MAX_STOCK: u8 = 9;

named_values! {
    /// It takes the place of a shot. See [`Strike`].
    Weapon {
        /// Tells whether a ship lies on any unknown cell of a square of three by three.
        Sonar = "sonar",
        /// Fires at a cell and its four neighbours.
        Bomb = "bomb",
        /// Runs along a row or a column, as far as the first part of a ship that has not been hit.
        Torpedo = "torpedo",
    }
}

named_values! {
    /// The way that a torpedo runs. See [`Strike`].
    #[derive(Default)]
    Heading {
        #[default]
        Right = "right",
        Down = "down",
        Left = "left",
        Up = "up",
    }
}

impl Weapon {
    /// At a cell, or for a torpedo through it.
    pub fn aimed(self, cell: Cell, heading: Heading, size: Size) -> Strike {
        match self {
            Self::Sonar => Strike::Sonar(cell),
            Self::Bomb => Strike::Bomb(cell),
            Self::Torpedo => Strike::torpedo_through(cell, heading, size),
        }
    }
}

impl Heading {
    /// The way out to sea from the shore that a cell is closest to.
    pub fn from_nearest_shore(cell: Cell, size: Size) -> Self {
        let run_up = |&heading: &Self| {
            let shore = Strike::torpedo_through(cell, heading, size).cell();
            shore.row().abs_diff(cell.row()) + shore.column().abs_diff(cell.column())
        };
        Self::ALL.iter().copied().min_by_key(run_up).unwrap_or_default()
    }

    /// A quarter turn clockwise.
    pub const fn turned(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }
    /// In rows and columns.
    pub const fn step(self) -> (i8, i8) {
        [(0, 1), (1, 0), (0, -1), (-1, 0)][self as usize]
    }
}

/// How many there are of each weapon. Written `none`, or like `sonar:2,bomb:1`.
///
/// ```
/// # use seabattle_rules::*;
/// let stock: Stock = "torpedo,sonar:2,bomb:0".parse()?;
/// assert_eq!((stock[Weapon::Sonar], stock.to_string()), (2, "sonar:2,torpedo:1".into()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Stock(pub [u8; 3]);

impl Stock {
    pub const NONE: Self = Self([0; 3]);
    pub(crate) const EXPECTED: &str =
        "none, or a stock such as sonar:2,bomb:1,torpedo:1, with 0 to 9 of each";

    pub fn is_none(&self) -> bool {
        *self == Self::NONE
    }

    /// Each weapon of which there is any, with its number.
    pub fn iter(self) -> impl Iterator<Item = (Weapon, u8)> {
        Weapon::ALL.iter().copied().zip(self.0).filter(|&(_, count)| count > 0)
    }
}

impl Index<Weapon> for Stock {
    type Output = u8;

    fn index(&self, weapon: Weapon) -> &u8 {
        &self.0[weapon as usize]
    }
}

impl IndexMut<Weapon> for Stock {
    fn index_mut(&mut self, weapon: Weapon) -> &mut u8 {
        &mut self.0[weapon as usize]
    }
}

impl fmt::Display for Stock {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let parts: Vec<String> =
            self.iter().map(|(weapon, count)| format!("{}:{count}", weapon.name())).collect();
        f.write_str(&if parts.is_empty() { "none".into() } else { parts.join(",") })
    }
}

impl FromStr for Stock {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut counts = [None; 3];
        for part in text.split(',').take(if text == "none" { 0 } else { usize::MAX }) {
            let (name, count) = part.split_once(':').unwrap_or((part, "1"));
            let count = count.parse().ok().filter(|&count| count <= MAX_STOCK);
            let (weapon, count) = Weapon::named(name).zip(count).ok_or(Self::EXPECTED)?;
            if counts[weapon as usize].replace(count).is_some() {
                return Err(Self::EXPECTED);
            }
        }
        Ok(Self(counts.map(Option::unwrap_or_default)))
    }
}

as_text!(Stock);

/// A weapon as it is aimed. A torpedo names the shore cell where it starts.
///
/// ```
/// # use seabattle_rules::*;
/// let torpedo: Strike = "Torpedo b4 left".parse()?;
/// assert_eq!(torpedo, Strike::torpedo_through("B2".parse()?, Heading::Left, 4.into()));
/// assert_eq!(format!("{torpedo}: {:?}", torpedo.reach(4.into())), "torpedo B4 left: [B4, B3, B2, B1]");
/// assert_eq!(format!("{:?}", "bomb A2".parse::<Strike>()?.reach(4.into())), "[A2, A1, A3, B2]");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub enum Strike {
    Sonar(Cell),
    Bomb(Cell),
    Torpedo(Cell, Heading),
}

/// Why a text is no [`Strike`].
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub enum StrikeTextError {
    #[error("a weapon is used as in sonar E5, bomb E5 or torpedo E1 right")]
    NotAStrike,
    #[error(transparent)]
    Notation(#[from] NotationError),
}

impl Strike {
    /// The torpedo that runs this way along a cell's row or column.
    pub fn torpedo_through(cell: Cell, heading: Heading, size: Size) -> Self {
        let (rows, columns) = heading.step();
        let back = std::iter::successors(Some(cell), |cell| cell.offset(-rows, -columns, size));
        Self::Torpedo(back.last().unwrap_or(cell), heading)
    }

    pub const fn weapon(self) -> Weapon {
        match self {
            Self::Sonar(_) => Weapon::Sonar,
            Self::Bomb(_) => Weapon::Bomb,
            Self::Torpedo(..) => Weapon::Torpedo,
        }
    }

    pub const fn cell(self) -> Cell {
        let (Self::Sonar(cell) | Self::Bomb(cell) | Self::Torpedo(cell, _)) = self;
        cell
    }

    /// Every cell that it can reach, in the order in which it does.
    pub fn reach(self, size: Size) -> Vec<Cell> {
        match self {
            Self::Sonar(cell) => (CellSet::of(cell).grown() & CellSet::sea(size)).iter().collect(),
            Self::Bomb(cell) => [(0, 0), (-1, 0), (0, -1), (0, 1), (1, 0)]
                .into_iter()
                .filter_map(|(rows, columns)| cell.offset(rows, columns, size))
                .collect(),
            Self::Torpedo(cell, heading) => {
                let (rows, columns) = heading.step();
                std::iter::successors(Some(cell), |cell| cell.offset(rows, columns, size)).collect()
            }
        }
    }
}

impl fmt::Display for Strike {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.weapon().name(), self.cell())?;
        if let Self::Torpedo(_, heading) = self { write!(f, " {}", heading.name()) } else { Ok(()) }
    }
}

impl FromStr for Strike {
    type Err = StrikeTextError;

    fn from_str(text: &str) -> Result<Self, StrikeTextError> {
        let text = text.trim().to_ascii_lowercase();
        let (name, rest) = text.split_once(char::is_whitespace).unwrap_or((&text, ""));
        let weapon = Weapon::named(name).ok_or(StrikeTextError::NotAStrike)?;
        let (cell, rest) = Notation::Protocol.read_leading_cell(rest.trim_start(), Size::LARGEST)?;
        match (weapon, rest.trim_start()) {
            (Weapon::Sonar, "") => Ok(Self::Sonar(cell)),
            (Weapon::Bomb, "") => Ok(Self::Bomb(cell)),
            (Weapon::Torpedo, heading) => Heading::named(heading)
                .map(|heading| Self::Torpedo(cell, heading))
                .ok_or(StrikeTextError::NotAStrike),
            _ => Err(StrikeTextError::NotAStrike),
        }
    }
}

as_text!(Strike);
