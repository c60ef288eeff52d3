// SPDX-License-Identifier: MIT
//! A two-pole state-variable filter, which stays stable while it is swept.

use std::f32::consts::{FRAC_1_SQRT_2, PI};

/// The highest frequency that anything may have, as a share of the sample rate.
pub(crate) const HIGHEST: f32 = 0.45;

#[derive(Default)]
pub(crate) struct Filter {
    step: f32,
    damping: f32,
    band: f32,
    low: f32,
}

pub(crate) struct Bands {
    pub(crate) low: f32,
    pub(crate) band: f32,
    pub(crate) high: f32,
}

impl Filter {
    /// A filter with no resonance.
    pub(crate) fn flat(hertz: f32, rate: f32) -> Self {
        let mut filter = Self::default();
        filter.tune(hertz, FRAC_1_SQRT_2, rate);
        filter
    }

    pub(crate) fn tune(&mut self, hertz: f32, resonance: f32, rate: f32) {
        let angle = PI * (hertz / rate).min(HIGHEST);
        self.step = angle.sin() / angle.cos();
        self.damping = resonance.recip();
    }

    pub(crate) fn split(&mut self, sample: f32) -> Bands {
        let feedback = self.damping + self.step;
        let high = (sample - feedback * self.band - self.low) / (1.0 + self.step * feedback);
        let band = self.band + self.step * high;
        let low = self.low + self.step * band;
        self.band = band + self.step * high;
        self.low = low + self.step * band;
        Bands { low, band, high }
    }
}
