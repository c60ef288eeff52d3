// SPDX-License-Identifier: MIT
//! Finds a way to fit ships into a stretch of water, or proves that there is none.

use rand::seq::SliceRandom;

use crate::cell::STRIDE;
use crate::{CellSet, Contact, Direction, SeededRng, Ship};

/// Places for ships of these lengths (longest first) within `water`, in the same order, if there are any.
pub(crate) fn pack(water: CellSet, lengths: &[u8], contact: Contact) -> Option<Vec<Ship>> {
    Search { contact, placed: Vec::new(), shuffle: None, steps_left: u64::MAX }.run(water, lengths)
}

/// Like [`pack`], but tries places in a random order and gives up after so many steps.
pub(crate) fn pack_shuffled(
    water: CellSet,
    lengths: &[u8],
    contact: Contact,
    steps: u64,
    rng: &mut SeededRng,
) -> Option<Vec<Ship>> {
    Search { contact, placed: Vec::new(), shuffle: Some(rng), steps_left: steps }.run(water, lengths)
}

struct Search<'a> {
    contact: Contact,
    placed: Vec<Ship>,
    shuffle: Option<&'a mut SeededRng>,
    steps_left: u64,
}

impl Search<'_> {
    fn run(mut self, water: CellSet, lengths: &[u8]) -> Option<Vec<Ship>> {
        self.place(water, lengths, [CellSet::EMPTY; 2]).then_some(self.placed)
    }

    /// `failed` holds, for each direction, the heads that a ship as long as the next one has already failed
    /// from. Equal ships are interchangeable, so those places would fail for this one too.
    fn place(&mut self, water: CellSet, lengths: &[u8], mut failed: [CellSet; 2]) -> bool {
        let Some((&length, rest)) = lengths.split_first() else { return true };
        if self.steps_left == 0 || !self.has_room(water, lengths, failed) {
            return false;
        }
        self.steps_left -= 1;
        let mut places: Vec<Ship> = Ship::all_within(water, length)
            .filter(|ship| !failed[ship.direction() as usize].contains(ship.head()))
            .collect();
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
    fn has_room(&self, water: CellSet, lengths: &[u8], mut failed: [CellSet; 2]) -> bool {
        let (mut reach, mut area, mut pegs) = (0, 0, 0);
        for equals in lengths.chunk_by(|a, b| a == b) {
            let (length, count) = (equals[0], equals.len() as u32);
            let mut own_reach = 0;
            for &direction in Direction::for_length(length) {
                let heads = water.heads(length, direction) - std::mem::take(&mut failed[direction as usize]);
                own_reach =
                    (0..length).fold(own_reach, |cells, along| cells | heads.0 << (along * direction.step()));
            }
            reach |= own_reach;
            let fits = match self.contact {
                Contact::Touch => {
                    area += count * u32::from(length);
                    area <= reach.count_ones()
                }
                // Ships lie apart exactly when they do not overlap once each is grown a cell to the right
                // and down. A grown ship also covers a peg for every two cells of its grown length.
                Contact::Apart => {
                    area += count * 2 * u32::from(length + 1);
                    pegs += count * u32::from(length.div_ceil(2));
                    let wide = reach | reach << 1;
                    let grown = wide | wide << STRIDE;
                    area <= grown.count_ones() && PEGS.iter().all(|grid| pegs <= (grown & grid).count_ones())
                }
            };
            if own_reach == 0 || !fits {
                return false;
            }
        }
        true
    }
}

/// The four lattices of every second row and column. Any two-by-two square holds one peg of each.
const PEGS: [u128; 4] = {
    let mut lattices = [0; 4];
    let mut bit = 0;
    while bit < STRIDE * STRIDE {
        lattices[(bit / STRIDE % 2 * 2 + bit % STRIDE % 2) as usize] |= 1 << bit;
        bit += 1;
    }
    lattices
};
