// SPDX-License-Identifier: MIT
//! Seeded randomness.

use rand::SeedableRng;

/// A generator that gives the same numbers from the same seed on every platform.
pub type SeededRng = rand::rngs::Xoshiro256PlusPlus;

/// The generator that a seed stands for.
///
/// ```
/// # use seabattle_rules::*;
/// let fleet = |seed| Fleet::random(&Preset::Classic.rules(), &mut seeded(seed));
/// assert_eq!(fleet(7), fleet(7));
/// assert_ne!(fleet(7), fleet(8));
/// ```
pub fn seeded(seed: u64) -> SeededRng {
    SeededRng::seed_from_u64(seed)
}

/// SplitMix64, for what must come out the same in every release. A library is free to change its numbers.
///
/// ```
/// # use seabattle_rules::*;
/// let mut numbers = Pinned(0);
/// assert_eq!((numbers.draw(), numbers.below(10)), (0xe220_a839_7b1d_cdaf, 0));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pinned(pub u64);

impl Pinned {
    pub const fn draw(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ (mixed >> 31)
    }

    /// The remainder of the next number. `count` must not be 0.
    pub const fn below(&mut self, count: usize) -> usize {
        (self.draw() % count as u64) as usize
    }
}
