// SPDX-License-Identifier: MIT
//! What kind of vessel each ship of a fleet is, which decides its name and its picture.

use std::ops::Range;

use crate::named_values::named_values;
use crate::{Preset, Rules};

named_values! {
    /// A kind of vessel.
    ///
    /// ```
    /// # use seabattle_rules::*;
    /// let rules = Preset::Junior.rules();
    /// assert_eq!(rules.class(0).map(Class::name), Some("cruiser"));
    /// assert_eq!(rules.kinds(), [0..1, 1..2, 2..4]);
    /// ```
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
    /// The runs of ships that are alike in length and class, as ranges of their indices.
    pub fn kinds(&self) -> Vec<Range<usize>> {
        let ships: Vec<usize> = (0..self.lengths().len()).collect();
        let kind = |ship: usize| (self.lengths()[ship], self.class(ship));
        ships.chunk_by(|&one, &next| kind(one) == kind(next)).map(|run| run[0]..run[0] + run.len()).collect()
    }

    /// The class of the ship at this index, or `None` for a ship that is named by its length alone.
    pub fn class(&self, ship: usize) -> Option<Class> {
        use Class::*;

        if self.is_drawn() {
            return None;
        }
        let classes: &[(u8, Class)] = match self.base() {
            Preset::Armada => &[(5, Carrier), (4, Battleship), (3, Cruiser), (2, Destroyer), (1, Boat)],
            Preset::Russian | Preset::Junior | Preset::Arsenal => {
                &[(4, Battleship), (3, Cruiser), (2, Destroyer), (1, Boat)]
            }
            Preset::Classic | Preset::Sail => {
                &[(5, Carrier), (4, Battleship), (3, Submarine), (3, Destroyer), (2, PatrolBoat)]
            }
            Preset::Salvo => {
                &[(5, SuperCarrier), (4, Dreadnought), (3, UBoat), (3, Neutrashimy), (2, Sentinel)]
            }
            Preset::Console => &[(5, Carrier), (4, Battleship), (3, Submarine), (3, Cruiser), (2, Destroyer)],
            Preset::Boxed => &[(5, Carrier), (4, Battleship), (3, Cruiser), (3, Submarine), (2, Destroyer)],
            Preset::Boats => &[],
        };
        let length = *self.lengths().get(ship)?;
        let earlier = self.lengths()[..ship].iter().filter(|&&other| other == length).count();
        classes.iter().filter(|(known, _)| *known == length).map(|&(_, class)| class).cycle().nth(earlier)
    }
}
