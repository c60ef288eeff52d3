// SPDX-License-Identifier: MIT
//! Reads how the enemy hides a fleet, from the ships found so far and the water where the others were not.
//!
//! Each theory is weighed by Bayes' rule, and together they tilt the odds of the places that are left.

mod learning;
mod slot;
mod styles;
mod theory;

use seabattle_rules::{Sea, Ship};

pub(crate) use learning::theories;
pub(crate) use theory::Theory;

use super::field::Field;
use slot::{Berths, Harbour, Slot};

/// A theory with less of the chance than this is not worth the time to apply.
const NEGLIGIBLE: f64 = 1e-4;

/// For each length afloat, how many times likelier each place is than in a fleet placed at random.
pub(super) struct Tilt(Vec<(u8, [Field; 2])>);

/// The ships afloat of one length.
struct Sought {
    slot: Slot,
    ships: usize,
    /// The places that no answer has ruled out.
    open: Berths,
}

impl Tilt {
    /// `wrecks` are the ships that are taken to be sunk.
    pub(super) fn of(sea: &Sea, wrecks: &[Ship], theories: &[Theory]) -> Self {
        let rules = sea.rules();
        let empty = Harbour::empty(rules.size(), rules.contact(), rules.lengths().iter().copied());
        let mut harbour = empty;
        wrecks.iter().for_each(|&wreck| _ = harbour.moor(wreck));
        let sought = |twins: &[u8]| {
            let (length, slot) = (twins[0], harbour.slot(twins[0]));
            let ships = twins.len().saturating_sub(wrecks.iter().filter(|it| it.length() == length).count());
            let open = Berths::within(slot.water & (sea.untold() | sea.hits()), length);
            (ships > 0).then_some(Sought { slot, ships, open })
        };
        let sought: Vec<Sought> = rules.lengths().chunk_by(u8::eq).filter_map(sought).collect();
        let chances: Vec<Vec<f64>> = theories.iter().map(|it| weigh(it, empty, wrecks, &sought)).collect();
        let total: f64 = chances.iter().flatten().sum();
        let tilt = |sought: &Sought| {
            let mut tilt = [Field::ZERO; 2];
            for (theory, chances) in theories.iter().zip(&chances) {
                if chances.iter().sum::<f64>() > NEGLIGIBLE * total {
                    add_likings(theory, chances.iter().map(|chance| chance / total), sought, &mut tilt);
                }
            }
            (sought.slot.length, tilt)
        };
        Self(sought.iter().map(tilt).collect())
    }

    /// By direction and head.
    pub(super) fn places(&self, length: u8) -> [Field; 2] {
        let mut places = self.find(length).copied().unwrap_or([Field::ONE; 2]);
        places.iter_mut().for_each(|places| places.apply(or_even));
        places
    }

    /// For these ships afloat together.
    pub(super) fn ships(&self, ships: &[Ship]) -> f32 {
        let one =
            |ship: &Ship| Some(or_even(self.find(ship.length())?[ship.direction() as usize][ship.head()]));
        ships.iter().filter_map(one).product()
    }

    fn find(&self, length: u8) -> Option<&[Field; 2]> {
        self.0.iter().find(|&&(own, _)| own == length).map(|(_, places)| places)
    }
}

/// Where ships touch, a wreck may be taken to lie where it does not. No theory speaks of the places under it.
fn or_even(tilt: f32) -> f32 {
    if tilt > 0.0 { tilt } else { 1.0 }
}

/// Each variant's chance now, in no particular unit.
fn weigh(theory: &Theory, empty: Harbour, wrecks: &[Ship], sought: &[Sought]) -> Vec<f64> {
    let mut chances = theory.kind.support(empty, wrecks);
    chances.iter_mut().zip(&theory.chances).for_each(|(chance, before)| *chance *= before);
    for Sought { slot, ships, open } in sought {
        let choice = theory.kind.choice(slot);
        let left = choice.count(*open);
        for (variant, chance) in chances.iter_mut().enumerate() {
            let unfound = choice.mean_liking(variant, &left) / choice.mean_liking(variant, &choice.sizes);
            (0..*ships).for_each(|_| *chance *= unfound);
        }
    }
    chances
}

fn add_likings(theory: &Theory, chances: impl Iterator<Item = f64>, sought: &Sought, tilt: &mut [Field; 2]) {
    let choice = theory.kind.choice(&sought.slot);
    let left = choice.count(sought.open);
    let weights: Vec<f64> =
        chances.enumerate().map(|(variant, chance)| chance / choice.mean_liking(variant, &left)).collect();
    for (zone, &places) in choice.zones.iter().enumerate() {
        let liking: f64 = (0..).zip(&weights).map(|(variant, it)| it * choice.liking(variant, zone)).sum();
        for (tilt, heads) in tilt.iter_mut().zip((places & sought.open).0) {
            tilt.credit(heads, liking as f32);
        }
    }
}
