// SPDX-License-Identifier: MIT
//! What the native programs ask of the operating system: a folder, whole files and randomness.

mod saves;

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use seabattle_protocol::Token;
use seabattle_table::{Entropy, MAX_RECORD_BYTES, RecordError, Table};
use thiserror::Error;

pub use saves::{Listed, MAX_SAVE_NAME_CHARS, SaveFile, Saves, Unfinished, Written};

/// The folder for settings, saves and the default database: `SEABATTLE_HOME`, or the platform's own.
pub fn home() -> io::Result<PathBuf> {
    let chosen = std::env::var_os("SEABATTLE_HOME").filter(|path| !path.is_empty()).map(PathBuf::from);
    let usual = || Some(directories::ProjectDirs::from("", "", "seabattle")?.data_dir().to_owned());
    chosen.or_else(usual).ok_or_else(|| io::Error::other("there is no home folder; set SEABATTLE_HOME"))
}

#[derive(Debug, Error)]
pub enum LoadError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error(transparent)]
    Record(#[from] RecordError),
}

/// Opens a saved game. The file is only read, and never further than a record can reach.
pub fn load_game(path: &Path) -> Result<Table, LoadError> {
    Ok(Table::from_json(&read_up_to(path, MAX_RECORD_BYTES + 1)?)?)
}

pub fn read_up_to(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(limit as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Like [`read_up_to`], but refuses a pipe or a device, where a read could wait for ever.
pub fn read_file(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    if fs::metadata(path)?.is_file() { read_up_to(path, limit) } else { Err(io::Error::other("not a file")) }
}

/// Replaces a file whole or not at all, even if the power fails, and makes its folder if need be.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    let mut file = tempfile::NamedTempFile::new_in(folder)?;
    file.write_all(bytes)?;
    file.as_file().sync_all()?;
    file.persist(path)?;
    Ok(())
}

/// Fills `bytes` from the operating system's generator.
pub fn fill_random(bytes: &mut [u8]) {
    getrandom::fill(bytes).expect("every supported system has a random generator");
}

pub fn fresh_token() -> Token {
    let mut token = Token([0; 16]);
    fill_random(&mut token.0);
    token
}

pub fn fresh_entropy() -> Entropy {
    Entropy::draw(fill_random)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_write_replaces_the_file_and_leaves_nothing_else() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("saves/game.json");
        write_atomically(&path, b"a longer first text").unwrap();
        write_atomically(&path, b"second").unwrap();
        assert_eq!(fs::read(&path).unwrap(), b"second");
        assert_eq!(fs::read_dir(folder.path().join("saves")).unwrap().count(), 1);
    }

    #[test]
    fn a_failed_write_leaves_what_was_there() {
        let folder = tempfile::tempdir().unwrap();
        write_atomically(&folder.path().join("taken/kept"), b"kept").unwrap();
        assert!(write_atomically(&folder.path().join("taken"), b"new").is_err());
        assert_eq!(fs::read(folder.path().join("taken/kept")).unwrap(), b"kept");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}
