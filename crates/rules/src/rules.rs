// SPDX-License-Identifier: MIT
//! A rule set: unchecked [`Settings`], and the [`Rules`] that they become once checked.

use serde::{Deserialize, Serialize};
use thiserror::Error;

use crate::{CellSet, Fleet, FleetSetting, MAX_SIZE, MIN_SIZE, Preset, packing};

/// The most ships that a fleet may have.
pub const MAX_SHIPS: usize = 10;
/// How many boats are drawn under [`FleetSetting::Drawn`].
pub const DRAWN_BOATS: usize = 5;
/// The lengths of a drawn fleet where nobody draws.
const STAND_IN_BOATS: [u8; DRAWN_BOATS] = [4, 3, 2, 2, 1];

/// Declares a setting's values together with the word for each, which rule text and JSON share.
macro_rules! named_values {
    ($(#[$doc:meta])* $name:ident { $($(#[$value_doc:meta])* $value:ident = $word:literal,)+ }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
        pub enum $name {
            $($(#[$value_doc])* #[serde(rename = $word)] $value,)+
        }

        impl $name {
            pub const ALL: &[Self] = &[$(Self::$value),+];

            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$value => $word,)+
                }
            }

            pub fn named(name: &str) -> Option<Self> {
                Self::ALL.iter().copied().find(|value| value.name() == name)
            }
        }
    };
}
pub(crate) use named_values;

named_values! {
    /// How close ships may lie.
    Contact {
        /// Side by side.
        Touch = "touch",
        /// No contact, not even at a corner.
        Apart = "apart",
    }
}

named_values! {
    /// How many shots make a turn.
    TurnRule {
        One = "one",
        /// A hit or a sinking earns another shot.
        Again = "again",
        /// One shot for each of the shooter's own ships afloat.
        Salvo = "salvo",
    }
}

named_values! {
    /// What the shooter learns when a ship sinks.
    Sinking {
        /// Which ship it was.
        Ship = "ship",
        /// Which ship, and on which cells.
        Wreck = "wreck",
    }
}

/// A rule set as a player or a file gives it, not yet checked.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    /// The preset that was changed to get these settings. It names the ships.
    pub base: Preset,
    pub size: u8,
    pub fleet: FleetSetting,
    pub contact: Contact,
    pub turn: TurnRule,
    pub sinking: Sinking,
}

#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub enum RulesError {
    #[error("size must be from {MIN_SIZE} to {MAX_SIZE}")]
    Size,
    #[error("a fleet has from 1 to {MAX_SHIPS} ships")]
    ShipCount,
    #[error("a ship's length must be from 1 to the size of the sea, {size}")]
    ShipLength { size: u8 },
    #[error("the fleet does not fit a sea of {size} by {size}{}", if *.contact == Contact::Apart { " with the ships apart" } else { "" })]
    DoesNotFit { size: u8, contact: Contact },
}

/// A playable rule set: every setting is in range and the fleet fits its sea.
///
/// It parses from and prints as rule text, such as `classic size=8 fleet=4,3,2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "Settings", try_from = "Settings")]
pub struct Rules {
    base: Preset,
    size: u8,
    /// Longest first, padded with zeros.
    lengths: [u8; MAX_SHIPS],
    drawn: bool,
    contact: Contact,
    turn: TurnRule,
    sinking: Sinking,
}

impl Rules {
    pub const fn base(&self) -> Preset {
        self.base
    }

    pub const fn size(&self) -> u8 {
        self.size
    }

    /// Every cell of the sea.
    pub const fn cells(&self) -> CellSet {
        CellSet::sea(self.size)
    }

    /// The ships' lengths, longest first; a ship's index here is its identity throughout a game.
    /// For a fleet yet to be drawn, these are the lengths used where nobody draws.
    pub fn lengths(&self) -> &[u8] {
        &self.lengths[..self.lengths.partition_point(|&length| length > 0)]
    }

    /// Whether the lengths are still open, for the first player to draw.
    pub const fn is_drawn(&self) -> bool {
        self.drawn
    }

    pub const fn contact(&self) -> Contact {
        self.contact
    }

    pub const fn turn(&self) -> TurnRule {
        self.turn
    }

    pub const fn sinking(&self) -> Sinking {
        self.sinking
    }

    /// Whether the water round a sunk ship is marked for the shooter.
    pub fn has_ring(&self) -> bool {
        self.contact == Contact::Apart && self.sinking == Sinking::Wreck
    }

    /// Whether a player may spend a turn on a cell already fired at, as the line console's own rules allow.
    pub fn allows_repeats(&self) -> bool {
        self.base == Preset::Console && self.turn == TurnRule::One
    }

    /// The preset that these rules are, if nothing was changed.
    pub fn preset(&self) -> Option<Preset> {
        (self.settings() == self.base.settings()).then_some(self.base)
    }

    pub fn settings(&self) -> Settings {
        let Self { base, size, contact, turn, sinking, .. } = *self;
        let fleet =
            if self.drawn { FleetSetting::Drawn } else { FleetSetting::Lengths(self.lengths().to_vec()) };
        Settings { base, size, fleet, contact, turn, sinking }
    }

    /// The rules in force once `fleet` has settled the lengths.
    pub fn settled_by(&self, fleet: &Fleet) -> Self {
        Self { lengths: padded(fleet.ships().iter().map(|ship| ship.length())), drawn: false, ..*self }
    }

    /// Builds rules from settings that are known to be playable.
    pub(crate) fn trusting(settings: &Settings) -> Self {
        let Settings { base, size, contact, turn, sinking, ref fleet } = *settings;
        let (lengths, drawn) = match fleet {
            FleetSetting::Drawn => (padded(STAND_IN_BOATS.map(|length| length.min(size))), true),
            FleetSetting::Lengths(lengths) => (padded(lengths.iter().copied()), false),
        };
        Self { base, size, lengths, drawn, contact, turn, sinking }
    }

    fn fits(&self) -> bool {
        packing::pack(self.cells(), self.lengths(), self.contact).is_some()
    }
}

fn padded(lengths: impl IntoIterator<Item = u8>) -> [u8; MAX_SHIPS] {
    let mut padded = [0; MAX_SHIPS];
    padded.iter_mut().zip(lengths).for_each(|(slot, length)| *slot = length);
    padded.sort_unstable_by(|a, b| b.cmp(a));
    padded
}

impl TryFrom<Settings> for Rules {
    type Error = RulesError;

    fn try_from(settings: Settings) -> Result<Self, RulesError> {
        let Settings { size, contact, .. } = settings;
        if !(MIN_SIZE..=MAX_SIZE).contains(&size) {
            return Err(RulesError::Size);
        }
        if let FleetSetting::Lengths(lengths) = &settings.fleet {
            if !(1..=MAX_SHIPS).contains(&lengths.len()) {
                return Err(RulesError::ShipCount);
            }
            if lengths.iter().any(|length| !(1..=size).contains(length)) {
                return Err(RulesError::ShipLength { size });
            }
        }
        let mut rules = Self::trusting(&settings);
        while !rules.fits() {
            // Five drawn boats may fit a small sea where the stand-in lengths do not: shorten those.
            if !rules.drawn || rules.lengths[0] == 1 {
                return Err(RulesError::DoesNotFit { size, contact });
            }
            rules.lengths[0] -= 1;
            rules.lengths = padded(rules.lengths);
        }
        Ok(rules)
    }
}

impl From<Rules> for Settings {
    fn from(rules: Rules) -> Self {
        rules.settings()
    }
}
