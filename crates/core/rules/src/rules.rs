// SPDX-License-Identifier: MIT
//! The [`Rules`] that [`Settings`] become once they are checked.

use serde::Serialize;
use thiserror::Error;

use crate::{
    CellSet, Contact, FleetSetting, MAX_SIZE, MIN_SIZE, Preset, Settings, Sinking, TurnRule, packing,
};

/// The most ships that a fleet may have.
pub const MAX_SHIPS: usize = 10;
/// How many boats are drawn under [`FleetSetting::Drawn`].
pub const DRAWN_BOATS: usize = 5;
/// The lengths of a drawn fleet where nobody draws.
const STAND_IN_BOATS: [u8; DRAWN_BOATS] = [4, 3, 2, 2, 1];

/// Why some settings cannot be played. See [`Settings`].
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
///
/// ```
/// # use seabattle_rules::*;
/// let rules: Rules = "Classic fleet=2,4,3 size=8".parse()?;
/// assert_eq!((rules.size(), rules.lengths(), rules.preset()), (8, &[4, 3, 2][..], None));
/// assert_eq!(rules.to_string(), "classic size=8 fleet=4,3,2");
/// assert_eq!("chess".parse::<Rules>(), Err(RuleTextError::UnknownPreset));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(into = "Settings")]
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

    pub(crate) fn with_lengths(&self, lengths: impl IntoIterator<Item = u8>) -> Self {
        Self { lengths: padded(lengths), drawn: false, ..*self }
    }

    /// How many cells the fleet covers.
    pub fn decks(&self) -> usize {
        self.lengths().iter().map(|&length| usize::from(length)).sum()
    }

    /// How many cells the fleet leaves empty.
    pub fn water(&self) -> usize {
        self.cells().len() - self.decks()
    }

    /// Whether drawing the boats can turn these rules into `settled`.
    pub fn can_settle_as(&self, settled: &Self) -> bool {
        self.drawn
            && settled.lengths().len() == DRAWN_BOATS
            && *settled == Self { lengths: settled.lengths, drawn: false, ..*self }
    }

    /// The lowest version of a record, a ticket, a room or the protocol that can express these rules. That is the
    /// one to write, so that an older program still plays what it can, and refuses the rest.
    pub const fn format_version(&self) -> u32 {
        use {Contact::*, Preset as P, Sinking::*, TurnRule::*};
        // Nothing here is a wildcard, so a new setting or value does not compile until it has its version.
        let Self { base, size: _, lengths: _, drawn: _, contact, turn, sinking } = *self;
        let (P::Russian | P::Junior | P::Classic | P::Sail | P::Salvo | P::Boats | P::Console) = base;
        let (Touch | Apart, One | Again | Salvo, Ship | Wreck) = (contact, turn, sinking);
        1
    }

    /// Builds rules from settings that are known to be playable.
    fn trusting(settings: &Settings) -> Self {
        let Settings { base, size, contact, turn, sinking, ref fleet } = *settings;
        let (lengths, drawn) = match fleet {
            FleetSetting::Drawn => (padded(STAND_IN_BOATS.map(|length| length.min(size))), true),
            FleetSetting::Lengths(lengths) => (padded(lengths.iter().copied()), false),
        };
        Self { base, size, lengths, drawn, contact, turn, sinking }
    }

    /// Makes every check but the search for whether the fleet fits.
    pub(crate) fn in_range(settings: &Settings) -> Result<Self, RulesError> {
        let size = settings.size;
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
        Ok(Self::trusting(settings))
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
        let mut rules = Self::in_range(&settings)?;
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

impl Preset {
    pub fn rules(self) -> Rules {
        Rules::trusting(&self.settings())
    }
}
