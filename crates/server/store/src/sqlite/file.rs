// SPDX-License-Identifier: MIT
//! Opens a database file for one server's sole use, and brings its schema up to date.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::Path;
use std::time::{Duration, Instant};

use rusqlite::Connection;

use crate::{Result, StoreError};

const MIGRATIONS: [&str; 3] = [
    include_str!("../../migrations/sqlite/1.sql"),
    include_str!("../../migrations/sqlite/2.sql"),
    include_str!("../../migrations/sqlite/3.sql"),
];
/// "SeaB", which marks the file as ours.
pub(super) const APPLICATION_ID: u32 = 0x5365_6142;
/// More than there are, so that none is prepared twice.
const STATEMENTS: usize = 64;
/// A server that is being restarted may still be saying goodbye.
const LOCK_PATIENCE: Duration = Duration::from_secs(3);

impl From<io::Error> for StoreError {
    fn from(error: io::Error) -> Self {
        Self::of(&error)
    }
}

pub(super) struct Database {
    pub(super) connection: Connection,
    /// Released after the connection has closed.
    _lock: File,
}

pub(super) fn open(path: &Path) -> Result<Database> {
    path.parent().map(fs::create_dir_all).transpose()?;
    // It holds hidden fleets, so other users of the machine must not read it.
    open_private(path)?;
    let lock = lock(&path.with_added_extension("lock"))?;
    let mut connection = Connection::open(path)?;
    migrate(&mut connection)?;
    connection
        .execute_batch("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA cache_size = -8000")?;
    connection.set_prepared_statement_cache_capacity(STATEMENTS);
    Ok(Database { connection, _lock: lock })
}

pub(crate) fn open_private(path: &Path) -> io::Result<File> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    // Windows cannot lock a file that is open only for appending.
    options.create(true).truncate(false).write(true).open(path)
}

/// A file of its own is locked, so that a backup can still read the database.
fn lock(path: &Path) -> Result<File> {
    let (file, started) = (open_private(path)?, Instant::now());
    loop {
        match file.try_lock() {
            Ok(()) => return Ok(file),
            Err(TryLockError::Error(error)) => return Err(error.into()),
            Err(TryLockError::WouldBlock) if started.elapsed() > LOCK_PATIENCE => {
                return Err(StoreError("another server is using it".into()));
            }
            Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(50)),
        }
    }
}

fn migrate(connection: &mut Connection) -> Result<()> {
    let transaction = connection.transaction()?;
    let number = |sql| transaction.query_row(sql, [], |row| row.get::<_, u32>(0));
    if number("PRAGMA application_id")? != APPLICATION_ID && number("SELECT count(*) FROM sqlite_schema")? > 0
    {
        return Err(StoreError("it is another program's database".into()));
    }
    let found = number("PRAGMA user_version")? as usize;
    let missing = MIGRATIONS.get(found..).ok_or_else(|| StoreError::newer_schema(found, MIGRATIONS.len()))?;
    for (version, migration) in (found + 1..).zip(missing) {
        transaction.execute_batch(migration)?;
        transaction.execute_batch(&format!(
            "PRAGMA user_version = {version}; PRAGMA application_id = {APPLICATION_ID}"
        ))?;
    }
    Ok(transaction.commit()?)
}
