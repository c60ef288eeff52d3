// SPDX-License-Identifier: MIT
//! A sound in the making, and the layers that can be added to it.

use std::f32::consts::TAU;
use std::ops::Range;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::filter::{Filter, HIGHEST};
use crate::shape::{Envelope, Pitch, ease};

/// Pitches are followed every so many samples, which is too often to hear and saves most of the work.
const RETUNE_EVERY: usize = 8;

/// One way in which a struck thing rings: its frequency, gain and decay, each relative to the whole.
pub(crate) type Mode = (f32, f32, f32);

pub(crate) struct Track {
    pub(crate) rate: f32,
    pub(crate) samples: Vec<f32>,
    hiss: Xoshiro256PlusPlus,
    /// Apart from `hiss`, so that bubbles and splinters fall at the same moments at every sample rate.
    chance: Xoshiro256PlusPlus,
}

impl Track {
    pub(crate) fn silent(seconds: f32, sample_rate: u32) -> Self {
        let rate = sample_rate.clamp(8_000, 192_000) as f32;
        Self {
            rate,
            samples: vec![0.0; (seconds * rate).round() as usize],
            hiss: Xoshiro256PlusPlus::seed_from_u64(1),
            chance: Xoshiro256PlusPlus::seed_from_u64(2),
        }
    }

    pub(crate) fn count(&self, seconds: f32) -> usize {
        (seconds * self.rate).round() as usize
    }

    pub(crate) fn any(&mut self, range: Range<f32>) -> f32 {
        range.start + (range.end - range.start) * self.chance.random::<f32>()
    }

    /// Adds a note, given the gains of its harmonics. Those too high for the sample rate are left out.
    pub(crate) fn tone(&mut self, envelope: Envelope, pitch: Pitch, harmonics: &[f32]) {
        let (first, length) = (self.count(envelope.start), self.count(envelope.seconds()));
        let (mut phase, mut step) = (0.0_f32, 0.0);
        for (index, sample) in self.samples.iter_mut().skip(first).take(length).enumerate() {
            let age = index as f32 / self.rate;
            if index % RETUNE_EVERY == 0 {
                step = pitch(age) / self.rate;
            }
            // Each harmonic's sine follows from the two below it.
            let (mut sine, cosine) = (TAU * phase).sin_cos();
            let (mut below, mut frequency, mut sum) = (0.0, step, 0.0);
            for gain in harmonics {
                sum += gain * sine * ease((HIGHEST - frequency) * 20.0);
                (below, sine) = (sine, 2.0 * cosine * sine - below);
                frequency += step;
            }
            *sample += sum * envelope.at(age);
            phase = (phase + step).fract();
        }
    }

    /// Adds the ringing of something struck.
    pub(crate) fn ring(&mut self, envelope: Envelope, hertz: f32, modes: &[Mode]) {
        for &(ratio, gain, decay) in modes {
            self.tone(envelope.scaled(gain, decay), &|_| hertz * ratio, &[1.0]);
        }
    }

    /// Adds a band of noise, about as loud as a tone of the same gain however narrow the band is.
    pub(crate) fn noise(&mut self, envelope: Envelope, centre: Pitch, resonance: f32) {
        let (first, length) = (self.count(envelope.start), self.count(envelope.seconds()));
        let (mut band, mut top, mut gain) = (Filter::default(), Filter::default(), 0.0);
        for (index, sample) in self.samples.iter_mut().skip(first).take(length).enumerate() {
            let age = index as f32 / self.rate;
            if index % RETUNE_EVERY == 0 {
                let hertz = centre(age);
                band.tune(hertz, resonance, self.rate);
                // One filter's gentle slope would leave a hiss above every rumble.
                top.tune(hertz * 3.0, 0.7, self.rate);
                gain = (0.5 * self.rate / (hertz * resonance)).sqrt();
            }
            let white = self.hiss.random::<f32>() * 2.0 - 1.0;
            *sample += top.split(band.split(white).band).low * gain * envelope.at(age);
        }
    }
}
