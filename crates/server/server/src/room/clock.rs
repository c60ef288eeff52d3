// SPDX-License-Identifier: MIT
//! The move clock, which counts only the time in which a player could have moved.

use seabattle_protocol::{Countdown, LoggedShot, Seat};
use seabattle_rules::Answer;

use super::{Moment, Room};

/// Placing a fleet takes longer than a shot, so the clock allows this much more.
const PLACING_MILLIS: u64 = 120_000;
/// A brisk tournament allows only so many more of its clocks.
const PLACING_CLOCKS: u64 = 3;
/// A head start is shown before the first shot, for about this long at the slowest.
const SCOUTING_MILLIS: u64 = 5_000;
/// And a weapon for this long, apart from its shots.
const STRIKE_MILLIS: u64 = 6_000;
/// After an outage, a client may wait this long before it tries again.
const RETURN_MILLIS: u64 = 5_000;

impl Room {
    pub(crate) fn countdown(&self, moment: Moment) -> Option<Countdown> {
        let (seat, deadline) = self.deadline()?;
        Some(Countdown { seat, millis: deadline.saturating_sub(moment.now).try_into().unwrap_or(u32::MAX) })
    }

    /// A clock runs only for a seat that keeps somebody waiting, so not while both are placing, except in a tournament.
    pub(crate) fn deadline(&self) -> Option<(Seat, u64)> {
        let (clock, view) = (u64::from(self.details.clock?) * 1000, self.table.public());
        let is_fixture = self.details.is_fixture;
        let is_late = |&seat: &Seat| self.is_awaited(seat) && (is_fixture || !self.is_awaited(seat.other()));
        let seat = Seat::BOTH.into_iter().find(is_late)?;
        let extra = match view.log() {
            _ if !view.fleets_placed() && is_fixture => PLACING_MILLIS.min(PLACING_CLOCKS * clock),
            _ if !view.fleets_placed() => PLACING_MILLIS,
            [] if view.head_start().cells > 0 && view.turn() == 0 => SCOUTING_MILLIS,
            log => {
                let own_shot = log.iter().rfind(|shot| shot.by == seat).map_or(0, |shot| shot.turn);
                let strikes = view.strikes().iter().filter(|strike| strike.turn >= own_shot).count();
                watching_millis(log, seat) + STRIKE_MILLIS * strikes as u64
            }
        };
        Some((seat, self.details.moved_at + clock + extra))
    }

    pub(super) fn is_clock_interrupted(&self, moment: Moment) -> bool {
        self.details.moved_at < moment.steady_since && self.deadline().is_some()
    }

    /// A server cannot know when it went down, so the move gets its whole time again.
    pub(super) fn restart_clock(&mut self, moment: Moment) {
        self.details.moved_at = moment.steady_since + RETURN_MILLIS;
    }
}

/// The longest that a seat can be kept from firing by the sight of its own last volley and all those since.
fn watching_millis(log: &[LoggedShot], seat: Seat) -> u64 {
    let mut millis = 0;
    for volley in log.chunk_by(|one, next| one.turn == next.turn).rev() {
        let is_own = volley[0].by == seat;
        millis += volley_millis(volley, is_own);
        if is_own {
            break;
        }
    }
    millis
}

/// The beats of `seabattle-play` at its slowest speed.
fn volley_millis(volley: &[LoggedShot], is_own: bool) -> u64 {
    const SLOW_PERCENT: u64 = 160;
    let (aim, flight, rest) = (if is_own { 0 } else { 950 }, 280, 300);
    let result = |logged: &LoggedShot| match logged.shot.answer {
        Answer::Miss => 600,
        Answer::Hit | Answer::Named { .. } => 700,
        Answer::Sunk { .. } => 700 + 1400,
    };
    let usual = volley.iter().map(|logged| aim + flight + result(logged)).sum::<u64>() + rest;
    let salvo_percent = if volley.len() > 1 { 65 } else { 100 };
    usual * SLOW_PERCENT * salvo_percent / 10_000
}
