// SPDX-License-Identifier: MIT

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
    let mut committed = vec![Some((0, Contents { state: "".into(), guest: None, queue: None, due: 0 })); 12];
    let mut longest = 0;
    for group in 0..600 {
        let (mut rooms, before) = (committed.clone(), length());
        db.execute_batch("BEGIN").unwrap();
        for _ in 0..rng.random_range(0..5) {
            let room = rng.random_range(0..12_usize);
            let Some((version, contents)) = &mut rooms[room] else { continue };
            let whole = contents.clone().map_state(Patch::whole);
            assert!(!journal.amend(&db, room as i64, *version - 1, &whole).unwrap());
            if rng.random_ratio(1, 300) {
                assert!(journal.remove(&db, room as i64, *version).unwrap());
                rooms[room] = None;
                continue;
            }
            let (head, tail) = contents.state.split_at(rng.random_range(0..=contents.state.len()));
            let tail = tail.get(1..).unwrap_or_default();
            let patch = Patch { head: head.len() as u32, middle: group.to_string(), tail: tail.len() as u32 };
            contents.state = format!("{head}{group}{tail}");
            contents.due += i64::from(rng.random_ratio(1, 10));
            let changes = contents.clone().map_state(|_| patch);
            assert!(journal.amend(&db, room as i64, *version, &changes).unwrap());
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
