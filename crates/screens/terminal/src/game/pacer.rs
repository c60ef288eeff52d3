// SPDX-License-Identifier: MIT
//! The one timer of a game, which paces its beats.

use seabattle_play::Timer;

const FRAME_MILLIS: u64 = 33;

#[derive(Default)]
pub(super) struct Pacer {
    /// The timer, and when it was started.
    running: Option<(Timer, u64)>,
}

impl Pacer {
    pub(super) const fn start(&mut self, timer: Timer, now: u64) {
        self.running = Some((timer, now));
    }

    /// The timer's id, once its time is up.
    pub(super) fn elapsed(&mut self, now: u64) -> Option<u32> {
        let (timer, _) = self.running.take_if(|(timer, since)| now >= *since + u64::from(timer.millis))?;
        Some(timer.id)
    }

    pub(super) fn next_tick(&self, now: u64) -> Option<u64> {
        self.running.map(|(timer, since)| (since + u64::from(timer.millis)).min(now + FRAME_MILLIS))
    }

    /// How far the beat on show has got, from 0 to 1.
    pub(super) fn progress(&self, now: u64) -> f32 {
        self.running
            .map_or(1.0, |(timer, since)| ((now - since) as f32 / timer.millis.max(1) as f32).min(1.0))
    }
}
