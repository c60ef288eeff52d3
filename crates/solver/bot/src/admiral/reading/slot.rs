// SPDX-License-Identifier: MIT
//! The choice that a player had in placing one ship.

use std::ops::{BitAnd, Sub};

use seabattle_rules::{CellSet, Contact, Direction, Ship, Size};

/// Some places for a ship of one length: their heads, for each direction.
#[derive(Clone, Copy, Default)]
pub(super) struct Berths(pub(super) [CellSet; 2]);

impl Berths {
    pub(super) fn within(water: CellSet, length: u8) -> Self {
        let down = if length == 1 { CellSet::EMPTY } else { water.heads(length, Direction::Down) };
        Self([water.heads(length, Direction::Across), down])
    }

    pub(super) fn insert(&mut self, ship: Ship) {
        self.0[ship.direction() as usize].insert(ship.head());
    }

    pub(super) fn contains(self, ship: Ship) -> bool {
        self.0[ship.direction() as usize].contains(ship.head())
    }

    pub(super) fn count(self) -> f64 {
        (self.0[0].len() + self.0[1].len()) as f64
    }
}

impl BitAnd for Berths {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self([self.0[0] & other.0[0], self.0[1] & other.0[1]])
    }
}

impl Sub for Berths {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self([self.0[0] - other.0[0], self.0[1] - other.0[1]])
    }
}

/// A sea with some of a fleet's ships in it.
#[derive(Clone, Copy)]
pub(super) struct Harbour {
    pub(super) size: Size,
    pub(super) contact: Contact,
    /// The length of the fleet's smallest ship.
    pub(super) smallest: u8,
    /// How much the ships' rings press on each other: 0 if they have none, and 1 under `russian`.
    pub(super) crowding: f64,
    /// What the ships placed so far deny to the others.
    pub(super) claimed: CellSet,
}

impl Harbour {
    pub(super) fn empty(size: Size, contact: Contact, lengths: impl ExactSizeIterator<Item = u8>) -> Self {
        let ships = if contact == Contact::Touch { 0 } else { lengths.len() };
        let crowding = (10 * ships) as f64 / CellSet::sea(size).len().max(1) as f64;
        Self { size, contact, crowding, smallest: lengths.min().unwrap_or(1), claimed: CellSet::EMPTY }
    }

    pub(super) fn slot(self, length: u8) -> Slot {
        let water = CellSet::sea(self.size) - self.claimed;
        Slot { harbour: self, length, water, free: Berths::within(water, length) }
    }

    /// Places a ship, and returns the choice that there was for it.
    pub(super) fn moor(&mut self, ship: Ship) -> Slot {
        let slot = self.slot(ship.length());
        self.claimed |= ship.claim(self.contact);
        slot
    }
}

/// The next ship to be placed.
pub(super) struct Slot {
    pub(super) harbour: Harbour,
    pub(super) length: u8,
    pub(super) water: CellSet,
    pub(super) free: Berths,
}

impl Slot {
    /// People often treat the smallest ships differently from the rest.
    pub(super) const fn is_smallest(&self) -> bool {
        self.length == self.harbour.smallest
    }
}
