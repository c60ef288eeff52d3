// SPDX-License-Identifier: MIT
//! All that a device holds, as one file for another device (docs/players.md).

use seabattle_protocol::Seat;
use seabattle_referee::{PlayerId, RecordError, Table};
use seabattle_text::{Message, message};
use serde::{Deserialize, Serialize};

use super::save::pack;
use super::slot::free_name;
use super::{GameList, Pass, Save};
use crate::Ticket;
use crate::book::Book;
use crate::coach::Notebook;
use crate::family::{self, Family};
use crate::logbook::Progress;
use crate::puzzles;
use crate::results::{self, Played, Statistics};
use crate::storage::{Home, LANGUAGES, SETTINGS, Shelf, Storage, Unreadable, damaged, versioned};

const FORMAT: &str = "seabattle-everything";
const VERSION: u64 = 1;
/// Several times what a browser lets a page store.
pub const MAX_IMPORT_BYTES: usize = 16_000_000;

#[derive(Serialize, Deserialize)]
struct Everything {
    format: String,
    version: u64,
    /// Settings mean something only to the kind of front end that wrote them.
    home: Home,
    settings: Option<String>,
    languages: Option<String>,
    players: Family,
    statistics: Statistics,
    #[serde(default)]
    logbook: Book<Progress>,
    #[serde(default)]
    coach: Book<Notebook>,
    games: Vec<Game>,
    tickets: Vec<(String, Ticket)>,
    #[serde(default)]
    tournaments: Vec<Pass>,
    #[serde(default)]
    puzzles: Vec<(PlayerId, puzzles::Progress)>,
}

#[derive(Serialize, Deserialize)]
struct Game {
    name: String,
    saved_at: u64,
    /// The text of a saved game's file.
    record: String,
}

pub enum Imported {
    /// The file is one game, and nothing has been stored yet.
    Game(Box<Save>),
    /// With a sentence that says what came.
    Everything(Message),
}

impl dyn Storage + '_ {
    /// Games that are not over are marked as assisted, as for any export. Damaged ones are left out.
    pub fn export_everything(&self) -> Result<String, Message> {
        let game = |name: String| {
            let (_, saved_at) = self.load_save(&name).ok()?;
            Some(Game { record: self.export(&name).ok()?, saved_at: saved_at.unwrap_or(0), name })
        };
        let tickets = self.tickets(true).into_iter().filter_map(|(name, ticket)| Some((name, ticket.ok()?)));
        let own = |name| {
            Ok::<_, Message>(self.read(Shelf::Own, name)?.and_then(|it| String::from_utf8(it.bytes).ok()))
        };
        let everything = Everything {
            format: FORMAT.into(),
            version: VERSION,
            home: self.home(),
            settings: own(SETTINGS)?,
            languages: own(LANGUAGES)?,
            players: self.read_family()?,
            statistics: self.statistics()?,
            logbook: self.book()?,
            coach: self.book()?,
            games: self.names(Shelf::Games)?.into_iter().filter_map(game).collect(),
            tickets: tickets.collect(),
            tournaments: self.passes()?,
            puzzles: self.everyone_s_puzzles(),
        };
        Ok(serde_json::to_string(&everything).unwrap_or_default())
    }

    /// Reads a file of either kind. Everything is added to what is here, and importing it again changes nothing.
    pub fn import(&self, bytes: &[u8]) -> Result<Imported, Message> {
        let start = String::from_utf8_lossy(&bytes[..bytes.len().min(100)]);
        if !start.contains(FORMAT) {
            return Ok(Imported::Game(Save::from_file(bytes)?.into()));
        }
        if bytes.len() > MAX_IMPORT_BYTES {
            return Err(message!("import-too-large", most = MAX_IMPORT_BYTES / 1_000_000));
        }
        let everything: Everything = serde_json::from_str(versioned(bytes, VERSION)?).map_err(damaged)?;
        if everything.players.version > family::VERSION
            || everything.statistics.version > results::VERSION
            || everything.logbook.is_newer()
            || everything.coach.is_newer()
            || everything.puzzles.iter().any(|(_, progress)| progress.version > puzzles::VERSION)
            || everything.tickets.iter().any(|(_, ticket)| ticket.version > Ticket::NEWEST_VERSION)
        {
            return Err(Unreadable::Newer.into());
        }
        self.adopt(everything).map(Imported::Everything)
    }

    fn adopt(&self, everything: Everything) -> Result<Message, Message> {
        let Everything {
            home,
            settings,
            languages,
            players,
            statistics,
            logbook,
            coach,
            games,
            tickets,
            tournaments,
            puzzles,
            ..
        } = everything;
        // All is read before anything is written.
        let saves = games.iter().map(|game| Save::from_file(game.record.as_bytes()));
        let saves = saves.collect::<Result<Vec<Save>, _>>()?;
        let _lock = self.lock();
        let (mut family, mut own_statistics) = (self.read_family()?, self.statistics()?);
        let ids = family.adopt(&players)?;
        let renumbered = &|id| ids.iter().find(|&&(theirs, _)| theirs == id).map_or(id, |&(_, own)| own);
        let saves =
            saves.into_iter().map(|save| renumber(save, renumbered)).collect::<Result<Vec<Save>, _>>()?;
        let played: Vec<Played> =
            saves.iter().map(|it| Played::here(it.table.record(), it.table.public())).collect();
        own_statistics.adopt(statistics, &played, renumbered);

        self.write_family(&family)?;
        self.write_statistics(&own_statistics)?;
        self.adopt_book(&logbook, renumbered)?;
        self.adopt_book(&coach, renumbered)?;
        puzzles.iter().try_for_each(|(id, progress)| self.adopt_puzzles(renumbered(*id), progress))?;
        let summary = message!(
            "imported",
            players = players.known_players().count(),
            games = games.len() + tickets.len()
        );
        let unwritten = |cause| message!("cannot-write", cause = cause);
        self.adopt_games(games.into_iter().zip(saves).collect()).map_err(unwritten)?;
        self.adopt_tickets(tickets, renumbered).map_err(unwritten)?;
        let held = self.passes()?;
        for pass in tournaments.into_iter().filter(|pass| held.iter().all(|own| own.name != pass.name)) {
            let entrant = pass.entrant.clone().map(|(player, name)| (renumbered(player), name));
            self.put_pass(&pass.name.clone(), Some(&Pass { entrant, ..pass }))?;
        }
        for (name, json) in [(LANGUAGES, languages), (SETTINGS, settings)] {
            if let Some(json) = json
                && home == self.home()
                && versioned(json.as_bytes(), 1).is_ok()
            {
                self.write_own(name, &json)?;
            }
        }
        if self.home() == Home::Browser {
            GameList::tidy(self);
        }
        Ok(summary)
    }

    /// A game is known by its salt. Of two copies, the one that has gone further stays.
    fn adopt_games(&self, games: Vec<(Game, Save)>) -> Result<(), Message> {
        let state = |table: &Table| {
            let record = table.record();
            // A duel by link may have fewer moves than the lone attack that it grew from.
            (record.players[Seat::One].salt, (record.solo.is_none(), record.moves.len()))
        };
        let held = |name: String| {
            let (save, _) = self.load_save(&name).ok()?;
            Some((name, state(&save.table)))
        };
        let held: Vec<_> = self.names(Shelf::Games)?.into_iter().filter_map(held).collect();
        for (Game { name, saved_at, .. }, Save { table, unsent }) in games {
            let (salt, moves) = state(&table);
            let name = match held.iter().find(|(_, (own, _))| *own == salt) {
                Some((_, (_, own))) if *own >= moves => continue,
                Some((name, _)) => name.clone(),
                None => free_name(self, &name),
            };
            self.write(Shelf::Games, &name, &pack(self.home(), &table, &unsent, saved_at))?;
        }
        Ok(())
    }

    fn adopt_tickets(
        &self,
        tickets: Vec<(String, Ticket)>,
        renumbered: &dyn Fn(PlayerId) -> PlayerId,
    ) -> Result<(), Message> {
        let game = |ticket: &Ticket| (ticket.token, ticket.finished.as_ref().map(|finished| finished.game));
        let held = self.tickets(true);
        for (name, ticket) in tickets {
            let is_held = |(own_name, own): &(String, Result<Ticket, _>)| {
                *own_name == name || own.as_ref().is_ok_and(|own| game(own) == game(&ticket))
            };
            if !held.iter().any(is_held) {
                self.keep_ticket(&name, Some(&Ticket { player: renumbered(ticket.player), ..ticket }))?;
            }
        }
        Ok(())
    }
}

fn renumber(
    Save { table, unsent }: Save,
    renumbered: &dyn Fn(PlayerId) -> PlayerId,
) -> Result<Save, RecordError> {
    let mut record = table.record().clone();
    for (seat, player) in Seat::BOTH.into_iter().zip(&mut record.players.0) {
        player.id = table.record().is_played_here(seat).then(|| renumbered(player.id_in(seat)));
    }
    Ok(Save { table: Table::replay(record)?, unsent })
}
