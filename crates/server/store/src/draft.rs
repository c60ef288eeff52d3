// SPDX-License-Identifier: MIT
//! An SQLite file in the making, which only its owner can read, and which is deleted unless it is kept.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use crate::Result;
use crate::sqlite::{self, whole};

pub(crate) struct Draft {
    pub(crate) path: PathBuf,
    /// It also takes the files that SQLite puts beside a database.
    _folder: TempDir,
}

impl Draft {
    pub(crate) fn within(folder: &Path) -> Result<Self> {
        let folder = tempfile::Builder::new().prefix(".seabattle-").tempdir_in(folder)?;
        let path = folder.path().join("draft");
        sqlite::open_private(&path)?;
        Ok(Self { path, _folder: folder })
    }

    /// Gives it its name in one step, on the same disk. Returns how many games it holds.
    pub(crate) fn keep_as(self, file: &Path) -> Result<usize> {
        let games = whole::seal(&self.path)?;
        File::options().write(true).open(&self.path)?.sync_all()?;
        fs::rename(&self.path, file)?;
        #[cfg(unix)]
        File::open(folder_of(file))?.sync_all()?;
        Ok(games)
    }
}

pub(crate) fn folder_of(file: &Path) -> &Path {
    file.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
