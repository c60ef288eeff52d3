// SPDX-License-Identifier: MIT
//! The statements that touch both rooms and their moves. Each is one transaction, however many rooms it names.

use tokio_postgres::Row;
use tokio_postgres::types::ToSql;

use super::pool::Pool;
use crate::{Change, Move, Result, RoomId, Stored, WholeRoom};

pub(super) const INSERT: &str = "
    WITH room AS (
        INSERT INTO rooms (code, watch_code, host, guest, queue, due, state_json, version)
        VALUES ($1, $2, $3, $4, $5, $6, $7, cardinality($8::bigint[])) ON CONFLICT DO NOTHING RETURNING id
    ), added AS (
        INSERT INTO moves SELECT id, number, at, text
        FROM room, unnest($8, $9::text[]) WITH ORDINALITY AS made (at, text, number)
    )
    SELECT id FROM room";
/// The whole group's moves are in `$11` and `$12`, where each write's end at `last`.
const WRITE: &str = "
    WITH won AS (
        UPDATE rooms SET version = w.version + greatest(made, 1), state_json = coalesce(w.state, state_json),
            guest = CASE WHEN w.state IS NULL THEN rooms.guest ELSE w.guest END,
            queue = CASE WHEN w.state IS NULL THEN rooms.queue ELSE w.queue END, due = coalesce(w.due, rooms.due)
        FROM unnest($1::bigint[], $2::bigint[], $3::bigint[], $4::text[], $5::bytea[], $6::text[], $7::bigint[],
                    $8::boolean[], $9::integer[], $10::integer[])
            AS w (place, id, version, state, guest, queue, due, is_new_game, made, last)
        WHERE rooms.id = w.id AND rooms.version = w.version
        RETURNING place, w.id, w.version, is_new_game, last - made + 1 AS first, last
    ), cleared AS (
        DELETE FROM moves USING won WHERE is_new_game AND room = won.id
    ), added AS (
        INSERT INTO moves SELECT id, version + number, at, text FROM won,
            unnest(($11::bigint[])[first:last], ($12::text[])[first:last]) WITH ORDINALITY AS made (at, text, number)
    )
    SELECT place FROM won";
const LOAD: &str = "
    SELECT place - 1, version, state_json,
        ARRAY(SELECT at FROM moves WHERE room = id AND moves.version > known ORDER BY moves.version) AS times,
        ARRAY(SELECT text FROM moves WHERE room = id AND moves.version > known ORDER BY moves.version) AS texts
    FROM unnest($1::bigint[], $2::bigint[]) WITH ORDINALITY AS wanted (id, known, place) JOIN rooms USING (id)";
pub(super) const REMOVE: &str = "
    WITH gone AS (DELETE FROM rooms WHERE id = $1 AND version = $2 RETURNING id),
        cleared AS (DELETE FROM moves USING gone WHERE room = gone.id)
    SELECT id FROM gone";

/// The values for [`INSERT`].
pub(super) struct Insertion<'a> {
    room: &'a WholeRoom,
    seats: [Option<&'a [u8]>; 2],
    moves: (Vec<i64>, Vec<&'a str>),
}

impl<'a> Insertion<'a> {
    pub(super) fn of(room: &'a WholeRoom) -> Self {
        let seats = [Some(&room.keys.host), room.contents.guest.as_ref()].map(|key| Some(&key?[..]));
        Self { room, seats, moves: room.moves.iter().map(|made| (made.at, &*made.text)).unzip() }
    }

    pub(super) fn values(&self) -> [&(dyn ToSql + Sync); 9] {
        let Self { room: WholeRoom { keys, contents, .. }, seats: [host, guest], moves: (times, texts) } =
            self;
        [
            &keys.code,
            &keys.watch_code,
            host,
            guest,
            &contents.queue,
            &contents.due,
            &contents.state,
            times,
            texts,
        ]
    }
}

pub(super) struct Write {
    pub(super) room: RoomId,
    pub(super) version: i64,
    pub(super) change: Change,
}

/// Says of each write whether it found its version.
pub(super) async fn write(pool: &Pool, group: &[Write]) -> Result<Vec<bool>> {
    fn column<'a, T>(writes: &[&'a Write], value: impl FnMut(&'a Write) -> T) -> Vec<T> {
        writes.iter().copied().map(value).collect()
    }

    // Every server locks rows in the same order, so two groups cannot wait for each other.
    let mut places: Vec<i64> = (0..group.len() as i64).collect();
    places.sort_by_key(|&place| group[place as usize].room);
    let writes: Vec<_> = places.iter().map(|&place| &group[place as usize]).collect();
    let (mut times, mut texts) = (Vec::new(), Vec::new());
    let lasts = column(&writes, |it| {
        times.extend(it.change.made.iter().map(|made| made.at));
        texts.extend(it.change.made.iter().map(|made| &made.text));
        texts.len() as i32
    });
    let values: [&(dyn ToSql + Sync); _] = [
        &places,
        &column(&writes, |it| it.room),
        &column(&writes, |it| it.version),
        &column(&writes, |it| Some(&it.change.contents.as_ref()?.state)),
        &column(&writes, |it| Some(&it.change.contents.as_ref()?.guest.as_ref()?[..])),
        &column(&writes, |it| it.change.contents.as_ref()?.queue.as_ref()),
        &column(&writes, |it| Some(it.change.contents.as_ref()?.due)),
        &column(&writes, |it| it.change.is_new_game),
        &column(&writes, |it| it.change.made.len() as i32),
        &lasts,
        &times,
        &texts,
    ];
    by_place(&pool.query(WRITE, &values).await?, group.len(), |_| Ok(true))
}

/// Reads each room with its moves after a version.
pub(super) async fn load(pool: Pool, group: Vec<(RoomId, i64)>) -> Result<Vec<Option<Stored>>> {
    let (rooms, known): (Vec<_>, Vec<_>) = group.into_iter().unzip();
    by_place(&pool.query(LOAD, &[&rooms, &known]).await?, rooms.len(), |row| {
        Ok(Some(Stored { version: row.try_get(1)?, state: row.try_get(2)?, moves: moves(row)? }))
    })
}

/// From the columns `times` and `texts`.
pub(super) fn moves(row: &Row) -> Result<Vec<Move>> {
    let (times, texts): (Vec<_>, Vec<_>) = (row.try_get("times")?, row.try_get("texts")?);
    Ok(times.into_iter().zip(texts).map(|(at, text)| Move { at, text }).collect())
}

/// Each row begins with the place in its group of the request that it answers.
fn by_place<T: Clone + Default>(
    rows: &[Row],
    requests: usize,
    answer: impl Fn(&Row) -> Result<T>,
) -> Result<Vec<T>> {
    let mut answers = vec![T::default(); requests];
    for row in rows {
        if let Some(place) = answers.get_mut(row.try_get::<_, i64>(0)? as usize) {
            *place = answer(row)?;
        }
    }
    Ok(answers)
}
