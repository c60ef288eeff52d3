// SPDX-License-Identifier: MIT
//! The common ways to hide a fleet, told by how its ships lie to the shore and to each other.

use seabattle_rules::{CellSet, Ship};

use super::slot::{Berths, Harbour, Slot};
use crate::shore;

/// Inland, with one end on the shore, and along it.
const SHORES: usize = 3;
/// As close to another ship as the rules allow, one cell further, two, and more.
const GAPS: usize = 4;

/// A taste that is fitted to a player starts from so many ships that showed none.
const DOUBT: f64 = 1.0;
const FITTING_ROUNDS: usize = 4;

/// The taste that uniform `russian` fleets seem to show, in their longer ships and in their boats.
const SNUG: [Taste; 2] = [
    Taste { shore: [1.0, 1.35, 1.8], gap: [1.4, 1.0, 1.0, 1.0] },
    Taste { shore: [1.0, 1.0, 1.5], gap: [1.4, 1.0, 1.0, 1.0] },
];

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

    const fn liking(&self, zone: usize) -> f64 {
        self.shore[zone / GAPS] * self.gap[zone % GAPS]
    }

    /// The taste under which ships would go to each shore and each gap about as often as these did.
    fn fitted(placings: &[&Placing]) -> Self {
        let mut taste = Self::ANY;
        for _ in 0..FITTING_ROUNDS {
            taste.shore = taste.refit(placings, taste.shore, |zone| zone / GAPS);
            taste.gap = taste.refit(placings, taste.gap, |zone| zone % GAPS);
        }
        taste
    }

    fn refit<const N: usize>(
        &self,
        placings: &[&Placing],
        likings: [f64; N],
        part: fn(usize) -> usize,
    ) -> [f64; N] {
        let (mut chosen, mut offered) = ([DOUBT; N], [DOUBT; N]);
        for Placing { zone, sizes, .. } in placings {
            let weights =
                || sizes.iter().enumerate().map(|(zone, size)| (part(zone), size * self.liking(zone)));
            let total: f64 = weights().map(|(_, weight)| weight).sum();
            weights().for_each(|(part, weight)| offered[part] += weight / total / likings[part]);
            chosen[part(*zone)] += 1.0;
        }
        std::array::from_fn(|part| chosen[part] / offered[part])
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
        if slot.is_smallest() { self.smallest.liking(zone) } else { self.long.liking(zone) }
    }

    /// A player's own style: with one taste for all ships, and with another for the smallest.
    pub(super) fn fitted(placings: &[&Placing]) -> Vec<Self> {
        let (smallest, long): (Vec<&Placing>, Vec<&Placing>) = placings.iter().partition(|it| it.is_smallest);
        let [all, long, smallest] = [placings, &long, &smallest].map(Taste::fitted);
        vec![Self::even(0.0, all), Self { chance: 0.0, long, smallest }]
    }
}

/// Where one ship was put, of all the places that it had.
pub(super) struct Placing {
    is_smallest: bool,
    zone: usize,
    sizes: Vec<f64>,
}

impl Placing {
    pub(super) fn all(mut harbour: Harbour, fleet: &[Ship]) -> Vec<Self> {
        let placing = |&ship: &Ship| {
            let slot = harbour.moor(ship);
            let zones = zones(&slot);
            let sizes =
                (0..).zip(&zones).map(|(zone, places)| places.count() * snugness(&slot, zone)).collect();
            let zone = zones.iter().position(|zone| zone.contains(ship))?;
            Some(Self { is_smallest: slot.is_smallest(), zone, sizes })
        };
        fleet.iter().filter_map(placing).collect()
    }
}

/// How much likelier a place in one of the [`zones`] is by chance alone. Where ships have rings, a snug place leaves
/// more layouts for the others, and that must not be taken for a habit.
pub(super) fn snugness(slot: &Slot, zone: usize) -> f64 {
    1.0 + slot.harbour.crowding * (SNUG[usize::from(slot.length == 1)].liking(zone) - 1.0)
}

/// No taste is absolute, so that a player who half keeps a habit is still read. The chances are lower than
/// people deserve: a suspicion costs shots against a random fleet, and a real habit soon shows.
pub(super) const STYLES: [Style; 7] = [
    // No habit at all.
    Style::even(0.93, Taste::ANY),
    // The long ships along the shore, and the smallest anywhere.
    Style {
        chance: 0.012,
        long: Taste { shore: [0.03, 0.1, 1.0], gap: [3.0, 1.5, 1.0, 1.0] },
        smallest: Taste::ANY,
    },
    // The long ships packed together by a shore, and the smallest anywhere.
    Style {
        chance: 0.004,
        long: Taste { shore: [0.3, 0.5, 1.0], gap: [10.0, 3.0, 1.0, 0.3] },
        smallest: Taste::ANY,
    },
    // Most ships on the border.
    Style::even(0.014, Taste::for_shore([0.1, 0.8, 1.0])),
    // None on the border.
    Style::even(0.018, Taste::for_shore([1.0, 0.02, 0.02])),
    // Far from each other.
    Style::even(0.01, Taste::for_gap([0.1, 0.35, 0.8, 1.0])),
    // All together.
    Style::even(0.012, Taste::for_gap([1.0, 0.3, 0.08, 0.02])),
];

/// Parts a ship's free places by shore, and each part by gap.
pub(super) fn zones(slot: &Slot) -> Vec<Berths> {
    let within = |water: CellSet| Berths::within(water, slot.length);
    let border = shore::border(slot.harbour.size);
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
