// SPDX-License-Identifier: MIT
//! One move of a game, as a record keeps it: `1 place A1-A4 C2`, `2 fire B4`, `1 resign`.

use std::fmt;
use std::str::FromStr;

use seabattle_protocol::Seat;
use seabattle_rules::{Cell, Ship};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Deed {
    Place(Vec<Ship>),
    Fire(Vec<Cell>),
    Repeat(Cell),
    Resign,
    /// The seat's clock ran out. Only a server does this; no request asks for it.
    TimeOut,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub struct Action {
    pub seat: Seat,
    pub deed: Deed,
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ", self.seat.number())?;
        match &self.deed {
            Deed::Place(ships) => {
                f.write_str("place").and(ships.iter().try_for_each(|ship| write!(f, " {ship}")))
            }
            Deed::Fire(cells) => {
                f.write_str("fire").and(cells.iter().try_for_each(|cell| write!(f, " {cell}")))
            }
            Deed::Repeat(cell) => write!(f, "repeat {cell}"),
            Deed::Resign => f.write_str("resign"),
            Deed::TimeOut => f.write_str("timeout"),
        }
    }
}

impl FromStr for Action {
    type Err = String;

    fn from_str(line: &str) -> Result<Self, String> {
        fn each<T: FromStr<Err: ToString>>(words: &[&str]) -> Result<Vec<T>, String> {
            words.iter().map(|word| word.parse().map_err(|error: T::Err| error.to_string())).collect()
        }

        let words: Vec<&str> = line.split_whitespace().collect();
        let (seat, words) = words.split_first().ok_or("a move is empty")?;
        let deed = match words {
            ["place", ships @ ..] => Deed::Place(each(ships)?),
            ["fire", cells @ ..] => Deed::Fire(each(cells)?),
            ["repeat", cell] => Deed::Repeat(each(&[cell])?[0]),
            ["resign"] => Deed::Resign,
            ["timeout"] => Deed::TimeOut,
            _ => return Err("a move is place, fire, repeat, resign or timeout".into()),
        };
        Ok(Self { seat: Seat::try_from(seat.parse().unwrap_or(0))?, deed })
    }
}

impl TryFrom<String> for Action {
    type Error = String;

    fn try_from(line: String) -> Result<Self, String> {
        line.parse()
    }
}

impl Serialize for Action {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
