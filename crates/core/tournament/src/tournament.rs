// SPDX-License-Identifier: MIT
//! The players and the rounds, and all that can happen to them.

use seabattle_protocol::{
    EntrantId, FEWEST_ENTRANTS, MAX_NAME_CHARS, MOST_ENTRANTS, Name, PlayerName, Portrait, Problem, Row,
    Stage,
};
use serde::{Deserialize, Serialize};

use crate::pairing::pair;
use crate::standings::{Record, rank, records};
use crate::{Game, GameResult};

/// Those who have been removed still take room.
const MOST_ENTRIES: usize = 2 * MOST_ENTRANTS;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tournament {
    planned_rounds: u8,
    /// By their ids.
    entrants: Vec<Entrant>,
    rounds: Vec<Vec<Game>>,
    /// The organiser has ended the latest round.
    is_time_called: bool,
    /// It stays so, whoever comes or goes.
    is_over: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entrant {
    pub name: Name,
    pub portrait: Option<Portrait>,
    /// Not to be paired until they are back.
    pub is_away: bool,
    pub is_removed: bool,
}

impl Tournament {
    pub const fn new(rounds: u8) -> Self {
        Self {
            planned_rounds: rounds,
            entrants: Vec::new(),
            rounds: Vec::new(),
            is_time_called: false,
            is_over: false,
        }
    }

    /// One who comes late has no wins, and plays from the next round.
    pub fn enter(&mut self, name: Name, portrait: Option<Portrait>) -> Result<EntrantId, Problem> {
        if self.is_over {
            return Err(Problem::TournamentOver);
        }
        if self.players().len() >= MOST_ENTRANTS || self.entrants.len() >= MOST_ENTRIES {
            return Err(Problem::TournamentFull);
        }
        let id = self.entrants.len() as EntrantId;
        self.entrants.push(Entrant {
            name: self.unlike_others(id, name),
            portrait,
            is_away: false,
            is_removed: false,
        });
        Ok(id)
    }

    pub fn rename(&mut self, player: EntrantId, name: PlayerName) -> Result<(), Problem> {
        if !name.is_visible() {
            return Err(Problem::NotNow);
        }
        let name = self.unlike_others(player, Name::Chosen(name));
        self.entrant_mut(player).map(|entrant| entrant.name = name)
    }

    /// A second Ann becomes `Ann 2`.
    fn unlike_others(&self, player: EntrantId, name: Name) -> Name {
        let folded = |name: &Name| {
            if let Name::Chosen(name) = name { Ok(name.as_str().to_lowercase()) } else { Err(name.clone()) }
        };
        let others = self.players().into_iter().filter(|&other| other != player);
        let taken: Vec<_> = others.map(|other| folded(&self.entrants[usize::from(other)].name)).collect();
        let variant = |number: usize| match &name {
            _ if number == 1 => Some(name.clone()),
            &Name::Generated(first) if number <= usize::from(Name::WORDS).pow(2) => Some(Name::Generated(
                ((usize::from(first) + number - 1) % usize::from(Name::WORDS).pow(2)) as u8,
            )),
            Name::Chosen(name) => {
                let stem: String = name.as_str().chars().take(MAX_NAME_CHARS - " 256".len()).collect();
                PlayerName::new(&format!("{stem} {number}")).ok().map(Name::Chosen)
            }
            _ => PlayerName::new(&number.to_string()).ok().map(Name::Chosen),
        };
        (1..=MOST_ENTRIES).filter_map(variant).find(|name| !taken.contains(&folded(name))).unwrap_or(name)
    }

    /// Their games stand for their opponents. One in progress is theirs to lose.
    pub fn remove(&mut self, player: EntrantId) -> Result<(), Problem> {
        self.entrant_mut(player)?.is_removed = true;
        self.settle();
        Ok(())
    }

    pub fn welcome_back(&mut self, player: EntrantId) {
        self.entrant_mut(player).into_iter().for_each(|entrant| entrant.is_away = false);
    }

    fn entrant_mut(&mut self, player: EntrantId) -> Result<&mut Entrant, Problem> {
        self.entrants.get_mut(usize::from(player)).ok_or(Problem::NotNow)
    }

    /// Starting a round that has begun changes nothing.
    pub fn start(&mut self, round: u8) -> Result<(), Problem> {
        if round <= self.round() {
            return Ok(());
        }
        if round != self.round() + 1 || self.stage() != Stage::Waiting {
            return Err(Problem::NotNow);
        }
        let mut here = self.players();
        here.retain(|&player| !self.entrants[usize::from(player)].is_away);
        if here.len() < if round == 1 { FEWEST_ENTRANTS } else { 1 } {
            return Err(Problem::TooFewPlayers);
        }
        self.rounds.push(pair(&here, &self.records(), self.planned_rounds.into()));
        self.is_time_called = false;
        Ok(())
    }

    /// Asks for the games of a round to be decided as they stand.
    pub fn call_time(&mut self, round: u8) {
        self.is_time_called |= round == self.round() && self.stage() == Stage::Playing;
    }

    /// Makes the latest round the last.
    pub fn finish(&mut self) -> Result<(), Problem> {
        if self.rounds.is_empty() {
            return Err(Problem::NotNow);
        }
        self.planned_rounds = self.round();
        self.call_time(self.round());
        self.settle();
        Ok(())
    }

    /// The first result of one of [`Tournament::games`] stands.
    pub fn report(&mut self, game: usize, result: GameResult) {
        let open =
            self.rounds.last_mut().and_then(|games| games.get_mut(game)).filter(|game| game.result.is_none());
        let Some(game) = open else { return };
        game.result = Some(result);
        for (seat, player) in game.people() {
            self.entrants
                .get_mut(usize::from(player))
                .into_iter()
                .for_each(|it| it.is_away = result.is_absent[seat]);
        }
        self.settle();
    }

    fn settle(&mut self) {
        self.is_over |=
            !self.rounds.is_empty() && self.stage() == Stage::Waiting && self.round() >= self.rounds();
    }

    pub fn stage(&self) -> Stage {
        match self.games().iter().any(|game| game.result.is_none()) {
            true => Stage::Playing,
            false if self.is_over => Stage::Over,
            false => Stage::Waiting,
        }
    }

    /// The latest to have begun, from 1.
    pub const fn round(&self) -> u8 {
        self.rounds.len() as u8
    }

    /// How many there will be: as planned, unless everybody will have met sooner.
    pub fn rounds(&self) -> u8 {
        let (players, records) = (self.players(), self.records());
        if self.rounds.is_empty() && players.len() < FEWEST_ENTRANTS {
            return self.planned_rounds;
        }
        let games_left = |&player: &EntrantId| {
            let Record { met, computer_games, .. } = &records[usize::from(player)];
            let strangers = players.iter().filter(|&other| *other != player && !met.contains(other)).count();
            if strangers == 0 {
                0
            } else {
                strangers + usize::from(players.len() % 2 == 1 && *computer_games == 0)
            }
        };
        let left = if self.is_over { 0 } else { players.iter().map(games_left).max().unwrap_or(0) };
        (self.rounds.len() + left).min(self.planned_rounds.into()) as u8
    }

    /// Those of the latest round.
    pub fn games(&self) -> &[Game] {
        self.rounds.last().map_or(&[], Vec::as_slice)
    }

    pub const fn is_time_called(&self) -> bool {
        self.is_time_called
    }

    pub fn entrant(&self, player: EntrantId) -> Option<&Entrant> {
        self.entrants.get(usize::from(player))
    }

    /// Those who have not been removed, in order of entry.
    pub fn players(&self) -> Vec<EntrantId> {
        (0..)
            .zip(&self.entrants)
            .filter(|(_, entrant)| !entrant.is_removed)
            .map(|(player, _)| player)
            .collect()
    }

    fn records(&self) -> Vec<Record> {
        records(self.entrants.len(), self.rounds.iter().flatten())
    }

    pub fn standings(&self) -> Vec<Row> {
        let (mut players, records) = (self.players(), self.records());
        rank(&mut players, &records);
        let row = |(place, player): (usize, EntrantId)| {
            let Entrant { name, portrait, is_away, .. } = self.entrants[usize::from(player)].clone();
            let Record { games, wins, opponents, margin, .. } = records[usize::from(player)];
            Row { player, place, name, portrait, games, wins, opponents, margin, is_away }
        };
        (1..).zip(players).map(row).collect()
    }
}
