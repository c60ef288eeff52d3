// SPDX-License-Identifier: MIT
//! A tournament in this server's memory, for as long as somebody is connected to it.

use std::collections::HashMap;
use std::sync::{Arc, MutexGuard, PoisonError, Weak};

use futures_channel::mpsc;
use seabattle_protocol::{Board, Directive, Problem, ServerMessage};
use seabattle_store::RoomId;
use tokio::sync::Mutex;

use super::boards::Boards;
use super::fixtures::Fixtures;
use super::stored::{Key, Role, Stored};
use crate::audience::{OUTBOX_MESSAGES, Outbox, Parcel, frame};
use crate::live_room::LiveRooms;
use crate::room::Applicant;
use crate::storage::Storage;

/// A whole class may enter through several servers in one moment, and only one write wins each time.
const ATTEMPTS: usize = 32;
/// One token may be open in several windows, and a dead connection lingers for a while.
const MOST_WINDOWS: usize = 4;

pub(crate) struct Tournaments {
    storage: Arc<Storage>,
    rooms: Arc<LiveRooms>,
    by_id: std::sync::Mutex<HashMap<RoomId, Weak<Live>>>,
}

pub(crate) struct Live {
    id: RoomId,
    storage: Arc<Storage>,
    rooms: Arc<LiveRooms>,
    stage: Mutex<Stage>,
}

#[derive(Default)]
struct Stage {
    /// Just as it is stored at this version, or `None` if it must be read again.
    stored: Option<(i64, Stored)>,
    fixtures: Fixtures,
    listeners: Vec<Listener>,
}

struct Listener {
    key: Key,
    address: Option<String>,
    outbox: mpsc::Sender<Parcel>,
    told: Option<Board>,
}

/// A connection's place at a tournament. Dropping it leaves.
pub(crate) struct Attendee {
    live: Arc<Live>,
    key: Key,
    pub(crate) outbox: Outbox,
}

impl Attendee {
    pub(crate) async fn direct(&self, directive: &Directive) -> Result<(), Problem> {
        let mut stage = self.live.stage.lock().await;
        let has_changed = self.live.change(&mut stage, |stored| stored.direct(self.key, directive)).await?;
        // Attending visits every room and every listener, which a player must not be able to ask for at will.
        if has_changed { self.live.attend(&mut stage).await } else { Ok(()) }
    }
}

impl Tournaments {
    pub(crate) fn new(storage: Arc<Storage>, rooms: Arc<LiveRooms>) -> Self {
        Self { storage, rooms, by_id: Default::default() }
    }

    pub(crate) fn all(&self) -> Vec<Arc<Live>> {
        let mut by_id = self.by_id();
        by_id.retain(|_, live| live.strong_count() > 0);
        by_id.values().filter_map(Weak::upgrade).collect()
    }

    fn by_id(&self) -> MutexGuard<'_, HashMap<RoomId, Weak<Live>>> {
        self.by_id.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn get_or_add(&self, id: RoomId) -> Arc<Live> {
        let mut by_id = self.by_id();
        by_id.get(&id).and_then(Weak::upgrade).unwrap_or_else(|| {
            let live = Arc::new(Live {
                id,
                storage: self.storage.clone(),
                rooms: self.rooms.clone(),
                stage: Mutex::default(),
            });
            by_id.insert(id, Arc::downgrade(&live));
            live
        })
    }

    /// Lets in the holder of a key, after entering them if they are a `newcomer`. The others hear of it at the next look.
    pub(crate) async fn admit(
        &self,
        id: RoomId,
        key: Key,
        newcomer: Option<&Applicant>,
        address: Option<String>,
    ) -> Result<Attendee, Problem> {
        let live = self.get_or_add(id);
        let mut stage = live.stage.lock().await;
        live.catch_up(&mut stage).await?;
        let enter = |stored: &mut Stored| {
            newcomer.map_or(Ok(()), |it| stored.enter(key, &it.name, it.portrait))?;
            stored.role(key).map(drop)
        };
        live.change(&mut stage, enter).await?;
        let Stage { stored, fixtures, listeners } = &mut *stage;
        listeners.retain(|listener| !listener.outbox.is_closed());
        if listeners.iter().filter(|listener| listener.key == key).count() >= MOST_WINDOWS
            && let Some(oldest) = listeners.iter().position(|listener| listener.key == key)
        {
            let _ = listeners.remove(oldest).outbox.try_send(Parcel::Goodbye(Problem::Replaced));
        }
        let ((sender, outbox), (_, stored)) =
            (mpsc::channel(OUTBOX_MESSAGES), stored.as_ref().ok_or(Problem::Gone)?);
        let mut listener = Listener { key, address, outbox: sender, told: None };
        listener.tell(stored, &Boards::of(stored, fixtures));
        listeners.push(listener);
        drop(stage);
        Ok(Attendee { live, key, outbox })
    }
}

impl Live {
    /// A failure leaves things as they are until the next look.
    pub(crate) async fn look_over(&self) {
        let mut stage = self.stage.lock().await;
        let attended = match self.catch_up(&mut stage).await {
            Ok(()) => self.attend(&mut stage).await,
            failed => failed,
        };
        if attended == Err(Problem::Gone) {
            stage
                .listeners
                .drain(..)
                .for_each(|mut it| _ = it.outbox.try_send(Parcel::Goodbye(Problem::Gone)));
        }
    }

    /// Forgets a copy that another server, or the expiry, has overtaken.
    async fn catch_up(&self, stage: &mut Stage) -> Result<(), Problem> {
        let versions = self.storage.noted(self.storage.store.versions(vec![self.id]).await)?;
        stage.stored.take_if(|(version, _)| versions != [(self.id, *version)]);
        Ok(())
    }

    /// Brings the round's rooms and the tournament into line with each other, and tells everybody.
    async fn attend(&self, stage: &mut Stage) -> Result<(), Problem> {
        self.change(stage, |_| Ok(())).await?;
        let Stage { stored: Some((_, stored)), fixtures, listeners } = stage else { return Ok(()) };
        fixtures.visit(stored, &self.storage, &self.rooms).await;
        listeners.retain(|listener| !listener.outbox.is_closed());
        let (round, here) =
            (stored.tournament.round(), listeners.iter().map(|it| it.key).collect::<Vec<_>>());
        let results: Vec<_> =
            fixtures.open.iter().filter_map(|(&game, it)| Some((game, it.result?))).collect();
        let note = |stored: &mut Stored| {
            if stored.tournament.round() == round {
                results.iter().for_each(|&(game, result)| stored.tournament.report(game, result));
            }
            for &key in &here {
                if let Ok(Role::Player(player)) = stored.role(key) {
                    stored.tournament.welcome_back(player);
                }
            }
            Ok(())
        };
        self.change(stage, note).await?;
        if let Stage { stored: Some((_, stored)), fixtures, listeners } = stage {
            let boards = Boards::of(stored, fixtures);
            listeners.retain_mut(|listener| listener.tell(stored, &boards));
        }
        Ok(())
    }

    /// Stores what `edit` changes, and returns whether that is anything. It may be called more than once.
    async fn change(
        &self,
        stage: &mut Stage,
        edit: impl Fn(&mut Stored) -> Result<(), Problem>,
    ) -> Result<bool, Problem> {
        for _ in 0..ATTEMPTS {
            // It is out of sight while it is written, and stays so if the write's fate is unknown.
            let (version, before) = match stage.stored.take() {
                Some(known) => known,
                None => Stored::load(self.id, &self.storage).await?,
            };
            stage.fixtures.keep_to(before.tournament.round());
            let mut after = before.clone();
            let edited = edit(&mut after);
            if edited.is_err() || after == before {
                stage.stored = Some((version, before));
                return edited.map(|()| false);
            }
            let change = after.pack_change(&self.storage);
            let next = change.version_after(version);
            if self.storage.noted_write(self.storage.store.write(self.id, version, change).await)? {
                stage.fixtures.keep_to(after.tournament.round());
                stage.stored = Some((next, after));
                return Ok(true);
            }
        }
        Err(Problem::StoreFailed)
    }
}

impl Listener {
    /// Returns whether it is still listening.
    fn tell(&mut self, stored: &Stored, boards: &Boards) -> bool {
        let board = match stored.role(self.key) {
            Ok(role) => boards.for_role(role, self.address.clone()),
            Err(problem) => {
                let _ = self.outbox.try_send(Parcel::Goodbye(problem));
                return false;
            }
        };
        self.told.replace(board.clone()).as_ref() == Some(&board)
            || self.outbox.try_send(Parcel::Frame(frame(&ServerMessage::Board(board.into())))).is_ok()
    }
}
