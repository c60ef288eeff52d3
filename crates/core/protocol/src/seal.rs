// SPDX-License-Identifier: MIT
//! Sealed fleets: a promise made before the first shot, and checked after the last.

use std::fmt;

use seabattle_rules::{Fleet, Sea, Ship};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

/// The secret that keeps a [`Seal`] from being matched against guessed fleets. It must come from the
/// operating system, never from a game's seed. See [`Opening`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Salt(#[serde(with = "hex")] pub [u8; 16]);

/// The SHA-256 hash of the salt in hexadecimal followed by each ship after a space, such as
/// `00ff…3c A1-A4 C1-C3 J10`. See [`Opening`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seal(#[serde(with = "hex")] pub [u8; 32]);

impl fmt::Display for Seal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&hex::encode(self.0))
    }
}

/// A fleet and its salt, revealed when the game ends.
///
/// ```
/// # use seabattle_protocol::*;
/// let opening = Opening { ships: vec!["A1-A2".parse()?], salt: Salt([1; 16]) };
/// let seal: Seal = opening.seal();
/// assert_ne!(Opening { salt: Salt([2; 16]), ..opening.clone() }.seal(), seal);
/// assert_ne!(Opening { ships: vec!["A1-B1".parse()?], ..opening }.seal(), seal);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Opening {
    pub ships: Vec<Ship>,
    pub salt: Salt,
}

/// What a client finds when it checks a revealed fleet for itself. See [`View`](crate::View).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fairness {
    /// The fleet is legal, is the one that was sealed, lies on no charted water, and gives every answer that was heard.
    Proven,
    BrokenSeal,
    IllegalFleet,
    FalseAnswer,
}

impl Opening {
    pub fn seal(&self) -> Seal {
        let text = self.ships.iter().fold(hex::encode(self.salt.0), |text, ship| format!("{text} {ship}"));
        Seal(Sha256::digest(text).into())
    }

    pub(crate) fn check(&self, seal: Seal, heard: &Sea) -> Fairness {
        if self.seal() != seal {
            return Fairness::BrokenSeal;
        }
        let Ok(fleet) = Fleet::new(heard.rules(), &self.ships) else { return Fairness::IllegalFleet };
        if heard.is_true_of(&fleet) { Fairness::Proven } else { Fairness::FalseAnswer }
    }
}
