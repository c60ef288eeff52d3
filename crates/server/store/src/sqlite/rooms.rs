// SPDX-License-Identifier: MIT
//! The statements that touch both a room and its moves.

use rusqlite::{Connection, Result, Row, params};

use super::moves::{self, Moves};
use crate::{Change, Contents, Keys, RoomId, Stored, WholeRoom};

pub(super) fn insert(
    db: &Connection,
    WholeRoom { keys, contents, moves }: &WholeRoom,
) -> Result<Option<RoomId>> {
    let (Keys { code, watch_code, host }, Contents { state, guest, queue, due }) = (keys, contents);
    let sql = "INSERT INTO rooms (code, watch_code, host, guest, queue, due, state)
               VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING";
    if db.prepare_cached(sql)?.execute(params![code, watch_code, host, guest, queue, due, state])? == 0 {
        return Ok(None);
    }
    let room = db.last_insert_rowid();
    (1..).zip(moves).try_for_each(|(version, made)| moves::file(db, room, version, made))?;
    Ok(Some(room))
}

pub(super) fn write(
    db: &Connection,
    moves: &mut Moves,
    room: RoomId,
    from: i64,
    change: Change,
) -> Result<bool> {
    if moves.room_version(db, room)? != Some(from) {
        return Ok(false);
    }
    if change.is_new_game {
        db.prepare_cached("UPDATE rooms SET game_began = ? WHERE id = ?")?.execute([from, room])?;
        moves.delete(db, room)?;
    }
    if let Some(Contents { state, guest, queue, due }) = &change.contents {
        let sql = "UPDATE rooms SET state = ?, guest = ?, queue = ?, due = ? WHERE id = ?";
        db.prepare_cached(sql)?.execute(params![state, guest, queue, due, room])?;
    }
    if change.made.is_empty() {
        moves.pass(db, room, from)?;
    }
    (from + 1..).zip(change.made).try_for_each(|(version, made)| moves.append(db, room, version, made))?;
    Ok(true)
}

pub(super) fn remove(db: &Connection, moves: &mut Moves, room: RoomId, at: i64) -> Result<bool> {
    let is_at_version = moves.room_version(db, room)? == Some(at);
    if is_at_version {
        db.prepare_cached("DELETE FROM rooms WHERE id = ?")?.execute([room])?;
        moves.delete(db, room)?;
    }
    Ok(is_at_version)
}

pub(super) fn load(db: &Connection, moves: &mut Moves, room: RoomId, known: i64) -> Result<Option<Stored>> {
    let Some(version) = moves.room_version(db, room)? else { return Ok(None) };
    let state =
        db.prepare_cached("SELECT state FROM rooms WHERE id = ?")?.query_row([room], |row| row.get(0))?;
    Ok(Some(Stored { version, state, moves: moves.after(db, room, known)? }))
}

pub(super) fn after(
    db: &Connection,
    moves: &mut Moves,
    room: RoomId,
    limit: u32,
) -> Result<Vec<(RoomId, WholeRoom)>> {
    let sql = "SELECT id, code, watch_code, host, state, guest, due FROM rooms
               WHERE id > ? AND queue IS NULL ORDER BY id LIMIT ?";
    let whole = |row: &Row| {
        let (room, keys) =
            (row.get(0)?, Keys { code: row.get(1)?, watch_code: row.get(2)?, host: row.get(3)? });
        let contents = Contents { state: row.get(4)?, guest: row.get(5)?, queue: None, due: row.get(6)? };
        Ok((room, WholeRoom { keys, contents, moves: moves.after(db, room, 0)? }))
    };
    db.prepare_cached(sql)?.query_map(params![room, limit], whole)?.collect()
}
