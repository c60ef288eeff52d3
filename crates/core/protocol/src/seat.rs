// SPDX-License-Identifier: MIT

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

/// One of the two sides, written as 1 or 2. Seat one draws the boats when the rules leave them open.
///
/// ```
/// # use seabattle_protocol::*;
/// assert_eq!(Seat::One.other().number(), 2);
/// assert_eq!(Seat::try_from(1), Ok(Seat::One));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "u8", try_from = "u8")]
pub enum Seat {
    One,
    Two,
}

impl Seat {
    pub const BOTH: [Self; 2] = [Self::One, Self::Two];

    pub const fn other(self) -> Self {
        match self {
            Self::One => Self::Two,
            Self::Two => Self::One,
        }
    }

    pub const fn number(self) -> u8 {
        self as u8 + 1
    }
}

impl From<Seat> for u8 {
    fn from(seat: Seat) -> Self {
        seat.number()
    }
}

impl TryFrom<u8> for Seat {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Self, Self::Error> {
        Self::BOTH.into_iter().find(|seat| seat.number() == number).ok_or("a seat is 1 or 2")
    }
}

/// A value for each seat.
///
/// ```
/// # use seabattle_protocol::*;
/// let mut wins = PerSeat::from_fn(Seat::number);
/// wins[Seat::Two] += 1;
/// assert_eq!(wins, PerSeat([1, 3]));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct PerSeat<T>(pub [T; 2]);

impl<T> PerSeat<T> {
    pub fn from_fn(value: impl FnMut(Seat) -> T) -> Self {
        Self(Seat::BOTH.map(value))
    }
}

impl<T> PerSeat<Option<T>> {
    pub const fn is_empty(&self) -> bool {
        matches!(self.0, [None, None])
    }
}

impl<T> Index<Seat> for PerSeat<T> {
    type Output = T;

    fn index(&self, seat: Seat) -> &T {
        &self.0[seat as usize]
    }
}

impl<T> IndexMut<Seat> for PerSeat<T> {
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self.0[seat as usize]
    }
}
