// SPDX-License-Identifier: MIT
//! The common ways to hide a fleet, told by how its ships lie to the shore and to each other.

use seabattle_rules::{CellSet, Size};

use super::slot::{Berths, Slot};
use crate::shore;

/// Inland, with one end on the shore, and along it.
const SHORES: usize = 3;
/// As close to another ship as the rules allow, one cell further, two, and more.
const GAPS: usize = 4;

/// How much a player likes a place, by how it lies to the shore and by its gap from the nearest ship.
#[derive(Clone, Copy, Debug)]
pub(super) struct Taste {
    shore: [f64; SHORES],
    gap: [f64; GAPS],
}

impl Taste {
    const ANY: Self = Self { shore: [1.0; SHORES], gap: [1.0; GAPS] };

    const fn for_shore(shore: [f64; SHORES]) -> Self {
        Self { shore, ..Self::ANY }
    }

    const fn for_gap(gap: [f64; GAPS]) -> Self {
        Self { gap, ..Self::ANY }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Style {
    /// How likely it is in a stranger.
    pub(super) chance: f64,
    long: Taste,
    smallest: Taste,
}

impl Style {
    const fn even(chance: f64, taste: Taste) -> Self {
        Self { chance, long: taste, smallest: taste }
    }

    /// For a place in one of the [`zones`].
    pub(super) const fn liking(&self, slot: &Slot, zone: usize) -> f64 {
        let taste = if slot.is_smallest() { &self.smallest } else { &self.long };
        taste.shore[zone / GAPS] * taste.gap[zone % GAPS]
    }
}

/// No taste is absolute, so that a player who half keeps a habit is still read.
pub(super) const STYLES: [Style; 7] = [
    // No habit at all.
    Style::even(0.82, Taste::ANY),
    // The long ships along the shore, and the smallest anywhere.
    Style {
        chance: 0.03,
        long: Taste { shore: [0.03, 0.1, 1.0], gap: [3.0, 1.5, 1.0, 1.0] },
        smallest: Taste::ANY,
    },
    // The long ships packed together by a shore, and the smallest anywhere.
    Style {
        chance: 0.01,
        long: Taste { shore: [0.3, 0.5, 1.0], gap: [10.0, 3.0, 1.0, 0.3] },
        smallest: Taste::ANY,
    },
    // Most ships on the border.
    Style::even(0.035, Taste::for_shore([0.1, 0.8, 1.0])),
    // None on the border.
    Style::even(0.045, Taste::for_shore([1.0, 0.02, 0.02])),
    // Far from each other.
    Style::even(0.025, Taste::for_gap([0.1, 0.35, 0.8, 1.0])),
    // All together.
    Style::even(0.035, Taste::for_gap([1.0, 0.3, 0.08, 0.02])),
];

/// Parts a ship's free places by shore, and each part by gap.
pub(super) fn zones(slot: &Slot) -> Vec<Berths> {
    let (size, within): (Size, _) = (slot.harbour.size, |water: CellSet| Berths::within(water, slot.length));
    let border = shore::border(size);
    let (inland, along) = (within(slot.water - border), within(slot.water & border));
    let (mut gaps, mut near) = ([slot.free; GAPS], slot.harbour.claimed);
    for gap in 1..GAPS {
        near = near.grown();
        gaps[gap] = within(slot.water - near);
        gaps[gap - 1] = gaps[gap - 1] - gaps[gap];
    }
    let shores = [inland, slot.free - inland - along, along];
    (0..SHORES * GAPS).map(|zone| shores[zone / GAPS] & gaps[zone % GAPS]).collect()
}
