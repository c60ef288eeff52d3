// SPDX-License-Identifier: MIT
//! Counts the layouts of up to three ships, and how many use each place, without trying any of them.
//!
//! Take each ship as a rectangle, grown a cell to the right and down if ships lie apart, so that a clash is
//! an overlap. Whatever rectangles have in common is again a rectangle, and in any rectangle the cells, less
//! the pairs of neighbours, plus the two-by-two blocks, come to exactly 1. So the number of places that clash
//! with a given one is a signed sum, over these *features* of it, of how many places have each feature.
//! Three rectangles that overlap in pairs share a cell, so such triples are counted the same way, and
//! inclusion-exclusion over the three possible clashes does the rest.
//!
//! Where only corners may meet, two ships clash if they overlap once grown to the right, or once grown down,
//! and both happen just when they overlap as they are. That counts pairs, but not triples.

use seabattle_rules::{CellSet, Contact, Grid, Rules, Ship, Size};

use crate::lanes::{Lane, lane, subtract};
use crate::shape::{FEATURES, Features, Places, Shape, Sums};
use crate::tally::Tally;

/// The most ships that one call counts, under any rules.
const CLOSED_SHIPS: usize = 3;

/// A place is used by at most 420² layouts of a call, so this many calls fit in 32 bits.
const CALLS_BETWEEN_CARRIES: u32 = 1 << 14;

/// A sea that fits so many lanes gives a ship under 256 places, so the layouts of two ships fit 16 bits.
const NARROW: usize = 112;
/// Any other sea takes more lanes, of 32 bits.
const WIDE: usize = 240;

/// Interchangeable ships, and the heads of their places for each direction.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Pool {
    pub(crate) length: u8,
    pub(crate) ships: u8,
    pub(crate) heads: [CellSet; 2],
}

/// Counts layouts call by call, and remembers which cells they cover.
pub(crate) trait ClosedForm {
    /// The number of layouts of the pools, which hold from one to [`most_ships`] in all.
    fn count(&mut self, pools: &[Pool]) -> u32;

    /// For each cell, how many of all the layouts counted cover it.
    fn covering(&mut self) -> &Grid<u128>;
}

pub(crate) fn new(rules: &Rules) -> Box<dyn ClosedForm> {
    if is_narrow(rules.size()) {
        Box::new(Counter::<u16, NARROW>::new(rules))
    } else {
        Box::new(Counter::<u32, WIDE>::new(rules))
    }
}

pub(crate) fn most_ships(rules: &Rules) -> usize {
    CLOSED_SHIPS - usize::from(rules.contact() == Contact::Corners)
}

/// How many calls under these rules take as long as so many for three ships in a narrow sea.
pub(crate) fn steps_for(steps: u64, rules: &Rules) -> u64 {
    let steps = if most_ships(rules) < CLOSED_SHIPS { 3 * steps } else { steps };
    if is_narrow(rules.size()) { steps } else { steps / 8 }
}

const fn is_narrow(size: Size) -> bool {
    lane(size.rows, 0, size) as usize <= NARROW
}

#[derive(Default)]
struct Workspace<T: Lane, const LANES: usize> {
    /// For each pool, 1 on each of its places.
    places: [Places<T, LANES>; CLOSED_SHIPS],
    /// For each pool, how many places it has.
    rooms: [T; CLOSED_SHIPS],
    /// For each pool, how many of its places have each feature.
    features: [Features<T, LANES>; CLOSED_SHIPS],
    sums: [Sums<T, LANES>; CLOSED_SHIPS],
    /// For two pools, how many places of the second clash with each place of the first.
    clashes: [[Places<T, LANES>; CLOSED_SHIPS]; CLOSED_SHIPS],
    /// For each feature, the terms for two other ships that clash with each other.
    tangles: Sums<T, LANES>,
}

#[derive(Clone)]
#[repr(align(64))]
struct Uses<const LANES: usize>([[u32; LANES]; 2]);

struct Counter<T: Lane, const LANES: usize> {
    size: Size,
    /// By the way of growing, and by length.
    shapes: Vec<Vec<Shape>>,
    /// How many kinds of feature the ships have: without growing, none has a block.
    kinds: usize,
    workspace: Box<Workspace<T, LANES>>,
    /// By length, direction and head, the layouts that use each place since the last carry.
    uses: Vec<Uses<LANES>>,
    calls: u32,
    covering: Tally,
}

impl<T: Lane, const LANES: usize> ClosedForm for Counter<T, LANES> {
    fn count(&mut self, pools: &[Pool]) -> u32 {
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

    fn covering(&mut self) -> &Grid<u128> {
        self.carry();
        &self.covering.covering
    }
}

impl<T: Lane, const LANES: usize> Counter<T, LANES> {
    fn new(rules: &Rules) -> Self {
        let (size, longest) = (rules.size(), rules.lengths()[0]);
        let growths: &[(u8, u8)] = match rules.contact() {
            Contact::Touch => &[(0, 0)],
            Contact::Corners => &[(0, 1), (0, 0), (1, 0)],
            Contact::Apart => &[(1, 1)],
        };
        let shapes = |&grown| (0..=longest).map(|length| Shape::new(length.max(1), grown, size)).collect();
        Self {
            size,
            shapes: growths.iter().map(shapes).collect(),
            kinds: FEATURES.len() - usize::from(rules.contact() == Contact::Touch),
            workspace: Box::default(),
            uses: vec![Uses([[0; LANES]; 2]); usize::from(longest) + 1],
            calls: 0,
            covering: Tally::default(),
        }
    }

    fn carry(&mut self) {
        for (length, uses) in (0..).zip(&mut self.uses).skip(1) {
            for ship in Ship::all_within(CellSet::sea(self.size), length) {
                let head = usize::from(lane(ship.head().row(), ship.head().column(), self.size));
                let uses = std::mem::take(&mut uses.0[ship.direction() as usize][head]);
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
        for own in 0..pools.len() {
            let (mut others, mut count) = ([0; CLOSED_SHIPS], 0);
            for (other, pool) in pools.iter().enumerate() {
                for _ in u8::from(other == own)..pool.ships {
                    others[count] = other;
                    count += 1;
                }
            }
            layouts += self.count_uses(pools, own, &others[..count]);
        }
        layouts / u32::from(pools[0].ships)
    }

    #[inline(always)]
    fn find_clashes(&mut self, pools: &[Pool]) {
        let Workspace { places, rooms, features, sums, clashes, .. } = &mut *self.workspace;
        for ((places, room), pool) in places.iter_mut().zip(rooms).zip(pools) {
            *room = T::from((pool.heads[0].len() + pool.heads[1].len()) as u16);
            places[0].mark(pool.heads[0], self.size);
            places[1].mark(pool.heads[1], self.size);
        }
        if let [Pool { ships: 1, .. }] = pools {
            return;
        }
        for (growth, shapes) in self.shapes.iter().enumerate() {
            for (own, pool) in pools.iter().enumerate() {
                for (kind, features) in features[own].iter_mut().enumerate().take(self.kinds) {
                    let mut sum = [T::default(); LANES];
                    shapes[usize::from(pool.length)].scatter(&places[own], kind, &mut sum);
                    features.fill(|lane| sum[lane]);
                    sums[own].set(kind, &sum);
                }
            }
            for (own, pool) in pools.iter().enumerate() {
                for other in (0..pools.len()).filter(|&other| other != own || pool.ships > 1) {
                    for (direction, clashes) in clashes[own][other].iter_mut().enumerate() {
                        let mut sum = shapes[usize::from(pool.length)].gather(&sums[other], direction);
                        // Taking each sum so far from the next makes the signs of the growths alternate.
                        if growth > 0 {
                            subtract(&mut sum, clashes.lanes());
                        }
                        let places = places[own][direction].lanes();
                        clashes.fill(|lane| sum[lane].times(places[lane]));
                    }
                }
            }
        }
    }

    /// Credits each place of the pool `own` with the layouts of the `others` that leave it free, and returns
    /// their sum for the first pool only: any other would give the same number of layouts.
    #[inline(always)]
    fn count_uses(&mut self, pools: &[Pool], own: usize, others: &[usize]) -> u32 {
        let clashing_pairs =
            if let &[one, other] = others { self.find_tangles(pools, one, other) } else { T::default() };
        let Workspace { places, rooms, clashes, tangles, .. } = &*self.workspace;
        let length = usize::from(pools[own].length);
        let mut total = 0_u32;
        for (direction, uses) in self.uses[length].0.iter_mut().enumerate() {
            let clashes = |other: usize| clashes[own][other][direction].lanes();
            let mut ways = [T::from(1); LANES];
            if let &[one, other] = others {
                ways = self.shapes[0][length].gather(tangles, direction);
                let (rooms, clashes) = ((rooms[one], rooms[other]), (clashes(one), clashes(other)));
                let twins = u32::from(one == other);
                for (lane, ways) in ways.iter_mut().enumerate() {
                    let clear = (rooms.0.minus(clashes.0[lane]), rooms.1.minus(clashes.1[lane]));
                    *ways = clear.0.times(clear.1).minus(clashing_pairs).plus(*ways).shifted_down(twins);
                }
            } else if let &[other] = others {
                ways = [rooms[other]; LANES];
                subtract(&mut ways, clashes(other));
            }
            let places = places[own][direction].lanes();
            for lane in 0..LANES {
                ways[lane] = ways[lane].times(places[lane]);
                uses[lane] = uses[lane].wrapping_add(ways[lane].into());
            }
            if own == 0 {
                total = ways.iter().fold(total, |total, &ways| total.wrapping_add(ways.into()));
            }
        }
        total
    }

    /// Returns how many pairs of places of two pools clash. Sets the tangles so that gathering them for a
    /// place of a third ship counts those of these pairs that it clashes with.
    #[inline(always)]
    fn find_tangles(&mut self, pools: &[Pool], one: usize, other: usize) -> T {
        let Workspace { features, clashes, tangles, .. } = &mut *self.workspace;
        let shape = |pool: usize| &self.shapes[0][usize::from(pools[pool].length)];
        for (kind, both) in features[one].iter().zip(&features[other]).enumerate().take(self.kinds) {
            let mut sum = [T::default(); LANES];
            shape(one).scatter(&clashes[one][other], kind, &mut sum);
            if one == other {
                sum.iter_mut().for_each(|sum| *sum = sum.plus(*sum));
            } else {
                shape(other).scatter(&clashes[other][one], kind, &mut sum);
            }
            for ((sum, &one), &other) in sum.iter_mut().zip(both.0.lanes()).zip(both.1.lanes()) {
                *sum = sum.minus(one.times(other));
            }
            tangles.set(kind, &sum);
        }
        let [across, down] = &clashes[one][other];
        let (across, down) = (across.lanes(), down.lanes());
        (0..LANES).fold(T::default(), |pairs, lane| pairs.plus(across[lane]).plus(down[lane]))
    }
}
