// SPDX-License-Identifier: MIT
//! Turns scattered writes into appends.
//!
//! Rewriting a room's row would cost each move a page of its own, written twice, with a stall at every
//! checkpoint. So a write only appends a patch to the `journal` table, where a whole group shares one page,
//! and the room's latest state is kept in memory. Rows are brought up to date later, a few at a time.

use std::collections::{BTreeMap, HashMap};

use rusqlite::{Connection, OptionalExtension, Result, params};

use crate::{Contents, Patch, RoomId};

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
    /// The first patch that its row lacks, once it is ahead.
    since: i64,
}

/// How to take back a change in memory, should its transaction fail.
enum Undo {
    Patch(Patch),
    Restore(Option<Latest>),
}

#[derive(Default)]
pub(super) struct Journal {
    /// The rooms that are ahead of their rows.
    ahead: HashMap<RoomId, Latest>,
    /// The same rooms, by their `since`.
    queue: BTreeMap<i64, RoomId>,
    /// One for each change to `ahead` in the open transaction.
    undos: Vec<(RoomId, Undo)>,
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
        Ok(Latest { version: row.get(0)?, contents, since: 0 })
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
            let patch = Patch { head: row.get(3)?, middle: row.get(4)?, tail: row.get(5)? };
            journal.advance(db, room, version - 1, &patch, id)?;
            journal.undos.clear();
        }
        journal.end_group(true);
        Ok(journal)
    }

    pub(super) fn latest(&self, db: &Connection, room: RoomId) -> Result<Option<Latest>> {
        self.ahead.get(&room).map_or_else(|| read_row(db, room), |latest| Ok(Some(latest.clone())))
    }

    pub(super) fn amend(
        &mut self,
        db: &Connection,
        room: RoomId,
        version: i64,
        new: &Contents<Patch>,
    ) -> Result<bool> {
        let id = self.next_id;
        let Some(Contents { state, guest, queue, due }) = self.advance(db, room, version, &new.state, id)?
        else {
            return Ok(false);
        };
        if (guest, queue, due) == (&new.guest, &new.queue, &new.due) {
            let Patch { head, middle, tail } = &new.state;
            let mut append = db.prepare_cached("INSERT INTO journal VALUES (?, ?, ?, ?, ?, ?)")?;
            append.execute(params![id, room, version + 1, head, middle, tail])?;
            self.next_id += 1;
        } else {
            // Rooms are looked up by these, so they are never left to the journal.
            let sql = "UPDATE rooms SET version = ?, state = ?, guest = ?, queue = ?, due = ? WHERE id = ?";
            db.prepare_cached(sql)?.execute(params![
                version + 1,
                state,
                new.guest,
                new.queue,
                new.due,
                room
            ])?;
            self.stage(room, None);
        }
        Ok(true)
    }

    /// Applies patch number `id` in memory, if it fits and the room is at this version.
    fn advance(
        &mut self,
        db: &Connection,
        room: RoomId,
        version: i64,
        patch: &Patch,
        id: i64,
    ) -> Result<Option<&Contents>> {
        let step = |latest: &mut Latest| {
            let undo = (latest.version == version).then(|| patch.apply(&mut latest.contents.state))??;
            latest.version += 1;
            Some(undo)
        };
        if let Some(latest) = self.ahead.get_mut(&room) {
            let Some(undo) = step(latest) else { return Ok(None) };
            self.undos.push((room, Undo::Patch(undo)));
        } else {
            let stepped = read_row(db, room)?.and_then(|mut latest| step(&mut latest).map(|_| latest));
            let Some(latest) = stepped else { return Ok(None) };
            self.stage(room, Some(Latest { since: id, ..latest }));
        }
        Ok(self.ahead.get(&room).map(|latest| &latest.contents))
    }

    pub(super) fn remove(&mut self, db: &Connection, room: RoomId, version: i64) -> Result<bool> {
        let is_at_version = self.latest(db, room)?.is_some_and(|latest| latest.version == version);
        if is_at_version {
            db.prepare_cached("DELETE FROM rooms WHERE id = ?")?.execute([room])?;
            self.stage(room, None);
        }
        Ok(is_at_version)
    }

    fn stage(&mut self, room: RoomId, latest: Option<Latest>) {
        let before = self.set(room, latest);
        self.undos.push((room, Undo::Restore(before)));
    }

    /// `None` leaves the room to its row. Returns what it replaces.
    fn set(&mut self, room: RoomId, latest: Option<Latest>) -> Option<Latest> {
        let before = self.ahead.remove(&room).inspect(|before| _ = self.queue.remove(&before.since));
        if let Some(latest) = latest {
            self.queue.insert(latest.since, room);
            self.ahead.insert(room, latest);
        }
        before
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
        for _ in 0..rows {
            let Some(&room) = self.queue.values().next() else { break };
            let Latest { version, contents, .. } = &self.ahead[&room];
            let mut update = db.prepare_cached("UPDATE rooms SET version = ?, state = ? WHERE id = ?")?;
            update.execute(params![version, contents.state, room])?;
            self.stage(room, None);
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
        if is_committed {
            self.undos.clear();
        }
        while let Some((room, undo)) = self.undos.pop() {
            match (undo, self.ahead.get_mut(&room)) {
                (Undo::Restore(latest), _) => drop(self.set(room, latest)),
                (Undo::Patch(patch), Some(latest)) => {
                    patch.apply(&mut latest.contents.state);
                    latest.version -= 1;
                }
                (Undo::Patch(_), None) => unreachable!("later changes to the room have been undone"),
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
mod tests;
