// SPDX-License-Identifier: MIT
//! The possibilities that the admiral plays its shots out over.

use std::ops::ControlFlow;

use seabattle_odds::{Evidence, Explanation};
use seabattle_rules::{CellSet, Contact, Sea, Ship};

/// How many explanations, and how many dead ends, are looked at for a list of all the layouts.
const LISTING_STEPS: u64 = 2_000;

/// One way for some of the ships afloat to lie.
pub(super) struct Scenario {
    pub(super) ships: Vec<Ship>,
    /// Its chance, or any multiple that all the scenarios share.
    pub(super) chance: f32,
}

/// The ships afloat that an explanation places. Where sinkings are silent, it tells which those are.
pub(super) fn wounded(sea: &Sea, evidence: &Evidence, explanation: &Explanation) -> Vec<Ship> {
    let afloat = evidence.ships(explanation).filter(|&(squadron, _)| evidence.squadrons()[squadron].afloat);
    afloat.map(|(_, ship)| ship).filter(|ship| !ship.cells().is_subset(sea.hits())).collect()
}

/// Layouts that differ only in where the sunk ships lay are one scenario.
pub(super) fn add(scenarios: &mut Vec<Scenario>, ships: &[Ship], chance: f32) {
    match scenarios.iter_mut().find(|scenario| scenario.ships == ships) {
        Some(scenario) => scenario.chance += chance,
        None => scenarios.push(Scenario { ships: ships.to_vec(), chance }),
    }
}

pub(super) fn keep_likeliest(scenarios: &mut Vec<Scenario>, most: usize) {
    for scenario in std::mem::take(scenarios) {
        scenarios.insert(scenarios.partition_point(|kept| kept.chance >= scenario.chance), scenario);
        scenarios.truncate(most);
    }
}

/// Every way for all the ships afloat to lie, unless there may be more than `most`.
pub(super) fn layouts(sea: &Sea, evidence: &Evidence, mut most: f64) -> Option<Vec<Scenario>> {
    let (mut layouts, mut steps) = (Vec::new(), 0..LISTING_STEPS);
    let listed = evidence.each_explanation(LISTING_STEPS, &mut |explanation| {
        let loose = evidence.loose_layouts(explanation);
        most -= loose;
        if most < 0.0 || steps.next().is_none() {
            return ControlFlow::Break(());
        }
        if loose > 0.0 {
            let unplaced = evidence.unplaced(explanation);
            let lengths: Vec<u8> =
                unplaced.flat_map(|(length, ships)| (0..ships).map(move |_| length)).collect();
            let mut ships = wounded(sea, evidence, explanation);
            complete(&mut ships, &lengths, explanation.water, None, sea.rules().contact(), &mut layouts);
        }
        ControlFlow::Continue(())
    });
    listed.is_continue().then_some(layouts)
}

/// Adds ships of these lengths in every way. A twin of the `last` ship added takes only later places.
fn complete(
    ships: &mut Vec<Ship>,
    lengths: &[u8],
    water: CellSet,
    last: Option<Ship>,
    contact: Contact,
    layouts: &mut Vec<Scenario>,
) {
    let Some((&length, rest)) = lengths.split_first() else { return add(layouts, ships, 1.0) };
    for ship in Ship::all_within(water, length) {
        if last.is_none_or(|last| last.length() != length || last < ship) {
            ships.push(ship);
            complete(ships, rest, water - ship.claim(contact), Some(ship), contact, layouts);
            ships.pop();
        }
    }
}
