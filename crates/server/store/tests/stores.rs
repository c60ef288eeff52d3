// SPDX-License-Identifier: MIT
//! One suite for both stores, and what is particular to each.
#![allow(clippy::unwrap_used)]

use std::sync::Arc;
use std::time::Duration;

use futures_util::future::join_all;
use seabattle_store::{
    Change, Contents, Copied, Key, Keys, Location, Move, RoomId, Store, Stored, WholeRoom, copy,
};
use seabattle_testkit::Postgres;

fn keys(number: u8) -> Keys {
    Keys { code: number.into(), watch_code: 1000 + i64::from(number), host: [number; 32] }
}

fn contents(state: &str) -> Contents {
    Contents { state: state.into(), guest: None, queue: None, due: 100 }
}

fn whole(keys: Keys, contents: Contents) -> WholeRoom {
    WholeRoom { keys, contents, moves: Vec::new() }
}

fn replacing(contents: Contents) -> Change {
    Change { contents: Some(contents), ..Change::default() }
}

fn moves(times: &[i64]) -> Vec<Move> {
    times.iter().map(|&at| Move { at, text: format!("ход {at}") }).collect()
}

fn stored(version: i64, state: &str) -> Option<Stored> {
    Some(Stored { version, state: state.into(), moves: Vec::new() })
}

async fn add(store: &dyn Store, number: u8) -> RoomId {
    store.insert(whole(keys(number), contents("new"))).await.unwrap().unwrap()
}

async fn open(database: &Postgres) -> Arc<dyn Store> {
    Location::Postgres(database.url()).open().await.unwrap()
}

async fn a_room_is_found_by_each_of_its_keys(store: &dyn Store) {
    let room =
        store.insert(whole(keys(1), Contents { queue: Some("q".into()), ..contents("ы") })).await.unwrap();
    for key in [Key::Code(1), Key::WatchCode(1001), Key::Seat([1; 32]), Key::Queue("q".into())] {
        assert_eq!(store.find(key).await.unwrap(), room);
    }
    assert_eq!(store.load(room.unwrap(), 0).await.unwrap(), stored(0, "ы"));
    assert!(
        store
            .write(room.unwrap(), 0, replacing(Contents { guest: Some([2; 32]), ..contents("full") }))
            .await
            .unwrap()
    );
    assert_eq!(store.find(Key::Seat([2; 32])).await.unwrap(), room);
    for key in [Key::Code(1001), Key::WatchCode(1), Key::Seat([3; 32]), Key::Queue("q".into())] {
        assert_eq!(store.find(key).await.unwrap(), None);
    }
}

async fn no_two_rooms_share_a_key_or_a_queue(store: &dyn Store) {
    let queued = || Contents { queue: Some("one".into()), ..contents("") };
    assert!(store.insert(whole(keys(10), queued())).await.unwrap().is_some());
    for keys in [
        Keys { code: 10, ..keys(11) },
        Keys { watch_code: 1010, ..keys(11) },
        Keys { host: [10; 32], ..keys(11) },
    ] {
        assert_eq!(store.insert(whole(keys, contents(""))).await.unwrap(), None);
    }
    assert_eq!(store.insert(whole(keys(11), queued())).await.unwrap(), None);
    assert!(store.insert(whole(keys(11), contents(""))).await.unwrap().is_some());
}

async fn of_many_writes_to_one_version_exactly_one_wins(stores: [&dyn Store; 2]) {
    let rooms = join_all((20..40).map(|number| add(stores[0], number))).await;
    for version in [0, 2, 4, 6, 8] {
        let race = async |&room: &RoomId| {
            let made = |writer: usize| moves(&[room, writer as i64]);
            let change = |writer| Change { made: made(writer), ..replacing(contents(&writer.to_string())) };
            let outcomes =
                join_all((0..6).map(|writer| stores[writer % 2].write(room, version, change(writer)))).await;
            let winners: Vec<usize> = (0..6).filter(|&writer| outcomes[writer].clone().unwrap()).collect();
            let [winner] = winners[..] else { panic!("{winners:?}") };
            assert_eq!(
                stores[1].load(room, version).await.unwrap(),
                Some(Stored { version: version + 2, state: winner.to_string(), moves: made(winner) })
            );
        };
        join_all(rooms.iter().map(race)).await;
    }
}

async fn a_removed_room_is_gone_and_its_id_is_not_used_again(store: &dyn Store) {
    let (kept, room) = (add(store, 50).await, add(store, 51).await);
    assert!(!store.remove(room, 1).await.unwrap());
    assert!(store.remove(room, 0).await.unwrap());
    assert!(!store.write(room, 0, replacing(contents("late"))).await.unwrap());
    assert_eq!(store.load(room, 0).await.unwrap(), None);
    assert_eq!(store.versions(vec![kept, room]).await.unwrap(), [(kept, 0)]);
    assert!(add(store, 51).await > room);
}

async fn rooms_come_due_in_order(store: &dyn Store) {
    let mut rooms = Vec::new();
    for (number, due) in [(60, 30), (61, 10), (62, 20)] {
        rooms.push(add(store, number).await);
        store.write(rooms[rooms.len() - 1], 0, replacing(Contents { due, ..contents("") })).await.unwrap();
    }
    assert_eq!(store.due(20, 9).await.unwrap(), [rooms[1], rooms[2]]);
    assert_eq!(store.due(99, 1).await.unwrap(), [rooms[1]]);
}

async fn moves_are_read_from_a_version_on_and_last_until_the_next_game(store: &dyn Store) {
    let seated = Contents { guest: Some([71; 32]), ..contents("first") };
    let room =
        store.insert(WholeRoom { moves: moves(&[1, 2]), ..whole(keys(70), seated) }).await.unwrap().unwrap();
    let load = async |known| store.load(room, known).await.unwrap().unwrap();
    let only_move = || Change { made: moves(&[3]), ..Change::default() };
    for (version, wins) in [(1, false), (3, false), (2, true), (2, false)] {
        assert_eq!(store.write(room, version, only_move()).await.unwrap(), wins);
    }
    assert_eq!(load(0).await, Stored { version: 3, state: "first".into(), moves: moves(&[1, 2, 3]) });
    assert_eq!(store.find(Key::Seat([71; 32])).await.unwrap(), Some(room));
    assert_eq!(store.versions(vec![room]).await.unwrap(), [(room, 3)]);

    assert!(store.write(room, 3, replacing(contents("remark"))).await.unwrap());
    assert!(store.write(room, 4, Change { made: moves(&[5]), ..replacing(contents("both")) }).await.unwrap());
    assert_eq!(load(2).await, Stored { version: 5, state: "both".into(), moves: moves(&[3, 5]) });
    assert_eq!(load(5).await.moves, []);

    let rematch = || Change { is_new_game: true, ..replacing(contents("second")) };
    assert!(!store.write(room, 4, rematch()).await.unwrap());
    assert_eq!(load(0).await.moves.len(), 4);
    assert!(
        store.write(room, 5, rematch()).await.unwrap() && store.write(room, 6, only_move()).await.unwrap()
    );
    assert_eq!(load(0).await, Stored { version: 7, state: "second".into(), moves: moves(&[3]) });
    assert!(!store.remove(room, 6).await.unwrap() && store.remove(room, 7).await.unwrap());
}

async fn writes_that_share_a_commit_each_add_their_own_moves(store: &dyn Store) {
    let made =
        |number: u8| moves(&(0..i64::from(number % 4)).map(|at| at + i64::from(number)).collect::<Vec<_>>());
    let play = async |number| {
        let (room, change) = (add(store, number).await, Change { made: made(number), ..Change::default() });
        (room, number, change)
    };
    let rooms = join_all((80..96).map(play)).await;
    let writes = rooms.iter().rev().map(|(room, _, change)| store.write(*room, 0, change.clone()));
    assert!(join_all(writes).await.into_iter().all(Result::unwrap));
    for (room, number, change) in rooms {
        let expected = Stored { version: change.version_after(0), state: "new".into(), moves: made(number) };
        assert_eq!(store.load(room, 0).await.unwrap(), Some(expected));
    }
}

async fn suite(stores: [&dyn Store; 2]) {
    moves_are_read_from_a_version_on_and_last_until_the_next_game(stores[0]).await;
    writes_that_share_a_commit_each_add_their_own_moves(stores[0]).await;
    a_room_is_found_by_each_of_its_keys(stores[0]).await;
    no_two_rooms_share_a_key_or_a_queue(stores[0]).await;
    of_many_writes_to_one_version_exactly_one_wins(stores).await;
    a_removed_room_is_gone_and_its_id_is_not_used_again(stores[0]).await;
    rooms_come_due_in_order(stores[0]).await;
}

#[tokio::test]
async fn sqlite_passes_the_suite() {
    let folder = tempfile::tempdir().unwrap();
    let store = Location::Sqlite(folder.path().join("new/games")).open().await.unwrap();
    suite([&*store; 2]).await;
}

#[tokio::test]
async fn postgres_passes_the_suite_through_two_servers_that_start_together() {
    let database = Postgres::start().unwrap();
    let (one, other) = tokio::join!(open(&database), open(&database));
    suite([&*one, &*other]).await;
}

#[tokio::test]
async fn postgres_wakes_the_other_servers_even_after_a_crash() {
    let database = Postgres::start().unwrap();
    let (one, other) = (open(&database).await, open(&database).await);
    let room = add(&*one, 1).await;
    database.crash().unwrap();
    assert!(one.write(room, 0, replacing(contents("lost"))).await.is_err());
    database.resume().unwrap();
    assert_eq!(&*one.load(room, 0).await.unwrap().unwrap().state, "new");
    for version in 0..200 {
        assert!(one.write(room, version, replacing(contents("moved"))).await.unwrap());
        if let Ok(rooms) = tokio::time::timeout(Duration::from_millis(100), other.changed()).await {
            return assert_eq!(rooms[0], room);
        }
    }
    panic!("no word came");
}

#[tokio::test]
async fn a_copy_adds_each_game_once_and_overwrites_none() {
    let (folder, database) = (tempfile::tempdir().unwrap(), Postgres::start().unwrap());
    let (file, to) = (folder.path().join("games"), open(&database).await);
    assert_eq!(copy(&file, &*to).await.unwrap_err().to_string(), "there is no such file");
    let from = Location::Sqlite(file.clone()).open().await.unwrap();
    join_all((1..=200).map(|number| add(&*from, number))).await;
    from.insert(whole(keys(201), Contents { queue: Some("waiting".into()), ..contents("") })).await.unwrap();
    drop(from);
    to.insert(whole(Keys { code: 7, ..keys(255) }, contents("another game"))).await.unwrap();

    assert_eq!(copy(&file, &*to).await.unwrap(), Copied { added: 199, already_there: 0, clashing: 1 });
    let room = to.find(Key::Code(9)).await.unwrap().unwrap();
    to.write(room, 0, replacing(contents("played on"))).await.unwrap();
    assert_eq!(copy(&file, &*to).await.unwrap(), Copied { added: 0, already_there: 199, clashing: 1 });
    assert_eq!(&*to.load(room, 0).await.unwrap().unwrap().state, "played on");
}

#[tokio::test]
async fn a_file_that_cannot_be_used_is_refused_with_the_cause_and_left_as_it_was() {
    let folder = tempfile::tempdir().unwrap();
    let file = |name| Location::Sqlite(folder.path().join(name));
    let run =
        |name, sql| rusqlite::Connection::open(folder.path().join(name)).unwrap().execute_batch(sql).unwrap();
    std::fs::write(folder.path().join("text"), "a letter ".repeat(99)).unwrap();
    run("foreign", "CREATE TABLE recipes (name)");
    drop(file("newer").open().await.unwrap());
    run("newer", "PRAGMA user_version = 99");
    for (name, cause) in
        [("text", "not a database"), ("foreign", "another program's"), ("newer", "schema 99")]
    {
        let before = std::fs::read(folder.path().join(name)).unwrap();
        assert!(file(name).open().await.err().unwrap().to_string().contains(cause), "{name}");
        assert_eq!(std::fs::read(folder.path().join(name)).unwrap(), before, "{name}");
    }
    let _first = file("busy").open().await.unwrap();
    assert_eq!(file("busy").open().await.err().unwrap().to_string(), "another server is using it");
}

#[test]
fn a_location_is_shown_without_its_password() {
    let location: Location = "postgresql://sea:secret@db.example:5433/games?sslmode=require".parse().unwrap();
    assert_eq!(location.to_string(), "postgres://db.example:5433/games");
    let unescaped: Location = "postgres://sea:very@secret@db.example/games".parse().unwrap();
    assert!(!unescaped.to_string().contains("secret"));
    assert!("mysql://db/games".parse::<Location>().is_err());
}

/// A file in an earlier schema, with whatever `rows` adds.
fn old_file(folder: &std::path::Path, schema: usize, rows: &str) -> Location {
    let schemas = [include_str!("../migrations/sqlite/1.sql"), include_str!("../migrations/sqlite/2.sql")];
    let sql = format!(
        "{} PRAGMA user_version = {schema}; PRAGMA application_id = 0x53656142; {rows}",
        schemas[..schema].concat()
    );
    rusqlite::Connection::open(folder.join("games")).unwrap().execute_batch(&sql).unwrap();
    Location::Sqlite(folder.join("games"))
}

#[tokio::test]
async fn a_file_with_the_first_schema_is_migrated_with_its_games() {
    let folder = tempfile::tempdir().unwrap();
    let file = old_file(
        folder.path(),
        1,
        "INSERT INTO rooms VALUES (7, 3, 1, 2, zeroblob(32), NULL, NULL, 100, 'old')",
    );
    assert!(file.open().await.unwrap().write(7, 3, replacing(contents("older"))).await.unwrap());
    assert_eq!(file.open().await.unwrap().load(7, 0).await.unwrap(), stored(4, "older"));
}

#[tokio::test]
async fn the_second_schema_s_journal_is_applied_by_bytes_and_only_where_a_row_lacks_it() {
    let rows = "INSERT INTO rooms VALUES (1, 3, 1, 1, x'01', NULL, NULL, 0, '[ы]'), (2, 9, 2, 2, x'02', NULL, NULL, 0, 'ahead'),
                                         (3, 0, 3, 3, x'03', NULL, NULL, 0, 'rematched');
                INSERT INTO journal (room, version, head, middle, tail) VALUES
                    (1, 3, 0, 'passed', 0), (1, 4, 3, ',я', 1), (2, 9, 0, 'passed', 0), (4, 1, 0, 'gone', 0),
                    (3, 1, 0, 'anew', 0), (1, 5, 1, 'ю', 4), (3, 2, 4, '!', 0)";
    let folder = tempfile::tempdir().unwrap();
    let store = old_file(folder.path(), 2, rows).open().await.unwrap();
    let rooms = join_all((1..=4).map(async |room| store.load(room, 0).await.unwrap())).await;
    assert_eq!(rooms, [stored(5, "[ю,я]"), stored(9, "ahead"), stored(2, "anew!"), None]);
}

#[tokio::test]
async fn a_room_s_moves_are_deleted_with_it() {
    let (folder, database) = (tempfile::tempdir().unwrap(), Postgres::start().unwrap());
    let file = folder.path().join("games");
    for store in [Location::Sqlite(file.clone()).open().await.unwrap(), open(&database).await] {
        let room =
            store.insert(WholeRoom { moves: moves(&[1]), ..whole(keys(1), contents("")) }).await.unwrap();
        assert!(store.remove(room.unwrap(), 1).await.unwrap());
    }
    assert!(
        !rusqlite::Connection::open(file)
            .unwrap()
            .prepare("SELECT 1 FROM moves")
            .unwrap()
            .exists([])
            .unwrap()
    );
    database.execute("DO 'BEGIN ASSERT NOT EXISTS (SELECT FROM moves); END'").unwrap();
}
