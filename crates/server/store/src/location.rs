// SPDX-License-Identifier: MIT
//! Which database to use, as an operator names it.

use std::fmt;
use std::path::PathBuf;
use std::sync::Arc;

use crate::{Result, Store, StoreError, postgres, sqlite};

/// It has no `Debug`, and prints without its password.
#[derive(Clone)]
pub enum Location {
    Sqlite(PathBuf),
    Postgres(String),
}

impl Location {
    /// Opens the store, and creates or migrates its tables.
    pub async fn open(&self) -> Result<Arc<dyn Store>> {
        Ok(match self {
            Self::Sqlite(path) => Arc::new(sqlite::Sqlite::open(path)?),
            Self::Postgres(url) => Arc::new(postgres::Postgres::open(url).await?),
        })
    }
}

impl std::str::FromStr for Location {
    type Err = StoreError;

    fn from_str(text: &str) -> Result<Self> {
        match text.split_once("://") {
            None => Ok(Self::Sqlite(text.into())),
            Some(("postgres" | "postgresql", _)) => Ok(Self::Postgres(text.into())),
            Some(("sqlite", path)) => Ok(Self::Sqlite(path.into())),
            Some(_) => Err(StoreError("a database is a file's path, or starts with postgres://".into())),
        }
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sqlite(path) => path.display().fmt(f),
            Self::Postgres(url) => postgres::describe(url).fmt(f),
        }
    }
}
