// SPDX-License-Identifier: MIT
//! Turns scattered writes into appends.
//!
//! Rewriting a room's row would cost each move a page of its own, written twice, with a stall at every
//! checkpoint. So a write only appends a patch to the `journal` table, where a whole group shares one page,
//! and the room's latest state is kept in memory. Rows are brought up to date later, a few at a time.

use std::collections::{BTreeMap, HashMap};

use rusqlite::{Connection, OptionalExtension, Result, params};

use super::patch::Patch;
use crate::{Contents, RoomId};

/// Once the journal has this many patches, a row is brought up to date for every so many more, and at twice the
/// length for each. That bounds the memory, and the time to start after a crash.
const USUAL_LENGTH: i64 = if cfg!(test) { 8 } else { 200_000 };
const PATCHES_PER_ROW: i64 = 16;
const TRIM_STEP: i64 = USUAL_LENGTH / 200 + 1;
const ROWS_WHEN_IDLE: i64 = 256;

#[derive(Clone)]
pub(super) struct Latest {
    pub(super) version: i64,
    pub(super) contents: Contents,
    /// The first patch that its row lacks, if any.
    since: Option<i64>,
}

#[derive(Default)]
pub(super) struct Journal {
    /// The rooms that are ahead of their rows.
    ahead: HashMap<RoomId, Latest>,
    /// The same rooms, by their `since`.
    queue: BTreeMap<i64, RoomId>,
    /// What the open transaction has made of some rooms; `None` if that is all in the `rooms` table.
    staged: HashMap<RoomId, Option<Latest>>,
    next_id: i64,
    /// `next_id` when the open transaction began.
    group_start: i64,
    /// No patch before this one is left.
    trimmed_to: i64,
    /// `trimmed_to` once the open transaction is committed.
    trimming_to: i64,
}

fn read_row(db: &Connection, room: RoomId) -> Result<Option<Latest>> {
    let latest = |row: &rusqlite::Row| {
        let contents =
            Contents { state: row.get(1)?, guest: row.get(2)?, queue: row.get(3)?, due: row.get(4)? };
        Ok(Latest { version: row.get(0)?, contents, since: None })
    };
    db.prepare_cached("SELECT version, state, guest, queue, due FROM rooms WHERE id = ?")?
        .query_row([room], latest)
        .optional()
}

impl Journal {
    pub(super) fn replay(db: &Connection) -> Result<Self> {
        let mut journal = Self::default();
        let mut query =
            db.prepare("SELECT id, room, version, head, middle, tail FROM journal ORDER BY id")?;
        let mut patches = query.query([])?;
        while let Some(row) = patches.next()? {
            let (id, room, version): (i64, RoomId, i64) = (row.get(0)?, row.get(1)?, row.get(2)?);
            if journal.next_id == 0 {
                journal.trimming_to = id;
            }
            journal.next_id = id + 1;
            // A patch is left over if its room has gone, or its row has passed it.
            let Some(mut latest) = journal.latest(db, room)?.filter(|it| it.version + 1 == version) else {
                continue;
            };
            let patch = Patch { head: row.get(3)?, middle: row.get_ref(4)?.as_str()?, tail: row.get(5)? };
            let Some(state) = patch.apply(&latest.contents.state) else { continue };
            (latest.version, latest.contents.state, latest.since) =
                (version, state.into(), latest.since.or(Some(id)));
            journal.staged.insert(room, Some(latest));
        }
        journal.end_group(true);
        Ok(journal)
    }

    pub(super) fn latest(&self, db: &Connection, room: RoomId) -> Result<Option<Latest>> {
        let ahead = self.staged.get(&room).map_or_else(|| self.ahead.get(&room), Option::as_ref);
        ahead.map_or_else(|| read_row(db, room), |latest| Ok(Some(latest.clone())))
    }

    pub(super) fn replace(
        &mut self,
        db: &Connection,
        room: RoomId,
        version: i64,
        new: Contents,
    ) -> Result<bool> {
        let Some(Latest { contents: old, since, .. }) =
            self.latest(db, room)?.filter(|it| it.version == version)
        else {
            return Ok(false);
        };
        // Rooms are looked up by these, so they are never left to the journal.
        if (old.guest, &old.queue, old.due) != (new.guest, &new.queue, new.due) {
            let sql = "UPDATE rooms SET version = ?, state = ?, guest = ?, queue = ?, due = ? WHERE id = ?";
            db.prepare_cached(sql)?.execute(params![
                version + 1,
                new.state,
                new.guest,
                new.queue,
                new.due,
                room
            ])?;
            self.staged.insert(room, None);
            return Ok(true);
        }
        let (id, Patch { head, middle, tail }) = (self.next_id, Patch::between(&old.state, &new.state));
        let mut append = db.prepare_cached("INSERT INTO journal VALUES (?, ?, ?, ?, ?, ?)")?;
        append.execute(params![id, room, version + 1, head, middle, tail])?;
        self.next_id += 1;
        self.staged
            .insert(room, Some(Latest { version: version + 1, contents: new, since: since.or(Some(id)) }));
        Ok(true)
    }

    pub(super) fn remove(&mut self, db: &Connection, room: RoomId, version: i64) -> Result<bool> {
        let is_at_version = self.latest(db, room)?.is_some_and(|latest| latest.version == version);
        if is_at_version {
            db.prepare_cached("DELETE FROM rooms WHERE id = ?")?.execute([room])?;
            self.staged.insert(room, None);
        }
        Ok(is_at_version)
    }

    pub(super) fn is_empty(&self) -> bool {
        self.trimmed_to == self.next_id
    }

    /// Ends a transaction's work: brings its share of rows up to date, and drops the patches that none needs.
    pub(super) fn shorten(&mut self, db: &Connection, is_idle: bool) -> Result<()> {
        let oldest = self.queue.keys().next().copied().unwrap_or(self.group_start);
        let rows = match (self.next_id - oldest) / USUAL_LENGTH {
            _ if is_idle => ROWS_WHEN_IDLE,
            0 => 0,
            1 => self.next_id / PATCHES_PER_ROW - self.group_start / PATCHES_PER_ROW,
            _ => self.next_id - self.group_start,
        };
        for &room in self.queue.values().take(rows as usize) {
            let Some(Latest { version, contents, .. }) = self.latest(db, room)? else { continue };
            let mut update = db.prepare_cached("UPDATE rooms SET version = ?, state = ? WHERE id = ?")?;
            update.execute(params![version, contents.state, room])?;
            self.staged.insert(room, None);
        }
        if is_idle || oldest - self.trimmed_to >= TRIM_STEP {
            // `oldest` can leap by the journal's whole length, and deleting that at once would stall every game.
            let share = 2 * (TRIM_STEP + self.next_id - self.group_start);
            self.trimming_to = oldest.min(self.trimmed_to + share);
            db.prepare_cached("DELETE FROM journal WHERE id < ?")?.execute([self.trimming_to])?;
        }
        Ok(())
    }

    pub(super) fn end_group(&mut self, is_committed: bool) {
        for (room, latest) in self.staged.drain().filter(|_| is_committed) {
            let since = latest.as_ref().and_then(|latest| latest.since);
            let before = match latest {
                Some(latest) => self.ahead.insert(room, latest),
                None => self.ahead.remove(&room),
            };
            let before = before.and_then(|before| before.since);
            if before != since {
                before.map(|before| self.queue.remove(&before));
                self.queue.extend(since.map(|since| (since, room)));
            }
        }
        self.group_start = self.next_id;
        if is_committed {
            self.trimmed_to = self.trimming_to;
        } else {
            self.trimming_to = self.trimmed_to;
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;

    /// Groups of random writes, some rolled back, are compared with a plain list after each, and again after the
    /// journal is replayed as it would be after a crash.
    #[test]
    fn a_journal_gives_what_was_last_committed_and_stays_short() {
        let (db, mut rng) = (Connection::open_in_memory().unwrap(), seabattle_rules::seeded(1));
        db.execute_batch(&crate::sqlite::file::MIGRATIONS.concat()).unwrap();
        for room in 0..12 {
            let sql = "INSERT INTO rooms VALUES (?1, 0, ?1, ?1, randomblob(32), NULL, NULL, 0, '')";
            db.execute(sql, [room]).unwrap();
        }
        let length = || db.query_row("SELECT count(*) FROM journal", [], |row| row.get::<_, i64>(0)).unwrap();
        let mut journal = Journal::replay(&db).unwrap();
        let mut committed =
            vec![Some((0, Contents { state: "".into(), guest: None, queue: None, due: 0 })); 12];
        let mut longest = 0;
        for group in 0..600 {
            let (mut rooms, before) = (committed.clone(), length());
            db.execute_batch("BEGIN").unwrap();
            for _ in 0..rng.random_range(0..5) {
                let room = rng.random_range(0..12_usize);
                let Some((version, contents)) = &mut rooms[room] else { continue };
                assert!(!journal.replace(&db, room as i64, *version - 1, contents.clone()).unwrap());
                if rng.random_ratio(1, 300) {
                    assert!(journal.remove(&db, room as i64, *version).unwrap());
                    rooms[room] = None;
                    continue;
                }
                let (head, tail) = contents.state.split_at(rng.random_range(0..=contents.state.len()));
                contents.state = format!("{head}{group}{tail}").into();
                contents.due += i64::from(rng.random_ratio(1, 10));
                assert!(journal.replace(&db, room as i64, *version, contents.clone()).unwrap());
                *version += 1;
            }
            journal.shorten(&db, false).unwrap();
            let is_committed = rng.random_ratio(4, 5);
            db.execute_batch(if is_committed { "COMMIT" } else { "ROLLBACK" }).unwrap();
            journal.end_group(is_committed);
            committed = if is_committed { rooms } else { committed };

            let replayed = Journal::replay(&db).unwrap();
            for journal in [&journal, &replayed] {
                let read = |room| journal.latest(&db, room).unwrap().map(|it| (it.version, it.contents));
                assert_eq!((0..12).map(read).collect::<Vec<_>>(), committed);
            }
            longest = longest.max(length());
            assert!(length() >= before - 2 * (TRIM_STEP + 4), "one commit deleted too much");
            journal = if group % 50 == 0 { replayed } else { journal };
        }
        // Rows keep pace from twice the usual length, and at this scale the trim lags by about as much again.
        // With no shortening there would be some 800 patches.
        assert!(longest < 6 * USUAL_LENGTH, "{longest}");
        while !journal.is_empty() {
            journal.shorten(&db, true).unwrap();
            journal.end_group(true);
        }
        assert_eq!((length(), journal.ahead.len()), (0, 0));
    }
}
