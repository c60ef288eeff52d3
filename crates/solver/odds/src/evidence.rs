// SPDX-License-Identifier: MIT
//! The ways to explain a sea's hits and echoes. A layout is one explanation, and the other ships in untried water.
//!
//! An echo is explained by the ship on the first of its cells that has one, which makes the cells before that
//! water. So each layout still has exactly one explanation.

use std::ops::ControlFlow;

use rand::RngExt;
use seabattle_rules::{CellSet, Direction, MAX_SHIPS, Sea, SeededRng, Ship};

/// Roughly the chance that a ship not yet placed covers a given hit. It only steers which explanations are
/// kept when there are too many; any value would leave the result unbiased.
pub(crate) const HIT_CHANCE: f64 = 0.2;

/// A sample of explanations is thinned whenever it grows to so many, to bound its memory.
const MOST_HELD: usize = 120_000;

/// Ships that the answers do not tell apart: those of one length that none has named, or a single named ship.
#[derive(Clone, Copy, Debug)]
pub struct Squadron {
    pub length: u8,
    pub ships: u8,
    pub afloat: bool,
    /// The index in the fleet of one of them.
    pub(crate) first: usize,
}

/// A place for a ship of some squadron.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Berth {
    pub(crate) ship: Ship,
    pub(crate) squadron: usize,
    pub(crate) cells: CellSet,
    pub(crate) claim: CellSet,
}

/// A hit or an echo: cells of which some ship must cover one.
#[derive(Debug)]
struct Demand {
    cells: CellSet,
    is_echo: bool,
    /// The indices in [`Evidence::struck`] of the places that do.
    covering: Vec<u16>,
}

/// A sea's answers, arranged for searching.
#[derive(Debug)]
pub struct Evidence<'a> {
    pub(crate) sea: &'a Sea,
    squadrons: Vec<Squadron>,
    /// Every place that meets a demand and gives the answers heard.
    pub(crate) struck: Vec<Berth>,
    /// The hits, those with the fewest places first, and then the echoes.
    demands: Vec<Demand>,
}

/// Places for some of the ships that cover every hit and explain every echo.
#[derive(Clone, Copy, Debug)]
pub struct Explanation {
    /// Where the other ships may lie. Until the explanation is whole, that includes the hits left to cover.
    pub water: CellSet,
    /// How many ships of each squadron are still to be placed.
    pub unplaced: [u8; MAX_SHIPS],
    /// How many explanations this one stands for: 1, unless it is one of a sample.
    pub weight: f64,
    /// A guess at its share of the layouts, in no particular unit.
    pub(crate) promise: f64,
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
        let is_named = |ship| sea.shots().iter().any(|shot| shot.answer.ship() == Some(ship));
        let sought = sea.hits() | sea.echoes().collect();
        let (mut squadrons, mut struck, mut unnamed) = (Vec::<Squadron>::new(), Vec::new(), None::<usize>);
        for (index, &length) in sea.rules().lengths().iter().enumerate() {
            let (squadron, is_named) = (squadrons.len(), is_named(index));
            match unnamed {
                Some(twins) if !is_named && squadrons[twins].length == length => {
                    squadrons[twins].ships += 1;
                    continue;
                }
                _ if is_named => {}
                _ => unnamed = Some(squadron),
            }
            squadrons.push(Squadron { length, ships: 1, afloat: sea.is_afloat(index), first: index });
            for ship in sea.places(index).into_iter().filter(|ship| ship.cells().intersects(sought)) {
                struck.push(Berth {
                    ship,
                    squadron,
                    cells: ship.cells(),
                    claim: ship.claim(sea.rules().contact()),
                });
            }
        }
        let demand = |cells: CellSet, is_echo| {
            let covering = (0..).zip(&struck).filter(|(_, berth)| berth.cells.intersects(cells));
            Demand { cells, is_echo, covering: covering.map(|(index, _)| index).collect() }
        };
        let mut demands: Vec<Demand> = Vec::new();
        for hit in sea.hits().iter().map(|hit| demand(CellSet::of(hit), false)) {
            demands.insert(demands.partition_point(|other| other.covering.len() <= hit.covering.len()), hit);
        }
        demands.extend(sea.echoes().map(|echo| demand(echo, true)));
        Self { sea, squadrons, struck, demands }
    }

    /// At most how many places are tried in making one explanation.
    pub(crate) fn breadth(&self) -> usize {
        self.demands.iter().map(|demand| demand.covering.len()).sum()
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
        self.descend(&self.start(), &self.demands, &mut dead_ends, visit)
    }

    fn descend(
        &self,
        partial: &Explanation,
        demands: &[Demand],
        dead_ends: &mut u64,
        visit: &mut dyn FnMut(&Explanation) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let Some(next) = demands.iter().position(|demand| self.is_open(demand, partial)) else {
            return visit(partial);
        };
        let demand = &demands[next];
        let mut longer =
            demand.covering.iter().filter_map(|&berth| self.extended(partial, demand, berth)).peekable();
        if longer.peek().is_none() {
            let Some(left) = dead_ends.checked_sub(1) else { return ControlFlow::Break(()) };
            *dead_ends = left;
        }
        longer.try_for_each(|longer| self.descend(&longer, &demands[next + 1..], dead_ends, visit))
    }

    /// Every explanation if they never number more than `limit`, or else a weighted sample of about as many.
    /// A sample can be empty even though explanations exist.
    pub fn explanations(&self, limit: usize, rng: &mut SeededRng) -> Vec<Explanation> {
        let rooms: Vec<f64> = self
            .squadrons
            .iter()
            .map(|squadron| (1 + room(self.sea.untold(), squadron.length)) as f64)
            .collect();
        let mut partials = vec![self.start()];
        for demand in &self.demands {
            if !partials.iter().any(|partial| self.is_open(demand, partial)) {
                continue;
            }
            for partial in std::mem::take(&mut partials) {
                if !self.is_open(demand, &partial) {
                    partials.push(partial);
                    continue;
                }
                for &index in &demand.covering {
                    let Some(mut longer) = self.extended(&partial, demand, index) else { continue };
                    let Berth { squadron, cells, .. } = self.struck[usize::from(index)];
                    longer.promise *= f64::from(partial.unplaced[squadron]) / rooms[squadron];
                    (cells & self.sea.hits()).iter().for_each(|_| longer.promise /= HIT_CHANCE);
                    partials.push(longer);
                }
                if partials.len() > MOST_HELD {
                    thin(&mut partials, MOST_HELD / 2, rng);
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
            water: self.sea.untold() | self.sea.hits(),
            unplaced,
            weight: 1.0,
            promise: 1.0,
            berths: [0; MAX_SHIPS],
            placed: 0,
        }
    }

    #[inline]
    fn is_open(&self, demand: &Demand, partial: &Explanation) -> bool {
        if demand.is_echo {
            !partial.berths().any(|berth| self.struck[berth].cells.intersects(demand.cells))
        } else {
            partial.water.intersects(demand.cells)
        }
    }

    #[inline]
    fn extended(&self, partial: &Explanation, demand: &Demand, index: u16) -> Option<Explanation> {
        let berth = &self.struck[usize::from(index)];
        (partial.unplaced[berth.squadron] > 0 && berth.cells.is_subset(partial.water)).then(|| {
            let mut longer = *partial;
            longer.water -= berth.claim;
            if demand.is_echo {
                longer.water -= demand.cells.iter().take_while(|&cell| !berth.cells.contains(cell)).collect();
            }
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
