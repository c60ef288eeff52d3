// SPDX-License-Identifier: MIT
//! What can be chosen in a rule set, and the choices that have names.

use serde::Serialize;

use crate::FleetSetting;
use crate::named_values::named_values;

named_values! {
    /// How close ships may lie. See [`Ship`](crate::Ship).
    Contact {
        /// Side by side.
        Touch = "touch",
        /// No contact, not even at a corner.
        Apart = "apart",
    }
}

named_values! {
    /// How many shots make a turn. See [`Preset`].
    TurnRule {
        One = "one",
        /// A hit or a sinking earns another shot.
        Again = "again",
        /// One shot for each of the shooter's own ships afloat.
        Salvo = "salvo",
    }
}

named_values! {
    /// What the shooter learns when a ship sinks. See [`Preset`].
    Sinking {
        /// Which ship it was.
        Ship = "ship",
        /// Which ship, and on which cells.
        Wreck = "wreck",
    }
}

/// A rule set as a player or a file gives it, not yet checked.
///
/// ```
/// # use seabattle_rules::*;
/// let fleet = FleetSetting::Lengths(vec![3, 3]);
/// let settings = Settings { size: 3, fleet, ..Preset::Classic.settings() };
/// assert_eq!(Rules::try_from(settings.clone())?.to_string(), "classic size=3 fleet=3,3");
/// assert_eq!(Rules::try_from(Settings { size: 11, ..settings }), Err(RulesError::Size));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Settings {
    /// The preset that was changed to get these settings. It names the ships.
    pub base: Preset,
    pub size: u8,
    pub fleet: FleetSetting,
    pub contact: Contact,
    pub turn: TurnRule,
    pub sinking: Sinking,
}

named_values! {
    /// A named rule set, which a player may change.
    ///
    /// ```
    /// # use seabattle_rules::*;
    /// assert_eq!(Preset::named("sail"), Some(Preset::Sail));
    /// let rules = Preset::Sail.rules();
    /// assert_eq!((rules.turn(), rules.sinking()), (TurnRule::Again, Sinking::Wreck));
    /// ```
    Preset {
        Russian = "russian",
        Junior = "junior",
        Classic = "classic",
        Sail = "sail",
        Salvo = "salvo",
        Boats = "boats",
        Console = "console",
    }
}

impl Preset {
    pub fn settings(self) -> Settings {
        use {Contact::*, Sinking::*, TurnRule::*};

        let of = |lengths: &[u8]| FleetSetting::Lengths(lengths.to_vec());
        let five_ships = of(&[5, 4, 3, 3, 2]);
        let (size, fleet, contact, turn, sinking) = match self {
            Self::Russian => (10, of(&[4, 3, 3, 2, 2, 2, 1, 1, 1, 1]), Apart, Again, Wreck),
            Self::Junior => (6, of(&[3, 2, 1, 1]), Apart, Again, Wreck),
            Self::Classic => (10, five_ships, Touch, One, Ship),
            Self::Sail => (10, five_ships, Touch, Again, Wreck),
            Self::Salvo => (10, five_ships, Touch, Salvo, Ship),
            Self::Boats => (8, FleetSetting::Drawn, Touch, One, Ship),
            Self::Console => (10, five_ships, Apart, One, Ship),
        };
        Settings { base: self, size, fleet, contact, turn, sinking }
    }
}
