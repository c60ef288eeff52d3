// SPDX-License-Identifier: MIT
//! A shot, and what the shooter is told of it.

use serde::{Deserialize, Serialize};

use crate::{Cell, Ship, Weapon};

/// What a shot did. See [`Sea`](crate::Sea).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Answer {
    Miss,
    Hit,
    /// A hit under [`Hits::Named`](crate::Hits::Named), with the ship's index.
    Named {
        ship: usize,
    },
    Sunk {
        /// The ship's index in [`Rules::lengths`](crate::Rules::lengths).
        ship: usize,
        /// Where it lay, under [`Sinking::Wreck`](crate::Sinking::Wreck).
        #[serde(default, skip_serializing_if = "Option::is_none")]
        wreck: Option<Ship>,
    },
}

impl Answer {
    /// The index of the ship that it names.
    pub const fn ship(self) -> Option<usize> {
        if let Self::Named { ship } | Self::Sunk { ship, .. } = self { Some(ship) } else { None }
    }
}

/// A cell that was fired at, with its answer. See [`Sea`](crate::Sea).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Shot {
    pub cell: Cell,
    pub answer: Answer,
}

/// One thing that a shooter has learnt or done. A [`Sea`](crate::Sea) is a list of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Observation {
    Shot(Shot),
    /// The shot of a bomb or a torpedo, which does not count as one of the shooter's.
    Blast(Shot),
    /// A cell is charted, by a head start or a torpedo.
    Water(Cell),
    /// Whether a ship lies on an unknown cell of the three by three round `cell`. If not, those are charted.
    Sonar {
        cell: Cell,
        echo: bool,
    },
    /// A weapon leaves the stock, and counts as one shot.
    Spent(Weapon),
}
