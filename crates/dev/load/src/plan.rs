// SPDX-License-Identifier: MIT
//! Games worked out beforehand, so that the generator spends its time on sockets.

use rand::seq::{IteratorRandom, SliceRandom};
use seabattle_rules::{Cell, Fleet, Preset, Rules, seeded};

/// With the 17 hits, this makes a game about as long as one between people.
const MISSES: usize = 40;

pub(crate) fn rules() -> Rules {
    Preset::Classic.rules()
}

#[derive(Clone, Copy)]
pub(crate) struct Shot {
    pub(crate) cell: Cell,
    pub(crate) hits: bool,
}

/// Side 0 fires first, the sides alternate, and the last shot wins.
pub(crate) struct Plan {
    pub(crate) fleets: [Fleet; 2],
    pub(crate) shots: Vec<Shot>,
}

impl Plan {
    pub(crate) fn draw(seed: u64) -> Self {
        let rng = &mut seeded(seed);
        let fleets = [(); 2].map(|()| Fleet::random(&rules(), rng));
        let [first, second] = [1, 0].map(|target: usize| {
            let ships = fleets[target].cells();
            let misses = (rules().cells() - ships).iter().sample(rng, MISSES);
            let cells = ships.iter().chain(misses);
            let mut shots: Vec<_> = cells.map(|cell| Shot { cell, hits: ships.contains(cell) }).collect();
            shots.shuffle(rng);
            shots
        });
        let mut afloat = [fleets[0].cells().len(); 2];
        let mut shots = Vec::new();
        for shot in first.into_iter().zip(second).flat_map(<[Shot; 2]>::from) {
            afloat[shots.len() % 2] -= usize::from(shot.hits);
            shots.push(shot);
            if afloat.contains(&0) {
                break;
            }
        }
        Self { fleets, shots }
    }
}
