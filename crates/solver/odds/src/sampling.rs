// SPDX-License-Identifier: MIT
//! Estimates the odds from random layouts.
//!
//! Ships are placed one by one, which favours some layouts, so each layout is weighed by the inverse of its
//! chance of being drawn. That makes every count unbiased.

use rand::RngExt;
use seabattle_rules::{CellSet, Direction, Grid, SeededRng, Ship, seeded};

use crate::evidence::heads;
use crate::{Evidence, Explanation, Odds};

/// Samples for each explanation of the hits, on average, where those have to be sampled too.
const SAMPLES_PER_EXPLANATION: u32 = 10;

pub(crate) fn estimate(evidence: &Evidence, samples: u32) -> Option<Odds> {
    // A fixed seed gives a position the same estimate every time and everywhere.
    let rng = &mut seeded(0);
    let explanations = evidence.explanations((samples / SAMPLES_PER_EXPLANATION) as usize, rng);
    let promise: f64 = explanations.iter().map(|explanation| explanation.promise).sum();
    let (mut layouts, mut covering) = (0.0, Grid::<f64>::default());
    for explanation in &explanations {
        let draws = 1 + (f64::from(samples) * explanation.promise / promise) as u32;
        let struck: CellSet = evidence.ships(explanation).map(|(_, ship)| ship.cells()).collect();
        let mut explained = 0.0;
        for _ in 0..draws {
            let Some((cells, ways)) = draw(evidence, explanation, rng) else { continue };
            let weight = ways * explanation.weight / f64::from(draws);
            cells.iter().for_each(|cell| covering[cell] += weight);
            explained += weight;
        }
        struck.iter().for_each(|cell| covering[cell] += explained);
        layouts += explained;
    }
    if layouts == 0.0 {
        // The fit is so tight that no draw found room, and a search has to stand in for them.
        evidence.sea.some_layout()?.cells().iter().for_each(|cell| covering[cell] = 1.0);
        layouts = 1.0;
    }
    evidence.sea.rules().cells().iter().for_each(|cell| covering[cell] = (covering[cell] / layouts).min(1.0));
    Some(Odds { layouts: ((layouts + 0.5) as u128).max(1), exact: false, chances: covering })
}

/// Places the ships that an explanation leaves. Returns their cells and the layouts that they stand for.
fn draw(evidence: &Evidence, explanation: &Explanation, rng: &mut SeededRng) -> Option<(CellSet, f64)> {
    let (mut water, mut cells, mut ways) = (explanation.water, CellSet::EMPTY, 1.0);
    for (length, ships) in evidence.unplaced(explanation) {
        for twin in 1..=ships {
            let [across, down] = heads(water, length);
            let room = (across.len() + down.len()) as u32;
            let chosen = (room > 0).then(|| rng.random_range(0..room))? as usize;
            let ship = match chosen.checked_sub(across.len()) {
                None => Ship::new(across.iter().nth(chosen)?, length, Direction::Across),
                Some(chosen) => Ship::new(down.iter().nth(chosen)?, length, Direction::Down),
            }?;
            water -= ship.claim(evidence.sea.rules().contact());
            cells |= ship.cells();
            ways *= f64::from(room) / f64::from(twin);
        }
    }
    Some((cells, ways))
}
