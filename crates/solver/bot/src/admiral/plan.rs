// SPDX-License-Identifier: MIT
//! The admiral's one measure of a shot: how many shots more it is expected to cost than the best.
//!
//! The admiral fires where that is nothing, a hint points there, and a review charges what any other cell cost.

use seabattle_odds::Evidence;
use seabattle_rules::{Cell, CellSet, Sea, SeededRng, Ship};

use super::belief::Belief;
use super::field::Field;
use super::reading::Theory;
use super::scenario::{self, Scenario};
use super::search::{Effort, Search};
use super::{hunt, outlook};
use crate::reckoning::any_of;

/// The endgame starts when no more layouts than this remain.
const ENDGAME_LAYOUTS: f64 = 32.0;
const ENDGAME: Effort = Effort { breadth: 3, positions: 2_000 };
const PURSUIT: Effort = Effort { breadth: 2, positions: 1_000 };
/// The pursuit starts when it is this likely that a ship is wounded. Where ships touch, that can be unsure.
const WOUND_CERTAINTY: f32 = 0.6;
/// In a salvo, a sure hit on a wounded ship is worth this many of the hunt's best shots.
const WOUND_WORTH: f32 = 6.0;
/// Cells whose worth differs only by rounding are equally good.
const TIE: f32 = 0.9999;
/// What it costs to hunt on without knowing what sinking a wounded ship would have shown.
const DELAY: f32 = 0.1;

enum Phase {
    /// Few layouts remain, and shots are played out over all of them.
    Endgame(Vec<Scenario>),
    /// Shots are played out over the ways that the wounded ships can lie. A miss is not wasted if the hunt
    /// wanted that shot anyway, so the best one is often two cells from a hit rather than beside it.
    Pursuit,
    /// Each cell is taken at its worth. So is every shot of a salvo.
    Hunt,
}

/// The admiral's view of one volley, as its cells are chosen one by one.
pub(crate) struct Plan<'a> {
    sea: &'a Sea,
    belief: Belief,
    phase: Phase,
}

impl<'a> Plan<'a> {
    /// For a volley of `count` shots. `None` in the rare position where no explanation of the hits is found
    /// within the budget.
    pub(crate) fn of(sea: &'a Sea, theories: &[Theory], count: usize, rng: &mut SeededRng) -> Option<Self> {
        let evidence = Evidence::of(sea);
        let belief = Belief::of(sea, &evidence, theories, rng)?;
        let phase = if count != 1 {
            Phase::Hunt
        } else if belief.layouts <= ENDGAME_LAYOUTS
            && let Some(mut layouts) = scenario::layouts(sea, &evidence, ENDGAME_LAYOUTS)
        {
            layouts.iter_mut().for_each(|layout| layout.chance *= belief.tilt.ships(&layout.ships));
            Phase::Endgame(layouts)
        } else if belief.wound_chance() >= WOUND_CERTAINTY {
            Phase::Pursuit
        } else {
            Phase::Hunt
        };
        Some(Self { sea, belief, phase })
    }

    fn search(&self) -> Option<Search<'_, 1>> {
        match &self.phase {
            Phase::Endgame(layouts) => Some(Search::new(self.sea, layouts, &Field::ONE, ENDGAME)),
            Phase::Pursuit => {
                let waste = hunt::waste(&self.belief, self.sea.rules().contact(), self.sea.untried());
                Some(Search::new(self.sea, &self.belief.wounds, &waste, PURSUIT))
            }
            Phase::Hunt => None,
        }
    }

    /// Each open cell's worth, where the best has 1.
    fn worth(&self, open: CellSet) -> Field {
        let mut worth = hunt::prospects(&self.belief, self.sea.rules().contact(), open);
        worth.merge(&self.belief.wounded, |prospect, wounded| prospect + WOUND_WORTH * wounded);
        let most = open.iter().map(|cell| worth[cell]).fold(f32::MIN_POSITIVE, f32::max);
        worth.apply(|worth| if worth < most * TIE { worth / most } else { 1.0 });
        worth
    }

    /// One of the open cells that cost nothing.
    pub(crate) fn best(&self, open: CellSet, rng: &mut SeededRng) -> Option<Cell> {
        if let Some((cell, _)) = self.search().and_then(|mut search| search.best()) {
            return Some(cell);
        }
        let worth = self.worth(open);
        let best: CellSet = open.iter().filter(|&cell| worth[cell] == 1.0).collect();
        any_of(if best.is_empty() { open } else { best }, rng)
    }

    /// Adds a cell to the volley.
    pub(crate) fn take(&mut self, cell: Cell) {
        self.belief.unseen.iter_mut().for_each(|unseen| unseen.pass_over(cell));
    }

    /// What each open cell costs, from 0 to 1: the worst that a shot can do is to tell nothing.
    pub(crate) fn costs(&self, open: CellSet) -> Field {
        let contact = self.sea.rules().contact();
        let searched = self.search().map(|mut search| search.costs()).unwrap_or_default();
        let mut costs = match self.phase {
            _ if searched.is_empty() => hunt::costs(&self.belief, contact, self.worth(open)),
            Phase::Endgame(_) => Field::ONE,
            Phase::Pursuit | Phase::Hunt => {
                let mut costs =
                    hunt::costs(&self.belief, contact, hunt::prospects(&self.belief, contact, open));
                costs.merge(&self.belief.claimed, |cost, ring| cost.max(ring) + DELAY);
                costs
            }
        };
        searched.into_iter().for_each(|(cell, cost)| costs[cell] = cost);
        costs.apply(|cost| cost.clamp(0.0, 1.0));
        costs
    }

    pub(crate) fn shots_left(&self) -> f32 {
        outlook::shots_left(self.sea, &self.belief)
    }

    /// The hits on ships that are likely still afloat, if the cell can be no part of those ships.
    pub(crate) fn wounds_left_by(&self, cell: Cell) -> Option<CellSet> {
        let wounds = self.belief.wounds.first()?.ships.iter().map(|ship| ship.cells() & self.sea.hits());
        let wounds: CellSet = wounds.collect();
        let is_left = self.belief.wound_chance() >= WOUND_CERTAINTY && self.belief.wounded[cell] == 0.0;
        (is_left && !wounds.is_empty()).then_some(wounds)
    }

    /// Each cell's chance of lying in the ring of a ship afloat.
    pub(crate) fn rings(&self) -> Field {
        let mut rings = self.belief.claimed;
        rings.merge(&self.belief.wounded, |claimed, wounded| claimed - wounded);
        if hunt::saves_rings(&self.belief, self.sea.rules().contact()) {
            rings.merge(&hunt::rings(&self.belief.unseen), |one, other| one + other - one * other);
        }
        rings
    }

    /// A likely place for a ship that would have the cell in its ring: a wounded ship, or else the longest.
    pub(crate) fn ringing(&self, cell: Cell) -> Option<Ship> {
        let rings = |ship: &Ship| (ship.claim(self.sea.rules().contact()) - ship.cells()).contains(cell);
        let wounded = self.belief.wounds.iter().flat_map(|scenario| &scenario.ships).copied().find(rings);
        wounded.or_else(|| {
            self.belief.unseen.iter().find_map(|unseen| {
                let chance = |ship: &Ship| unseen.places[ship.direction() as usize][ship.head()];
                let places = Ship::all_within(self.sea.untried(), unseen.length).filter(rings);
                places
                    .filter(|ship| chance(ship) > 0.0)
                    .max_by(|one, other| chance(one).total_cmp(&chance(other)))
            })
        })
    }
}
