// SPDX-License-Identifier: MIT
//! A room in this server's memory, for as long as someone is in it or working on it.

use std::collections::HashMap;
use std::sync::{Arc, MutexGuard, PoisonError, Weak};
use std::time::Instant;

use seabattle_protocol::{Cursor, PlayerName, Problem, Request, Seat, ServerMessage, VERSIONS, Welcome};
use seabattle_store::{RoomId, SeatKey};
use tokio::sync::Mutex;

use crate::audience::{Audience, Outbox};
use crate::lobby::Lobby;
use crate::room::{Applicant, Moment, Room, Verdict};
use crate::storage::Storage;

/// A write that loses to other servers' this often is given up, and its client tries again.
const ATTEMPTS: usize = 8;

/// A claim to a place in a room.
pub(crate) enum Claim<'a> {
    /// A seat that is already held, and any name that its guest now gives.
    Seat(&'a SeatKey, Option<&'a PlayerName>),
    FreeSeat(&'a Applicant),
    Watching,
}

/// A connection's place in a room.
pub(crate) struct Place {
    pub(crate) live: Arc<LiveRoom>,
    pub(crate) seat: Option<Seat>,
    pub(crate) outbox: Outbox,
    listener: u32,
}

impl Place {
    pub(crate) async fn leave(self) {
        let mut stage = self.live.stage.lock().await;
        stage.audience.remove(self.listener);
        if self.seat.is_some() {
            // If this fails, the upkeep or the lease's end does the same later.
            let _ = self.live.change_on(&mut stage, Room::see_off).await;
        }
    }
}

#[derive(Default)]
struct Stage {
    /// Just as it is stored at `version`, or `None` if it must be read again.
    room: Option<Room>,
    version: i64,
    /// Another server may have written a later version.
    is_behind: bool,
    /// When the room was last read whole.
    read_at: u64,
    audience: Audience,
}

/// Every room that is in memory.
pub(crate) struct LiveRooms {
    storage: Arc<Storage>,
    by_id: std::sync::Mutex<HashMap<RoomId, Weak<LiveRoom>>>,
    lobby: Lobby,
}

impl LiveRooms {
    pub(crate) fn new(storage: Arc<Storage>) -> Self {
        Self { storage, by_id: Default::default(), lobby: Lobby::default() }
    }

    /// Learns who is waiting for a quick match. Each room hears of it when it is next looked over.
    pub(crate) async fn survey_queues(&self) {
        self.lobby.survey(&self.storage, |id| self.get(id).is_some()).await;
    }

    /// The one copy of a room in memory. It is read from the store when first used.
    pub(crate) fn get_or_add(self: &Arc<Self>, id: RoomId) -> Arc<LiveRoom> {
        let mut by_id = self.by_id();
        by_id.get(&id).and_then(Weak::upgrade).unwrap_or_else(|| {
            let (storage, listed_in) = (self.storage.clone(), self.clone());
            let live = Arc::new(LiveRoom { id, storage, listed_in, stage: Mutex::default() });
            by_id.insert(id, Arc::downgrade(&live));
            live
        })
    }

    pub(crate) fn get(&self, id: RoomId) -> Option<Arc<LiveRoom>> {
        self.by_id().get(&id)?.upgrade()
    }

    pub(crate) fn ids(&self) -> Vec<RoomId> {
        self.by_id().keys().copied().collect()
    }

    pub(crate) fn count(&self) -> usize {
        self.by_id().len()
    }

    fn by_id(&self) -> MutexGuard<'_, HashMap<RoomId, Weak<LiveRoom>>> {
        self.by_id.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub(crate) struct LiveRoom {
    pub(crate) id: RoomId,
    storage: Arc<Storage>,
    listed_in: Arc<LiveRooms>,
    /// Held from a request's check to its telling, so one room's requests take turns.
    stage: Mutex<Stage>,
}

impl Drop for LiveRoom {
    /// Takes the room off the list, unless a new copy has already taken its place.
    fn drop(&mut self) {
        let mut by_id = self.listed_in.by_id();
        if by_id.get(&self.id).is_some_and(|live| live.strong_count() == 0) {
            by_id.remove(&self.id);
        }
    }
}

impl LiveRoom {
    pub(crate) async fn admit(
        self: Arc<Self>,
        claim: Claim<'_>,
        heard: Cursor,
        address: Option<String>,
        version: u32,
    ) -> Result<Place, Problem> {
        let mut stage = self.stage.lock().await;
        stage.is_behind = self.storage.store.is_shared();
        let room = self.room(&mut stage).await?;
        VERSIONS.since(room.format_version()).admit(version)?;
        let seat = match claim {
            Claim::Seat(key, _) => Some(room.seat_of(key).ok_or(Problem::UnknownToken)?),
            Claim::FreeSeat(guest) => {
                let free = (!room.is_full()).then_some(Seat::Two);
                Some(room.seat_of(&guest.key).or(free).ok_or(Problem::SeatsTaken)?)
            }
            Claim::Watching => None,
        };
        let (code, watch_code) = (seat.map(|_| room.code()), room.watch_code());
        let welcome =
            ServerMessage::Welcome(Welcome { seat, code, watch_code, terms: room.terms().into(), address });

        stage.audience.arriving = seat;
        let arrive = |room: &mut Room, moment| match (&claim, seat) {
            (Claim::FreeSeat(guest), _) => room.join(guest, moment),
            (Claim::Seat(_, Some(name)), Some(Seat::Two)) => match room.greet(Seat::Two, moment)? {
                Verdict::Closed => Ok(Verdict::Closed),
                verdict => Ok(if room.name_guest(name) { Verdict::Changed } else { verdict }),
            },
            (_, Some(seat)) => room.greet(seat, moment),
            (_, None) => Ok(Verdict::Unchanged),
        };
        let arrived = self.change_on(&mut stage, arrive).await;
        let moment = self.moment(&stage);
        let Stage { room, audience, .. } = &mut *stage;
        audience.arriving = None;
        arrived?;
        let (listener, outbox) =
            audience.add(seat, version, welcome, heard, room.as_ref().ok_or(Problem::Gone)?, moment)?;
        drop(stage);
        Ok(Place { live: self, seat, outbox, listener })
    }

    /// Carries out a request. A new one is answered by its events, with everyone else; a repeated one here.
    pub(crate) async fn play(
        &self,
        seat: Seat,
        game: u32,
        request: Request,
    ) -> Result<Option<ServerMessage>, Problem> {
        let (started, mut stage) = (Instant::now(), self.stage.lock().await);
        let verdict =
            self.change_on(&mut stage, |room, moment| room.play(seat, game, request.clone(), moment)).await?;
        let (Verdict::Repeated(first), Some(room)) = (verdict, &stage.room) else {
            self.storage.metrics.moves.observe(started.elapsed().as_secs_f64());
            return Ok(None);
        };
        let mut events = room.table().events(Some(seat), first.events.start);
        events.truncate(first.events.len());
        let (from, countdown) =
            (Cursor { game, events: first.events.start }, room.countdown(self.moment(&stage)));
        Ok(Some(ServerMessage::Events { from, events, countdown }))
    }

    /// `edit` must leave the room as it was unless it says that it changed. It may be called more than once.
    pub(crate) async fn change(
        &self,
        edit: impl FnMut(&mut Room, Moment) -> Result<Verdict, Problem>,
    ) -> Result<Verdict, Problem> {
        self.change_on(&mut *self.stage.lock().await, edit).await
    }

    /// Reads the room as this server last knew it.
    pub(crate) async fn peek<T>(&self, read: impl FnOnce(&Room) -> T) -> Result<T, Problem> {
        Ok(read(self.room(&mut *self.stage.lock().await).await?))
    }

    /// Catches up with the store, unless the room is known to be at the version that is `stored`.
    pub(crate) async fn refresh(&self, stored: Option<i64>) {
        let mut stage = self.stage.lock().await;
        stage.is_behind |= stored.is_none_or(|stored| stored > stage.version);
        // A failure leaves the room unread, and the upkeep comes back to it.
        let _ = self.change_on(&mut stage, Room::attend).await;
    }

    /// Tells of any change of presence, and says whether the room needs a [`LiveRoom::refresh`]. A busy one does not.
    pub(crate) fn look_over(&self, stored: Option<i64>) -> bool {
        let Ok(mut stage) = self.stage.try_lock() else { return false };
        self.publish(&mut stage);
        let is_behind = stored.is_none_or(|stored| stored > stage.version);
        is_behind || stage.room.as_ref().is_none_or(|room| room.needs_attention(self.moment(&stage)))
    }

    /// Checks, stores, and only then tells.
    async fn change_on(
        &self,
        stage: &mut Stage,
        mut edit: impl FnMut(&mut Room, Moment) -> Result<Verdict, Problem>,
    ) -> Result<Verdict, Problem> {
        let store = &self.storage.store;
        for _ in 0..ATTEMPTS {
            let may_be_behind = store.is_shared() && stage.room.is_some() && !stage.is_behind;
            let moment = self.moment(stage);
            let verdict = edit(self.room(stage).await?, moment);
            if verdict.is_err() && may_be_behind {
                stage.is_behind = true;
                continue;
            }
            // The room is out of sight while it is written, and stays so if the write's fate is unknown.
            let mut room = stage.room.take();
            match (&verdict, &mut room) {
                (Ok(Verdict::Changed), Some(room)) => {
                    let change = room.pack_change(moment);
                    let version = change.version_after(stage.version);
                    if !self.storage.noted_write(store.write(self.id, stage.version, change).await)? {
                        continue;
                    }
                    stage.version = version;
                }
                (Ok(Verdict::Closed), _) => {
                    if !self.storage.noted_write(store.remove(self.id, stage.version).await)? {
                        continue;
                    }
                    tracing::debug!(room = self.id, "closed");
                    stage.audience.dismiss();
                    return verdict;
                }
                _ => {}
            }
            stage.room = room;
            self.publish(stage);
            return verdict;
        }
        Err(Problem::StoreFailed)
    }

    async fn room<'a>(&self, stage: &'a mut Stage) -> Result<&'a mut Room, Problem> {
        if std::mem::take(&mut stage.is_behind) || stage.room.is_none() {
            let moment = self.moment(stage);
            // A database that has failed over may have lost moves, so nothing from before an outage is built on.
            if stage.room.is_none() || stage.read_at <= moment.steady_since {
                (stage.room, stage.read_at) = (None, moment.now);
            }
            let known = stage.room.take().map(|room| (stage.version, room));
            match self.storage.load(self.id, known).await? {
                Some((version, room)) => (stage.version, stage.room) = (version, Some(room)),
                None => stage.audience.dismiss(),
            }
            self.publish(stage);
        }
        stage.room.as_mut().ok_or(Problem::Gone)
    }

    fn publish(&self, stage: &mut Stage) {
        let moment = self.moment(stage);
        if let Some(room) = &stage.room {
            stage.audience.others = self.listed_in.lobby.others(room);
            stage.audience.publish(room, moment);
        }
    }

    fn moment(&self, stage: &Stage) -> Moment {
        self.storage.moment(stage.audience.here())
    }
}
