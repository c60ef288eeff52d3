// SPDX-License-Identifier: MIT
//! An integer of 256 bits, with the few operations that sets of cells need.

use std::ops::{BitAnd, BitOr, Not, Shl, Shr};

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct Bits {
    pub(crate) low: u128,
    pub(crate) high: u128,
}

impl Bits {
    pub(crate) const ZERO: Self = Self { low: 0, high: 0 };

    pub(crate) const fn one(bit: u8) -> Self {
        let one = 1 << (bit % 128);
        if bit < 128 { Self { low: one, high: 0 } } else { Self { low: 0, high: one } }
    }

    pub(crate) const fn is_zero(self) -> bool {
        self.low | self.high == 0
    }

    pub(crate) const fn count(self) -> u32 {
        self.low.count_ones() + self.high.count_ones()
    }

    /// Clears so many of the lowest bits that are set.
    #[inline]
    pub(crate) fn skip(&mut self, mut count: usize) {
        let mut words =
            [self.low as u64, (self.low >> 64) as u64, self.high as u64, (self.high >> 64) as u64];
        for word in &mut words {
            let Some(left) = count.checked_sub(word.count_ones() as usize) else {
                (0..count).for_each(|_| *word &= *word - 1);
                break;
            };
            (*word, count) = (0, left);
        }
        let [a, b, c, d] = words.map(u128::from);
        *self = Self { low: a | b << 64, high: c | d << 64 };
    }

    /// Clears the lowest bit that is set, and tells which it was.
    #[inline]
    pub(crate) fn pop(&mut self) -> Option<u8> {
        let pop = |half: &mut u128| {
            let bit = half.trailing_zeros() as u8;
            *half &= *half - 1;
            bit
        };
        if self.low != 0 {
            Some(pop(&mut self.low))
        } else {
            (self.high != 0).then(|| 128 + pop(&mut self.high))
        }
    }
}

impl BitOr for Bits {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self { low: self.low | other.low, high: self.high | other.high }
    }
}

impl BitAnd for Bits {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self { low: self.low & other.low, high: self.high & other.high }
    }
}

impl Not for Bits {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self { low: !self.low, high: !self.high }
    }
}

impl Shl<u8> for Bits {
    type Output = Self;

    #[inline]
    fn shl(self, by: u8) -> Self {
        match by {
            ..128 => Self { low: self.low << by, high: self.high << by | self.low >> 1 >> (127 - by) },
            _ => Self { low: 0, high: self.low << (by - 128) },
        }
    }
}

impl Shr<u8> for Bits {
    type Output = Self;

    #[inline]
    fn shr(self, by: u8) -> Self {
        match by {
            ..128 => Self { low: self.low >> by | self.high << 1 << (127 - by), high: self.high >> by },
            _ => Self { low: self.high >> (by - 128), high: 0 },
        }
    }
}
