// SPDX-License-Identifier: MIT
//! Keeps a double tap, steady tapping or a held key from pressing whatever appears next.

use crate::aiming::DOUBLE_TAP_MILLIS;

/// Longer than a keyboard waits before it repeats a held key.
const PAUSE_MILLIS: u64 = 700;
/// Presses further apart than this are separate acts, and not a rhythm.
const SLOWEST_RHYTHM_MILLIS: u64 = 2_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Press {
    Key(char),
    /// A finger or the mouse, in the screen's own units.
    Spot(i32, i32),
}

/// Which presses a new screen ignores, until they pause.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Care {
    /// Only a quick repeat: for the next of several questions, which a person may well answer alike.
    Bounces,
    /// More of the press that came last. Any other is meant for the new screen.
    Repeats,
    /// All of them: for a screen that comes up by itself.
    Everything,
    /// All of them, and even a first press may be the start of the slowest rhythm: for a screen that hides a fleet.
    Secrecy,
}

/// Every `now` is in milliseconds on any steady clock.
#[derive(Clone, Debug)]
pub struct Guard {
    /// How far apart two presses of one spot may fall.
    reach: i32,
    last: Option<(Press, u64)>,
    /// The time between the last two presses, if they were of one run.
    rhythm: u64,
    /// With the time of the last change or ignored press.
    raised: Option<(Care, u64)>,
}

impl Guard {
    pub const fn new(reach: i32) -> Self {
        Self { reach, last: None, rhythm: 0, raised: None }
    }

    /// Something new has appeared.
    pub const fn raise(&mut self, care: Care, now: u64) {
        self.raised = Some((care, now));
    }

    /// Notes a press, and tells whether to act on it.
    pub fn admits(&mut self, press: Press, now: u64) -> bool {
        let is_repeat = match (self.last(), press) {
            (Some(Press::Spot(x, y)), Press::Spot(a, b)) => (x - a).abs().max((y - b).abs()) <= self.reach,
            (last, _) => last == Some(press),
        };
        let is_up = self.wait(now) > 0;
        let ignoring = self
            .raised
            .filter(|&(care, _)| is_up && (is_repeat || matches!(care, Care::Everything | Care::Secrecy)));
        let gap = self.last.map_or(0, |(_, then)| now.saturating_sub(then));
        self.rhythm = if is_repeat && gap <= SLOWEST_RHYTHM_MILLIS { gap } else { 0 };
        (self.last, self.raised) = (Some((press, now)), ignoring.map(|(care, _)| (care, now)));
        ignoring.is_none()
    }

    /// How many more milliseconds of quiet it takes for every press to count.
    pub fn wait(&self, now: u64) -> u64 {
        let Some((care, since)) = self.raised else { return 0 };
        let missed_beat = self.rhythm * 3 / 2;
        let (after_press, after_change) = match care {
            Care::Bounces => (DOUBLE_TAP_MILLIS, 0),
            Care::Repeats | Care::Everything => (missed_beat, PAUSE_MILLIS),
            Care::Secrecy => (missed_beat.max(SLOWEST_RHYTHM_MILLIS + DOUBLE_TAP_MILLIS), PAUSE_MILLIS),
        };
        self.last.map_or(0, |(_, then)| then + after_press).max(since + after_change).saturating_sub(now)
    }

    pub fn last(&self) -> Option<Press> {
        self.last.map(|(press, _)| press)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A guard that went up at the second of two presses so far apart.
    fn raised(care: Care, press: Press, gap: u64) -> Guard {
        let mut guard = Guard::new(40);
        assert!(guard.admits(press, 10_000 - gap) && guard.admits(press, 10_000));
        guard.raise(care, 10_000);
        guard
    }

    #[test]
    fn steady_input_never_gets_through_and_a_pause_ends_the_guard() {
        for (press, gap) in [(Press::Key('\n'), 30), (Press::Spot(5, 5), 550), (Press::Spot(5, 5), 2_000)] {
            let mut guard = raised(Care::Repeats, press, gap);
            assert!((1..=50).all(|count| !guard.admits(press, 10_000 + count * gap)));
            let last = 10_000 + 50 * gap;
            assert!(guard.admits(press, last + guard.wait(last)));
        }
    }

    #[test]
    fn a_second_press_passes_only_after_the_pause_that_its_screen_calls_for() {
        let passes =
            |care, gap: u64| raised(care, Press::Key('\n'), 5_000).admits(Press::Key('\n'), 10_000 + gap);
        for (care, ignored, admitted) in
            [(Care::Bounces, 250, 350), (Care::Repeats, 660, 1_000), (Care::Secrecy, 2_000, 2_500)]
        {
            assert_eq!([passes(care, ignored), passes(care, admitted)], [false, true], "{care:?}");
        }
    }

    #[test]
    fn another_press_counts_at_once_unless_everything_is_guarded() {
        let press = |care, x| raised(care, Press::Spot(0, 0), 5_000).admits(Press::Spot(x, 0), 10_100);
        assert_eq!([press(Care::Repeats, 40), press(Care::Repeats, 41)], [false, true]);
        assert!(!press(Care::Everything, 300));
    }
}
