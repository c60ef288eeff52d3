// SPDX-License-Identifier: MIT
//! One long number whose digits each have a base of their own, so that no room is wasted between them.

const LETTERS: &[u8; 62] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

/// Digits to be written, each with its base.
#[derive(Default)]
pub(super) struct Writer(Vec<(usize, usize)>);

/// The number in base 62, most significant first. Past its end it reads as zeros.
pub(super) struct Reader(Vec<usize>);

impl Writer {
    pub(super) fn put(&mut self, digit: usize, base: usize) {
        self.0.push((digit.min(base - 1), base));
    }

    /// Only letters and figures, which no messenger takes for emphasis or for the end of a link.
    pub(super) fn text(&self) -> String {
        let mut places: Vec<usize> = Vec::new();
        for &(mut carry, base) in self.0.iter().rev() {
            for place in &mut places {
                carry += *place * base;
                (*place, carry) = (carry % LETTERS.len(), carry / LETTERS.len());
            }
            while carry > 0 {
                places.push(carry % LETTERS.len());
                carry /= LETTERS.len();
            }
        }
        places.iter().rev().map(|&place| char::from(LETTERS[place])).collect()
    }
}

impl Reader {
    pub(super) fn new(text: &str) -> Option<Self> {
        text.bytes()
            .map(|letter| LETTERS.iter().position(|&known| known == letter))
            .collect::<Option<_>>()
            .map(Self)
    }

    pub(super) fn take(&mut self, base: usize) -> usize {
        self.0.iter_mut().fold(0, |rest, place| {
            let whole = rest * LETTERS.len() + *place;
            *place = whole / base;
            whole % base
        })
    }
}

/// So many letters that stand for some bytes.
pub(super) fn letters(bytes: &[u8]) -> String {
    bytes.iter().map(|&byte| char::from(LETTERS[usize::from(byte) % LETTERS.len()])).collect()
}
