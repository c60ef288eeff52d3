// SPDX-License-Identifier: MIT
//! The rule sets that have names.

use crate::rules::named_values;
use crate::{Contact, FleetSetting, Rules, Settings, Sinking, TurnRule};

named_values! {
    /// A named rule set, which a player may change.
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

    pub fn rules(self) -> Rules {
        Rules::trusting(&self.settings())
    }
}
