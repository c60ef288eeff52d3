// SPDX-License-Identifier: MIT
//! Plays shots out over a list of scenarios, to find the one that wastes the least before their ships sink.

use rustc_hash::FxHashMap;
use seabattle_rules::{Cell, CellSet, Hits, MAX_SIZE, Rules, Sea, Sinking};

use super::field::Field;
use super::scenario::Scenario;

/// How many shots are compared at the first step.
const FIRST_BREADTH: usize = 8;

/// How hard to search.
#[derive(Clone, Copy)]
pub(super) struct Effort {
    /// How many of the most promising shots are compared at each later step.
    pub(super) breadth: usize,
    /// After so many positions, each step follows only its most promising shot.
    pub(super) positions: usize,
}

/// A set of scenarios, a bit for each.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Set<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> Set<WORDS> {
    const EMPTY: Self = Self([0; WORDS]);

    fn insert(&mut self, index: usize) {
        self.0[index / 64] |= 1 << (index % 64);
    }

    /// The members that are in `other`, and those that are not.
    fn split(self, other: Self) -> (Self, Self) {
        let part = |flip: u64| Self(std::array::from_fn(|word| self.0[word] & (other.0[word] ^ flip)));
        (part(0), part(u64::MAX))
    }

    fn for_each(self, mut visit: impl FnMut(usize)) {
        for (word, mut bits) in self.0.into_iter().enumerate() {
            while bits != 0 {
                visit(word * 64 + bits.trailing_zeros() as usize);
                bits &= bits - 1;
            }
        }
    }
}

/// A cell that may be a hit.
#[derive(Clone, Copy)]
struct Target<const WORDS: usize> {
    cell: Cell,
    /// The scenarios in which it is.
    hit: Set<WORDS>,
    /// The scenarios in which it lies in a ship's ring, where a miss is always a whole shot lost.
    ring: Set<WORDS>,
    /// The share of a shot that any other miss here loses.
    waste: f32,
}

/// A shot in one position of the search.
struct Candidate<const WORDS: usize> {
    target: Target<WORDS>,
    waste: f32,
    waste_per_hit: f32,
}

/// A search over up to 64 scenarios for each of its `WORDS`.
pub(super) struct Search<'a, const WORDS: usize> {
    scenarios: &'a [Scenario],
    rules: Rules,
    hits: CellSet,
    targets: Vec<Target<WORDS>>,
    effort: Effort,
    known: FxHashMap<(Set<WORDS>, CellSet), f32>,
}

impl<'a, const WORDS: usize> Search<'a, WORDS> {
    pub(super) fn new(sea: &Sea, scenarios: &'a [Scenario], waste: &Field, effort: Effort) -> Self {
        let scenarios = &scenarios[..scenarios.len().min(64 * WORDS)];
        let ships = || {
            scenarios
                .iter()
                .enumerate()
                .flat_map(|(index, scenario)| scenario.ships.iter().map(move |&ship| (index, ship)))
        };
        let cells: CellSet = ships().map(|(_, ship)| ship.cells() & sea.untried()).collect();
        let mut targets: Vec<Target<WORDS>> = cells
            .iter()
            .map(|cell| Target { cell, hit: Set::EMPTY, ring: Set::EMPTY, waste: waste[cell] })
            .collect();
        for (index, ship) in ships() {
            let claim = ship.claim(sea.rules().contact());
            for target in targets.iter_mut().filter(|target| claim.contains(target.cell)) {
                if ship.cells().contains(target.cell) { &mut target.hit } else { &mut target.ring }
                    .insert(index);
            }
        }
        Self {
            scenarios,
            rules: *sea.rules(),
            hits: sea.hits(),
            targets,
            effort,
            known: FxHashMap::default(),
        }
    }

    /// The best shot, and what is wasted from it onwards, summed over the scenarios by their chances.
    pub(super) fn best(&mut self) -> Option<(Cell, f32)> {
        self.choose(self.all(), self.hits, FIRST_BREADTH.max(self.effort.breadth))
    }

    /// For each cell that may be a hit, how much more than the best shot it wastes on average.
    pub(super) fn costs(&mut self) -> Vec<(Cell, f32)> {
        let Some((best, least)) = self.best() else { return Vec::new() };
        let (all, total) = (self.all(), self.chance(self.all()));
        let targets = self.targets.clone();
        let cost = |target: Target<WORDS>| {
            let waste =
                self.play_out(all, self.hits, target, self.miss_waste(all, total, target).0, f32::MAX);
            (target.cell, if target.cell == best { 0.0 } else { (waste - least) / total })
        };
        targets.into_iter().map(cost).collect()
    }

    fn all(&self) -> Set<WORDS> {
        let mut all = Set::EMPTY;
        (0..self.scenarios.len()).for_each(|index| all.insert(index));
        all
    }

    fn chance(&self, set: Set<WORDS>) -> f32 {
        let mut chance = 0.0;
        set.for_each(|index| chance += self.scenarios[index].chance);
        chance
    }

    fn least_waste(&mut self, set: Set<WORDS>, hits: CellSet) -> f32 {
        if set.0.iter().map(|word| word.count_ones()).sum::<u32>() <= 1 {
            return 0.0;
        }
        if let Some(&waste) = self.known.get(&(set, hits)) {
            return waste;
        }
        let breadth = if self.known.len() < self.effort.positions { self.effort.breadth } else { 1 };
        let waste = self.choose(set, hits, breadth).map_or(0.0, |(_, waste)| waste);
        self.known.insert((set, hits), waste);
        waste
    }

    fn choose(&mut self, set: Set<WORDS>, hits: CellSet, breadth: usize) -> Option<(Cell, f32)> {
        let mut best: Option<(Cell, f32)> = None;
        for Candidate { target, waste, .. } in self.promising(set, hits, breadth) {
            let least = best.map_or(f32::MAX, |(_, least)| least);
            let waste = self.play_out(set, hits, target, waste, least);
            if waste < least {
                best = Some((target.cell, waste));
            }
        }
        best
    }

    /// Adds to a shot's own `waste` that of the best play after it, but stops once the sum has reached `enough`.
    fn play_out(
        &mut self,
        set: Set<WORDS>,
        hits: CellSet,
        target: Target<WORDS>,
        mut waste: f32,
        enough: f32,
    ) -> f32 {
        let (hit, missed) = set.split(target.hit);
        waste += self.least_waste(missed, hits);
        let struck = hits | CellSet::of(target.cell);
        for answered in self.answers(hit, target.cell, struck) {
            if waste < enough {
                waste += self.least_waste(answered, struck);
            }
        }
        waste
    }

    /// What a shot wastes by missing, and its chance of a hit, among scenarios with this `total` chance.
    fn miss_waste(&self, set: Set<WORDS>, total: f32, target: Target<WORDS>) -> (f32, f32) {
        let (hit, missed) = set.split(target.hit);
        let (hit, ring) = (self.chance(hit), self.chance(missed.split(target.ring).0));
        (ring + target.waste * (total - hit - ring), hit)
    }

    /// The shots that waste the least for each hit, best first.
    fn promising(&self, set: Set<WORDS>, hits: CellSet, breadth: usize) -> Vec<Candidate<WORDS>> {
        let (mut shots, total) = (Vec::<Candidate<WORDS>>::with_capacity(breadth + 1), self.chance(set));
        for &target in self.targets.iter().filter(|target| !hits.contains(target.cell)) {
            let (hit, missed) = set.split(target.hit);
            if missed == Set::EMPTY {
                // A certain hit costs nothing, and has to be made some time.
                return vec![Candidate { target, waste: 0.0, waste_per_hit: 0.0 }];
            }
            if hit != Set::EMPTY {
                let (waste, hit) = self.miss_waste(set, total, target);
                let shot = Candidate { target, waste, waste_per_hit: waste / hit };
                shots
                    .insert(shots.partition_point(|better| better.waste_per_hit <= shot.waste_per_hit), shot);
                shots.truncate(breadth);
            }
        }
        shots
    }

    /// Parts the scenarios in which a cell is hit by the length of the ship that the answer names, or 0 if none.
    fn answers(&self, set: Set<WORDS>, cell: Cell, struck: CellSet) -> [Set<WORDS>; MAX_SIZE as usize + 1] {
        let is_named = |ship: CellSet| {
            self.rules.hits() == Hits::Named
                || (self.rules.sinking() != Sinking::Silent && ship.is_subset(struck))
        };
        let mut answers = [Set::EMPTY; _];
        set.for_each(|index| {
            let mut ships = self.scenarios[index].ships.iter();
            let named = ships.find(|ship| ship.cells().contains(cell) && is_named(ship.cells()));
            answers[named.map_or(0, |ship| usize::from(ship.length()))].insert(index);
        });
        answers
    }
}

#[cfg(test)]
mod tests {
    use seabattle_odds::Evidence;

    use super::*;
    use crate::admiral::scenario;

    #[test]
    fn the_search_finds_the_published_optima() {
        for (rules, hits, optimum) in
            [("classic size=3 fleet=2", 2.0, 4.5), ("classic size=4 fleet=3,2", 5.0, 8.7538)]
        {
            let sea = Sea::new(rules.parse().unwrap());
            let layouts = scenario::layouts(&sea, &Evidence::of(&sea), f64::MAX).unwrap();
            let effort = Effort { breadth: 4, positions: usize::MAX };
            let (_, misses) = Search::<5>::new(&sea, &layouts, &Field::ONE, effort).best().unwrap();
            let shots = hits + misses / layouts.len() as f32;
            assert!((shots - optimum).abs() < 0.000_05, "{rules}: {shots}");
        }
    }
}
