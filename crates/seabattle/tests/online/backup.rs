// SPDX-License-Identifier: MIT
//! `backup` and `restore`: games go on from the copy, and nothing is lost by accident.

use std::fs::{self, File};
use std::os::unix::fs::{MetadataExt, chown};
use std::path::Path;
use std::process::Command;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use seabattle_protocol::{Intent, Seat, Token};
use seabattle_session::{Address, Meeting};
use seabattle_testkit::Process;

use crate::commands::fails;
use crate::player::Player;
use crate::raw::{Duel, Raw, fire, terms};
use crate::world::{BINARY, World, eventually};

const GAMES: usize = 8;
/// About a quarter of what the games take.
const VOLLEYS_BEFORE_BACKUP: usize = 250;

/// A command on the world's database, run in its folder.
pub(crate) fn command(world: &World, arguments: &[&str]) -> Command {
    let mut command = Command::new(BINARY);
    command.args(arguments).current_dir(world.home.path()).env("SEABATTLE_HOME", world.home.path());
    command.env_remove("SEABATTLE_DATABASE");
    command.envs(world.postgres.as_ref().map(|postgres| ("SEABATTLE_DATABASE", postgres.url())));
    command
}

pub(crate) fn succeeds(command: &mut Command, games: usize) {
    let output = command.output().unwrap();
    assert!(
        output.status.success() && output.stdout.ends_with(format!(": {games}\n").as_bytes()),
        "{output:?}"
    );
}

pub(crate) fn stop(world: &mut World) {
    world.servers.iter_mut().for_each(Process::kill);
}

fn address(world: &World) -> Address {
    world.addresses[0].to_string().parse().unwrap()
}

fn seat_players(world: &World) -> [Player; 2] {
    let mut host =
        Player::new(Meeting::Invite { server: address(world), terms: terms("classic"), name: None });
    while host.client.invitation().is_none() {
        host.listen();
    }
    [Player::new(Meeting::Join { invitation: host.client.invitation().unwrap(), name: None }), host]
}

/// Plays every game to its end, and calls `meanwhile` with the count of volleys.
fn finish(players: Vec<Player>, meanwhile: impl FnOnce(&AtomicUsize)) {
    let volleys = &AtomicUsize::new(0);
    thread::scope(|scope| {
        for (seed, player) in (0..).zip(players) {
            scope.spawn(move || player.finish(seed, volleys));
        }
        meanwhile(volleys);
    });
}

fn events_heard(world: &World, token: Token) -> Vec<seabattle_protocol::Event> {
    let mut player = Raw::hello(world.addresses[0], Intent::Resume { token });
    player.welcome();
    player.events()
}

fn games_go_on_from_a_backup_taken_under_load(busy: World) {
    let mut players: Vec<_> = (0..GAMES).flat_map(|_| seat_players(&busy)).collect();
    for player in &mut players {
        while player.client.view().is_none() {
            player.listen();
        }
    }
    let tokens: Vec<_> = players.iter().map(|player| player.token).collect();
    let (folder, mut before) = (tempfile::tempdir().unwrap(), Vec::new());
    let file = folder.path().join("backup");
    finish(players, |volleys| {
        eventually("play goes on", || volleys.load(Ordering::Relaxed) >= VOLLEYS_BEFORE_BACKUP);
        before.extend(tokens.iter().map(|&token| events_heard(&busy, token)));
        succeeds(command(&busy, &["backup"]).arg(&file), GAMES);
    });
    assert_eq!(
        (file.metadata().unwrap().mode() & 0o777, folder.path().read_dir().unwrap().count()),
        (0o600, 1)
    );

    let bytes = fs::read(&file).unwrap();
    for mut world in [World::single(&[]), World::cluster(&[])] {
        stop(&mut world);
        succeeds(command(&world, &["restore"]).arg(&file), GAMES);
        world.restart(0);
        for (&token, before) in tokens.iter().zip(&before) {
            let restored = events_heard(&world, token);
            assert!(restored.starts_with(before) && events_heard(&busy, token).starts_with(&restored));
        }
        // A hello that is sent again with its token returns to that token's seat.
        let meeting = Meeting::Invite { server: address(&world), terms: terms("classic"), name: None };
        finish(tokens.iter().map(|&token| Player::returning(meeting.clone(), token)).collect(), |_| ());
    }
    assert!(fs::read(&file).unwrap() == bytes, "a restore changed the backup");
}

#[test]
fn games_go_on_in_either_database_from_a_backup_of_busy_sqlite() {
    games_go_on_from_a_backup_taken_under_load(World::single(&[]));
}

#[test]
fn games_go_on_in_either_database_from_a_backup_of_busy_postgres() {
    games_go_on_from_a_backup_taken_under_load(World::cluster(&[]));
}

fn a_restore_loses_no_game(mut world: World) {
    let early = Duel::placed(&world, None);
    succeeds(&mut command(&world, &["backup", "early"]), 1);
    let late = Duel::placed(&world, None);
    fails(&mut command(&world, &["restore", "early", "--set-aside=late"]), 1, "another server is using it");
    stop(&mut world);
    fails(&mut command(&world, &["restore", "early"]), 1, "already has games (2)");
    fails(&mut command(&world, &["restore", "early", "--set-aside=early"]), 1, "early exists");
    fails(&mut command(&world, &["restore", "early", "--set-aside=no/folder"]), 1, "No such file");

    succeeds(&mut command(&world, &["restore", "early", "--set-aside=late"]), 1);
    succeeds(&mut command(&world, &["backup", "early"]), 1);
    let input = File::open(world.home.path().join("late")).unwrap();
    succeeds(command(&world, &["restore", "-", "--set-aside=again"]).stdin(input), 2);
    world.restart(0);
    for duel in [early, late] {
        let mut back = Raw::hello(world.addresses[0], duel.resume(duel.first));
        assert_eq!((back.welcome().seat, back.events().len()), (Some(duel.first), 3));
        assert_eq!(back.ask(fire(0, "A1")).events().len(), 1);
    }
}

#[test]
fn a_restore_to_sqlite_loses_no_game() {
    a_restore_loses_no_game(World::single(&[]));
}

#[test]
fn a_restore_to_postgres_loses_no_game() {
    a_restore_loses_no_game(World::cluster(&[]));
}

#[test]
fn a_restore_to_postgres_that_fails_half_way_changes_nothing() {
    let mut world = World::cluster(&[]);
    Duel::placed(&world, None);
    succeeds(&mut command(&world, &["backup", "early"]), 1);
    Duel::placed(&world, None);
    stop(&mut world);
    let refuse_rows = "ALTER TABLE rooms ADD CONSTRAINT no_more CHECK (false) NOT VALID";
    world.postgres.as_ref().unwrap().execute(refuse_rows).unwrap();
    fails(&mut command(&world, &["restore", "early", "--set-aside=late"]), 1, "no_more");
    succeeds(&mut command(&world, &["backup", "now"]), 2);
}

#[test]
fn a_wrong_file_is_refused_with_the_cause_and_nothing_is_written() {
    let world = World::single(&[]);
    let file = |name| world.home.path().join(name);
    Duel::placed(&world, None);
    succeeds(&mut command(&world, &["backup", "good"]), 1);
    let good = fs::read(file("good")).unwrap();
    let mut newer = good.clone();
    newer[63] = 99;
    let mut torn = good.clone();
    torn[4 * 4096..5 * 4096].fill(0);
    fs::write(file("torn"), torn).unwrap();
    for (name, bytes) in
        [("empty", &[][..]), ("letter", &[b'a'; 999]), ("cut", &good[..9000]), ("newer", &newer)]
    {
        fs::write(file(name), bytes).unwrap();
    }
    let count = || world.home.path().read_dir().unwrap().count();
    let before = count();
    for (arguments, cause) in [
        ("restore missing --database=new", "No such file"),
        ("restore empty --database=new", "not a Sea Battle backup"),
        ("restore letter --database=new", "not a Sea Battle backup"),
        ("restore cut --database=new", "damaged"),
        ("restore newer --database=new", "schema 99"),
        ("backup server.sqlite", "not an earlier backup"),
        ("backup letter", "not an earlier backup"),
        ("backup .", "not an earlier backup"),
        ("backup good --database=torn", "damaged"),
        ("backup no/folder", "No such file"),
        ("backup good --database=missing", "No such file"),
        ("backup good --database=empty", "not a Sea Battle database"),
        ("backup good --database=letter", "not a database"),
    ] {
        fails(command(&world, &[]).args(arguments.split(' ')), 1, cause);
    }
    assert!(count() == before && fs::read(file("good")).unwrap() == good);
}

/// Only root can give files away, so for anyone else the service's user is their own.
#[test]
fn a_restored_database_belongs_to_the_owner_of_its_folder() {
    let (mut world, service) = (World::single(&[]), tempfile::tempdir().unwrap());
    let duel = Duel::placed(&world, None);
    stop(&mut world);
    let owner = |path: &Path| path.metadata().map(|file| (file.uid(), file.gid())).unwrap();
    if owner(service.path()).0 == 0 {
        chown(service.path(), Some(61_234), Some(61_234)).unwrap();
    }
    // The game is still in the killed server's log.
    succeeds(command(&world, &["restore", "server.sqlite"]).env("SEABATTLE_HOME", service.path()), 1);
    succeeds(command(&world, &["backup", "copy"]).env("SEABATTLE_HOME", service.path()), 1);
    for file in service.path().read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        assert_eq!((owner(&file), file.metadata().unwrap().mode() & 0o777), (owner(service.path()), 0o600));
    }
    world.home = service;
    world.restart(0);
    assert_eq!(Raw::hello(world.addresses[0], duel.resume(Seat::Two)).welcome().seat, Some(Seat::Two));
}
