// SPDX-License-Identifier: MIT
//! Theories of how a player places ships.
//!
//! A theory parts a ship's free places into zones. Each of its variants likes each zone so much, and takes the
//! ships to be placed one by one, by those likings.

use seabattle_rules::{Grid, Ship};

use super::slot::{Berths, Harbour, Slot};
use super::styles::{self, STYLES, Style};

/// Where one zone of haunts ends and the next begins, in multiples of the average cell's use.
const HAUNT_BOUNDS: [f32; 6] = [0.15, 0.4, 0.7, 1.1, 1.6, 2.4];
/// For a loose habit and a firm one.
const HAUNT_LIKINGS: [[f64; 7]; 2] =
    [[0.2, 0.4, 0.65, 0.95, 1.3, 1.8, 3.0], [0.02, 0.1, 0.35, 0.85, 1.7, 3.2, 8.0]];
/// The chance that a ship stays where it was, for a long ship and for one of the smallest.
const KEEPING: [[f64; 2]; 3] = [[0.95, 0.95], [0.9, 0.05], [0.5, 0.3]];

#[derive(Clone, Debug)]
pub(super) enum Kind {
    /// One of these styles.
    Styles(Vec<Style>),
    /// Each cell's earlier use, where the average is 1, for a long ship and for one of the smallest.
    Haunts(Box<[Grid<f32>; 2]>),
    /// Much the same fleet as this one.
    Rerun(Vec<Ship>),
}

impl Kind {
    pub(super) const fn variants(&self) -> usize {
        match self {
            Self::Styles(styles) => styles.len(),
            Self::Haunts(_) => HAUNT_LIKINGS.len(),
            Self::Rerun(_) => KEEPING.len(),
        }
    }

    fn zones(&self, slot: &Slot) -> Vec<Berths> {
        match self {
            Self::Styles(_) => styles::zones(slot),
            Self::Haunts(uses) => {
                let uses = &uses[usize::from(slot.is_smallest())];
                let mut zones = vec![Berths::default(); HAUNT_BOUNDS.len() + 1];
                for place in Ship::all_within(slot.water, slot.length) {
                    let used =
                        place.cells().iter().map(|cell| uses[cell]).sum::<f32>() / f32::from(slot.length);
                    zones[HAUNT_BOUNDS.partition_point(|&bound| bound < used)].insert(place);
                }
                zones
            }
            Self::Rerun(ships) => {
                let mut old = Berths::default();
                ships.iter().filter(|ship| ship.length() == slot.length).for_each(|&ship| old.insert(ship));
                vec![slot.free & old, slot.free - old]
            }
        }
    }

    pub(super) fn choice<'a>(&'a self, slot: &'a Slot) -> Choice<'a> {
        let mut choice = Choice { kind: self, slot, zones: self.zones(slot), sizes: Vec::new() };
        choice.sizes = choice.count(slot.free);
        choice
    }

    /// For each variant, how many times likelier it makes these ships than placing at random does.
    pub(super) fn support(&self, mut harbour: Harbour, ships: &[Ship]) -> Vec<f64> {
        let mut support = vec![1.0; self.variants()];
        for &ship in ships {
            let slot = harbour.moor(ship);
            let choice = self.choice(&slot);
            let Some(zone) = choice.zones.iter().position(|zone| zone.contains(ship)) else { continue };
            for (variant, support) in support.iter_mut().enumerate() {
                *support *= choice.liking(variant, zone) / choice.mean_liking(variant, &choice.sizes);
            }
        }
        support
    }
}

/// One ship's places, as a theory sees them.
pub(super) struct Choice<'a> {
    kind: &'a Kind,
    slot: &'a Slot,
    pub(super) zones: Vec<Berths>,
    /// The [`Choice::count`] of all the places.
    pub(super) sizes: Vec<f64>,
}

impl Choice<'_> {
    /// How many of these places each zone has, where a place counts for more if chance alone favours it.
    pub(super) fn count(&self, places: Berths) -> Vec<f64> {
        let weight =
            |zone| if let Kind::Styles(_) = self.kind { styles::snugness(self.slot, zone) } else { 1.0 };
        (0..).zip(&self.zones).map(|(zone, &own)| (own & places).count() * weight(zone)).collect()
    }

    pub(super) fn liking(&self, variant: usize, zone: usize) -> f64 {
        match self.kind {
            Kind::Styles(styles) => styles[variant].liking(self.slot, zone),
            Kind::Haunts(_) => HAUNT_LIKINGS[variant][zone],
            Kind::Rerun(_) => {
                let kept = KEEPING[variant][usize::from(self.slot.is_smallest())];
                [kept, 1.0 - kept][zone] / self.sizes[zone].max(1.0)
            }
        }
    }

    /// Over so many places from each zone, or 1 if there are none.
    pub(super) fn mean_liking(&self, variant: usize, places: &[f64]) -> f64 {
        let (mut liking, mut count) = (0.0, 0.0);
        for (zone, places) in places.iter().enumerate() {
            liking += places * self.liking(variant, zone);
            count += places;
        }
        if count > 0.0 { liking / count } else { 1.0 }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Theory {
    pub(super) kind: Kind,
    /// Each variant's chance before the first shot.
    pub(super) chances: Vec<f64>,
}

impl Theory {
    /// What is expected of a stranger.
    pub(crate) fn of_strangers() -> Self {
        Self {
            kind: Kind::Styles(STYLES.to_vec()),
            chances: STYLES.iter().map(|style| style.chance).collect(),
        }
    }
}
