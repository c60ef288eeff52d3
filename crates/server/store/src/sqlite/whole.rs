// SPDX-License-Identifier: MIT
//! Copies, checks and replaces a database file as a whole.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use rusqlite::backup::{Backup, StepResult};
use rusqlite::{Connection, OpenFlags};

use super::file::{self, APPLICATION_ID, Database};
use crate::{Result, StoreError};

/// Places in a file's header: <https://sqlite.org/fileformat.html#the_database_header>.
const HEADER_BYTES: u64 = 100;
const APPLICATION_ID_AT: std::ops::Range<usize> = 68..72;
const WRITE_VERSION_AT: usize = 18;
const WITHOUT_LOG: u8 = 1;

/// `None` unless it is the header of one of our files.
pub(crate) fn read_header(bytes: impl Read) -> io::Result<Option<Vec<u8>>> {
    let mut header = Vec::new();
    bytes.take(HEADER_BYTES).read_to_end(&mut header)?;
    Ok((header.get(APPLICATION_ID_AT) == Some(&APPLICATION_ID.to_be_bytes())).then_some(header))
}

/// Makes a file stand alone, with no write-ahead log, and returns how many games it holds.
pub(crate) fn seal(path: &Path) -> Result<usize> {
    let connection = Connection::open(path)?;
    // The copy of a damaged database must not take the place of a good backup.
    ensure_sound(&connection)?;
    connection.execute_batch("PRAGMA journal_mode = DELETE")?;
    count_games(&connection)
}

/// Tells a backup from a server's database, which always has a log.
pub(crate) fn is_sealed(path: &Path) -> Result<bool> {
    Ok(read_header(File::open(path)?)?.is_some_and(|header| header[WRITE_VERSION_AT] == WITHOUT_LOG))
}

/// The name of a file that SQLite or the server keeps beside a database.
pub(crate) fn companion(database: &Path, suffix: &str) -> PathBuf {
    let mut name = database.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// Copies into an empty file within one read, which a server's writes neither wait for nor restart.
pub(crate) fn snapshot(from: &Path, to: &Path) -> Result<()> {
    // SQLite would not say why it cannot open a file.
    if !from.metadata()?.is_file() {
        return Err(StoreError("the database is not a file".into()));
    }
    let from = Connection::open_with_flags(from, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
    if from.query_row("PRAGMA application_id", [], |row| row.get::<_, i64>(0))? != i64::from(APPLICATION_ID) {
        return Err(StoreError("it is not a Sea Battle database".into()));
    }
    copy_pages(&from, &mut Connection::open(to)?)
}

/// All in one step, which is one transaction on each side.
fn copy_pages(from: &Connection, to: &mut Connection) -> Result<()> {
    match Backup::new(from, to)?.step(-1)? {
        StepResult::Done => Ok(()),
        _ => Err(StoreError("another program has locked the database".into())),
    }
}

/// Migrates a file that proves sound, and returns how many games it holds.
pub(crate) fn check(path: &Path) -> Result<usize> {
    ensure_sound(&Connection::open(path)?)?;
    Locked::open(path)?.games()
}

fn ensure_sound(connection: &Connection) -> Result<()> {
    let verdict = connection.query_row("PRAGMA integrity_check(1)", [], |row| row.get(0));
    match verdict.unwrap_or_else(|error| error.to_string()).as_str() {
        "ok" => Ok(()),
        fault => Err(StoreError(format!("it is damaged: {}", fault.replace('\n', " ")))),
    }
}

fn count_games(connection: &Connection) -> Result<usize> {
    let sql = "SELECT count(*) FROM rooms WHERE queue IS NULL";
    Ok(connection.query_row(sql, [], |row| row.get::<_, u32>(0))? as usize)
}

/// A database that no server can open meanwhile.
pub(crate) struct Locked(Database);

impl Locked {
    pub(crate) fn open(path: &Path) -> Result<Self> {
        file::open(path).map(Self)
    }

    pub(crate) fn games(&self) -> Result<usize> {
        count_games(&self.0.connection)
    }

    pub(crate) fn replace_with(mut self, file: &Path) -> Result<()> {
        copy_pages(&Connection::open(file)?, &mut self.0.connection)
    }
}

/// Root restores for a service, which runs as the owner of the database's folder and cannot open root's files.
/// `own_file` is any file that this process has made.
#[cfg(unix)]
pub(crate) fn hand_over(database: &Path, folder: &Path, own_file: &Path) -> Result<()> {
    use std::os::unix::fs::{MetadataExt, lchown};

    let is_roots = |file: &Path| file.symlink_metadata().is_ok_and(|file| file.is_file() && file.uid() == 0);
    for file in ["", ".lock", "-wal", "-shm"].map(|suffix| companion(database, suffix)) {
        if is_roots(own_file) && is_roots(&file) {
            let folder = folder.metadata()?;
            lchown(file, Some(folder.uid()), Some(folder.gid()))?;
        }
    }
    Ok(())
}
