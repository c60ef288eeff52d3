// SPDX-License-Identifier: MIT
//! What is done to a whole track: drive, echoes, fading and levelling.

use crate::filter::Filter;
use crate::shape::ease;
use crate::track::Track;

/// No sample is larger, so two sounds together never clip.
const CEILING: f32 = 0.5;
/// A phone's speaker gives out little below this frequency, so only what is above it counts as loudness.
const SPEAKER_HERTZ: f32 = 300.0;
/// Anything lower would use up headroom and hardly be heard.
const RUMBLE_HERTZ: f32 = 70.0;
/// The ear judges loudness over about so long.
const LOUDNESS_SECONDS: f32 = 0.1;
/// Delays with no common rhythm, so that their echoes blur together.
const REFLECTION_SECONDS: [f32; 5] = [0.0311, 0.0413, 0.0539, 0.0671, 0.0833];

impl Track {
    /// Rounds off the peaks. That gives a low boom the harmonics by which a small speaker can suggest it.
    pub(crate) fn overdrive(&mut self, drive: f32) {
        for sample in &mut self.samples {
            let driven = *sample * drive;
            *sample = driven / (1.0 + driven * driven).sqrt();
        }
    }

    /// Adds a dull tail of echoes, which lasts about `seconds`.
    pub(crate) fn reverberate(&mut self, gain: f32, seconds: f32) {
        let dry = self.samples.clone();
        for delay in REFLECTION_SECONDS {
            let feedback = (-7.0 * delay / seconds).exp();
            let mut line = vec![0.0; self.count(delay)];
            let mut air = Filter::flat(3_000.0, self.rate);
            for ((sample, dry), slot) in self.samples.iter_mut().zip(&dry).zip((0..line.len()).cycle()) {
                let echo = air.split(line[slot]).low;
                line[slot] = dry + echo * feedback;
                *sample += echo * gain;
            }
        }
    }

    pub(crate) fn into_effect(mut self, decibels: f32) -> Vec<f32> {
        self.cut_rumble();
        let fade = self.samples.len() / 5;
        for (left, sample) in self.samples.iter_mut().rev().take(fade).enumerate() {
            *sample *= ease(left as f32 / fade as f32);
        }
        self.levelled(decibels)
    }

    /// Cuts the track at `seconds`, and lets what was still sounding there go on over the start.
    pub(crate) fn into_loop(mut self, seconds: f32, decibels: f32) -> Vec<f32> {
        self.cut_rumble();
        let overhang = self.samples.split_off(self.count(seconds));
        for (sample, late) in self.samples.iter_mut().zip(overhang) {
            *sample += late;
        }
        self.levelled(decibels)
    }

    fn cut_rumble(&mut self) {
        let mut filter = Filter::flat(RUMBLE_HERTZ, self.rate);
        for sample in &mut self.samples {
            *sample = filter.split(*sample).high;
        }
    }

    /// The samples, with their loudest moment at `decibels` or as near as the ceiling allows.
    fn levelled(mut self, decibels: f32) -> Vec<f32> {
        let peak = self.samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak));
        let wanted = (decibels / 20.0 * std::f32::consts::LN_10).exp();
        let gain = (wanted / self.loudness()).min(CEILING / peak);
        for sample in &mut self.samples {
            *sample *= gain;
        }
        self.samples
    }

    /// The root mean square of the loudest moment, as a phone would play it.
    fn loudness(&self) -> f32 {
        let mut speaker = Filter::flat(SPEAKER_HERTZ, self.rate);
        let mut window = vec![0.0; self.count(LOUDNESS_SECONDS)];
        let (mut energy, mut most) = (0.0_f32, 0.0_f32);
        for (&sample, slot) in self.samples.iter().zip((0..window.len()).cycle()) {
            let power = speaker.split(sample).high.powi(2);
            energy += power - std::mem::replace(&mut window[slot], power);
            most = most.max(energy);
        }
        (most / window.len() as f32).sqrt()
    }
}
