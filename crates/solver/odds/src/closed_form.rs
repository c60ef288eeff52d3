// SPDX-License-Identifier: MIT
//! Counts the layouts of up to three ships, and how many use each place, without trying any of them.
//!
//! Take each ship as a rectangle, grown a cell to the right and down if ships lie apart, so that a clash is
//! an overlap. Whatever rectangles have in common is again a rectangle, and in any rectangle the cells, less
//! the pairs of neighbours, plus the two-by-two blocks, come to exactly 1. So the number of places that clash
//! with a given one is a signed sum, over these *features* of it, of how many places have each feature.
//! Three rectangles that overlap in pairs share a cell, so such triples are counted the same way, and
//! inclusion-exclusion over the three possible clashes does the rest.

use seabattle_rules::{CellSet, Contact, Direction, Grid, MAX_SIZE, STRIDE, Ship};

use crate::lanes::{LANES, Lanes, Plane, add, subtract};
use crate::tally::Tally;

/// The most ships that one call counts.
pub(crate) const CLOSED_SHIPS: usize = 3;

/// The rows and columns that each kind of feature spans beyond its first cell.
const FEATURES: [(u8, u8); 4] = [(0, 0), (0, 1), (1, 0), (1, 1)];

/// A place is used by at most 180² layouts of a call, so this many calls fit in 32 bits.
const CALLS_BETWEEN_CARRIES: u32 = 1 << 16;

/// Interchangeable ships, and the heads of their places for each direction.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Pool {
    pub(crate) length: u8,
    pub(crate) ships: u8,
    pub(crate) heads: [CellSet; 2],
}

/// A value for each place of a ship, by direction and head.
type Places = [Plane; 2];
/// A value for each feature of the sea, by kind and first cell.
type Features = [Plane; FEATURES.len()];

/// Where a ship's features lie, counted from its head, by direction and kind.
#[derive(Default)]
struct Shape([[Vec<u8>; FEATURES.len()]; 2]);

impl Shape {
    fn new(length: u8, contact: Contact) -> Self {
        let grown = u8::from(contact == Contact::Apart);
        let mut shape = Self::default();
        for &direction in Direction::for_length(length) {
            let (rows, columns) = if direction == Direction::Across { (1, length) } else { (length, 1) };
            for (offsets, (down, across)) in shape.0[direction as usize].iter_mut().zip(FEATURES) {
                for row in 0..rows + grown - down {
                    offsets.extend((0..columns + grown - across).map(|column| row * STRIDE + column));
                }
            }
        }
        shape
    }

    /// Adds to each feature of one kind the values of the places that have it.
    #[inline(always)]
    fn scatter(&self, places: &Places, kind: usize, sum: &mut Lanes) {
        for (offsets, places) in self.0.iter().zip(places) {
            for &offset in &offsets[kind] {
                add(sum, places.behind(offset));
            }
        }
    }

    /// The signed sum of the values of each place's features.
    #[inline(always)]
    fn gather(&self, features: &Features, direction: usize) -> Lanes {
        let mut sum = [0; LANES];
        for (added, subtracted) in [(0, 1), (3, 2)] {
            for &offset in &self.0[direction][added] {
                add(&mut sum, features[added].ahead(offset));
            }
            for &offset in &self.0[direction][subtracted] {
                subtract(&mut sum, features[subtracted].ahead(offset));
            }
        }
        sum
    }
}

#[derive(Default)]
struct Workspace {
    /// For each pool, 1 on each of its places.
    places: [Places; CLOSED_SHIPS],
    /// For each pool, how many of its places have each feature.
    features: [Features; CLOSED_SHIPS],
    /// For two pools, how many places of the second clash with each place of the first.
    clashes: [[Places; CLOSED_SHIPS]; CLOSED_SHIPS],
    /// For each feature, the terms for two other ships that clash with each other.
    tangles: Features,
}

pub(crate) struct ClosedForm {
    /// By length.
    shapes: Vec<Shape>,
    /// How many kinds of feature the ships have: without growing, none has a block.
    kinds: usize,
    workspace: Box<Workspace>,
    /// By length, direction and head, the layouts that use each place since the last carry.
    uses: Vec<[[u32; LANES]; 2]>,
    calls: u32,
    covering: Tally,
}

impl ClosedForm {
    pub(crate) fn new(contact: Contact) -> Self {
        Self {
            shapes: (0..=MAX_SIZE).map(|length| Shape::new(length.max(1), contact)).collect(),
            kinds: FEATURES.len() - usize::from(contact == Contact::Touch),
            workspace: Box::default(),
            uses: vec![[[0; LANES]; 2]; usize::from(MAX_SIZE) + 1],
            calls: 0,
            covering: Tally::default(),
        }
    }

    /// The number of layouts of the pools, which hold from one to three ships in all.
    pub(crate) fn count(&mut self, pools: &[Pool]) -> u32 {
        self.calls += 1;
        if self.calls == CALLS_BETWEEN_CARRIES {
            self.carry();
        }
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt") {
            #[allow(unsafe_code)]
            // SAFETY: the processor has just been seen to have the instructions that the function needs.
            return unsafe { self.count_with_avx2(pools) };
        }
        self.count_portably(pools)
    }

    /// For each cell, how many of all the layouts counted cover it.
    pub(crate) fn finish(mut self) -> Grid<u128> {
        self.carry();
        self.covering.covering
    }

    fn carry(&mut self) {
        for (length, uses) in (0..).zip(&mut self.uses).skip(1) {
            for ship in Ship::all_within(CellSet::sea(MAX_SIZE), length) {
                let uses = std::mem::take(&mut uses[ship.direction() as usize][ship.head().index()]);
                if uses > 0 {
                    self.covering.credit(ship.cells(), uses.into());
                }
            }
        }
        self.calls = 0;
    }

    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx2,popcnt")]
    fn count_with_avx2(&mut self, pools: &[Pool]) -> u32 {
        self.count_portably(pools)
    }

    #[inline(always)]
    fn count_portably(&mut self, pools: &[Pool]) -> u32 {
        self.find_clashes(pools);
        let mut layouts = 0;
        for (own, pool) in pools.iter().enumerate() {
            let (mut others, mut count) = ([0; CLOSED_SHIPS], 0);
            for (other, pool) in pools.iter().enumerate() {
                for _ in u8::from(other == own)..pool.ships {
                    others[count] = other;
                    count += 1;
                }
            }
            layouts = self.count_uses(pools, own, &others[..count]) / u32::from(pool.ships);
        }
        layouts
    }

    #[inline(always)]
    fn find_clashes(&mut self, pools: &[Pool]) {
        let Workspace { places, features, clashes, .. } = &mut *self.workspace;
        for (places, pool) in places.iter_mut().zip(pools) {
            places[0].mark(pool.heads[0]);
            places[1].mark(pool.heads[1]);
        }
        if let [Pool { ships: 1, .. }] = pools {
            return;
        }
        for (own, pool) in pools.iter().enumerate() {
            for (kind, features) in features[own].iter_mut().enumerate().take(self.kinds) {
                let mut sum = [0; LANES];
                self.shapes[usize::from(pool.length)].scatter(&places[own], kind, &mut sum);
                features.fill(|lane| sum[lane]);
            }
        }
        for (own, pool) in pools.iter().enumerate() {
            for other in (0..pools.len()).filter(|&other| other != own || pool.ships > 1) {
                for (direction, clashes) in clashes[own][other].iter_mut().enumerate() {
                    let sum = self.shapes[usize::from(pool.length)].gather(&features[other], direction);
                    let places = places[own][direction].lanes();
                    clashes.fill(|lane| sum[lane].wrapping_mul(places[lane]));
                }
            }
        }
    }

    /// Credits each place of the pool `own` with the layouts of the `others` that leave it free, and returns
    /// their sum.
    #[inline(always)]
    fn count_uses(&mut self, pools: &[Pool], own: usize, others: &[usize]) -> u32 {
        let room = |pool: usize| (pools[pool].heads[0].len() + pools[pool].heads[1].len()) as u16;
        let clashing_pairs =
            if let &[one, other] = others { self.find_tangles(pools, one, other) } else { 0 };
        let Workspace { places, clashes, tangles, .. } = &*self.workspace;
        let length = usize::from(pools[own].length);
        let mut total = 0_u32;
        for (direction, uses) in self.uses[length].iter_mut().enumerate() {
            let clashes = |other: usize| clashes[own][other][direction].lanes();
            let mut ways = [1; LANES];
            if let &[one, other] = others {
                ways = self.shapes[length].gather(tangles, direction);
                let (rooms, clashes) = ((room(one), room(other)), (clashes(one), clashes(other)));
                let twins = u32::from(one == other);
                for (lane, ways) in ways.iter_mut().enumerate() {
                    let clear =
                        (rooms.0.wrapping_sub(clashes.0[lane]), rooms.1.wrapping_sub(clashes.1[lane]));
                    let pairs = clear.0.wrapping_mul(clear.1).wrapping_sub(clashing_pairs);
                    *ways = pairs.wrapping_add(*ways) >> twins;
                }
            } else if let &[other] = others {
                ways = [room(other); LANES];
                subtract(&mut ways, clashes(other));
            }
            let places = places[own][direction].lanes();
            for lane in 0..LANES {
                let ways = u32::from(ways[lane].wrapping_mul(places[lane]));
                uses[lane] = uses[lane].wrapping_add(ways);
                total = total.wrapping_add(ways);
            }
        }
        total
    }

    /// Returns how many pairs of places of two pools clash. Sets the tangles so that gathering them for a
    /// place of a third ship counts those of these pairs that it clashes with.
    #[inline(always)]
    fn find_tangles(&mut self, pools: &[Pool], one: usize, other: usize) -> u16 {
        let Workspace { features, clashes, tangles, .. } = &mut *self.workspace;
        let shape = |pool: usize| &self.shapes[usize::from(pools[pool].length)];
        for (kind, tangles) in tangles.iter_mut().enumerate().take(self.kinds) {
            let mut sum = [0; LANES];
            shape(one).scatter(&clashes[one][other], kind, &mut sum);
            if one == other {
                sum.iter_mut().for_each(|sum| *sum <<= 1);
            } else {
                shape(other).scatter(&clashes[other][one], kind, &mut sum);
            }
            let both = (features[one][kind].lanes(), features[other][kind].lanes());
            tangles.fill(|lane| sum[lane].wrapping_sub(both.0[lane].wrapping_mul(both.1[lane])));
        }
        let [across, down] = &clashes[one][other];
        let (across, down) = (across.lanes(), down.lanes());
        (0..LANES).fold(0, |pairs: u16, lane| pairs.wrapping_add(across[lane]).wrapping_add(down[lane]))
    }
}
