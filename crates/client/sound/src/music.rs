// SPDX-License-Identifier: MIT
//! The bell that opens a battle and the tunes that close it.

use std::f32::consts::{LN_2, TAU};

use crate::Voice;
use crate::shape::{glide, strike};
use crate::track::{Mode, Track};

/// A bell's hum, prime (two, which beat), minor third, fifth, octave and upper partials.
const BELL: &[Mode] = &[
    (0.5, 0.25, 1.0),
    (1.0, 0.7, 0.9),
    (1.004, 0.35, 0.9),
    (1.19, 0.5, 0.7),
    (1.5, 0.2, 0.5),
    (2.0, 1.0, 0.6),
    (2.66, 0.35, 0.3),
    (3.01, 0.4, 0.25),
    (4.1, 0.25, 0.15),
];
const CHIME: &[Mode] = &[(1.0, 1.0, 1.0), (2.0, 0.15, 0.5), (4.0, 0.12, 0.2)];

const TRUMPET: &[f32] = &[0.8, 1.0, 0.75, 0.5, 0.32, 0.18, 0.1, 0.05];
const HORN: &[f32] = &[1.0, 0.5, 0.22, 0.08];
const FIFE: &[f32] = &[1.0, 0.12, 0.16, 0.03];
const CONCERTINA: &[f32] = &[1.0, 0.45, 0.6, 0.2, 0.3, 0.1, 0.12];

/// A note's MIDI key (60 is middle C) and its length in steps.
type Note = (u8, u8);

/// Two strokes, as a ship's bell is rung.
pub(crate) fn bell(track: &mut Track, voice: Voice) {
    let hertz = if voice == Voice::Navy { 880.0 } else { 659.0 };
    for (start, gain) in [(0.0, 0.85), (0.27, 1.0)] {
        track.ring(strike(start, gain, 2.6), hertz, BELL);
        track.noise(strike(start, 0.4, 0.03), &|_| 3_000.0, 1.0);
    }
}

pub(crate) fn victory(track: &mut Track, voice: Voice) {
    const STEP: f32 = 0.11;
    match voice {
        Voice::Navy => {
            let tune = [(67, 1), (72, 1), (76, 1), (79, 2), (76, 1), (77, 1), (81, 1), (83, 1), (84, 9)];
            play(track, &tune, STEP, 0.6, TRUMPET);
            play(track, &[(64, 3), (72, 3), (74, 3), (76, 9)], STEP, 0.3, TRUMPET);
            play(track, &[(60, 3), (64, 3), (67, 3), (67, 9)], STEP, 0.35, HORN);
            play(track, &[(48, 6), (55, 3), (60, 9)], STEP, 0.25, TRUMPET);
            track.noise(strike(9.0 * STEP, 0.3, 1.6), &|_| 5_500.0, 0.8);
        }
        Voice::Chart => {
            let tune = [(74, 1), (78, 1), (81, 1), (83, 2), (79, 1), (81, 1), (83, 1), (85, 1), (86, 9)];
            play(track, &tune, STEP, 1.0, FIFE);
            play(track, &[(66, 3), (71, 3), (73, 3), (74, 9)], STEP, 0.3, CONCERTINA);
            play(track, &[(62, 3), (67, 3), (64, 3), (66, 9)], STEP, 0.3, CONCERTINA);
            play(track, &[(50, 3), (55, 3), (57, 3), (57, 9)], STEP, 0.25, CONCERTINA);
        }
    }
    for step in [0.0, 3.0, 6.0, 7.0, 7.5, 8.0, 8.5, 9.0] {
        track.noise(strike(step * STEP, 0.35, 0.12), &|_| 2_200.0, 0.7);
        track.tone(strike(step * STEP, 0.35, 0.12), &glide(300.0, 190.0, 0.02), HORN);
    }
    let sparkle = if voice == Voice::Navy { [91, 96, 100, 103] } else { [90, 93, 98, 102] };
    for (start, key) in [1.3, 1.4, 1.5, 1.6].into_iter().zip(sparkle) {
        track.ring(strike(start, 0.3, 1.0), hertz(key), CHIME);
    }
    track.reverberate(0.07, 1.1);
}

/// A sigh that comes to rest on a major chord, for a child who will want another go.
pub(crate) fn defeat(track: &mut Track, voice: Voice) {
    const STEP: f32 = 0.17;
    let (tune, lead, chords): (&[Note], _, _) = match voice {
        Voice::Navy => (&[(76, 2), (74, 2), (72, 2), (68, 1), (67, 6)], HORN, HORN),
        Voice::Chart => (&[(79, 2), (76, 1), (77, 2), (74, 2), (72, 6)], FIFE, CONCERTINA),
    };
    play(track, tune, STEP, 1.0, lead);
    play(track, &[(67, 4), (65, 3), (64, 6)], STEP, 0.35, chords);
    play(track, &[(60, 4), (56, 3), (60, 6)], STEP, 0.3, chords);
    track.reverberate(0.07, 1.2);
}

/// Plays the notes one after another, from the start of the track.
fn play(track: &mut Track, notes: &[Note], step: f32, gain: f32, harmonics: &[f32]) {
    let mut start = 0.0;
    for &(key, steps) in notes {
        let (seconds, hertz) = (f32::from(steps) * step, hertz(key));
        let breath = strike(start, gain, 0.1 + 0.7 * seconds).rising(0.02).held(0.65 * seconds);
        // A player lets a long note waver more as it goes on.
        let vibrato = |age: f32| hertz * (1.0 + 0.006 * age.min(1.0) * (TAU * 5.5 * age).sin());
        track.tone(breath, &vibrato, harmonics);
        start += seconds;
    }
}

fn hertz(key: u8) -> f32 {
    440.0 * ((f32::from(key) - 69.0) / 12.0 * LN_2).exp()
}
