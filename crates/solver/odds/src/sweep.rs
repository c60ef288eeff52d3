// SPDX-License-Identifier: MIT
//! Counts layouts by sweeping the sea in reading order, for fleets too large to enumerate.
//!
//! The first undecided cell is either water or the head of a ship. Partial layouts that leave the same cells
//! undecided (a *front*) and the same ships to place have the same completions, so they are counted together.
//! A pass forwards counts the ways to reach each front and a pass backwards the ways to finish from it; the
//! product of the two across a step is the number of layouts that take that step.

use std::ops::{AddAssign, Mul};

use rustc_hash::FxHashMap;
use seabattle_rules::{CellSet, Contact};

use crate::Evidence;
use crate::front::{CELL_BITS, Front, MOST_ECHOES};
use crate::tally::Tally;

/// The share of the time that the forward pass takes.
const FORWARD_SHARE: f64 = 0.7;
/// What room for a front costs in a hash table, which takes three times its size while it grows.
const WAITING_BYTES: usize = 3 * 48;
/// Finding a front in a hash table takes as long as adding so many counts.
const WORK_PER_STEP: u64 = 25;
const FRONTS_BETWEEN_CHECKS: u32 = 256;

/// When a sweep gives up.
#[derive(Clone, Copy)]
pub(crate) struct Budget {
    pub(crate) bytes: usize,
    /// In additions of one count to another.
    pub(crate) work: u64,
}

enum Failure {
    OverBudget,
    Overflow,
}

/// A number of layouts. 64 bits take less memory, and 128 hold those of any fleet.
trait Count: Copy + Default + Eq + From<u8> + Into<u128> + AddAssign + Mul<Output = Self> {
    fn plus(self, other: Self) -> Option<Self>;
}

impl Count for u64 {
    fn plus(self, other: Self) -> Option<Self> {
        self.checked_add(other)
    }
}

impl Count for u128 {
    fn plus(self, other: Self) -> Option<Self> {
        self.checked_add(other)
    }
}

/// A number whose digits say how many ships of each squadron are still to place.
type Remainder = u16;

/// One way to reach a front from an earlier one.
#[derive(Clone, Copy)]
struct Step {
    to: u32,
    from: u32,
    from_layer: u8,
    /// An index into [`Sweep::moves`].
    taken: u16,
}

/// Placing a ship, or leaving a cell as water.
#[derive(Clone, Copy, Default)]
struct Move {
    cells: CellSet,
    hull: Front,
    /// The cells that it decides, and the echoes that it explains.
    claim: Front,
    /// The squadron's bit, and what placing one of its ships takes off a [`Remainder`].
    needs: u16,
    digit: Remainder,
}

/// The fronts whose first undecided cell is the same.
#[derive(Default)]
struct Layer<N> {
    waiting: FxHashMap<Front, u32>,
    steps: Vec<Step>,
    /// Where each front's entries start in the lists below, and where the last one's end.
    starts: Vec<u32>,
    remainders: Vec<Remainder>,
    ways_here: Vec<N>,
    ways_on: Vec<N>,
}

impl<N> Layer<N> {
    fn entries(&self, front: u32) -> std::ops::Range<usize> {
        self.starts[front as usize] as usize..self.starts[front as usize + 1] as usize
    }

    fn bytes(&self) -> usize {
        self.waiting.capacity() * WAITING_BYTES
            + self.steps.capacity() * size_of::<Step>()
            + self.starts.capacity() * size_of::<u32>()
            + self.remainders.capacity() * (size_of::<Remainder>() + size_of::<N>())
    }
}

struct Sweep<N> {
    budget: Budget,
    contact: Contact,
    /// The cells of each echo.
    echoes: Vec<Front>,
    moves: Vec<Move>,
    /// The moves that decide each cell first.
    moves_at: Vec<Vec<u16>>,
    /// For each remainder, a bit for each squadron that it has ships of, and the area that they need.
    squadrons: Vec<u16>,
    areas: Vec<u32>,
    /// By the index of the first undecided cell; the last is for the front with none.
    layers: Vec<Layer<N>>,
}

/// Counts every layout, unless that is beyond the budget.
pub(crate) fn count(evidence: &Evidence, mut budget: Budget, progress: &mut dyn FnMut(f64)) -> Option<Tally> {
    if evidence.sea.echoes().count() > MOST_ECHOES {
        return None;
    }
    let mut narrow = Sweep::<u64>::new(evidence, budget);
    match narrow.run(evidence, progress) {
        Err(Failure::Overflow) => budget = narrow.budget,
        outcome => return outcome.ok(),
    }
    drop(narrow);
    Sweep::<u128>::new(evidence, budget).run(evidence, progress).ok()
}

impl<N: Count> Sweep<N> {
    fn new(evidence: &Evidence, budget: Budget) -> Self {
        let (sea, contact) = (evidence.sea, evidence.sea.rules().contact());
        let (mut moves, mut moves_at) = (Vec::new(), vec![Vec::new(); CELL_BITS + 1]);
        let mut add = |head: usize, cells: CellSet, claim, needs, digit| {
            let explained =
                sea.echoes().enumerate().map(|(bit, echo)| u16::from(echo.intersects(cells)) << bit);
            let (hull, claim) = (Front::new(cells, 0), Front::new(claim, explained.sum()));
            moves_at[head].push(moves.len() as u16);
            moves.push(Move { cells, hull, claim, needs, digit });
        };
        sea.untold().iter().for_each(|cell| add(cell.index(), CellSet::EMPTY, CellSet::of(cell), 0, 0));
        let (mut squadrons, mut areas) = (vec![0], vec![0]);
        for (index, squadron) in evidence.squadrons().iter().enumerate() {
            let (digit, length) = (squadrons.len(), u32::from(squadron.length));
            for ship in sea.places(squadron.first) {
                add(ship.head().index(), ship.cells(), ship.claim(contact), 1 << index, digit as Remainder);
            }
            for smaller in 0..digit * usize::from(squadron.ships) {
                squadrons.push(squadrons[smaller] | 1 << index);
                areas
                    .push(areas[smaller] + if contact == Contact::Apart { 2 * (length + 1) } else { length });
            }
        }
        let echoes = sea.echoes().map(|echo| Front::new(echo, 0)).collect();
        let layers = (0..=CELL_BITS).map(|_| Layer::default()).collect();
        Self { budget, contact, echoes, moves, moves_at, squadrons, areas, layers }
    }

    fn run(&mut self, evidence: &Evidence, progress: &mut dyn FnMut(f64)) -> Result<Tally, Failure> {
        let cells = evidence.sea.untold() | evidence.sea.hits();
        let start = Front::new(cells, ((1_u32 << self.echoes.len()) - 1) as u16);
        let order: Vec<usize> = cells.iter().map(|cell| cell.index()).chain([CELL_BITS]).collect();
        self.layers[order[0]].waiting.insert(start, 0);
        for (done, &layer) in order.iter().enumerate() {
            self.reach(layer, done == 0)?;
            progress(FORWARD_SHARE * done as f64 / order.len() as f64);
        }
        let end = &mut self.layers[CELL_BITS];
        end.ways_on = vec![1.into(); end.ways_here.len()];
        let mut tally =
            Tally { layouts: end.ways_here.first().map_or(0, |&ways| ways.into()), ..Tally::default() };
        let mut uses = vec![N::default(); self.moves.len()];
        for (left, &layer) in order.iter().enumerate().rev() {
            self.finish(layer, &mut uses);
            progress(1.0 - (1.0 - FORWARD_SHARE) * left as f64 / order.len() as f64);
        }
        self.moves.iter().zip(uses).for_each(|(taken, uses)| tally.credit(taken.cells, uses.into()));
        Ok(tally)
    }

    /// Counts the ways to reach each front of a layer, and notes the steps that lead on from it.
    fn reach(&mut self, index: usize, is_first: bool) -> Result<(), Failure> {
        let mut layer = std::mem::take(&mut self.layers[index]);
        let mut fronts = vec![Front::default(); layer.waiting.len()];
        for (front, number) in std::mem::take(&mut layer.waiting) {
            fronts[number as usize] = front;
        }
        layer.steps.sort_unstable_by_key(|step| step.to);
        layer.steps.shrink_to_fit();
        let mut arrivals = layer.steps.chunk_by(|one, other| one.to == other.to);
        let (mut ways, mut reached) = (vec![N::default(); self.areas.len()], Vec::new());
        if is_first {
            ways[self.areas.len() - 1] = 1.into();
            reached.push((self.areas.len() - 1) as Remainder);
        }
        layer.starts.push(0);
        for (number, &front) in (0_u32..).zip(&fronts) {
            let mut work = 0;
            for step in arrivals.next().unwrap_or_default() {
                let (from, taken) =
                    (&self.layers[usize::from(step.from_layer)], &self.moves[usize::from(step.taken)]);
                let entries = from.entries(step.from);
                work += WORK_PER_STEP + entries.len() as u64;
                for (&remainder, &more) in
                    from.remainders[entries.clone()].iter().zip(&from.ways_here[entries])
                {
                    if self.squadrons[usize::from(remainder)] & taken.needs == taken.needs {
                        let ways = &mut ways[usize::from(remainder - taken.digit)];
                        if *ways == N::default() {
                            reached.push(remainder - taken.digit);
                        }
                        *ways = ways.plus(more).ok_or(Failure::Overflow)?;
                    }
                }
            }
            let (area, mut squadrons) = (self.area(front), 0);
            for remainder in reached.drain(..) {
                let ways = std::mem::take(&mut ways[usize::from(remainder)]);
                if area.is_some_and(|area| self.areas[usize::from(remainder)] <= area) {
                    layer.remainders.push(remainder);
                    layer.ways_here.push(ways);
                    squadrons |= self.squadrons[usize::from(remainder)];
                }
            }
            layer.starts.push(layer.remainders.len() as u32);
            if !layer.entries(number).is_empty() {
                self.lead_on(front, number, squadrons);
            }
            self.budget.work = self.budget.work.checked_sub(work).ok_or(Failure::OverBudget)?;
            if number.is_multiple_of(FRONTS_BETWEEN_CHECKS) {
                let held: usize = self.layers.iter().chain([&layer]).map(Layer::bytes).sum();
                if held + size_of_val(&fronts[..]) > self.budget.bytes {
                    return Err(Failure::OverBudget);
                }
            }
        }
        layer.remainders.shrink_to_fit();
        layer.ways_here.shrink_to_fit();
        self.layers[index] = layer;
        Ok(())
    }

    /// The area that ships can still take, or `None` if an echo can no longer be explained. Ships lie apart
    /// exactly when they do not overlap once each is grown a cell to the right and down.
    fn area(&self, front: Front) -> Option<u32> {
        let is_lost = |(bit, &echo): (usize, &Front)| front.has_echo(bit) && front.without(echo) == front;
        (!self.echoes.iter().enumerate().any(is_lost)).then(|| front.area(self.contact == Contact::Apart))
    }

    fn lead_on(&mut self, front: Front, from: u32, squadrons: u16) {
        let cell = front.first();
        for &taken in &self.moves_at[cell] {
            let Move { hull, claim, needs, .. } = self.moves[usize::from(taken)];
            if squadrons & needs == needs && front.includes(hull) {
                let left = front.without(claim);
                let layer = &mut self.layers[left.first()];
                let next = layer.waiting.len() as u32;
                let to = *layer.waiting.entry(left).or_insert(next);
                layer.steps.push(Step { to, from, from_layer: cell as u8, taken });
            }
        }
    }

    /// Hands the ways to finish from a layer's fronts back along their steps, and frees the layer.
    fn finish(&mut self, index: usize, uses: &mut [N]) {
        let layer = std::mem::take(&mut self.layers[index]);
        if layer.ways_on.is_empty() {
            return;
        }
        let mut ways = vec![N::default(); self.areas.len()];
        for arrivals in layer.steps.chunk_by(|one, other| one.to == other.to) {
            let entries = layer.entries(arrivals[0].to);
            entries
                .clone()
                .for_each(|entry| ways[usize::from(layer.remainders[entry])] = layer.ways_on[entry]);
            for step in arrivals {
                let (from, taken) =
                    (&mut self.layers[usize::from(step.from_layer)], &self.moves[usize::from(step.taken)]);
                from.ways_on.resize(from.ways_here.len(), N::default());
                for entry in from.entries(step.from) {
                    let remainder = from.remainders[entry];
                    if self.squadrons[usize::from(remainder)] & taken.needs == taken.needs {
                        let ways = ways[usize::from(remainder - taken.digit)];
                        from.ways_on[entry] += ways;
                        uses[usize::from(step.taken)] += from.ways_here[entry] * ways;
                    }
                }
            }
            entries.for_each(|entry| ways[usize::from(layer.remainders[entry])] = N::default());
        }
    }
}
