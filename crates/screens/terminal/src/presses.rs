// SPDX-License-Identifier: MIT
//! Which keys and clicks a new screen ignores.

use seabattle_play::{Care, Guard, Press};

use crate::input::Key;

#[derive(Clone)]
pub(crate) struct Presses {
    guard: Guard,
    /// A label that went for as long as a bounce lasts would only flicker.
    hides_labels: bool,
}

impl Presses {
    pub(crate) const fn new() -> Self {
        Self { guard: Guard::new(1), hides_labels: false }
    }

    pub(crate) fn raise(&mut self, care: Care, now: u64) {
        self.guard.raise(care, now);
        self.hides_labels = care != Care::Bounces;
    }

    pub(crate) fn admits_click(&mut self, column: u16, row: u16, now: u64) -> bool {
        // A row is about twice as high as a column is wide.
        self.guard.admits(Press::Spot(column.into(), i32::from(row) * 2), now)
    }

    /// Only Enter can be meant for one screen and do harm on the next. A letter or a digit can if it is repeated, and
    /// the other keys only move or go back.
    pub(crate) fn admits_key(&mut self, key: Key, now: u64) -> bool {
        let (symbol, is_harmless) = match key {
            Key::Enter => ('\n', false),
            Key::Char(symbol) => (symbol, self.guard.last() != Some(Press::Key(symbol))),
            _ => ('\0', true),
        };
        self.guard.admits(Press::Key(symbol), now) || is_harmless
    }

    /// Whether to show a key's label.
    pub(crate) fn is_live(&self, key: Key, now: u64) -> bool {
        !self.hides_labels || self.clone().admits_key(key, now)
    }

    /// When every key is live again, unless that is already so.
    pub(crate) fn next_tick(&self, now: u64) -> Option<u64> {
        Some(now + self.guard.wait(now)).filter(|&then| then > now)
    }
}
