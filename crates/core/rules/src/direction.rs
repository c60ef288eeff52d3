// SPDX-License-Identifier: MIT
//! The two ways that a ship can lie.

use crate::cell::STRIDE;

/// The way from a ship's head to its tail.
///
/// ```
/// # use seabattle_rules::*;
/// assert_eq!(Direction::Across.turned(), Direction::Down);
/// assert_eq!(Direction::for_length(1), [Direction::Across]);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Direction {
    #[default]
    Across,
    Down,
}

impl Direction {
    pub const BOTH: [Self; 2] = [Self::Across, Self::Down];

    pub const fn turned(self) -> Self {
        match self {
            Self::Across => Self::Down,
            Self::Down => Self::Across,
        }
    }

    /// The directions that give different ships: a one-cell ship has only one.
    pub fn for_length(length: u8) -> &'static [Self] {
        if length == 1 { &[Self::Across] } else { &Self::BOTH }
    }

    pub(crate) const fn step(self) -> u8 {
        match self {
            Self::Across => 1,
            Self::Down => STRIDE,
        }
    }
}
