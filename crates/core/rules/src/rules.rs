// SPDX-License-Identifier: MIT
//! The [`Rules`] that [`Settings`] become once they are checked.

use serde::Serialize;
use thiserror::Error;

use crate::packing::{self, Effort};
use crate::{
    CellSet, Contact, FleetSetting, Hits, MAX_SIZE, MAX_STOCK, MIN_SIZE, Preset, Settings, Sinking, Size,
    Stock, TurnRule, VOLLEY_SIZES,
};

/// The most ships that a fleet may have.
pub const MAX_SHIPS: usize = 15;
/// How many boats are drawn under [`FleetSetting::Drawn`].
const DRAWN_BOATS: usize = 5;
/// The lengths of a drawn fleet where nobody draws.
const STAND_IN_BOATS: [u8; DRAWN_BOATS] = [4, 3, 2, 2, 1];

/// Why some settings cannot be played. See [`Settings`].
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub enum RulesError {
    #[error("size must be from {MIN_SIZE} to {MAX_SIZE}, or columns and rows such as 14x10")]
    Size,
    #[error("a fleet has from 1 to {MAX_SHIPS} ships")]
    ShipCount,
    #[error("a ship's length must be from 1 to the longer side of the sea, {size}")]
    ShipLength { size: u8 },
    #[error("the fleet does not fit a sea of {} by {}{}", size.columns, size.rows, if *.contact == Contact::Touch { "" } else { " with the ships apart" })]
    DoesNotFit { size: Size, contact: Contact },
    #[error("no way to fit the fleet was found in a short search: make the sea larger or the fleet smaller")]
    TooTight,
    #[error("a volley has from 2 to 9 shots")]
    VolleySize,
    #[error("a side has at most {MAX_STOCK} of each weapon")]
    StockSize,
    #[error("sinking=silent contradicts hits=named: a ship's named hits would tell when it sank")]
    SilentButNamed,
    #[error("sinking=silent contradicts turn=salvo: the count of shots would tell of a sinking")]
    SilentButSalvo,
    #[error("weapons need turn=one or turn=again: a weapon takes the place of a single shot")]
    WeaponsInVolley,
}

/// A playable rule set: every setting is in range and the fleet fits its sea.
///
/// It parses from and prints as rule text, such as `classic size=8 fleet=4,3,2`.
///
/// ```
/// # use seabattle_rules::*;
/// let rules: Rules = "Classic fleet=2,4,3 size=8".parse()?;
/// assert_eq!((rules.size(), rules.lengths(), rules.preset()), (8.into(), &[4, 3, 2][..], None));
/// assert_eq!(rules.to_string(), "classic size=8 fleet=4,3,2");
/// assert_eq!("chess".parse::<Rules>(), Err(RuleTextError::UnknownPreset));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(into = "Settings")]
pub struct Rules {
    base: Preset,
    size: Size,
    /// Longest first, padded with zeros.
    lengths: [u8; MAX_SHIPS],
    drawn: bool,
    contact: Contact,
    turn: TurnRule,
    sinking: Sinking,
    hits: Hits,
    weapons: Stock,
}

impl Rules {
    pub const fn base(&self) -> Preset {
        self.base
    }

    pub const fn size(&self) -> Size {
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

    pub const fn hits(&self) -> Hits {
        self.hits
    }

    /// What each side starts with.
    pub const fn weapons(&self) -> Stock {
        self.weapons
    }

    /// Whether the water round a sunk ship is marked for the shooter.
    pub fn has_ring(&self) -> bool {
        self.contact != Contact::Touch && self.sinking == Sinking::Wreck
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
        let Self { base, size, contact, turn, sinking, hits, weapons, .. } = *self;
        let fleet =
            if self.drawn { FleetSetting::Drawn } else { FleetSetting::Lengths(self.lengths().to_vec()) };
        Settings { base, size, fleet, contact, turn, sinking, hits, weapons }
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
    pub fn format_version(&self) -> u32 {
        use {Contact::*, Preset as P, Sinking::*, TurnRule::*};
        // No field is passed over, so a new setting does not compile until it has its version.
        let Self { base, size, lengths, drawn: _, contact, turn, sinking, hits, weapons } = *self;
        let is_first =
            matches!(base, P::Russian | P::Junior | P::Classic | P::Sail | P::Salvo | P::Boats | P::Console)
                && matches!(
                    (contact, turn, sinking, hits),
                    (Touch | Apart, One | Again | Salvo, Ship | Wreck, Hits::Plain)
                )
                && size.is_square()
                && size.rows <= 10
                && lengths[10] == 0
                && weapons.is_none();
        if is_first { 1 } else { 2 }
    }

    /// Builds rules from settings that are known to be playable.
    fn trusting(settings: &Settings) -> Self {
        let Settings { base, size, contact, turn, sinking, hits, weapons, ref fleet } = *settings;
        let (lengths, drawn) = match fleet {
            FleetSetting::Drawn => {
                (padded(STAND_IN_BOATS.map(|length| length.min(size.longer_side()))), true)
            }
            FleetSetting::Lengths(lengths) => (padded(lengths.iter().copied()), false),
        };
        Self { base, size, lengths, drawn, contact, turn, sinking, hits, weapons }
    }

    /// Makes every check but the search for whether the fleet fits.
    pub(crate) fn in_range(settings: &Settings) -> Result<Self, RulesError> {
        let Settings { size: Size { columns, rows }, turn, sinking, hits, weapons, .. } = *settings;
        let size = settings.size.longer_side();
        if columns.min(rows) < MIN_SIZE || size > MAX_SIZE {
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
        match (turn, sinking) {
            (TurnRule::Volley(shots), _) if !VOLLEY_SIZES.contains(&shots) => Err(RulesError::VolleySize),
            _ if weapons.iter().any(|(_, count)| count > MAX_STOCK) => Err(RulesError::StockSize),
            (_, Sinking::Silent) if hits == Hits::Named => Err(RulesError::SilentButNamed),
            (TurnRule::Salvo, Sinking::Silent) => Err(RulesError::SilentButSalvo),
            _ if turn.is_volley() && !weapons.is_none() => Err(RulesError::WeaponsInVolley),
            _ => Ok(Self::trusting(settings)),
        }
    }

    /// Rules of the first version were all accepted once, so theirs is the one search that may take long. Five
    /// boats are always soon settled, and any that a player can draw must be accepted.
    fn fits(&self) -> Result<bool, RulesError> {
        let is_bounded = self.format_version() > 1 && self.lengths().len() > DRAWN_BOATS;
        let effort = &mut if is_bounded { Effort::BRIEF } else { Effort::UNLIMITED };
        let fits = packing::pack(self.cells(), self.lengths(), self.contact, effort).is_some();
        if fits || !effort.is_spent() { Ok(fits) } else { Err(RulesError::TooTight) }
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
        while !rules.fits()? {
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
