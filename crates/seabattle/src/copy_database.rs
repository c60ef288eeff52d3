// SPDX-License-Identifier: MIT
//! `seabattle copy-database`

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, ensure};
use seabattle_store::{Copied, Location};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The SQLite file of a server that has been stopped
    from: PathBuf,
    /// The database to add its games to, such as postgres://user@host/seabattle
    #[arg(env = "SEABATTLE_DATABASE", hide_env_values = true)]
    to: Location,
}

pub(crate) fn run(Args { from, to }: &Args) -> anyhow::Result<()> {
    let Copied { added, already_there, clashing } = tokio::runtime::Runtime::new()?.block_on(async {
        let store = to.open().await.with_context(|| format!("cannot open the database {to}"))?;
        let copied = seabattle_store::copy(from, &*store).await;
        copied.with_context(|| format!("cannot copy {} to {to}", from.display()))
    })?;
    writeln!(io::stdout(), "games copied: {added}; already there: {already_there}")?;
    ensure!(clashing == 0, "games not copied, because others there have the same codes: {clashing}");
    Ok(())
}
