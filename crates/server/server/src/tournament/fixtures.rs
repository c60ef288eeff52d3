// SPDX-License-Identifier: MIT
//! The rooms of a tournament's latest round.

use std::collections::HashMap;
use std::sync::Arc;

use futures_util::future::join_all;
use seabattle_protocol::{Code, Level, Name, PerSeat, Problem, Seat, Terms};
use seabattle_store::{Key, RoomId};
use seabattle_tournament::{Game, GameResult};

use super::stored::Stored;
use crate::live_room::{LiveRoom, LiveRooms};
use crate::room::{Applicant, RandomChoices, Room, key_of};
use crate::storage::Storage;

/// It plays as most people do.
const STAND_IN: Level = Level::Sailor;

/// A game that is being played, as it was last seen.
#[derive(Clone)]
pub(super) struct Sighting {
    live: Arc<LiveRoom>,
    pub(super) code: Code,
    pub(super) seas: PerSeat<Option<String>>,
    pub(super) result: Option<GameResult>,
}

#[derive(Default)]
pub(super) struct Fixtures {
    round: u8,
    /// By each game's index. Holding a room keeps it in memory, and up to date with other servers.
    pub(super) open: HashMap<usize, Sighting>,
}

impl Fixtures {
    /// Lets go of an earlier round's rooms.
    pub(super) fn keep_to(&mut self, round: u8) {
        if std::mem::replace(&mut self.round, round) != round {
            self.open.clear();
        }
    }

    /// Opens the rooms that are missing, decides those that must end, and looks at each. One that fails is left
    /// for the next time.
    pub(super) async fn visit(&mut self, stored: &Stored, storage: &Storage, rooms: &Arc<LiveRooms>) {
        let (Some(terms), known) = (stored.terms.clone().checked_before(), &self.open) else { return };
        let visit = |(index, game): (usize, &Game)| {
            let game = *game;
            async move {
                let live = match known.get(&index) {
                    Some(sighting) => sighting.live.clone(),
                    None => rooms.get_or_add(open(stored, terms, (index, game), storage).await.ok()?),
                };
                Some((index, sight(live, stored, game).await.ok()?))
            }
        };
        let unfinished =
            stored.tournament.games().iter().enumerate().filter(|(_, game)| game.result.is_none());
        let visits: Vec<_> = unfinished.map(visit).collect();
        self.open = join_all(visits).await.into_iter().flatten().collect();
    }
}

/// Every server derives the same tokens, so only the first to try makes the room.
async fn open(
    stored: &Stored,
    terms: Terms,
    (index, game): (usize, Game),
    storage: &Storage,
) -> Result<RoomId, Problem> {
    let player = |seat: Seat| {
        let entrant = game.players[seat].and_then(|player| stored.tournament.entrant(player));
        Applicant {
            key: key_of(stored.seat_token(index, seat)),
            name: entrant.map_or(Name::Computer(STAND_IN), |entrant| entrant.name.clone()),
            portrait: entrant.and_then(|entrant| entrant.portrait),
        }
    };
    if let Some(room) = storage.noted(storage.store.find(Key::Seat(player(Seat::One).key)).await)? {
        return Ok(room);
    }
    let moment = storage.moment(PerSeat::default());
    let mut room =
        Room::fixture(PerSeat::from_fn(player), terms, RandomChoices::draw(game.first), moment.now);
    let opened =
        storage.noted_write(storage.store.insert(room.pack(moment)).await)?.ok_or(Problem::NotNow)?;
    storage.metrics.games_opened.inc();
    Ok(opened)
}

async fn sight(live: Arc<LiveRoom>, stored: &Stored, game: Game) -> Result<Sighting, Problem> {
    let has_left =
        |&(_, player): &(Seat, _)| stored.tournament.entrant(player).is_none_or(|it| it.is_removed);
    let leaver = game.people().find(has_left).map(|(seat, _)| seat);
    if leaver.is_some() || stored.tournament.is_time_called() {
        live.change(|room, moment| room.decide(leaver, moment)).await?;
    }
    let (code, seas, result) = live.peek(|room| (room.code(), room.seas(), room.result())).await?;
    Ok(Sighting { live, code, seas, result })
}
