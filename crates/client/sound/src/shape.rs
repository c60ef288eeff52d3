// SPDX-License-Identifier: MIT
//! How a layer's loudness and pitch move. Times are in seconds, pitches in hertz.

/// Sixty decibels down, where a decay is over.
const INAUDIBLE: f32 = 0.001;

/// A loudness that rises, holds and dies away. It starts and ends at zero, so no layer can click.
#[derive(Clone, Copy)]
pub(crate) struct Envelope {
    pub(crate) start: f32,
    gain: f32,
    attack: f32,
    hold: f32,
    decay: f32,
}

/// An envelope that is at once as loud as it gets.
pub(crate) const fn strike(start: f32, gain: f32, decay: f32) -> Envelope {
    Envelope { start, gain, attack: 0.002, hold: 0.0, decay }
}

impl Envelope {
    pub(crate) const fn rising(self, attack: f32) -> Self {
        Self { attack, ..self }
    }

    pub(crate) const fn held(self, hold: f32) -> Self {
        Self { hold, ..self }
    }

    pub(crate) const fn scaled(self, gain: f32, decay: f32) -> Self {
        Self { gain: self.gain * gain, decay: self.decay * decay, ..self }
    }

    pub(crate) const fn seconds(self) -> f32 {
        self.attack + self.hold + self.decay
    }

    pub(crate) fn at(self, age: f32) -> f32 {
        let decayed = (age - self.attack - self.hold) / self.decay;
        let level = if decayed > 0.0 { (INAUDIBLE.ln() * decayed).exp() } else { ease(age / self.attack) };
        self.gain * (level - INAUDIBLE).max(0.0)
    }
}

/// A smooth step from 0 to 1.
pub(crate) fn ease(progress: f32) -> f32 {
    let progress = progress.clamp(0.0, 1.0);
    progress * progress * (3.0 - 2.0 * progress)
}

/// A pitch, given the time since its layer began.
pub(crate) type Pitch<'a> = &'a dyn Fn(f32) -> f32;

/// A pitch that has come about two thirds of the way after `seconds`.
pub(crate) fn glide(from: f32, to: f32, seconds: f32) -> impl Fn(f32) -> f32 {
    move |age| to + (from - to) * (-age / seconds).exp()
}
