// SPDX-License-Identifier: MIT
//! How good each cell is for finding the ships that have not been hit.
//!
//! Most games end in a search for the smallest ship, and the hunt is planned for that. But one-cell boats
//! can be anywhere, so while they hide nearly every cell has to be tried. The only saving left is then the
//! rings of the larger ships, if those are found before their rings are fired at.

use seabattle_rules::{CellSet, Contact};

use super::belief::Belief;
use super::field::Field;
use super::net::net;
use super::unseen::Unseen;

/// What it is worth to find the smallest ship, the next in size, and any other. The larger ones are mostly
/// found on the way.
const WORTH_BY_SIZE: [f32; 3] = [1.0, 0.33, 0.15];
/// What is left of a cell's worth for the smallest ship if it is not in that ship's net.
const OFF_THE_NET: f32 = 0.15;

/// What a boat, and a boat's ring, count for beside a larger ship's.
const BOAT_WORTH: f32 = 0.28;
/// What a shot into a ring costs beyond one into open water, which a boat would have called for anyway.
const RING_COST: f32 = 7.0;
/// What each open neighbour takes off the worth of a hit: it is one more direction to try afterwards.
const NEIGHBOUR_COST: f32 = 0.036;

/// The shots lost for the first, second and sixth power of what a cell's worth lacks. They were fitted so that the
/// costs of a weaker level's games add up to the shots that it takes beyond the admiral.
const HUNT_COSTS: [f32; 3] = [0.0, 0.5, 0.5];
/// The same while boats hide, when even a poor cell would probably have had to be tried.
const BOAT_HUNT_COSTS: [f32; 3] = [0.1, 0.0, 0.2];

pub(super) fn saves_rings(belief: &Belief, contact: Contact) -> bool {
    contact != Contact::Touch && belief.unseen.last().is_some_and(|unseen| unseen.length == 1)
}

/// Each open cell's worth, where the best has 1.
pub(super) fn prospects(belief: &Belief, contact: Contact, open: CellSet) -> Field {
    let mut worth = match &belief.unseen[..] {
        unseen @ [_, _, ..] if saves_rings(belief, contact) => sparing_rings(unseen, open),
        unseen => smallest_first(unseen),
    };
    worth.merge(&Field::marking(open), |worth, open| worth * open);
    let best = worth.peak().max(f32::MIN_POSITIVE);
    worth.apply(|worth| worth / best);
    worth
}

/// The share of a shot that is lost by a miss at each cell while a ship is pursued. It is small where the
/// hunt's prospects are good, and never large while boats hide.
pub(super) fn waste(belief: &Belief, contact: Contact, open: CellSet) -> Field {
    let mut waste = prospects(belief, contact, open);
    if saves_rings(belief, contact) {
        waste.apply(|prospect| (0.3 - 0.35 * prospect).max(0.07));
    } else {
        // A miss shows that the wounded ship is not there, which improves the prospect in hindsight.
        waste.merge(&belief.claimed, |prospect, claimed| (prospect / (1.0 - claimed).max(0.05)).min(1.0));
        waste.apply(|prospect| 1.0 - 0.95 * prospect.sqrt());
    }
    waste
}

/// Turns each cell's `worth`, where the best has 1, into the shots that firing there is expected to cost.
pub(super) fn costs(belief: &Belief, contact: Contact, mut worth: Field) -> Field {
    let [linear, square, steep] = if saves_rings(belief, contact) { BOAT_HUNT_COSTS } else { HUNT_COSTS };
    worth.apply(|worth| {
        let short = 1.0 - worth;
        let squared = short * short;
        linear * short + square * squared + steep * squared * squared * squared
    });
    worth
}

/// Each cell's chance of lying in the ring of a ship that has not been hit.
pub(super) fn rings(unseen: &[Unseen]) -> Field {
    let mut clear = Field::ONE;
    for unseen in unseen {
        let mut ring = unseen.reach();
        ring.merge(&unseen.cover(), |reach, cover| reach - cover);
        clear.merge(&ring, |clear, ring| clear * unseen.all(1.0 - ring));
    }
    clear.apply(|clear| 1.0 - clear);
    clear
}

fn smallest_first(unseen: &[Unseen]) -> Field {
    let mut worth = Field::ZERO;
    for (rank, unseen) in unseen.iter().rev().enumerate() {
        let mut cover = unseen.cover();
        if rank == 0 && unseen.length > 1 {
            cover.merge(&net(unseen), |cover, net| cover * (OFF_THE_NET + (1.0 - OFF_THE_NET) * net));
        }
        let weight = unseen.ships * WORTH_BY_SIZE[rank.min(WORTH_BY_SIZE.len() - 1)];
        worth.merge(&cover, |worth, cover| worth + weight * cover);
    }
    worth
}

/// The ships that a shot may find, for the rings that it may spoil.
fn sparing_rings(unseen: &[Unseen], open: CellSet) -> Field {
    let mut ease = Field::ONE;
    for cell in open {
        let neighbours = CellSet::of(cell).sides();
        ease[cell] -= NEIGHBOUR_COST * (neighbours & open).len() as f32;
    }
    let (mut finds, mut rings) = (Field::ZERO, Field::ZERO);
    for unseen in unseen {
        let (mut cover, mut ring) = (unseen.cover(), unseen.reach());
        ring.merge(&cover, |reach, cover| reach - cover);
        let mut weight = unseen.ships;
        match unseen.length {
            1 => weight *= BOAT_WORTH,
            _ => cover.merge(&ease, |cover, ease| cover * ease),
        }
        finds.merge(&cover, |finds, cover| finds + weight * cover);
        rings.merge(&ring, |rings, ring| rings + weight * ring);
    }
    finds.merge(&rings, |finds, rings| finds / (1.0 + RING_COST * rings));
    finds
}
