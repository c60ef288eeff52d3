// SPDX-License-Identifier: MIT
//! A room's moves.
//!
//! `moves` is in the order of rooms, where each move of a commit would cost a page of its own. So a new move is
//! appended to `recent_moves`, where they all share one, and is *filed* later, with all that its room has made since.

use std::collections::HashMap;

use rusqlite::{Connection, OptionalExtension, Result, Row, params};

use crate::{Move, RoomId};

/// This bounds the memory, and the time to read them after a start.
const MOST_RECENT: i64 = if cfg!(test) { 8 } else { 100_000 };
const FILED_AT_LEISURE: i64 = if cfg!(test) { 4 } else { 256 };

/// Keeps in memory the index that `recent_moves` lacks. It is read when first needed, so after a rollback a new one
/// must take its place.
#[derive(Default)]
pub(super) struct Moves(Option<HashMap<RoomId, Unfiled>>);

#[derive(Default)]
struct Unfiled {
    room_version: i64,
    /// Each with the version that it made.
    moves: Vec<(i64, Move)>,
}

impl Moves {
    fn unfiled(&mut self, db: &Connection) -> Result<&mut HashMap<RoomId, Unfiled>> {
        if self.0.is_none() {
            self.0 = Some(read_unfiled(db)?);
        }
        Ok(self.0.get_or_insert_default())
    }

    pub(super) fn room_version(&mut self, db: &Connection, room: RoomId) -> Result<Option<i64>> {
        if let Some(unfiled) = self.unfiled(db)?.get(&room) {
            return Ok(Some(unfiled.room_version));
        }
        let sql = "SELECT max(version, coalesce((SELECT max(version) FROM moves WHERE room = ?1), 0))
                   FROM rooms WHERE id = ?1";
        db.prepare_cached(sql)?.query_row([room], |row| row.get(0)).optional()
    }

    /// Takes a room on from version `from` by a write that made no move.
    pub(super) fn pass(&mut self, db: &Connection, room: RoomId, from: i64) -> Result<()> {
        self.unfiled(db)?.entry(room).and_modify(|unfiled| unfiled.room_version = from + 1);
        db.prepare_cached("UPDATE rooms SET version = ? WHERE id = ?")?.execute([from + 1, room]).map(drop)
    }

    pub(super) fn append(&mut self, db: &Connection, room: RoomId, version: i64, made: Move) -> Result<()> {
        let unfiled = self.unfiled(db)?.entry(room).or_default();
        let sql = "INSERT INTO recent_moves (room, version, at, text) VALUES (?, ?, ?, ?)";
        db.prepare_cached(sql)?.execute(params![room, version, made.at, made.text])?;
        unfiled.room_version = version;
        unfiled.moves.push((version, made));
        Ok(())
    }

    pub(super) fn after(&mut self, db: &Connection, room: RoomId, known: i64) -> Result<Vec<Move>> {
        let sql = "SELECT at, text FROM moves WHERE room = ? AND version > ? ORDER BY version";
        let mut moves: Vec<_> =
            db.prepare_cached(sql)?.query_map([room, known], made)?.collect::<Result<_>>()?;
        let unfiled = self.unfiled(db)?.get(&room).into_iter().flat_map(|unfiled| &unfiled.moves);
        moves.extend(unfiled.filter(|(version, _)| *version > known).map(|(_, made)| made.clone()));
        Ok(moves)
    }

    /// Those in `recent_moves` are left to pass out of it, so the room must be deleted or its `game_began` moved on.
    pub(super) fn delete(&mut self, db: &Connection, room: RoomId) -> Result<()> {
        self.unfiled(db)?.remove(&room);
        db.prepare_cached("DELETE FROM moves WHERE room = ?")?.execute([room]).map(drop)
    }

    /// Takes the oldest moves out of `recent_moves`: any that are too many, or a batch if there is time to spare.
    pub(super) fn file_oldest(&mut self, db: &Connection, is_at_leisure: bool) -> Result<()> {
        let sql = "SELECT (SELECT min(id) FROM recent_moves), (SELECT max(id) FROM recent_moves)";
        let ends =
            db.prepare_cached(sql)?.query_row([], |row| <(Option<i64>, Option<i64>)>::try_from(row))?;
        let (Some(oldest), Some(newest)) = ends else { return Ok(()) };
        let first_kept = if is_at_leisure { oldest + FILED_AT_LEISURE } else { newest - MOST_RECENT };
        let unfiled = self.unfiled(db)?;
        let mut leaving = db.prepare_cached("SELECT room, version FROM recent_moves WHERE id < ?")?;
        for entry in leaving.query_map([first_kept], |row| <(RoomId, i64)>::try_from(row))? {
            let (room, version) = entry?;
            let first = unfiled.get(&room).and_then(|unfiled| unfiled.moves.first());
            if first.is_some_and(|(first, _)| *first == version) {
                for (version, made) in unfiled.remove(&room).unwrap_or_default().moves {
                    file(db, room, version, &made)?;
                }
            }
        }
        db.prepare_cached("DELETE FROM recent_moves WHERE id < ?")?.execute([first_kept]).map(drop)
    }
}

pub(super) fn file(db: &Connection, room: RoomId, version: i64, Move { at, text }: &Move) -> Result<()> {
    db.prepare_cached("INSERT INTO moves VALUES (?, ?, ?, ?)")?
        .execute(params![room, version, at, text])
        .map(drop)
}

fn made(row: &Row) -> Result<Move> {
    Ok(Move { at: row.get(0)?, text: row.get(1)? })
}

fn read_unfiled(db: &Connection) -> Result<HashMap<RoomId, Unfiled>> {
    let sql = "SELECT at, text, room, recent.version, max(recent.version, rooms.version)
               FROM recent_moves AS recent CROSS JOIN rooms ON rooms.id = room
               WHERE recent.version > game_began
                   AND NOT EXISTS (SELECT 1 FROM moves WHERE room = recent.room AND version = recent.version)
               ORDER BY recent.id";
    let (mut query, mut rooms) = (db.prepare(sql)?, HashMap::<_, Unfiled>::new());
    let mut rows = query.query([])?;
    while let Some(row) = rows.next()? {
        let unfiled = rooms.entry(row.get(2)?).or_default();
        unfiled.moves.push((row.get(3)?, made(row)?));
        unfiled.room_version = row.get(4)?;
    }
    Ok(rooms)
}

#[cfg(test)]
mod tests {
    use rand::RngExt;
    use seabattle_rules::seeded;

    use super::*;
    use crate::sqlite::{file, rooms};
    use crate::{Change, Contents, Keys, Stored, WholeRoom};

    fn add_room(db: &Connection, number: u8) -> (RoomId, Stored) {
        let keys = Keys { code: number.into(), watch_code: number.into(), host: [number; 32] };
        let contents = Contents { state: String::new(), guest: None, queue: None, due: 0 };
        let room = rooms::insert(db, &WholeRoom { keys, contents, moves: Vec::new() }).unwrap().unwrap();
        (room, Stored { version: 0, state: String::new(), moves: Vec::new() })
    }

    fn count(db: &Connection, table: &str) -> i64 {
        db.query_row(&format!("SELECT count(*) FROM {table}"), [], |row| row.get(0)).unwrap()
    }

    #[test]
    fn moves_read_the_same_through_filing_rematches_removals_rollbacks_and_restarts() {
        let (folder, mut rng) = (tempfile::tempdir().unwrap(), seeded(1));
        let path = folder.path().join("games");
        let (mut database, mut moves) = (file::open(&path).unwrap(), Moves::default());
        let mut expected = [0, 1, 2, 3].map(|number| add_room(&database.connection, number));
        for step in 0..600 {
            let (db, mut next) = (database.connection.transaction().unwrap(), expected.clone());
            let number = rng.random_range(0..4);
            let (room, stored) = &mut next[usize::from(number)];
            if rng.random_ratio(1, 30) {
                assert!(rooms::remove(&db, &mut moves, *room, stored.version).unwrap());
                (*room, *stored) = add_room(&db, number);
            } else {
                let made = (0..rng.random_range(0..3)).map(|it| Move { at: step, text: format!("{it}") });
                let change =
                    Change { made: made.collect(), contents: None, is_new_game: rng.random_ratio(1, 15) };
                assert!(rooms::write(&db, &mut moves, *room, stored.version, change.clone()).unwrap());
                stored.moves.retain(|_| !change.is_new_game);
                stored.version = change.version_after(stored.version);
                stored.moves.extend(change.made);
            }
            moves.file_oldest(&db, rng.random_ratio(1, 10)).unwrap();
            if rng.random_ratio(1, 10) {
                db.rollback().unwrap();
                moves = Moves::default();
            } else {
                db.commit().unwrap();
                expected = next;
            }
            if rng.random_ratio(1, 10) {
                drop(database);
                (database, moves) = (file::open(&path).unwrap(), Moves::default());
            }
            for (room, stored) in &expected {
                assert_eq!(
                    rooms::load(&database.connection, &mut moves, *room, 0).unwrap().as_ref(),
                    Some(stored),
                    "{step}"
                );
            }
            assert!(count(&database.connection, "recent_moves") <= MOST_RECENT + 1);
        }
        let db = &database.connection;
        (0..3).for_each(|_| moves.file_oldest(db, true).unwrap());
        let all = expected.iter().map(|(_, stored)| stored.moves.len() as i64).sum();
        assert_eq!(["recent_moves", "moves"].map(|table| count(db, table)), [0, all]);
    }
}
