// SPDX-License-Identifier: MIT
//! The loop of waves and gulls.

use std::f32::consts::TAU;

use crate::shape::{ease, glide, strike};
use crate::track::Track;

const LOOP_SECONDS: f32 = 21.0;
/// Room for the last wave to die away in.
const OVERHANG_SECONDS: f32 = 7.0;
const DECIBELS: f32 = -35.0;

/// When each wave and each cry comes, and how loud it is: unevenly, so that the loop is hard to notice.
const WAVES: [(f32, f32); 5] = [(0.0, 0.9), (4.6, 0.65), (8.3, 1.0), (13.2, 0.6), (16.9, 0.8)];
const CRIES: [(f32, f32); 6] =
    [(3.7, 0.5), (4.25, 0.4), (4.6, 0.3), (12.9, 0.25), (13.35, 0.2), (16.6, 0.12)];
const GULL: &[f32] = &[0.5, 1.0, 0.5, 0.25, 0.1];

pub(crate) fn waves_and_gulls(sample_rate: u32) -> Vec<f32> {
    let mut track = Track::silent(LOOP_SECONDS + OVERHANG_SECONDS, sample_rate);
    for (start, gain) in WAVES {
        // The swell brightens until it breaks, and its foam hisses away.
        let swell = |age: f32| 300.0 + 450.0 * gain * (ease(age / 2.2) - ease((age - 2.2) / 3.0));
        track.noise(strike(start, gain, 8.0).rising(2.0).held(0.6), &swell, 0.6);
        track.noise(strike(start + 1.5, 0.4 * gain, 7.0).rising(1.1), &glide(1_400.0, 3_200.0, 2.0), 0.6);
        // The backwash fills the lull before the next wave.
        track.noise(strike(start + 2.5, 0.25, 5.0).rising(1.5).held(1.5), &|_| 600.0, 0.5);
    }
    for (start, gain) in CRIES {
        let (top, hold) = (track.any(1_150.0..1_350.0), track.any(0.08..0.2));
        let cry = |age: f32| {
            let rasp = 0.012 * (TAU * 65.0 * age).sin();
            top * (0.7 + 0.3 * ease(age / 0.05) - 0.3 * ease((age - 0.06) / 0.35) + rasp)
        };
        track.tone(strike(start, 1.4 * gain, 0.3).rising(0.04).held(hold), &cry, GULL);
    }
    track.into_loop(LOOP_SECONDS, DECIBELS)
}
