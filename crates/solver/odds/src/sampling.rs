// SPDX-License-Identifier: MIT
//! Estimates the odds from random layouts.
//!
//! Ships are placed one by one, which favours some layouts, so each layout is weighed by the inverse of its
//! chance of being drawn. That makes every count unbiased.

use rand::RngExt;
use seabattle_rules::{CellSet, Direction, Fit, Grid, Sea, SeededRng, Ship, seeded};

use crate::evidence::{HIT_CHANCE, heads};
use crate::{Evidence, Explanation, Odds};

/// Samples for each explanation of the hits, on average, where those have to be sampled too.
const SAMPLES_PER_EXPLANATION: u32 = 10;
/// But no more explanations than take so many tries of a place for each sample.
const TRIES_PER_SAMPLE: usize = 100;

pub(crate) fn estimate(evidence: &Evidence, samples: u32) -> Option<Odds> {
    // A fixed seed gives a position the same estimate every time and everywhere.
    let rng = &mut seeded(0);
    let affordable = samples as usize * TRIES_PER_SAMPLE / (1 + evidence.breadth());
    let explanations =
        evidence.explanations(affordable.clamp(1, (samples / SAMPLES_PER_EXPLANATION) as usize), rng);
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
        return rough(evidence.sea);
    }
    evidence.sea.rules().cells().iter().for_each(|cell| covering[cell] = (covering[cell] / layouts).min(1.0));
    Some(Odds { layouts: ((layouts + 0.5) as u128).max(1), exact: false, chances: covering })
}

/// Where the fit is so tight that no draw found room, each ship is taken alone, and a place counts for more the
/// more hits and echoes it explains.
fn rough(sea: &Sea) -> Option<Odds> {
    if sea.fit() == Fit::Impossible {
        return None;
    }
    let weight = |cells: CellSet| {
        let leads = (cells & sea.hits()).len() + sea.echoes().filter(|echo| echo.intersects(cells)).count();
        (0..leads).fold(1.0, |weight, _| weight / HIT_CHANCE)
    };
    let mut chances = Grid::<f64>::default();
    for ship in 0..sea.rules().lengths().len() {
        let (mut total, mut cover) = (0.0, Grid::<f64>::default());
        for cells in sea.places(ship).into_iter().map(Ship::cells) {
            let weight = weight(cells);
            cells.iter().for_each(|cell| cover[cell] += weight);
            total += weight;
        }
        for cell in sea.untried().iter().filter(|&cell| cover[cell] > 0.0) {
            chances[cell] += (1.0 - chances[cell]) * (cover[cell] / total).min(1.0);
        }
    }
    sea.hits().iter().for_each(|hit| chances[hit] = 1.0);
    Some(Odds { layouts: 1, exact: false, chances })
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
