// SPDX-License-Identifier: MIT
//! What kind of vessel each ship of a fleet is, which decides its name and its picture.

use crate::rules::named_values;
use crate::{Preset, Rules};

named_values! {
    Class {
        Carrier = "carrier",
        Battleship = "battleship",
        Cruiser = "cruiser",
        Submarine = "submarine",
        Destroyer = "destroyer",
        PatrolBoat = "patrol-boat",
        Boat = "boat",
        SuperCarrier = "super-carrier",
        Dreadnought = "dreadnought",
        UBoat = "u-boat",
        Neutrashimy = "neutrashimy",
        Sentinel = "sentinel",
    }
}

impl Rules {
    /// The class of the ship at this index, or `None` for a ship that is named by its length alone.
    pub fn class(&self, ship: usize) -> Option<Class> {
        use Class::*;

        let classes: &[(u8, Class)] = match self.base() {
            Preset::Russian | Preset::Junior => &[(4, Battleship), (3, Cruiser), (2, Destroyer), (1, Boat)],
            Preset::Classic | Preset::Sail => {
                &[(5, Carrier), (4, Battleship), (3, Submarine), (3, Destroyer), (2, PatrolBoat)]
            }
            Preset::Salvo => {
                &[(5, SuperCarrier), (4, Dreadnought), (3, UBoat), (3, Neutrashimy), (2, Sentinel)]
            }
            Preset::Console => &[(5, Carrier), (4, Battleship), (3, Submarine), (3, Cruiser), (2, Destroyer)],
            Preset::Boats => &[],
        };
        let length = *self.lengths().get(ship).filter(|_| !self.is_drawn())?;
        let earlier = self.lengths()[..ship].iter().filter(|&&other| other == length).count();
        classes.iter().filter(|(known, _)| *known == length).map(|&(_, class)| class).cycle().nth(earlier)
    }
}
