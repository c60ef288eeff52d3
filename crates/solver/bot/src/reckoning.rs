// SPDX-License-Identifier: MIT
//! The plain deductions that every level makes before it aims.

use rand::seq::IteratorRandom;
use seabattle_rules::{Cell, CellSet, Contact, Rules, Sea, SeededRng, Ship};

pub(crate) struct Reckoning {
    /// Hits that may belong to a ship afloat.
    pub(crate) wounds: CellSet,
    /// Cells that the sunk ships certainly deny to the others, told or not.
    pub(crate) claimed: CellSet,
    /// The cells of the echoes that no hit has explained.
    pub(crate) heard: CellSet,
    untried: CellSet,
}

impl Reckoning {
    pub(crate) fn of(sea: &Sea) -> Self {
        let rules = sea.rules();
        let sunk = (0..rules.lengths().len()).filter(|&ship| !sea.is_afloat(ship));
        let mut places: Vec<Vec<Ship>> = sunk.map(|ship| sea.places(ship)).collect();
        let common = |places: &[Ship], cells: &dyn Fn(Ship) -> CellSet| {
            places.iter().copied().map(cells).reduce(|a, b| a & b).unwrap_or_default()
        };
        // Where ships touch, a sunk one may have several places, and pinning down one can pin down another.
        loop {
            let certain: Vec<CellSet> = places.iter().map(|places| common(places, &Ship::cells)).collect();
            let wrecks: CellSet = certain.iter().copied().collect();
            let before: usize = places.iter().map(Vec::len).sum();
            for (places, &own) in places.iter_mut().zip(&certain) {
                places.retain(|place| !place.cells().intersects(wrecks - own));
            }
            if places.iter().map(Vec::len).sum::<usize>() == before {
                let claims =
                    places.iter().map(|places| common(places, &|place| place.claim(rules.contact())));
                return Self {
                    wounds: sea.hits() - wrecks,
                    claimed: claims.collect(),
                    heard: sea.echoes().collect(),
                    untried: sea.untried(),
                };
            }
        }
    }

    /// Whether there is an echo to follow up, or an open cell beside a wound.
    pub(crate) fn has_lead(&self) -> bool {
        (Contact::Corners.claim(self.wounds) | self.heard).intersects(self.untried - self.claimed)
    }

    /// Builds a volley by asking `aim` for one cell at a time from those still open. Water that is known
    /// to be empty is offered only when a salvo has nothing else left to fire at.
    pub(crate) fn volley(&self, count: usize, mut aim: impl FnMut(CellSet) -> Option<Cell>) -> Vec<Cell> {
        let mut left = self.untried;
        let mut next = || {
            let promising = left - self.claimed;
            let cell = aim(if promising.is_empty() { left } else { promising })?;
            left.remove(cell);
            Some(cell)
        };
        (0..count).map_while(|_| next()).collect()
    }
}

/// Whether the fleet has one-cell boats and its ships have rings. Nearly every cell outside the rings must then be
/// tried, which changes how to hunt and how to hide.
pub(crate) fn has_boats_apart(rules: &Rules) -> bool {
    rules.contact() != Contact::Touch && rules.lengths().contains(&1)
}

/// One of the cells, each as likely as another.
pub(crate) fn any_of(cells: CellSet, rng: &mut SeededRng) -> Option<Cell> {
    cells.iter().choose(rng)
}
