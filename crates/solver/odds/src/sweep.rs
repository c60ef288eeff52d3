// SPDX-License-Identifier: MIT
//! Counts layouts by sweeping the sea in reading order, for fleets too large to enumerate.
//!
//! The first undecided cell is either water or the head of a ship. Partial layouts that leave the same cells
//! undecided (a *front*) and the same ships to place have the same completions, so they are counted together.
//! A pass forwards counts the ways to reach each front and a pass backwards the ways to finish from it; the
//! product of the two across a step is the number of layouts that take that step.

use rustc_hash::FxHashMap;
use seabattle_rules::{CellSet, Contact, Grid, STRIDE, Ship};

use crate::Evidence;
use crate::evidence::Berth;
use crate::lanes::LANES;
use crate::tally::Tally;

/// The share of the time that the forward pass takes.
const FORWARD_SHARE: f64 = 0.7;
/// What a front costs while it waits in a hash table.
const WAITING_BYTES: usize = 64;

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
    claim: CellSet,
    /// The squadron's bit, and what placing one of its ships takes off a [`Remainder`].
    needs: u16,
    digit: Remainder,
}

/// The fronts whose first undecided cell is the same.
#[derive(Default)]
struct Layer {
    waiting: FxHashMap<CellSet, u32>,
    steps: Vec<Step>,
    /// Where each front's entries start in the lists below, and where the last one's end.
    starts: Vec<u32>,
    remainders: Vec<Remainder>,
    ways_here: Vec<u64>,
    ways_on: Vec<u64>,
}

impl Layer {
    fn entries(&self, front: u32) -> std::ops::Range<usize> {
        self.starts[front as usize] as usize..self.starts[front as usize + 1] as usize
    }

    fn bytes(&self) -> usize {
        self.waiting.len() * WAITING_BYTES
            + self.steps.capacity() * size_of::<Step>()
            + self.starts.capacity() * size_of::<u32>()
            + self.remainders.capacity() * (size_of::<Remainder>() + size_of::<u64>())
    }
}

struct Sweep {
    contact: Contact,
    moves: Vec<Move>,
    /// The moves that decide each cell first.
    moves_at: Grid<Vec<u16>>,
    /// For each remainder, a bit for each squadron that it has ships of, and the area that they need.
    squadrons: Vec<u16>,
    areas: Vec<u32>,
    /// By the index of the first undecided cell; the last is for the front with none.
    layers: Vec<Layer>,
}

/// Counts every layout, unless that needs more than `bytes` of memory or a count outgrows 64 bits.
pub(crate) fn count(evidence: &Evidence, bytes: usize, progress: &mut dyn FnMut(f64)) -> Option<Tally> {
    let mut sweep = Sweep::new(evidence);
    let sea = evidence.sea.untold() | evidence.sea.hits();
    let first = layer_of(sea);
    sweep.layers[first].waiting.insert(sea, 0);
    let layers = (LANES + 1) as f64;
    for layer in first..=LANES {
        sweep.reach(layer, layer == first)?;
        if sweep.layers.iter().map(Layer::bytes).sum::<usize>() > bytes {
            return None;
        }
        progress(FORWARD_SHARE * layer as f64 / layers);
    }
    let end = &mut sweep.layers[LANES];
    end.ways_on = vec![1; end.ways_here.len()];
    let mut tally = Tally { layouts: end.ways_here.first().copied().unwrap_or(0).into(), ..Tally::default() };
    let mut uses = vec![0; sweep.moves.len()];
    for layer in (first..=LANES).rev() {
        sweep.finish(layer, &mut uses);
        progress(1.0 - (1.0 - FORWARD_SHARE) * layer as f64 / layers);
    }
    sweep.moves.iter().zip(uses).for_each(|(taken, uses)| tally.credit(taken.cells, uses.into()));
    Some(tally)
}

fn layer_of(front: CellSet) -> usize {
    front.bits().trailing_zeros() as usize
}

impl Sweep {
    fn new(evidence: &Evidence) -> Self {
        let (sea, contact) = (evidence.sea, evidence.sea.rules().contact());
        let untried = sea.untold();
        let mut berths = evidence.struck.clone();
        let (mut digits, mut squadrons, mut areas) = (Vec::new(), vec![0], vec![0]);
        for (index, squadron) in evidence.squadrons().iter().enumerate() {
            let water = if squadron.afloat { untried } else { CellSet::EMPTY };
            let free = Ship::all_within(water, squadron.length).map(|ship| Berth {
                ship,
                squadron: index,
                cells: ship.cells(),
                claim: ship.claim(contact),
            });
            berths.extend(free.filter(|berth| !berth.claim.intersects(sea.hits())));
            let (digit, length) = (squadrons.len(), u32::from(squadron.length));
            digits.push(digit as Remainder);
            for smaller in 0..digit * usize::from(squadron.ships) {
                squadrons.push(squadrons[smaller] | 1 << index);
                areas
                    .push(areas[smaller] + if contact == Contact::Apart { 2 * (length + 1) } else { length });
            }
        }
        let water = untried.iter().map(|cell| (cell, Move { claim: CellSet::of(cell), ..Move::default() }));
        let ships = berths.iter().map(|&Berth { ship, squadron, cells, claim }| {
            (ship.head(), Move { cells, claim, needs: 1 << squadron, digit: digits[squadron] })
        });
        let (mut moves, mut moves_at) = (Vec::new(), Grid::<Vec<u16>>::default());
        for (cell, taken) in water.chain(ships) {
            moves_at[cell].push(moves.len() as u16);
            moves.push(taken);
        }
        let layers = (0..=LANES).map(|_| Layer::default()).collect();
        Self { contact, moves, moves_at, squadrons, areas, layers }
    }

    /// The area that ships can still take. Ships lie apart exactly when they do not overlap once each is
    /// grown a cell to the right and down.
    fn area(&self, front: CellSet) -> u32 {
        let wide = front.bits() | front.bits() << 1;
        if self.contact == Contact::Apart { (wide | wide << STRIDE).count_ones() } else { front.len() as u32 }
    }

    /// Counts the ways to reach each front of a layer, and notes the steps that lead on from it.
    fn reach(&mut self, index: usize, is_first: bool) -> Option<()> {
        let mut layer = std::mem::take(&mut self.layers[index]);
        let mut fronts = vec![CellSet::EMPTY; layer.waiting.len()];
        for (front, number) in std::mem::take(&mut layer.waiting) {
            fronts[number as usize] = front;
        }
        layer.steps.sort_unstable_by_key(|step| step.to);
        layer.steps.shrink_to_fit();
        let mut arrivals = layer.steps.chunk_by(|one, other| one.to == other.to);
        let mut ways = vec![0_u64; self.areas.len()];
        *ways.last_mut()? = is_first.into();
        layer.starts.push(0);
        for (number, front) in (0..).zip(fronts) {
            for step in arrivals.next().unwrap_or_default() {
                let (from, taken) =
                    (&self.layers[usize::from(step.from_layer)], self.moves[usize::from(step.taken)]);
                let entries = from.entries(step.from);
                for (&remainder, &more) in
                    from.remainders[entries.clone()].iter().zip(&from.ways_here[entries])
                {
                    if self.squadrons[usize::from(remainder)] & taken.needs == taken.needs {
                        let ways = &mut ways[usize::from(remainder - taken.digit)];
                        *ways = ways.checked_add(more)?;
                    }
                }
            }
            let (area, mut squadrons) = (self.area(front), 0);
            for (remainder, ways) in ways.iter_mut().enumerate().filter(|(_, ways)| **ways > 0) {
                if self.areas[remainder] <= area {
                    layer.remainders.push(remainder as Remainder);
                    layer.ways_here.push(*ways);
                    squadrons |= self.squadrons[remainder];
                }
                *ways = 0;
            }
            layer.starts.push(layer.remainders.len() as u32);
            if !layer.entries(number).is_empty() {
                self.lead_on(front, number, squadrons);
            }
        }
        layer.remainders.shrink_to_fit();
        layer.ways_here.shrink_to_fit();
        self.layers[index] = layer;
        Some(())
    }

    fn lead_on(&mut self, front: CellSet, from: u32, squadrons: u16) {
        let Some(cell) = front.first() else { return };
        for &taken in &self.moves_at[cell] {
            let Move { cells, claim, needs, .. } = self.moves[usize::from(taken)];
            if squadrons & needs == needs && cells.is_subset(front) {
                let layer = &mut self.layers[layer_of(front - claim)];
                let next = layer.waiting.len() as u32;
                let to = *layer.waiting.entry(front - claim).or_insert(next);
                layer.steps.push(Step { to, from, from_layer: cell.index() as u8, taken });
            }
        }
    }

    /// Hands the ways to finish from a layer's fronts back along their steps, and frees the layer.
    fn finish(&mut self, index: usize, uses: &mut [u64]) {
        let layer = std::mem::take(&mut self.layers[index]);
        if layer.ways_on.is_empty() {
            return;
        }
        let mut ways = vec![0; self.areas.len()];
        for arrivals in layer.steps.chunk_by(|one, other| one.to == other.to) {
            let entries = layer.entries(arrivals[0].to);
            entries
                .clone()
                .for_each(|entry| ways[usize::from(layer.remainders[entry])] = layer.ways_on[entry]);
            for step in arrivals {
                let (from, taken) =
                    (&mut self.layers[usize::from(step.from_layer)], self.moves[usize::from(step.taken)]);
                from.ways_on.resize(from.ways_here.len(), 0);
                for entry in from.entries(step.from) {
                    let remainder = from.remainders[entry];
                    if self.squadrons[usize::from(remainder)] & taken.needs == taken.needs {
                        let ways = ways[usize::from(remainder - taken.digit)];
                        from.ways_on[entry] += ways;
                        uses[usize::from(step.taken)] += from.ways_here[entry] * ways;
                    }
                }
            }
            entries.for_each(|entry| ways[usize::from(layer.remainders[entry])] = 0);
        }
    }
}
