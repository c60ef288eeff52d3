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
