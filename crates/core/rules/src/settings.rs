// SPDX-License-Identifier: MIT
//! What can be chosen in a rule set, and the choices that have names.

use serde::Serialize;

use crate::named_values::named_values;
use crate::{Contact, FleetSetting, Size, Stock, TurnRule};

named_values! {
    /// What the shooter learns from a hit. See [`Preset`].
    Hits {
        Plain = "plain",
        /// Which ship was struck.
        Named = "named",
    }
}

impl Hits {
    fn is_plain(&self) -> bool {
        *self == Self::Plain
    }
}

named_values! {
    /// What the shooter learns when a ship sinks. See [`Preset`].
    Sinking {
        /// Which ship it was.
        Ship = "ship",
        /// Which ship, and on which cells.
        Wreck = "wreck",
        /// Nothing: it is answered as a hit.
        Silent = "silent",
    }
}

/// A rule set as a player or a file gives it, not yet checked.
///
/// ```
/// # use seabattle_rules::*;
/// let fleet = FleetSetting::Lengths(vec![3, 3]);
/// let settings = Settings { size: 3.into(), fleet, ..Preset::Classic.settings() };
/// assert_eq!(Rules::try_from(settings.clone())?.to_string(), "classic size=3 fleet=3,3");
/// assert_eq!(Rules::try_from(Settings { size: 16.into(), ..settings }), Err(RulesError::Size));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Settings {
    /// The preset that was changed to get these settings. It names the ships.
    pub base: Preset,
    pub size: Size,
    pub fleet: FleetSetting,
    pub contact: Contact,
    pub turn: TurnRule,
    pub sinking: Sinking,
    // These two are left out where they can be, for the readers of version 1.
    #[serde(skip_serializing_if = "Hits::is_plain")]
    pub hits: Hits,
    #[serde(skip_serializing_if = "Stock::is_none")]
    pub weapons: Stock,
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
        Boxed = "boxed",
        Armada = "armada",
        Arsenal = "arsenal",
    }
}

impl Preset {
    /// As a menu lists them: those that most people want come first.
    pub const OFFERED: [Self; 10] = {
        use Preset::*;
        [Russian, Junior, Classic, Arsenal, Boxed, Armada, Sail, Salvo, Boats, Console]
    };

    pub fn settings(self) -> Settings {
        use {Contact::*, Sinking::*, TurnRule::*};

        let of = |lengths: &[u8]| FleetSetting::Lengths(lengths.to_vec());
        let five_ships = of(&[5, 4, 3, 3, 2]);
        let (size, fleet, contact, turn, sinking) = match self {
            Self::Russian | Self::Arsenal => (10, of(&[4, 3, 3, 2, 2, 2, 1, 1, 1, 1]), Apart, Again, Wreck),
            Self::Junior => (6, of(&[3, 2, 1, 1]), Apart, Again, Wreck),
            Self::Armada => (15, of(&[5, 4, 4, 3, 3, 3, 2, 2, 2, 2, 1, 1, 1, 1, 1]), Apart, Again, Wreck),
            Self::Classic | Self::Boxed => (10, five_ships, Touch, One, Ship),
            Self::Sail => (10, five_ships, Touch, Again, Wreck),
            Self::Salvo => (10, five_ships, Touch, Salvo, Ship),
            Self::Boats => (8, FleetSetting::Drawn, Touch, One, Ship),
            Self::Console => (10, five_ships, Apart, One, Ship),
        };
        let hits = if self == Self::Boxed { Hits::Named } else { Hits::Plain };
        let weapons = match self {
            Self::Arsenal => Stock([2, 1, 1]),
            Self::Armada => Stock([3, 3, 3]),
            _ => Stock::NONE,
        };
        Settings { base: self, size: Size::square(size), fleet, contact, turn, sinking, hits, weapons }
    }
}
