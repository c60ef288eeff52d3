// SPDX-License-Identifier: MIT
//! Either database as one SQLite file, and back.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::draft::{Draft, folder_of};
use crate::postgres::whole::Transaction;
use crate::sqlite::{self, Sqlite, whole};
use crate::{Location, Result, StoreError};

/// Writes the games as they stood at one moment, and returns how many there are. Servers may go on running.
pub async fn backup(from: &Location, to: &Path) -> Result<usize> {
    let is_replaceable = match to.metadata() {
        Ok(file) => file.is_file() && (file.len() == 0 || whole::is_sealed(to)?),
        Err(_) => true,
    };
    if !is_replaceable {
        return Err(StoreError("something of that name is there, and it is not an earlier backup".into()));
    }
    let draft = Draft::within(folder_of(to))?;
    match from {
        Location::Sqlite(path) => whole::snapshot(path, &draft.path)?,
        Location::Postgres(url) => Transaction::reading(url).await?.export(&draft.path).await?,
    }
    draft.keep_as(to)
}

/// A checked copy of a backup, in today's schema. The backup itself is only read.
pub struct Backup {
    draft: Draft,
    games: usize,
}

impl Backup {
    pub fn open(file: &Path) -> Result<Self> {
        if !whole::companion(file, "-wal").exists() {
            return Self::read(File::open(file)?);
        }
        // This is a server's own file, whose last moves are in the log beside it.
        let draft = Draft::within(&std::env::temp_dir())?;
        whole::snapshot(file, &draft.path)?;
        Self::checked(draft)
    }

    pub fn read(mut bytes: impl Read) -> Result<Self> {
        let draft = Draft::within(&std::env::temp_dir())?;
        let header = whole::read_header(&mut bytes)?;
        let header = header.ok_or_else(|| StoreError("it is not a Sea Battle backup".into()))?;
        io::copy(&mut header.as_slice().chain(bytes), &mut sqlite::open_private(&draft.path)?)?;
        Self::checked(draft)
    }

    fn checked(draft: Draft) -> Result<Self> {
        Ok(Self { games: whole::check(&draft.path)?, draft })
    }

    /// Makes these the only games of a database that no server is using, all at once, and returns how many there
    /// are. If it has games already, they are first backed up to the new file `set_aside`, or else it is refused.
    pub async fn restore(&self, to: &Location, set_aside: Option<&Path>) -> Result<usize> {
        match to {
            Location::Sqlite(path) => {
                let restored = self.restore_file(path, set_aside);
                // Even a restore that failed may have made files that would keep the server out.
                #[cfg(unix)]
                let restored = whole::hand_over(path, folder_of(path), &self.draft.path).and(restored);
                restored?;
            }
            Location::Postgres(url) => {
                let transaction = Transaction::alone(url).await?;
                if let Some((draft, file)) = place_for(transaction.games().await?, set_aside)? {
                    transaction.export(&draft.path).await?;
                    draft.keep_as(file)?;
                }
                transaction.replace_with(&Sqlite::open(&self.draft.path)?).await?;
            }
        }
        Ok(self.games)
    }

    fn restore_file(&self, path: &Path, set_aside: Option<&Path>) -> Result<()> {
        let database = whole::Locked::open(path)?;
        if let Some((draft, file)) = place_for(database.games()?, set_aside)? {
            whole::snapshot(path, &draft.path)?;
            draft.keep_as(file)?;
        }
        database.replace_with(&self.draft.path)
    }
}

/// Where to save the games that are about to be replaced, unless there is no need.
fn place_for(games: usize, set_aside: Option<&Path>) -> Result<Option<(Draft, &Path)>> {
    match set_aside {
        None if games == 0 => Ok(None),
        None => Err(StoreError(format!(
            "it already has games ({games}); `--set-aside FILE` saves them there, and then replaces them"
        ))),
        Some(file) if file.symlink_metadata().is_ok() => {
            Err(StoreError(format!("{} exists, and games are set aside only in a new file", file.display())))
        }
        Some(file) => Ok(Some((Draft::within(folder_of(file))?, file))),
    }
}
