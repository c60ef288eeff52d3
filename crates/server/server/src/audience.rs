// SPDX-License-Identifier: MIT
//! The connections in one room, and how much each has been told.

use axum::extract::ws::Utf8Bytes;
use futures_channel::mpsc;
use seabattle_protocol::{Company, Cursor, PerSeat, Problem, Seat, ServerMessage, Terms};

use crate::room::{Moment, Remark, Room};

const MAX_WATCHERS: usize = 50;
/// One seat may be open in several windows, and a dead connection lingers for a while.
const MAX_PER_SEAT: usize = 4;
const OTHERS_TOLD: usize = 4;
/// A connection this far behind is dropped. It catches up when it comes back.
pub(crate) const OUTBOX_MESSAGES: usize = 64;

/// Tokio's channel would spread each message's bookkeeping over twice the cache lines.
pub(crate) type Outbox = mpsc::Receiver<Parcel>;

/// A message for a connection to send.
pub(crate) enum Parcel {
    /// Written once for all who get the same.
    Frame(Utf8Bytes),
    Goodbye(Problem),
}

pub(crate) fn frame(message: &ServerMessage) -> Utf8Bytes {
    serde_json::to_string(message).expect("a message has only string keys").into()
}

struct Listener {
    id: u32,
    /// `None` for a watcher.
    seat: Option<Seat>,
    outbox: mpsc::Sender<Parcel>,
    version: u32,
    told: Cursor,
    told_others: Vec<Terms>,
}

impl Listener {
    /// Whether the message was taken.
    fn tell(&mut self, message: &ServerMessage) -> bool {
        self.pass(frame(message))
    }

    /// Tells the company if it `is_new`, or if the `others` that this listener can be told have changed.
    fn tell_company(&mut self, company: &Company, is_new: bool, others: &[Terms]) -> bool {
        let expressible = others.iter().filter(|terms| terms.format_version() <= self.version);
        let others: Vec<Terms> = expressible.take(OTHERS_TOLD).copied().collect();
        if !is_new && others == self.told_others {
            return true;
        }
        self.told_others.clone_from(&others);
        self.tell(&ServerMessage::Company(Company { others, ..company.clone() }))
    }

    fn pass(&mut self, frame: Utf8Bytes) -> bool {
        self.outbox.try_send(Parcel::Frame(frame)).is_ok()
    }

    fn dismiss(mut self, problem: Problem) {
        let _ = self.outbox.try_send(Parcel::Goodbye(problem));
    }

    /// `last` is what the listener before this one was told. Its frame serves again only for an equal message.
    fn tell_events(
        &mut self,
        room: &Room,
        moment: Moment,
        last: &mut Option<(ServerMessage, Utf8Bytes)>,
    ) -> bool {
        let all = Cursor { game: room.game(), events: room.table().event_count() };
        let is_known = self.told.game == all.game && self.told.events <= all.events;
        let from = if is_known { self.told } else { Cursor { events: 0, ..all } };
        self.told = all;
        let events = room.table().events(self.seat, from.events);
        let message = ServerMessage::Events { from, events, countdown: room.countdown(moment) };
        last.take_if(|(told, _)| *told != message);
        let (_, frame) = last.get_or_insert_with(|| {
            let frame = frame(&message);
            (message, frame)
        });
        self.pass(frame.clone())
    }
}

#[derive(Default)]
pub(crate) struct Audience {
    listeners: Vec<Listener>,
    next_id: u32,
    /// A seat that is being let in. It counts as here, so that it is never shown as away before it arrives.
    pub(crate) arriving: Option<Seat>,
    /// The other terms that are being waited under, the best first.
    pub(crate) others: Vec<Terms>,
    company: Company,
    deadline: Option<(Seat, u64)>,
    said: PerSeat<Option<Remark>>,
}

impl Audience {
    pub(crate) fn here(&self) -> PerSeat<bool> {
        PerSeat::from_fn(|seat| self.arriving == Some(seat) || self.count(Some(seat)) > 0)
    }

    fn count(&self, seat: Option<Seat>) -> usize {
        self.listeners.iter().filter(|listener| listener.seat == seat).count()
    }

    /// Adds a listener, who gets `welcome`, the company, and the events after those `heard`.
    pub(crate) fn add(
        &mut self,
        seat: Option<Seat>,
        version: u32,
        welcome: ServerMessage,
        heard: Cursor,
        room: &Room,
        moment: Moment,
    ) -> Result<(u32, Outbox), Problem> {
        if seat.is_none() && self.count(None) >= MAX_WATCHERS {
            return Err(Problem::TooManyWatchers);
        }
        if seat.is_some() && self.count(seat) >= MAX_PER_SEAT {
            let oldest = self.listeners.iter().position(|listener| listener.seat == seat);
            oldest.into_iter().for_each(|oldest| self.listeners.remove(oldest).dismiss(Problem::Replaced));
        }
        self.publish(room, moment);
        let (sender, outbox) = mpsc::channel(OUTBOX_MESSAGES);
        self.next_id = self.next_id.wrapping_add(1);
        let mut listener = Listener {
            id: self.next_id,
            seat,
            outbox: sender,
            version,
            told: heard,
            told_others: Vec::new(),
        };
        listener.tell(&welcome);
        listener.tell_company(&self.company, true, &self.others);
        if room.is_full() {
            listener.tell_events(room, moment, &mut None);
        }
        self.listeners.push(listener);
        Ok((self.next_id, outbox))
    }

    pub(crate) fn remove(&mut self, id: u32) {
        self.listeners.retain(|listener| listener.id != id);
    }

    /// Tells everyone what they have not heard. The room must be just as it is stored.
    pub(crate) fn publish(&mut self, room: &Room, moment: Moment) {
        let company = room.company(moment);
        let is_new = company != self.company;
        self.listeners.retain_mut(|listener| listener.tell_company(&company, is_new, &self.others));
        self.company = company;
        let all = Cursor { game: room.game(), events: room.table().event_count() };
        if room.is_full() {
            let (last, deadline) = (&mut None, room.deadline());
            // An outage moves the deadline with no event.
            let is_clock_told = std::mem::replace(&mut self.deadline, deadline) == deadline;
            self.listeners.retain_mut(|listener| {
                (listener.told == all && is_clock_told) || listener.tell_events(room, moment, last)
            });
        }
        let before = std::mem::replace(&mut self.said, room.said());
        for seat in Seat::BOTH {
            if self.said[seat] != before[seat]
                && let Some(Remark { phrase, .. }) = self.said[seat]
            {
                self.listeners.retain_mut(|listener| listener.tell(&ServerMessage::Said { seat, phrase }));
            }
        }
    }

    pub(crate) fn dismiss(&mut self) {
        for listener in self.listeners.drain(..) {
            listener.dismiss(Problem::Gone);
        }
    }
}
