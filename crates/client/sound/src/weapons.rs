// SPDX-License-Identifier: MIT
//! The sounds of the weapons. A bomb and a torpedo end before they land, where a splash or an explosion follows.

use crate::Voice;
use crate::battle::{BOOM, GLASS, STEEL, WOOD, bubbles};
use crate::shape::{glide, strike};
use crate::track::{Mode, Track};

/// The second mode beats against the first, as if heard through water.
const SUNKEN_BELL: &[Mode] = &[(1.0, 1.0, 1.0), (1.009, 0.5, 1.0), (2.0, 0.4, 0.6), (2.4, 0.25, 0.4)];

/// Lower and longer than the ping of aiming. It has no echo of its own, which would sound like an answer.
pub(crate) fn sonar(track: &mut Track, voice: Voice) {
    match voice {
        Voice::Navy => {
            let pulse = strike(0.0, 1.0, 1.8).rising(0.01).held(0.25);
            track.tone(pulse, &glide(700.0, 784.0, 0.04), &[1.0, 0.12]);
            track.tone(pulse.scaled(0.25, 1.0), &|_| 790.0, &[1.0]);
            track.noise(strike(0.02, 0.15, 1.8).rising(0.2), &|_| 784.0, 40.0);
        }
        Voice::Chart => track.ring(strike(0.0, 1.0, 2.8).rising(0.006), 523.0, SUNKEN_BELL),
    }
    track.reverberate(0.1, 1.4);
}

/// Three quick notes that rise from the sonar's own, so that they are heard as "yes".
pub(crate) fn echo(track: &mut Track, voice: Voice) {
    for (start, ratio, decay) in [(0.0, 1.0, 0.25), (0.12, 1.5, 0.25), (0.24, 2.0, 0.7)] {
        let note = strike(start, 1.0, decay).rising(0.005);
        match voice {
            Voice::Navy => track.tone(note.held(0.04), &|_| 784.0 * ratio, &[1.0, 0.08]),
            Voice::Chart => track.ring(note.scaled(1.0, 1.5), 523.0 * ratio, GLASS),
        }
    }
    track.reverberate(0.08, 0.7);
}

pub(crate) fn bomb(track: &mut Track, voice: Voice) {
    let fall = strike(0.0, 1.0, 0.3).rising(0.03).held(0.55);
    match voice {
        Voice::Navy => {
            let pitch = |age: f32| 2_100.0 - 1_100.0 * age - 1_300.0 * age * age;
            track.tone(fall, &pitch, &[1.0, 0.08]);
            track.noise(fall.scaled(0.25, 1.0), &pitch, 12.0);
        }
        Voice::Chart => {
            // The ball tumbles, and its fuse fizzes.
            let pitch = |age: f32| 1_400.0 - 750.0 * age - 700.0 * age * age + 25.0 * (70.0 * age).sin();
            track.tone(fall, &pitch, &[1.0, 0.2]);
            track.noise(fall.scaled(0.4, 1.0), &pitch, 8.0);
            track.noise(fall.scaled(0.18, 1.0), &|_| 3_200.0, 1.5);
        }
    }
}

/// A thump of launching, then water that rushes ever faster.
pub(crate) fn torpedo(track: &mut Track, voice: Voice) {
    let run = strike(0.1, 0.5, 0.45).rising(0.25).held(0.45);
    track.tone(strike(0.0, 0.8, 0.2), &glide(330.0, 130.0, 0.04), BOOM);
    match voice {
        Voice::Navy => {
            track.ring(strike(0.0, 0.4, 0.2), 420.0, STEEL);
            track.noise(strike(0.01, 0.7, 0.35).rising(0.02), &glide(3_000.0, 1_200.0, 0.1), 1.0);
            track.noise(run, &glide(500.0, 1_900.0, 0.6), 1.6);
            // The screw spins up.
            track.tone(run.scaled(0.35, 1.0), &glide(110.0, 240.0, 0.4), &[0.4, 0.7, 1.0, 0.7, 0.5, 0.3]);
        }
        Voice::Chart => {
            track.ring(strike(0.0, 0.7, 0.2), 330.0, WOOD);
            track.noise(strike(0.02, 0.6, 0.3).rising(0.02), &glide(2_200.0, 900.0, 0.1), 0.9);
            track.noise(run.scaled(0.7, 1.0), &glide(450.0, 1_400.0, 0.6), 1.2);
            // The strokes of the swordfish's tail.
            for start in [0.2, 0.38, 0.53, 0.66, 0.77] {
                track.noise(strike(start, 0.6, 0.2).rising(0.04), &glide(700.0, 1_800.0, 0.08), 2.0);
            }
        }
    }
    bubbles(track, 14, 0.12..0.85, 500.0..1_400.0, 0.3);
    track.overdrive(1.2);
}
