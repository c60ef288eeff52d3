// SPDX-License-Identifier: MIT

use seabattle_protocol::{PerSeat, Salt};

/// The randomness that one game needs. The shell takes it from the operating system.
///
/// ```
/// # use {seabattle_protocol::*, seabattle_referee::*};
/// let entropy = Entropy::draw(|bytes| bytes.fill(0xff));
/// assert_eq!((entropy.salts[Seat::One], entropy.seeds[Seat::Two]), (Salt([0xff; 16]), u64::MAX));
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Entropy {
    pub salts: PerSeat<Salt>,
    /// For what happens by chance in each seat's sea: a computer's play, and the water that is charted.
    pub seeds: PerSeat<u64>,
}

impl Entropy {
    pub fn draw(mut fill: impl FnMut(&mut [u8])) -> Self {
        let (mut salts, mut seeds) = ([[0; 16]; 2], [[0; 8]; 2]);
        fill(salts.as_flattened_mut());
        fill(seeds.as_flattened_mut());
        Self { salts: PerSeat(salts.map(Salt)), seeds: PerSeat(seeds.map(u64::from_le_bytes)) }
    }
}
