// SPDX-License-Identifier: MIT
//! One suite for both stores, and what is particular to each.
#![allow(clippy::unwrap_used)]

use std::sync::Arc;
use std::time::Duration;

use futures_util::future::join_all;
use seabattle_store::{Contents, Copied, Key, Keys, Location, Patch, RoomId, Store, Stored, copy};
use seabattle_testkit::Postgres;

fn keys(number: u8) -> Keys {
    Keys { code: number.into(), watch_code: 1000 + i64::from(number), host: [number; 32] }
}

fn contents(state: &str) -> Contents {
    Contents { state: state.into(), guest: None, queue: None, due: 100 }
}

async fn add(store: &dyn Store, number: u8) -> RoomId {
    store.insert(keys(number), contents("new")).await.unwrap().unwrap()
}

async fn open(database: &Postgres) -> Arc<dyn Store> {
    Location::Postgres(database.url()).open().await.unwrap()
}

async fn a_room_is_found_by_each_of_its_keys(store: &dyn Store) {
    let room = store.insert(keys(1), Contents { queue: Some("q".into()), ..contents("ы") }).await.unwrap();
    for key in [Key::Code(1), Key::WatchCode(1001), Key::Seat([1; 32]), Key::Queue("q".into())] {
        assert_eq!(store.find(key).await.unwrap(), room);
    }
    assert_eq!(store.load(room.unwrap()).await.unwrap(), Some(Stored { version: 0, state: "ы".into() }));
    assert!(
        store.replace(room.unwrap(), 0, Contents { guest: Some([2; 32]), ..contents("full") }).await.unwrap()
    );
    assert_eq!(store.find(Key::Seat([2; 32])).await.unwrap(), room);
    for key in [Key::Code(1001), Key::WatchCode(1), Key::Seat([3; 32]), Key::Queue("q".into())] {
        assert_eq!(store.find(key).await.unwrap(), None);
    }
}

async fn no_two_rooms_share_a_key_or_a_queue(store: &dyn Store) {
    let queued = || Contents { queue: Some("one".into()), ..contents("") };
    assert!(store.insert(keys(10), queued()).await.unwrap().is_some());
    for keys in [
        Keys { code: 10, ..keys(11) },
        Keys { watch_code: 1010, ..keys(11) },
        Keys { host: [10; 32], ..keys(11) },
    ] {
        assert_eq!(store.insert(keys, contents("")).await.unwrap(), None);
    }
    assert_eq!(store.insert(keys(11), queued()).await.unwrap(), None);
    assert!(store.insert(keys(11), contents("")).await.unwrap().is_some());
}

async fn of_many_writes_to_one_version_exactly_one_wins(stores: [&dyn Store; 2]) {
    let rooms = join_all((20..40).map(|number| add(stores[0], number))).await;
    for version in 0..5 {
        let race = async |&room: &RoomId| {
            let write =
                |writer: usize| stores[writer % 2].replace(room, version, contents(&writer.to_string()));
            let outcomes = join_all((0..6).map(write)).await;
            let winners: Vec<usize> = (0..6).filter(|&writer| outcomes[writer].clone().unwrap()).collect();
            let [winner] = winners[..] else { panic!("{winners:?}") };
            assert_eq!(
                stores[1].load(room).await.unwrap(),
                Some(Stored { version: version + 1, state: winner.to_string() })
            );
        };
        join_all(rooms.iter().map(race)).await;
    }
}

async fn a_removed_room_is_gone_and_its_id_is_not_used_again(store: &dyn Store) {
    let (kept, room) = (add(store, 50).await, add(store, 51).await);
    assert!(!store.remove(room, 1).await.unwrap());
    assert!(store.remove(room, 0).await.unwrap());
    assert!(!store.replace(room, 0, contents("late")).await.unwrap());
    assert_eq!(store.load(room).await.unwrap(), None);
    assert_eq!(store.versions(vec![kept, room]).await.unwrap(), [(kept, 0)]);
    assert!(add(store, 51).await > room);
}

async fn rooms_come_due_in_order(store: &dyn Store) {
    let mut rooms = Vec::new();
    for (number, due) in [(60, 30), (61, 10), (62, 20)] {
        rooms.push(add(store, number).await);
        store.replace(rooms[rooms.len() - 1], 0, Contents { due, ..contents("") }).await.unwrap();
    }
    assert_eq!(store.due(20, 9).await.unwrap(), [rooms[1], rooms[2]]);
    assert_eq!(store.due(99, 1).await.unwrap(), [rooms[1]]);
}

async fn a_patch_counts_bytes_and_must_fit(store: &dyn Store) {
    let room = store.insert(keys(70), contents("[ы]")).await.unwrap().unwrap();
    let amend = async |version, head| {
        let changes = contents("").map_state(|_| Patch { head, middle: ",я".into(), tail: 1 });
        store.amend(room, version, changes).await.unwrap()
    };
    assert_eq!([amend(1, 3).await, amend(0, 2).await, amend(0, 3).await], [false, false, true]);
    assert_eq!(store.load(room).await.unwrap(), Some(Stored { version: 1, state: "[ы,я]".into() }));
}

async fn suite(stores: [&dyn Store; 2]) {
    a_patch_counts_bytes_and_must_fit(stores[0]).await;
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
    assert!(one.replace(room, 0, contents("lost")).await.is_err());
    database.resume().unwrap();
    assert_eq!(&*one.load(room).await.unwrap().unwrap().state, "new");
    for version in 0..200 {
        assert!(one.replace(room, version, contents("moved")).await.unwrap());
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
    from.insert(keys(201), Contents { queue: Some("waiting".into()), ..contents("") }).await.unwrap();
    drop(from);
    to.insert(Keys { code: 7, ..keys(255) }, contents("another game")).await.unwrap();

    assert_eq!(copy(&file, &*to).await.unwrap(), Copied { added: 199, already_there: 0, clashing: 1 });
    let room = to.find(Key::Code(9)).await.unwrap().unwrap();
    to.replace(room, 0, contents("played on")).await.unwrap();
    assert_eq!(copy(&file, &*to).await.unwrap(), Copied { added: 0, already_there: 199, clashing: 1 });
    assert_eq!(&*to.load(room).await.unwrap().unwrap().state, "played on");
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
    assert!("mysql://db/games".parse::<Location>().is_err());
}

#[tokio::test]
async fn a_file_with_the_first_schema_is_migrated_with_its_games() {
    let folder = tempfile::tempdir().unwrap();
    let (path, schema) = (folder.path().join("games"), include_str!("../migrations/sqlite/1.sql"));
    let rest = "PRAGMA user_version = 1; PRAGMA application_id = 0x53656142;
                INSERT INTO rooms VALUES (7, 3, 1, 2, zeroblob(32), NULL, NULL, 100, 'old')";
    rusqlite::Connection::open(&path).unwrap().execute_batch(&[schema, rest].concat()).unwrap();
    let open = async || Location::Sqlite(path.clone()).open().await.unwrap();
    assert!(open().await.replace(7, 3, contents("older")).await.unwrap());
    assert_eq!(open().await.load(7).await.unwrap(), Some(Stored { version: 4, state: "older".into() }));
}
