// SPDX-License-Identifier: MIT
//! Where the admiral thinks the ships are: close to the exact odds, in a few microseconds.
//!
//! The explanations of the hits are weighed by the room that they leave for the other ships, and every place
//! by what has been read of the enemy's habits.

use std::cmp::Reverse;

use seabattle_odds::{Evidence, Explanation};
use seabattle_rules::{CellSet, Contact, Sea, SeededRng, Ship};

use super::field::Field;
use super::reading::{Theory, Tilt};
use super::scenario::{self, Scenario};
use super::unseen::{LEAST_CLEARANCE, Unseen, jostle};

/// The most explanations of the hits that are weighed.
const EXPLANATIONS: usize = 400;
/// The most ways for the wounded ships to lie that are kept.
const WOUNDS: usize = 32;
/// Where ships may not touch, each further cell of a ship makes it so much less likely to be clear of the others.
const CROWDING: f64 = 0.75;

pub(super) struct Belief {
    /// The likeliest ways for the wounded ships to lie.
    pub(super) wounds: Vec<Scenario>,
    /// Each untried cell's chance of belonging to a ship that has been hit, or heard by a sonar.
    pub(super) wounded: Field,
    /// Each untried cell's chance of being denied to the other ships by one that has been hit.
    pub(super) claimed: Field,
    /// Longest first.
    pub(super) unseen: Vec<Unseen>,
    /// Roughly how many layouts fit.
    pub(super) layouts: f64,
    pub(super) tilt: Tilt,
}

impl Belief {
    /// `None` if no explanation of the hits was found.
    pub(super) fn of(
        sea: &Sea,
        evidence: &Evidence,
        theories: &[Theory],
        rng: &mut SeededRng,
    ) -> Option<Self> {
        let contact = sea.rules().contact();
        let explanations = evidence.explanations(EXPLANATIONS, rng);
        let mut weights: Vec<f64> =
            explanations.iter().map(|explanation| weigh(evidence, explanation, contact)).collect();
        let layouts: f64 = weights.iter().sum();
        if layouts == 0.0 {
            return None;
        }
        let (likeliest, _) =
            explanations.iter().zip(&weights).max_by(|one, other| one.1.total_cmp(other.1))?;
        let tilt = Tilt::of(sea, &wrecks(sea, evidence, likeliest), theories);
        let afloat: Vec<Vec<Ship>> =
            explanations.iter().map(|it| scenario::wounded(sea, evidence, it)).collect();
        weights.iter_mut().zip(&afloat).for_each(|(weight, ships)| *weight *= f64::from(tilt.ships(ships)));
        let total = weights.iter().sum::<f64>().max(f64::MIN_POSITIVE);
        let unfired = sea.untold();
        let (mut wounded, mut claimed, mut water) = (Field::ZERO, Field::ZERO, CellSet::EMPTY);
        let (mut wounds, mut unhit) = (Vec::new(), vec![0.0; evidence.squadrons().len()]);
        let weighed = explanations.iter().zip(afloat).zip(weights).filter(|&(_, weight)| weight > 0.0);
        for ((explanation, ships), weight) in weighed {
            let chance = (weight / total) as f32;
            wounded.credit(ships.iter().map(|ship| ship.cells() & unfired).collect(), chance);
            claimed.credit(unfired - explanation.water, chance);
            water |= explanation.water;
            unhit
                .iter_mut()
                .zip(explanation.unplaced)
                .for_each(|(mean, ships)| *mean += chance * f32::from(ships));
            if !ships.is_empty() {
                scenario::add(&mut wounds, &ships, chance);
            }
        }
        scenario::keep_likeliest(&mut wounds, WOUNDS);
        let mut clear = claimed;
        clear.apply(|claimed| (1.0 - claimed).max(LEAST_CLEARANCE));
        let squadrons = evidence.squadrons().iter().zip(unhit).filter(|&(_, ships)| ships > 0.0);
        let mut unseen: Vec<Unseen> = squadrons
            .map(|(squadron, ships)| {
                Unseen::new(squadron.length, ships, water, &clear, &tilt.places(squadron.length))
            })
            .collect();
        jostle(&mut unseen, contact);
        Some(Self { wounds, wounded, claimed, unseen, layouts, tilt })
    }

    /// The chance that some ship afloat has been hit or heard.
    pub(super) fn wound_chance(&self) -> f32 {
        self.wounds.iter().map(|scenario| scenario.chance).sum()
    }
}

/// The ships that an explanation takes to be sunk, longest first, as people place them. The order in which they were
/// found would say more of the admiral's habits than of the enemy's.
fn wrecks(sea: &Sea, evidence: &Evidence, explanation: &Explanation) -> Vec<Ship> {
    let mut sunk: Vec<Ship> = evidence.ships(explanation).map(|(_, ship)| ship).collect();
    sunk.retain(|ship| ship.cells().is_subset(sea.hits()));
    sunk.sort_unstable_by_key(|&ship| (Reverse(ship.length()), ship));
    sunk
}

/// Roughly how many layouts an explanation has.
fn weigh(evidence: &Evidence, explanation: &Explanation, contact: Contact) -> f64 {
    let crowding = if contact == Contact::Touch { 1.0 } else { CROWDING };
    let extra_cells = evidence.unplaced(explanation).map(|(length, ships)| (length - 1) * ships).sum::<u8>();
    (0..extra_cells).fold(explanation.weight * evidence.loose_layouts(explanation), |ways, _| ways * crowding)
}
