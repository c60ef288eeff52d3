// SPDX-License-Identifier: MIT
//! Starts the servers to be measured, each on loopback with a database of its own.

use std::ffi::OsStr;
use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, ensure};
use futures_util::future::try_join_all;
use seabattle_store::{Contents, Keys, Location, Stored, WholeRoom};
use seabattle_testkit::Process;

use crate::ours::Ours;
use crate::pair::Pair;
use crate::plan::Plan;

/// The folder that cargo builds both this program and `seabattle` into.
pub(crate) fn build_folder() -> anyhow::Result<PathBuf> {
    Ok(std::env::current_exe()?.parent().context("a program is in a folder")?.into())
}

pub(crate) fn ours(database: impl AsRef<OsStr>) -> anyhow::Result<(Process, SocketAddr)> {
    build(&build_folder()?.join("seabattle"), database)
}

/// A server as it ships, but for the limits that would stop one address from playing every game.
pub(crate) fn build(program: &Path, database: impl AsRef<OsStr>) -> anyhow::Result<(Process, SocketAddr)> {
    let mut command = Command::new(program);
    command.args(["serve", "--listen=127.0.0.1:0", "--log=warn", "--database"]).arg(database);
    let limits = [
        "max-games",
        "connections-per-address",
        "games-per-hour",
        "wrong-codes-per-hour",
        "messages-per-second",
    ];
    Process::serve(command.args(limits.map(|limit| format!("--{limit}=1000000"))))
}

pub(crate) fn relay() -> anyhow::Result<(Process, SocketAddr)> {
    Process::serve(Command::new(std::env::current_exe()?).arg("relay"))
}

pub(crate) fn peer() -> anyhow::Result<(Process, SocketAddr)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("peer");
    if !folder.join("node_modules").is_dir() {
        let npm =
            Command::new("npm").args(["ci", "--silent", "--ignore-scripts"]).current_dir(&folder).status();
        ensure!(npm.context("boardgame.io needs Node.js and npm")?.success(), "cannot install boardgame.io");
    }
    Process::serve(Command::new("node").arg(folder.join("server.js")).env("NODE_ENV", "production"))
}

/// Fills a new database with finished games: one that is really played, and copies of it under other keys.
pub(crate) async fn store_finished_games(file: &Path, count: u32) -> anyhow::Result<()> {
    let ((server, address), plan) = (ours(file)?, Plan::draw(0));
    let mut pair = Ours::connect([address; 2], 0).await?;
    pair.begin(&plan).await?;
    for turn in 0..plan.shots.len() {
        pair.fire(&plan, turn).await?;
    }
    drop(server);

    let store = Location::Sqlite(file.into()).open().await?;
    let Stored { state, moves, .. } = store.load(1, 0).await?.context("the game is stored")?;
    let copy = |number: u32| {
        let mut seats = [[0; 32]; 2];
        seabattle_os::fill_random(seats.as_flattened_mut());
        // Spread over the whole range, as drawn codes are.
        let code = 10_000_000 + i64::from(number) * 1_000_003 % 90_000_000;
        let contents = Contents { state: state.clone(), guest: Some(seats[1]), queue: None, due: i64::MAX };
        let keys = Keys { code, watch_code: code * 10_000, host: seats[0] };
        store.insert(WholeRoom { keys, contents, moves: moves.clone() })
    };
    for numbers in (1..count).collect::<Vec<_>>().chunks(1000) {
        try_join_all(numbers.iter().copied().map(copy)).await?;
    }
    Ok(())
}
