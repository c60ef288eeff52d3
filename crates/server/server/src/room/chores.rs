// SPDX-License-Identifier: MIT
//! What happens to a room because time passes, or because a seat comes or goes.

use seabattle_protocol::{Problem, Seat};
use seabattle_referee::{Move, MoveKind};

use super::{Lease, Moment, Room, Verdict};

/// The host of a new quick match has this long to be seen in it.
const ARRIVAL_MILLIS: u64 = 2_000;

impl Room {
    /// Whether [`Room::attend`] would do anything.
    pub(crate) fn needs_attention(&self, moment: Moment) -> bool {
        self.details.due <= moment.now
            || self.is_forsaken(moment)
            || self.is_clock_interrupted(moment)
            || self.offer(moment) != self.details.offer
            || Seat::BOTH.into_iter().any(|seat| self.is_lease_outdated(seat, moment))
    }

    pub(crate) fn attend(&mut self, moment: Moment) -> Result<Verdict, Problem> {
        if !self.needs_attention(moment) {
            return Ok(Verdict::Unchanged);
        }
        if self.is_clock_interrupted(moment) {
            self.restart_clock(moment);
        }
        if self.is_forsaken(moment) || self.expiry(moment) <= moment.now {
            return Ok(Verdict::Closed);
        }
        self.details.offer = self.offer(moment);
        if let Some((seat, _)) = self.deadline().filter(|&(_, deadline)| deadline <= moment.now) {
            self.table.act(Move { seat, kind: MoveKind::TimeOut })?;
            self.moved(moment);
        }
        Ok(Verdict::Changed)
    }

    /// A seat has connected. If its own offer still stands, that is from before a crash.
    pub(crate) fn greet(&mut self, seat: Seat, moment: Moment) -> Result<Verdict, Problem> {
        if self.is_queued() && !self.details.spans_servers && self.is_elsewhere(seat, moment) {
            self.details.spans_servers = true;
            return Ok(Verdict::Changed);
        }
        if self.details.offer == Some(seat) { Ok(self.drop_offer()) } else { self.attend(moment) }
    }

    /// A seat has disconnected.
    pub(crate) fn see_off(&mut self, moment: Moment) -> Result<Verdict, Problem> {
        if !self.is_queued() || self.is_present(Seat::One, moment) {
            self.attend(moment)
        } else if self.details.spans_servers {
            // The other server may still have the host, and gets time to say so.
            self.details.due = moment.now + ARRIVAL_MILLIS + 1;
            Ok(self.moved(moment))
        } else {
            Ok(Verdict::Closed)
        }
    }

    /// Brings the leases and the time of the next look up to date. Every write does this on its way.
    pub(super) fn tidy(&mut self, moment: Moment) {
        for seat in Seat::BOTH {
            if moment.here[seat] {
                self.details.leases[seat] = moment.lease;
            } else if self.is_lease_outdated(seat, moment) {
                self.details.leases[seat] = None;
            }
        }
        let next = self.deadline().map_or(u64::MAX, |(_, deadline)| deadline).min(self.expiry(moment));
        self.details.due = if self.details.due <= moment.now { next } else { self.details.due.min(next) };
    }

    pub(crate) fn is_queued(&self) -> bool {
        self.details.is_quick && !self.is_full()
    }

    /// A quick match whose host vanished with a server. Nobody should be matched with them.
    pub(super) fn is_forsaken(&self, moment: Moment) -> bool {
        self.is_queued()
            && !self.is_present(Seat::One, moment)
            && moment.now > self.details.moved_at + ARRIVAL_MILLIS
    }

    /// A running clock is never cut short by the expiry.
    fn expiry(&self, moment: Moment) -> u64 {
        self.deadline().map_or(self.details.moved_at, |(_, deadline)| deadline).saturating_add(moment.keep)
    }

    fn is_lease_outdated(&self, seat: Seat, moment: Moment) -> bool {
        let Some(own) = moment.lease else { return false };
        let is_half_spent = |held: Lease| held.until < moment.now.midpoint(own.until);
        match self.details.leases[seat] {
            held if moment.here[seat] => held.is_none_or(is_half_spent),
            held => held.is_some_and(|held| held.server == own.server),
        }
    }
}
