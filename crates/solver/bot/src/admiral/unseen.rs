// SPDX-License-Identifier: MIT
//! Where the ships that have not been hit may lie.

use seabattle_rules::{Cell, CellSet, Contact, Direction, Size};

use super::field::{Field, STEPS, Totals};

/// Rounding must not rule out a place that is possible.
pub(super) const LEAST_CLEARANCE: f32 = 0.01;

/// A value for each place of a ship, by direction and head.
type Places = [Field; 2];

/// The ships of one length that have not been hit.
#[derive(Clone)]
pub(super) struct Unseen {
    pub(super) length: u8,
    /// How many there are, on average over the explanations of the hits.
    pub(super) ships: f32,
    /// The chance of each place for one of them.
    pub(super) places: Places,
}

impl Unseen {
    /// Takes each place within `water` to be as likely as its least `clear` cell, times its `tilt`.
    pub(super) fn new(length: u8, ships: f32, water: CellSet, clear: &Field, tilt: &[Field; 2]) -> Self {
        let mut unseen = Self { length, ships, places: [Field::ZERO; 2] };
        for &direction in Direction::for_length(length) {
            let places = &mut unseen.places[direction as usize];
            *places = Field::marking(water.heads(length, direction));
            for along in 0..usize::from(length) {
                places.merge_ahead(
                    clear,
                    along * STEPS[direction as usize],
                    |a, b| if a < b { a } else { b },
                );
            }
            places.merge(&tilt[direction as usize], |chance, tilt| chance * tilt);
        }
        unseen.normalise();
        unseen
    }

    fn normalise(&mut self) {
        let total = (self.places[0].sum() + self.places[1].sum()).max(f32::MIN_POSITIVE);
        self.places.iter_mut().for_each(|places| places.apply(|chance| chance / total));
    }

    /// Each cell's chance of being covered by one such ship.
    pub(super) fn cover(&self) -> Field {
        let mut cover = Field::ZERO;
        for (places, step) in self.places.iter().zip(STEPS) {
            (0..usize::from(self.length))
                .for_each(|along| cover.merge_behind(places, along * step, |a, b| a + b));
        }
        cover
    }

    /// Each cell's chance of being covered or touched by one such ship.
    pub(super) fn reach(&self) -> Field {
        self.touches(1)[0]
    }

    /// The chance that no such ship lies on any of the cells.
    pub(super) fn avoids(&self, cells: CellSet) -> f32 {
        let mut one = 1.0;
        for &direction in Direction::for_length(self.length) {
            // A place misses the cells just when it lies wholly within the rest of the sea.
            let sea = const { CellSet::sea(Size::LARGEST) };
            let meeting = sea.heads(self.length, direction) - (sea - cells).heads(self.length, direction);
            meeting.iter().for_each(|head| one -= self.places[direction as usize][head]);
        }
        self.all(one)
    }

    /// The chance that something holds of all such ships, from its chance for `one`.
    pub(super) fn all(&self, one: f32) -> f32 {
        let whole = self.ships as u8;
        (0..whole).fold(1.0 - (self.ships - f32::from(whole)) * (1.0 - one), |all, _| all * one).max(0.0)
    }

    /// Forgets the places that a shot already in the volley would find.
    pub(super) fn pass_over(&mut self, cell: Cell) {
        for (places, (down, across)) in self.places.iter_mut().zip([(0, 1), (1, 0)]) {
            let heads = (0..self.length as i8)
                .filter_map(|back| cell.offset(-back * down, -back * across, Size::LARGEST));
            heads.for_each(|head| places[head] = 0.0);
        }
    }

    /// For each place of a ship of `length`, the chance that one such ship overlaps or touches it.
    fn touches(&self, length: u8) -> Places {
        let extent = |length: u8, direction| match direction {
            Direction::Across => (1, length as i8),
            Direction::Down => (length as i8, 1),
        };
        let mut chances = [Field::ZERO; 2];
        for &own in Direction::for_length(self.length) {
            let totals = Totals::of(&self.places[own as usize]);
            let (above, left) = extent(self.length, own);
            for &direction in Direction::for_length(length) {
                let (below, right) = extent(length, direction);
                totals.add_around(-above..=below, -left..=right, &mut chances[direction as usize]);
            }
        }
        chances
    }
}

/// Makes each place less likely by the chance that another ship is in its way. Where ships may touch that
/// chance is small, and allowing for it gains nothing.
pub(super) fn jostle(unseen: &mut [Unseen], contact: Contact) {
    if contact == Contact::Touch {
        return;
    }
    let alone = unseen.to_vec();
    for (own, unseen) in unseen.iter_mut().enumerate() {
        for (index, other) in alone.iter().enumerate() {
            let (touches, mut ships) = (other.touches(unseen.length), other.ships - f32::from(index == own));
            while ships > 0.0 {
                let present = ships.min(1.0);
                for (places, touches) in unseen.places.iter_mut().zip(&touches) {
                    places.merge(touches, |chance, touch| {
                        chance * (1.0 - present * touch).max(LEAST_CLEARANCE)
                    });
                }
                ships -= 1.0;
            }
        }
        unseen.normalise();
    }
}
