// SPDX-License-Identifier: MIT
//! Finds a way to fit ships into a stretch of water, or proves that there is none.

use rand::seq::SliceRandom;

use crate::bits::Bits;
use crate::cell::STRIDE;
use crate::{CellSet, Contact, Direction, SeededRng, Ship};

/// What a search may still do, in units of a few nanoseconds. Work is counted and never timed, so that every
/// machine accepts the same rules.
pub(crate) struct Effort(u64);

impl Effort {
    pub(crate) const UNLIMITED: Self = Self(u64::MAX);
    /// Some tens of milliseconds.
    pub(crate) const BRIEF: Self = Self(5_000_000);

    /// Whether there was so much left.
    pub(crate) fn spend(&mut self, work: usize) -> bool {
        self.0 = self.0.saturating_sub(work as u64);
        !self.is_spent()
    }

    /// If so, a search that found nothing has proved nothing.
    pub(crate) const fn is_spent(&self) -> bool {
        self.0 == 0
    }
}

/// Places for ships of these lengths (longest first) within `water`, in the same order. More effort only goes on
/// with the same search.
pub(crate) fn pack(
    water: CellSet,
    lengths: &[u8],
    contact: Contact,
    effort: &mut Effort,
) -> Option<Vec<Ship>> {
    Search { contact, placed: Vec::new(), shuffle: None, steps_left: u64::MAX, effort }.run(water, lengths)
}

/// Like [`pack`], but tries places in a random order and gives up after so many steps.
pub(crate) fn pack_shuffled(
    water: CellSet,
    lengths: &[u8],
    contact: Contact,
    steps: u64,
    effort: &mut Effort,
    rng: &mut SeededRng,
) -> Option<Vec<Ship>> {
    Search { contact, placed: Vec::new(), shuffle: Some(rng), steps_left: steps, effort }.run(water, lengths)
}

struct Search<'a> {
    contact: Contact,
    placed: Vec<Ship>,
    shuffle: Option<&'a mut SeededRng>,
    steps_left: u64,
    effort: &'a mut Effort,
}

impl Search<'_> {
    fn run(mut self, water: CellSet, lengths: &[u8]) -> Option<Vec<Ship>> {
        self.place(water, lengths, [CellSet::EMPTY; 2]).then_some(self.placed)
    }

    /// `failed` holds, for each direction, the heads that a ship as long as the next one has already failed
    /// from. Equal ships are interchangeable, so those places would fail for this one too.
    fn place(&mut self, water: CellSet, lengths: &[u8], mut failed: [CellSet; 2]) -> bool {
        let Some((&length, rest)) = lengths.split_first() else { return true };
        if self.steps_left == 0 || self.effort.is_spent() || !self.has_room(water, lengths, failed) {
            return false;
        }
        self.steps_left -= 1;
        let mut places: Vec<Ship> = Ship::all_within(water, length)
            .filter(|ship| !failed[ship.direction() as usize].contains(ship.head()))
            .collect();
        self.effort.spend(4 * places.len());
        match &mut self.shuffle {
            Some(rng) => places.shuffle(rng),
            None => places.sort_unstable(),
        }
        for ship in places {
            self.placed.push(ship);
            let inherited = if rest.first() == Some(&length) { failed } else { [CellSet::EMPTY; 2] };
            if self.place(water - ship.claim(self.contact), rest, inherited) {
                return true;
            }
            self.placed.pop();
            failed[ship.direction() as usize].insert(ship.head());
        }
        false
    }

    /// A quick test that rules out most dead ends: the ships of each length and longer need no more area
    /// than they can still reach.
    fn has_room(&mut self, water: CellSet, lengths: &[u8], mut failed: [CellSet; 2]) -> bool {
        let (mut reach, mut area, mut pegs) = (Bits::ZERO, 0, 0);
        for equals in lengths.chunk_by(|a, b| a == b) {
            let (length, count) = (equals[0], equals.len() as u32);
            self.effort.spend(8 + 2 * usize::from(length));
            let mut own_reach = Bits::ZERO;
            for &direction in Direction::for_length(length) {
                let heads = water.heads(length, direction) - std::mem::take(&mut failed[direction as usize]);
                own_reach = own_reach
                    | match direction {
                        Direction::Across => (1..length).fold(heads.0, |cells, _| cells | cells << 1),
                        Direction::Down => (1..length).fold(heads.0, |cells, _| cells | cells << STRIDE),
                    };
            }
            reach = reach | own_reach;
            let fits = match self.contact {
                Contact::Touch => {
                    area += count * u32::from(length);
                    area <= reach.count()
                }
                // Ships whose sides may not meet do not overlap once each is grown a cell to the right, or once
                // each is grown a cell down. The two ways add up to the same for either direction.
                Contact::Corners => {
                    area += count * (3 * u32::from(length) + 1);
                    area <= (reach | reach << 1).count() + (reach | reach << STRIDE).count()
                }
                // Ships lie apart exactly when they do not overlap once each is grown a cell to the right
                // and down. A grown ship also covers a peg for every two cells of its grown length.
                Contact::Apart => {
                    area += count * 2 * u32::from(length + 1);
                    pegs += count * u32::from(length.div_ceil(2));
                    let wide = reach | reach << 1;
                    let grown = wide | wide << STRIDE;
                    area <= grown.count() && PEGS.iter().all(|&grid| pegs <= (grown & grid).count())
                }
            };
            if own_reach.is_zero() || !fits {
                return false;
            }
        }
        true
    }
}

/// The four lattices of every second row and column. Any two-by-two square holds one peg of each.
const PEGS: [Bits; 4] = {
    const fn lattice(shift: u8) -> Bits {
        let half = (u128::MAX / 0xffff_ffff * 0x5555) << shift;
        Bits { low: half, high: half }
    }
    [lattice(0), lattice(1), lattice(STRIDE), lattice(STRIDE + 1)]
};
