// SPDX-License-Identifier: MIT
//! One move of a game, as a record keeps it: `1 place A1-A4 C2`, `2 fire B4`, `1 resign`.

use std::fmt;
use std::str::FromStr;

use seabattle_protocol::Seat;
use seabattle_rules::{Cell, Ship, Strike, Weapon};
use serde::{Deserialize, Serialize};

/// What a move does. See [`Move`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MoveKind {
    Place(Vec<Ship>),
    /// The water of the seat's head start, as the table drew it.
    Chart(Vec<Cell>),
    Fire(Vec<Cell>),
    Strike(Strike),
    Repeat(Cell),
    Resign,
    /// The seat's clock ran out. Only a server does this; no request asks for it.
    TimeOut,
}

/// What one seat did.
///
/// ```
/// # use {seabattle_protocol::*, seabattle_referee::*};
/// let made: Move = "2 fire b4".parse()?;
/// assert_eq!(made, Move { seat: Seat::Two, kind: MoveKind::Fire(vec!["B4".parse()?]) });
/// assert_eq!(made.to_string(), "2 fire B4");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub struct Move {
    pub seat: Seat,
    pub kind: MoveKind,
}

impl Move {
    /// Whether it is a volley or the use of a weapon.
    pub const fn is_attack(&self) -> bool {
        matches!(self.kind, MoveKind::Fire(_) | MoveKind::Strike(_))
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fn list(f: &mut fmt::Formatter<'_>, word: &str, items: &[impl fmt::Display]) -> fmt::Result {
            f.write_str(word).and(items.iter().try_for_each(|item| write!(f, " {item}")))
        }

        write!(f, "{} ", self.seat.number())?;
        match &self.kind {
            MoveKind::Place(ships) => list(f, "place", ships),
            MoveKind::Chart(cells) => list(f, "chart", cells),
            MoveKind::Fire(cells) => list(f, "fire", cells),
            MoveKind::Strike(strike) => strike.fmt(f),
            MoveKind::Repeat(cell) => write!(f, "repeat {cell}"),
            MoveKind::Resign => f.write_str("resign"),
            MoveKind::TimeOut => f.write_str("timeout"),
        }
    }
}

impl FromStr for Move {
    type Err = String;

    fn from_str(line: &str) -> Result<Self, String> {
        fn each<T: FromStr<Err: ToString>>(words: &[&str]) -> Result<Vec<T>, String> {
            words.iter().map(|word| word.parse().map_err(|error: T::Err| error.to_string())).collect()
        }

        let words: Vec<&str> = line.split_whitespace().collect();
        let (seat, words) = words.split_first().ok_or("a move is empty")?;
        let kind = match words {
            ["place", ships @ ..] => MoveKind::Place(each(ships)?),
            ["chart", cells @ ..] => MoveKind::Chart(each(cells)?),
            ["fire", cells @ ..] => MoveKind::Fire(each(cells)?),
            ["repeat", cell] => MoveKind::Repeat(each(&[cell])?[0]),
            [weapon, ..] if Weapon::named(weapon).is_some() => {
                MoveKind::Strike(each(&[&words.join(" ")])?[0])
            }
            ["resign"] => MoveKind::Resign,
            ["timeout"] => MoveKind::TimeOut,
            _ => {
                return Err(
                    "a move is place, chart, fire, sonar, bomb, torpedo, repeat, resign or timeout".into()
                );
            }
        };
        Ok(Self { seat: Seat::try_from(seat.parse().unwrap_or(0))?, kind })
    }
}

impl TryFrom<String> for Move {
    type Error = String;

    fn try_from(line: String) -> Result<Self, String> {
        line.parse()
    }
}

impl Serialize for Move {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
