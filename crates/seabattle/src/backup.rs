// SPDX-License-Identifier: MIT
//! `seabattle backup` and `seabattle restore`

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::Context;
use seabattle_protocol::harmless;
use seabattle_store::Backup;
use tokio::runtime::Runtime;

use crate::database::Database;

#[derive(clap::Args)]
pub(crate) struct BackupArgs {
    /// The SQLite file to write; an earlier backup there is replaced
    file: PathBuf,
    #[command(flatten)]
    database: Database,
}

#[derive(clap::Args)]
pub(crate) struct RestoreArgs {
    /// The backup, or - for standard input
    file: PathBuf,
    #[command(flatten)]
    database: Database,
    /// Replace the games that the database has, after backing them up to this new file
    #[arg(long, value_name = "FILE")]
    set_aside: Option<PathBuf>,
}

pub(crate) fn backup(BackupArgs { file, database }: &BackupArgs) -> anyhow::Result<()> {
    let database = database.location()?;
    let games = Runtime::new()?.block_on(seabattle_store::backup(&database, file));
    let games = games.with_context(|| format!("cannot back up {database} to {}", file.display()))?;
    Ok(writeln!(io::stdout(), "games backed up from {}: {games}", harmless(&database.to_string()))?)
}

pub(crate) fn restore(RestoreArgs { file, database, set_aside }: &RestoreArgs) -> anyhow::Result<()> {
    let database = database.location()?;
    let backup = if file == Path::new("-") { Backup::read(io::stdin()) } else { Backup::open(file) };
    let backup = backup.with_context(|| format!("cannot read the backup {}", file.display()))?;
    let games = Runtime::new()?.block_on(backup.restore(&database, set_aside.as_deref()));
    let games = games.with_context(|| format!("cannot restore to the database {database}"))?;
    Ok(writeln!(io::stdout(), "games restored to {}: {games}", harmless(&database.to_string()))?)
}
