// SPDX-License-Identifier: MIT
//! The unit of a review.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A number of shots, in thousandths. It prints with one decimal, and with its sign under `{:+}`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Shots(pub i32);

impl Shots {
    pub const ONE: Self = Self(1000);

    pub(super) fn of(shots: f32) -> Self {
        Self((shots * 1000.0 + 0.5) as i32)
    }
}

impl fmt::Display for Shots {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let tenths = (self.0.unsigned_abs() + 50) / 100;
        f.pad_integral(self.0 >= 0 || tenths == 0, "", &format!("{}.{}", tenths / 10, tenths % 10))
    }
}
