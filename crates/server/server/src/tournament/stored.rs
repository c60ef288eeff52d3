// SPDX-License-Identifier: MIT
//! A tournament with its secrets, as the store keeps it.

use seabattle_os::{fresh_token, random_number};
use seabattle_protocol::{
    Code, Directive, EntrantId, Name, PerSeat, Portrait, Problem, Seat, Terms, Token, UncheckedTerms,
};
use seabattle_store::{Change, Contents, Keys, RoomId, SeatKey, WholeRoom};
use seabattle_tournament::Tournament;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::storage::{Storage, is_tournament};

const FORMAT: u32 = 1;

/// The hash of a token. It differs from a seat's, so that neither kind of token can find the other's row.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Key(#[serde(with = "hex")] pub(crate) SeatKey);

pub(crate) fn key_of(token: Token) -> Key {
    Key(Sha256::new_with_prefix("tournament").chain_update(token.0).finalize().into())
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Organiser,
    Player(EntrantId),
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Stored {
    /// It comes first, which tells this row from a room's.
    pub(super) tournament: Tournament,
    format: u32,
    pub(super) code: Code,
    pub(super) terms: UncheckedTerms,
    organiser: Key,
    /// By each player's id. One who has been handed another's seat has none of their own.
    players: Vec<Option<Key>>,
    /// The tokens of the seats follow from it.
    secret: Token,
    /// When it is deleted, unless it changes first.
    due: u64,
}

impl Stored {
    pub(crate) fn open(organiser: Key, terms: Terms, rounds: u8) -> Self {
        let (tournament, code) = (Tournament::new(rounds), Code::of_tournament(random_number()));
        Self {
            tournament,
            format: FORMAT,
            code,
            terms: terms.into(),
            organiser,
            players: Vec::new(),
            secret: fresh_token(),
            due: 0,
        }
    }

    pub(crate) fn pack(&mut self, storage: &Storage) -> WholeRoom {
        let code = self.code.number().cast_signed();
        // Nobody can ask to watch a negative code.
        let keys = Keys { code, watch_code: -code, host: self.organiser.0 };
        WholeRoom { keys, contents: self.contents(storage), moves: Vec::new() }
    }

    pub(super) fn pack_change(&mut self, storage: &Storage) -> Change {
        Change { contents: Some(self.contents(storage)), ..Change::default() }
    }

    fn contents(&mut self, storage: &Storage) -> Contents {
        let moment = storage.moment(PerSeat::default());
        self.due = moment.now.saturating_add(moment.keep);
        let state = serde_json::to_string(self).expect("a tournament has only string keys");
        Contents { state, guest: None, queue: None, due: self.due.try_into().unwrap_or(i64::MAX) }
    }

    /// With its version.
    pub(super) async fn load(id: RoomId, storage: &Storage) -> Result<(i64, Self), Problem> {
        let row = storage.noted(storage.store.load(id, 0).await)?.filter(|row| is_tournament(&row.state));
        let row = row.ok_or(Problem::Gone)?;
        Ok((
            row.version,
            Self::unpack(&row.state)
                .ok_or_else(|| storage.report(format!("tournament {id} cannot be read")))?,
        ))
    }

    fn unpack(state: &str) -> Option<Self> {
        serde_json::from_str(state).ok().filter(|stored: &Self| stored.format == FORMAT)
    }

    pub(super) fn role(&self, key: Key) -> Result<Role, Problem> {
        if key == self.organiser {
            return Ok(Role::Organiser);
        }
        let player =
            self.players.iter().position(|own| *own == Some(key)).ok_or(Problem::Removed)? as EntrantId;
        let is_in = self.tournament.entrant(player).is_some_and(|entrant| !entrant.is_removed);
        if is_in { Ok(Role::Player(player)) } else { Err(Problem::Removed) }
    }

    /// A token that has entered before changes nothing.
    pub(super) fn enter(&mut self, key: Key, name: &Name, portrait: Option<Portrait>) -> Result<(), Problem> {
        if key != self.organiser && !self.players.contains(&Some(key)) {
            self.tournament.enter(name.clone(), portrait)?;
            self.players.push(Some(key));
        }
        Ok(())
    }

    pub(super) fn direct(&mut self, key: Key, directive: &Directive) -> Result<(), Problem> {
        let (role, tournament) = (self.role(key)?, &mut self.tournament);
        match (role, directive) {
            (Role::Organiser, &Directive::Start { round }) => tournament.start(round),
            (Role::Organiser, &Directive::End { round }) => {
                tournament.call_time(round);
                Ok(())
            }
            (Role::Organiser, Directive::Finish) => tournament.finish(),
            (Role::Organiser, &Directive::HandOver { player, device }) => self.hand_over(player, device),
            (Role::Organiser, Directive::Rename { player, name }) => tournament.rename(*player, name.clone()),
            (Role::Organiser, &Directive::Remove { player }) => tournament.remove(player),
            (Role::Player(own), &Directive::Remove { player }) if own == player => tournament.remove(player),
            // A name that the organiser has given stays.
            (Role::Player(own), Directive::Rename { player, name }) if own == *player => {
                match tournament.entrant(own) {
                    Some(entrant) if matches!(entrant.name, Name::Generated(_)) => {
                        tournament.rename(own, name.clone())
                    }
                    _ => Ok(()),
                }
            }
            (Role::Player(_), _) => Err(Problem::NotOrganiser),
        }
    }

    fn hand_over(&mut self, player: EntrantId, device: EntrantId) -> Result<(), Problem> {
        let players = self.tournament.players();
        if player == device || !players.contains(&player) || !players.contains(&device) {
            return Err(Problem::NotNow);
        }
        let key = self.players.get_mut(usize::from(device)).and_then(Option::take);
        self.players.get_mut(usize::from(player)).into_iter().for_each(|own| *own = key);
        self.tournament.remove(device)
    }

    /// Of a seat in one of the latest round's games.
    pub(super) fn seat_token(&self, game: usize, seat: Seat) -> Token {
        let place = format!("{} {game} {}", self.tournament.round(), seat.number());
        let hash = Sha256::new_with_prefix(self.secret.0).chain_update(place).finalize();
        Token(std::array::from_fn(|index| hash[index]))
    }
}

/// Deletes a row if it is a tournament in which nothing has happened for long.
pub(crate) async fn expire(id: RoomId, storage: &Storage) -> Result<(), Problem> {
    let (version, stored) = Stored::load(id, storage).await?;
    if stored.due <= seabattle_os::now() {
        storage.noted_write(storage.store.remove(id, version).await)?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    const STORED_1: &str = include_str!("stored-1.json");

    #[test]
    fn format_1_is_read_and_written_as_it_was_and_a_newer_one_is_not_read() {
        let stored = Stored::unpack(STORED_1).unwrap();
        assert!(is_tournament(STORED_1) && serde_json::to_string(&stored).unwrap() == STORED_1.trim());
        assert_eq!((stored.tournament.standings()[0].wins, stored.tournament.games().len()), (1, 2));
        assert!(Stored::unpack(&STORED_1.replace(r#""format":1"#, r#""format":2"#)).is_none());
    }
}
