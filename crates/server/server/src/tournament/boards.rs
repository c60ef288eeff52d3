// SPDX-License-Identifier: MIT
//! What each connection is shown of a tournament.

use seabattle_protocol::{Board, EntrantId, Fixture, Row, Summons};
use seabattle_tournament::Game;

use super::fixtures::Fixtures;
use super::stored::{Role, Stored};

/// A player is told so many places, so that a large field does not send everybody to everybody.
const LEADERS: usize = 10;

/// The work that every board shares, done once.
pub(super) struct Boards<'a> {
    stored: &'a Stored,
    fixtures: &'a Fixtures,
    standings: Vec<Row>,
    rounds: u8,
}

impl<'a> Boards<'a> {
    pub(super) fn of(stored: &'a Stored, fixtures: &'a Fixtures) -> Self {
        Self {
            stored,
            fixtures,
            standings: stored.tournament.standings(),
            rounds: stored.tournament.rounds(),
        }
    }

    pub(super) fn for_role(&self, role: Role, address: Option<String>) -> Board {
        let (tournament, you) =
            (&self.stored.tournament, if let Role::Player(you) = role { Some(you) } else { None });
        let is_told = |row: &&Row| you.is_none_or(|you| row.player == you) || row.place <= LEADERS;
        let games = if you.is_none() { tournament.games() } else { &[] };
        Board {
            code: self.stored.code,
            address,
            terms: self.stored.terms.clone(),
            stage: tournament.stage(),
            round: tournament.round(),
            rounds: self.rounds,
            players: self.standings.len(),
            playing: tournament.games().iter().filter(|game| game.result.is_none()).count(),
            standings: self.standings.iter().filter(is_told).cloned().collect(),
            games: games.iter().enumerate().map(|(index, game)| self.fixture(index, game)).collect(),
            you,
            seat: you.and_then(|you| self.summons(you)),
        }
    }

    fn fixture(&self, index: usize, game: &Game) -> Fixture {
        let sighting = if game.result.is_none() { self.fixtures.open.get(&index) } else { None };
        Fixture {
            players: game.players,
            is_over: game.result.is_some(),
            winner: game.result.and_then(|result| result.winner),
            seas: sighting.map(|sighting| sighting.seas.clone()).unwrap_or_default(),
        }
    }

    /// Only once its room is known to be there.
    fn summons(&self, player: EntrantId) -> Option<Summons> {
        let mut games =
            self.stored.tournament.games().iter().enumerate().filter(|(_, game)| game.result.is_none());
        let (index, seat) =
            games.find_map(|(index, game)| Some((index, game.people().find(|&(_, it)| it == player)?.0)))?;
        let code = self.fixtures.open.get(&index)?.code;
        Some(Summons { token: self.stored.seat_token(index, seat), code })
    }
}
