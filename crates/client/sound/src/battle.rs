// SPDX-License-Identifier: MIT
//! The sounds of a shot, from the aim to the sinking. Each says its piece within its beat; only tails overlap.

use std::ops::Range;

use crate::Voice;
use crate::shape::{glide, strike};
use crate::track::{Mode, Track};

pub(crate) const GLASS: &[Mode] = &[(1.0, 1.0, 1.0), (1.004, 0.4, 0.8), (2.76, 0.3, 0.35), (5.4, 0.08, 0.15)];
pub(crate) const STEEL: &[Mode] =
    &[(1.0, 1.0, 1.0), (1.59, 0.8, 0.8), (2.31, 0.7, 0.7), (3.17, 0.5, 0.5), (4.43, 0.3, 0.4)];
pub(crate) const WOOD: &[Mode] = &[(1.0, 1.0, 1.0), (2.13, 0.55, 0.6), (3.71, 0.3, 0.35)];
pub(crate) const BOOM: &[f32] = &[1.0, 0.6, 0.5, 0.35, 0.25, 0.15];
const GROAN: &[f32] = &[0.4, 0.6, 1.0, 0.5, 0.8, 0.3, 0.45, 0.15, 0.2];

pub(crate) fn ping(track: &mut Track, voice: Voice) {
    match voice {
        Voice::Navy => {
            let pulse = strike(0.0, 1.0, 0.7).rising(0.005).held(0.03);
            track.tone(pulse, &glide(1_260.0, 1_175.0, 0.012), &[1.0, 0.04]);
            track.noise(strike(0.01, 0.12, 1.1).rising(0.05), &|_| 1_175.0, 40.0);
            track.tone(strike(0.36, 0.16, 0.6).rising(0.02), &|_| 1_150.0, &[1.0]);
        }
        Voice::Chart => {
            track.ring(strike(0.0, 0.6, 0.4), 880.0, GLASS);
            track.ring(strike(0.07, 1.0, 0.9), 1_319.0, GLASS);
        }
    }
    track.reverberate(0.08, 0.9);
}

pub(crate) fn gun(track: &mut Track, voice: Voice) {
    match voice {
        Voice::Navy => {
            track.noise(strike(0.0, 1.0, 0.07), &|_| 2_600.0, 0.7);
            track.noise(strike(0.0, 1.2, 0.35), &glide(1_500.0, 420.0, 0.04), 0.9);
            track.tone(strike(0.0, 1.0, 0.3), &glide(380.0, 105.0, 0.03), BOOM);
            track.overdrive(1.6);
            // The shell whistles away.
            track.tone(strike(0.05, 0.1, 0.4).rising(0.08).held(0.08), &glide(2_500.0, 900.0, 0.35), &[1.0]);
        }
        Voice::Chart => {
            track.noise(strike(0.0, 0.6, 0.06), &|_| 1_700.0, 0.7);
            track.noise(strike(0.0, 1.5, 0.6), &glide(900.0, 300.0, 0.06), 0.9);
            track.tone(strike(0.0, 1.1, 0.45), &glide(250.0, 80.0, 0.035), BOOM);
            track.overdrive(1.8);
            track.noise(strike(0.06, 0.07, 0.4).rising(0.12), &glide(1_900.0, 700.0, 0.3), 5.0);
        }
    }
    track.reverberate(0.1, 0.7);
}

pub(crate) fn splash(track: &mut Track, voice: Voice) {
    // A round shot is bigger and slower than a shell.
    let pitch = if voice == Voice::Navy { 1.0 } else { 0.75 };
    track.tone(
        strike(0.0, 1.0, 0.22).rising(0.004),
        &glide(260.0 * pitch, 1_000.0 * pitch, 0.09),
        &[1.0, 0.25],
    );
    track.noise(strike(0.0, 0.5, 0.12), &|_| 1_500.0 * pitch, 0.8);
    track.noise(strike(0.04, 0.36, 1.1).rising(0.07), &glide(3_800.0 * pitch, 1_700.0 * pitch, 0.3), 0.9);
    bubbles(track, 16, 0.12..0.65, 700.0 * pitch..2_000.0 * pitch, 0.4);
}

pub(crate) fn explosion(track: &mut Track, voice: Voice) {
    track.noise(strike(0.0, 1.2, 0.14), &|_| 2_400.0, 0.6);
    track.noise(strike(0.0, 1.3, 1.2).held(0.08), &glide(1_700.0, 260.0, 0.16), 0.7);
    track.noise(strike(0.13, 0.8, 0.7).rising(0.01), &glide(1_200.0, 350.0, 0.1), 0.9);
    track.tone(strike(0.0, 0.9, 0.8), &glide(200.0, 58.0, 0.07), BOOM);
    match voice {
        Voice::Navy => {
            track.ring(strike(0.0, 0.35, 0.8), 470.0, STEEL);
            debris(track, 9, 0.2..0.8, STEEL, 1_100.0..2_300.0, 0.12);
        }
        Voice::Chart => {
            splinters(track, 22, 0.02..0.45, 1.1);
            debris(track, 8, 0.35..0.9, WOOD, 450.0..1_100.0, 0.25);
        }
    }
    track.overdrive(1.7);
    track.reverberate(0.08, 1.0);
}

/// The hull cracks as it flashes, groans on its way down, and leaves bubbles.
pub(crate) fn sinking(track: &mut Track, voice: Voice) {
    match voice {
        Voice::Navy => {
            track.ring(strike(0.0, 0.6, 0.9), 311.0, STEEL);
            track.noise(strike(0.0, 0.7, 0.2), &|_| 1_600.0, 1.0);
            track.ring(strike(0.17, 0.45, 0.8), 233.0, STEEL);
            let groan = strike(0.15, 0.2, 0.9).rising(0.2).held(0.45);
            track.tone(groan, &glide(250.0, 85.0, 0.7), GROAN);
            track.tone(groan, &glide(259.0, 92.0, 0.6), GROAN);
        }
        Voice::Chart => {
            splinters(track, 18, 0.0..0.28, 1.4);
            track.ring(strike(0.0, 0.9, 0.3), 240.0, WOOD);
            creak(track, 0.22..0.85);
            splinters(track, 10, 0.7..0.95, 0.9);
            track.ring(strike(0.7, 0.7, 0.35), 190.0, WOOD);
        }
    }
    track.noise(strike(0.45, 0.25, 1.2).rising(0.4), &glide(1_900.0, 400.0, 0.6), 0.8);
    for (start, hertz) in [(0.9, 420.0), (1.05, 350.0), (1.2, 290.0)] {
        track.tone(strike(start, 0.7, 0.25).rising(0.01), &glide(hertz, hertz * 2.2, 0.1), &[1.0, 0.3]);
    }
    bubbles(track, 16, 0.85..1.55, 500.0..1_400.0, 0.25);
    track.overdrive(1.2);
    track.reverberate(0.07, 0.9);
}

/// The moments of `count` things spread unevenly over a time, each with a gain lower than the last.
fn scatter(track: &mut Track, count: u8, during: Range<f32>) -> Vec<(f32, f32)> {
    (0..count)
        .map(|index| {
            let progress = (f32::from(index) + track.any(0.0..1.0)) / f32::from(count);
            (during.start + (during.end - during.start) * progress, 1.0 - 0.75 * progress)
        })
        .collect()
}

/// A bubble's note rises as it nears the surface.
pub(crate) fn bubbles(track: &mut Track, count: u8, during: Range<f32>, pitches: Range<f32>, gain: f32) {
    for (start, fading) in scatter(track, count, during) {
        let hertz = track.any(pitches.clone());
        track.tone(strike(start, gain * fading, 0.1), &glide(hertz, hertz * 1.8, 0.06), &[1.0]);
    }
}

fn debris(track: &mut Track, count: u8, during: Range<f32>, modes: &[Mode], pitches: Range<f32>, gain: f32) {
    for (start, fading) in scatter(track, count, during) {
        let hertz = track.any(pitches.clone());
        track.ring(strike(start, gain * fading, 0.1), hertz, modes);
    }
}

fn splinters(track: &mut Track, count: u8, during: Range<f32>, gain: f32) {
    for (start, fading) in scatter(track, count, during) {
        let (hertz, decay) = (track.any(900.0..3_200.0), track.any(0.015..0.06));
        track.noise(strike(start, gain * fading, decay), &|_| hertz, 3.0);
    }
}

/// Timber under strain sticks and slips: a run of tiny knocks that slows down.
fn creak(track: &mut Track, during: Range<f32>) {
    let (slips, pitch) = (glide(95.0, 22.0, 0.35), glide(620.0, 380.0, 0.5));
    let mut age = 0.0;
    while during.contains(&(during.start + age)) {
        let gain = track.any(0.4..0.7);
        track.ring(strike(during.start + age, gain, 0.04), pitch(age), WOOD);
        age += track.any(0.9..1.1) / slips(age);
    }
}
