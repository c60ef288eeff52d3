// SPDX-License-Identifier: MIT
//! Which instruments play.

use serde::{Deserialize, Serialize};

/// The set of sounds that goes with a theme.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Voice {
    /// Steel, sonar and brass.
    Navy,
    /// Timber, black powder and a fife.
    Chart,
}

impl Voice {
    pub const ALL: [Self; 2] = [Self::Navy, Self::Chart];
}
