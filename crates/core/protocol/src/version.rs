// SPDX-License-Identifier: MIT
//! Which version of the protocol two programs speak.

use crate::Problem;

/// The versions that this release speaks. A released version is never dropped, since apps do not update themselves.
pub const VERSIONS: Versions = Versions { oldest: 1, newest: 2 };

/// A range of the protocol's versions. A room can be played in any that can
/// [express its terms](crate::Terms::format_version).
///
/// ```
/// # use seabattle_protocol::*;
/// let versions = Versions { oldest: 1, newest: 3 };
/// assert_eq!(versions.admit(1), Ok(()));
/// assert_eq!(versions.since(2).admit(1), Err(Problem::WrongVersion { supported: 2 }));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Versions {
    pub oldest: u32,
    pub newest: u32,
}

impl Versions {
    /// Those of these versions that can express rules of this version.
    pub fn since(self, version: u32) -> Self {
        Self { oldest: self.oldest.max(version), ..self }
    }

    /// Accepts a version, or else names the nearest that would do.
    pub fn admit(self, asked: u32) -> Result<(), Problem> {
        match asked.max(self.oldest).min(self.newest) {
            nearest if nearest == asked && self.oldest <= self.newest => Ok(()),
            supported => Err(Problem::WrongVersion { supported }),
        }
    }
}
