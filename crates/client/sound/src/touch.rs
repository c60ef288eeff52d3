// SPDX-License-Identifier: MIT
//! The small sounds that answer a finger.

use crate::Voice;
use crate::battle::{BOOM, STEEL, WOOD};
use crate::shape::{glide, strike};
use crate::track::Track;

const BUZZER: &[f32] = &[0.7, 0.2, 1.0, 0.15, 0.55, 0.1, 0.3, 0.0, 0.15];
const HORN: &[f32] = &[0.6, 1.0, 0.8, 0.6, 0.3, 0.2, 0.1];

pub(crate) fn tap(track: &mut Track, voice: Voice) {
    match voice {
        Voice::Navy => track.tone(strike(0.0, 1.0, 0.11), &glide(560.0, 940.0, 0.015), &[1.0, 0.15]),
        Voice::Chart => track.ring(strike(0.0, 1.0, 0.11), 680.0, WOOD),
    }
}

/// Two clicks of a ratchet.
pub(crate) fn tick(track: &mut Track, voice: Voice) {
    let (hertz, modes) = if voice == Voice::Navy { (1_500.0, &STEEL[..3]) } else { (1_150.0, WOOD) };
    track.ring(strike(0.0, 0.7, 0.035), hertz, modes);
    track.ring(strike(0.04, 1.0, 0.045), hertz * 1.2, modes);
}

pub(crate) fn thunk(track: &mut Track, voice: Voice) {
    track.tone(strike(0.0, 0.7, 0.18), &glide(260.0, 130.0, 0.025), BOOM);
    track.noise(strike(0.0, 0.3, 0.05), &|_| 900.0, 1.0);
    match voice {
        Voice::Navy => track.ring(strike(0.0, 0.35, 0.28), 392.0, STEEL),
        Voice::Chart => track.ring(strike(0.0, 1.0, 0.16), 340.0, WOOD),
    }
    track.overdrive(0.8);
}

/// "Uh-uh": two notes, the second lower.
pub(crate) fn buzz(track: &mut Track, voice: Voice) {
    let harmonics = if voice == Voice::Navy { BUZZER } else { HORN };
    for (start, hold, hertz) in [(0.0, 0.06, 208.0), (0.12, 0.09, 165.0)] {
        track.tone(strike(start, 1.0, 0.06).rising(0.008).held(hold), &|_| hertz, harmonics);
    }
}
