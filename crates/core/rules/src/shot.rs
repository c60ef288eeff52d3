// SPDX-License-Identifier: MIT
//! A shot, and what the shooter is told of it.

use serde::{Deserialize, Serialize};

use crate::{Cell, Ship};

/// What a shot did. See [`Sea`](crate::Sea).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Answer {
    Miss,
    Hit,
    Sunk {
        /// The ship's index in [`Rules::lengths`](crate::Rules::lengths).
        ship: usize,
        /// Where it lay, under [`Sinking::Wreck`](crate::Sinking::Wreck).
        #[serde(default, skip_serializing_if = "Option::is_none")]
        wreck: Option<Ship>,
    },
}

/// A cell that was fired at, with its answer. See [`Sea`](crate::Sea).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Shot {
    pub cell: Cell,
    pub answer: Answer,
}
