// SPDX-License-Identifier: MIT
//! The ways to explain a sea's hits. A layout is one explanation, and the other ships in untried water.

use std::ops::ControlFlow;

use rand::RngExt;
use seabattle_rules::{Cell, CellSet, Direction, MAX_SHIPS, Sea, SeededRng, Ship};

/// Roughly the chance that a ship not yet placed covers a given hit. It only steers which explanations are
/// kept when there are too many; any value would leave the result unbiased.
const HIT_CHANCE: f64 = 0.2;

/// Ships that the answers do not tell apart: those afloat of one length, or a single sunk ship.
#[derive(Clone, Copy, Debug)]
pub struct Squadron {
    pub length: u8,
    pub ships: u8,
    pub afloat: bool,
}

/// A place for a ship of some squadron.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Berth {
    pub(crate) ship: Ship,
    pub(crate) squadron: usize,
    pub(crate) cells: CellSet,
    pub(crate) claim: CellSet,
}

/// A sea's answers, arranged for searching.
#[derive(Debug)]
pub struct Evidence<'a> {
    pub(crate) sea: &'a Sea,
    squadrons: Vec<Squadron>,
    /// Every place that covers a hit and gives the answers heard.
    pub(crate) struck: Vec<Berth>,
    /// Each hit and the indices in `struck` that cover it; the hits with the fewest come first.
    hits: Vec<(Cell, Vec<u16>)>,
}

/// Places for some of the ships that cover every hit.
#[derive(Clone, Copy, Debug)]
pub struct Explanation {
    /// Where the other ships may lie.
    pub water: CellSet,
    /// How many ships of each squadron are still to be placed.
    pub unplaced: [u8; MAX_SHIPS],
    /// How many explanations this one stands for: 1, unless it is one of a sample.
    pub weight: f64,
    /// A guess at its share of the layouts, in no particular unit.
    pub(crate) promise: f64,
    unexplained: CellSet,
    berths: [u16; MAX_SHIPS],
    placed: u8,
}

impl Explanation {
    /// The indices in [`Evidence::struck`] of the places taken.
    pub(crate) fn berths(&self) -> impl Iterator<Item = usize> {
        self.berths[..usize::from(self.placed)].iter().map(|&berth| usize::from(berth))
    }
}

/// The heads of the places for one ship within `water`, for each direction.
#[inline]
pub(crate) fn heads(water: CellSet, length: u8) -> [CellSet; 2] {
    let down = if length == 1 { CellSet::EMPTY } else { water.heads(length, Direction::Down) };
    [water.heads(length, Direction::Across), down]
}

/// How many places one ship has within `water`.
#[inline]
pub(crate) fn room(water: CellSet, length: u8) -> usize {
    heads(water, length).iter().map(|heads| heads.len()).sum()
}

impl<'a> Evidence<'a> {
    pub fn of(sea: &'a Sea) -> Self {
        let (mut squadrons, mut struck) = (Vec::<Squadron>::new(), Vec::new());
        for (index, &length) in sea.rules().lengths().iter().enumerate() {
            let afloat = sea.is_afloat(index);
            match squadrons.iter_mut().find(|twins| afloat && twins.afloat && twins.length == length) {
                Some(twins) => twins.ships += 1,
                None => {
                    let (squadron, contact) = (squadrons.len(), sea.rules().contact());
                    squadrons.push(Squadron { length, ships: 1, afloat });
                    for ship in
                        sea.places(index).into_iter().filter(|ship| ship.cells().intersects(sea.hits()))
                    {
                        struck.push(Berth {
                            ship,
                            squadron,
                            cells: ship.cells(),
                            claim: ship.claim(contact),
                        });
                    }
                }
            }
        }
        let mut hits: Vec<(Cell, Vec<u16>)> = Vec::new();
        for hit in sea.hits() {
            let covering = (0..).zip(&struck).filter(|(_, berth)| berth.cells.contains(hit));
            let covering: Vec<u16> = covering.map(|(index, _)| index).collect();
            hits.insert(hits.partition_point(|(_, other)| other.len() <= covering.len()), (hit, covering));
        }
        Self { sea, squadrons, struck, hits }
    }

    /// The squadrons, longest first.
    pub fn squadrons(&self) -> &[Squadron] {
        &self.squadrons
    }

    /// The ships that an explanation places, each with the index of its squadron.
    pub fn ships(&self, explanation: &Explanation) -> impl Iterator<Item = (usize, Ship)> {
        explanation.berths().map(|berth| (self.struck[berth].squadron, self.struck[berth].ship))
    }

    /// The length and number of the ships that an explanation leaves to be placed, longest first.
    pub fn unplaced(&self, explanation: &Explanation) -> impl Iterator<Item = (u8, u8)> {
        let lengths = self.squadrons.iter().map(|squadron| squadron.length);
        lengths.zip(explanation.unplaced).filter(|&(_, ships)| ships > 0)
    }

    /// How many layouts an explanation would have if the ships that it leaves could overlap each other.
    pub fn loose_layouts(&self, explanation: &Explanation) -> f64 {
        self.unplaced(explanation).fold(1.0, |ways, (length, ships)| {
            let room = room(explanation.water, length) as f64;
            (1..=ships).fold(ways, |ways, twin| ways * room / f64::from(twin))
        })
    }

    /// Shows `visit` every explanation once, until it breaks off or `dead_ends` of them have come to nothing.
    pub fn each_explanation(
        &self,
        mut dead_ends: u64,
        visit: &mut dyn FnMut(&Explanation) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        self.descend(&self.start(), &self.hits, &mut dead_ends, visit)
    }

    fn descend(
        &self,
        partial: &Explanation,
        hits: &[(Cell, Vec<u16>)],
        dead_ends: &mut u64,
        visit: &mut dyn FnMut(&Explanation) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let Some(next) = hits.iter().position(|&(hit, _)| partial.unexplained.contains(hit)) else {
            return visit(partial);
        };
        let mut longer = hits[next].1.iter().filter_map(|&berth| self.extended(partial, berth)).peekable();
        if longer.peek().is_none() {
            let Some(left) = dead_ends.checked_sub(1) else { return ControlFlow::Break(()) };
            *dead_ends = left;
        }
        longer.try_for_each(|longer| self.descend(&longer, &hits[next + 1..], dead_ends, visit))
    }

    /// Every explanation if they never number more than `limit`, or else a weighted sample of about as many.
    /// A sample can be empty even though explanations exist.
    pub fn explanations(&self, limit: usize, rng: &mut SeededRng) -> Vec<Explanation> {
        let start = self.start();
        let rooms: Vec<f64> =
            self.squadrons.iter().map(|squadron| (1 + room(start.water, squadron.length)) as f64).collect();
        let mut partials = vec![start];
        for (hit, covering) in &self.hits {
            if !partials.iter().any(|partial| partial.unexplained.contains(*hit)) {
                continue;
            }
            for partial in std::mem::take(&mut partials) {
                if !partial.unexplained.contains(*hit) {
                    partials.push(partial);
                    continue;
                }
                for &index in covering {
                    let Some(mut longer) = self.extended(&partial, index) else { continue };
                    let Berth { squadron, cells, .. } = self.struck[usize::from(index)];
                    longer.promise *= f64::from(partial.unplaced[squadron]) / rooms[squadron];
                    (cells & partial.unexplained).iter().for_each(|_| longer.promise /= HIT_CHANCE);
                    partials.push(longer);
                }
            }
            if partials.len() > limit {
                thin(&mut partials, limit, rng);
            }
        }
        partials
    }

    fn start(&self) -> Explanation {
        let mut unplaced = [0; MAX_SHIPS];
        unplaced.iter_mut().zip(&self.squadrons).for_each(|(ships, squadron)| *ships = squadron.ships);
        Explanation {
            water: self.sea.untold(),
            unplaced,
            weight: 1.0,
            promise: 1.0,
            unexplained: self.sea.hits(),
            berths: [0; MAX_SHIPS],
            placed: 0,
        }
    }

    #[inline]
    fn extended(&self, partial: &Explanation, index: u16) -> Option<Explanation> {
        let berth = &self.struck[usize::from(index)];
        let fits = berth.cells.is_subset(partial.water | partial.unexplained);
        (fits && partial.unplaced[berth.squadron] > 0).then(|| {
            let mut longer = *partial;
            longer.water -= berth.claim;
            longer.unexplained -= berth.cells;
            longer.unplaced[berth.squadron] -= 1;
            longer.berths[usize::from(longer.placed)] = index;
            longer.placed += 1;
            longer
        })
    }
}

/// Keeps each explanation with a chance that grows with its promise, and weighs the kept ones up to match.
fn thin(explanations: &mut Vec<Explanation>, limit: usize, rng: &mut SeededRng) {
    let share = explanations.iter().map(|explanation| explanation.promise).sum::<f64>() / limit as f64;
    let mut credit: f64 = rng.random();
    explanations.retain_mut(|explanation| {
        let chance = (explanation.promise / share).min(1.0);
        explanation.weight /= chance;
        explanation.promise /= chance;
        credit += chance;
        let kept = credit >= 1.0;
        credit -= f64::from(kept);
        kept
    });
}
