// SPDX-License-Identifier: MIT
//! The `--database` flag, which means the same to every command that has it.

use seabattle_store::Location;

#[derive(clap::Args)]
pub(crate) struct Database {
    /// An SQLite file, or postgres://… [default: server.sqlite in the game's folder]
    #[arg(long, value_name = "PATH|URL", env = "SEABATTLE_DATABASE", hide_env_values = true)]
    database: Option<Location>,
}

impl Database {
    pub(crate) fn location(&self) -> std::io::Result<Location> {
        match &self.database {
            Some(database) => Ok(database.clone()),
            None => Ok(Location::Sqlite(seabattle_os::home()?.join("server.sqlite"))),
        }
    }
}
