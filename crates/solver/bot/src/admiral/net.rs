// SPDX-License-Identifier: MIT
//! The cells that catch a ship, wherever it lies, with the fewest shots.
//!
//! On an open sea that is a chequerboard for a two-cell ship and every third diagonal for a three-cell one, but
//! misses and wrecks soon make the best net irregular. Finding it is a set cover problem, which belief
//! propagation solves well enough: each place asks that one of its cells be fired at, and each cell declines
//! unless the places that ask have no other.

use super::field::{Field, STEPS};
use super::unseen::Unseen;

const ROUNDS: usize = 6;
/// The odds against firing at a cell that no place asks for.
const RELUCTANCE: f32 = 9.0;
/// The share of a place's last request that stays in its next, without which they would swing to and fro.
const DAMPING: f32 = 0.3;

/// How surely, from 0 to 1, each cell belongs to a smallest set that meets all the ship's places.
pub(super) fn net(unseen: &Unseen) -> Field {
    let length = usize::from(unseen.length);
    let likeliest = unseen.places[0].peak().max(unseen.places[1].peak()).max(f32::MIN_POSITIVE);
    // A likely place insists on being met, though never absolutely; an unlikely one hardly does.
    let mut insistence = unseen.places;
    for places in &mut insistence {
        places.apply(|chance| chance / (0.8 * chance + 0.22 * likeliest));
    }
    let mut against = Field::ONE;
    against.apply(|_| RELUCTANCE);
    // For each direction and each cell along a place, the factor by which the place lowers the odds against it.
    let mut requests = [vec![Field::ONE; length], vec![Field::ONE; length]];
    let mut spared = vec![Field::ONE; length];
    for direction in (0..ROUNDS).flat_map(|_| 0..STEPS.len()) {
        let (requests, step) = (&mut requests[direction], STEPS[direction]);
        for (along, spared) in spared.iter_mut().enumerate() {
            *spared = requests[along];
            spared.merge_ahead(&against, along * step, |request, against| against / (against + request));
        }
        for (along, request) in requests.iter_mut().enumerate() {
            let mut unmet = insistence[direction];
            for other in (0..length).filter(|&other| other != along) {
                unmet.merge(&spared[other], |unmet, spared| unmet * spared);
            }
            against.merge_behind(request, along * step, |against, request| against / request);
            request.merge(&unmet, |request, unmet| DAMPING * request + (1.0 - DAMPING) * (1.0 - unmet));
            against.merge_behind(request, along * step, |against, request| against * request);
        }
    }
    against.apply(|against| 1.0 / (1.0 + against));
    against
}
