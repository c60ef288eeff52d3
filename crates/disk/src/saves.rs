// SPDX-License-Identifier: MIT
//! The folder of saved games. Each is a plain record, in a file named after the save.

use std::cmp::Reverse;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use percent_encoding::{percent_decode_str, percent_encode_byte};
use seabattle_protocol::Seat;
use seabattle_rules::Ship;
use seabattle_table::{MAX_RECORD_BYTES, Record, Table};
use serde::{Deserialize, Serialize};

use crate::{LoadError, read_file, write_atomically};

/// At six bytes a character at worst, such a name fits any file system's 255, with a number after it.
pub const MAX_SAVE_NAME_CHARS: usize = 40;
const EXTENSION: &str = ".json";

#[derive(Clone, Debug)]
pub struct Saves {
    folder: PathBuf,
}

/// A file in the folder, whether or not it can be played.
pub struct Listed {
    pub name: String,
    pub path: PathBuf,
    pub changed: Option<SystemTime>,
    pub game: Result<Table, LoadError>,
}

/// A fleet that is partly placed. It rides in the record's file, where other readers pass over it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Unfinished {
    pub seat: Seat,
    pub slots: Vec<Option<Ship>>,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    #[serde(flatten)]
    record: serde_json::Value,
    placing: Unfinished,
}

/// One save, held by a game in progress.
#[derive(Debug)]
pub struct SaveFile {
    saves: Saves,
    name: String,
    path: PathBuf,
    /// What the file held when this program last read or wrote it.
    seen: Option<Vec<u8>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Written {
    InPlace,
    /// Another program had changed the file. That was left alone, and the save has a new name.
    Renamed,
}

impl Saves {
    pub fn within(home: &Path) -> Self {
        Self { folder: home.join("saves") }
    }

    /// Every save, the latest first.
    pub fn list(&self) -> io::Result<Vec<Listed>> {
        let listed = |(name, path): (String, PathBuf)| Listed {
            changed: fs::metadata(&path).and_then(|file| file.modified()).ok(),
            game: read(&path).map_err(LoadError::from).and_then(|bytes| Ok(Table::from_json(&bytes)?)),
            name,
            path,
        };
        let mut saves: Vec<Listed> = self.files()?.into_iter().map(listed).collect();
        saves.sort_by_key(|save| (Reverse(save.changed), save.name.clone()));
        Ok(saves)
    }

    /// The file of the save with this name, if there is one.
    pub fn find(&self, name: &str) -> Option<PathBuf> {
        let usual = Some(self.usual_path(name)).filter(|path| path.exists());
        // A file that was copied in by hand may spell its name with fewer escapes.
        usual.or_else(|| Some(self.files().ok()?.into_iter().find(|(other, _)| other == name)?.1))
    }

    /// The first of `name(1)`, `name(2)` and so on that no save has.
    pub fn free_name(&self, name: impl Fn(u32) -> String) -> String {
        (1..).map(name).find(|name| self.find(name).is_none()).expect("a folder holds only so many files")
    }

    /// A save for a new game. Whatever has that name now is replaced by the first write, and not before.
    pub fn claim(&self, name: &str) -> SaveFile {
        let path = self.find(name).unwrap_or_else(|| self.usual_path(name));
        SaveFile { saves: self.clone(), name: name.to_owned(), seen: read(&path).ok(), path }
    }

    /// Opens a save of this folder. A game from anywhere else gets a new save, and its file is only read.
    pub fn open(&self, path: &Path) -> Result<(SaveFile, Table, Option<Unfinished>), LoadError> {
        let bytes = read(path)?;
        let table = Table::from_json(&bytes)?;
        let unfinished = serde_json::from_slice(&bytes).ok().map(|stored: Stored| stored.placing);
        let is_this_file = |(_, own): &(String, PathBuf)| {
            own == path || fs::canonicalize(own).ok() == fs::canonicalize(path).ok()
        };
        let file = match self.files().unwrap_or_default().into_iter().find(is_this_file) {
            Some((name, path)) => SaveFile { saves: self.clone(), name, path, seen: Some(bytes) },
            None => self.claim_like(&name_of(&path.file_stem().unwrap_or_default().to_string_lossy())),
        };
        Ok((file, table, unfinished))
    }

    fn claim_like(&self, name: &str) -> SaveFile {
        let name: String = name.chars().take(MAX_SAVE_NAME_CHARS).collect();
        self.claim(
            &self.free_name(|number| if number == 1 { name.clone() } else { format!("{name} ({number})") }),
        )
    }

    fn usual_path(&self, name: &str) -> PathBuf {
        self.folder.join(file_stem(name) + EXTENSION)
    }

    fn files(&self) -> io::Result<Vec<(String, PathBuf)>> {
        let entries = match fs::read_dir(&self.folder) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
            entries => entries?,
        };
        let named = |entry: fs::DirEntry| {
            Some((name_of(entry.file_name().to_string_lossy().strip_suffix(EXTENSION)?), entry.path()))
        };
        Ok(entries.flatten().filter_map(named).collect())
    }

    /// Keeps another copy of the program from writing between a look at a file and its replacement.
    fn lock(&self) -> io::Result<File> {
        fs::create_dir_all(&self.folder)?;
        let file = File::options().create(true).append(true).open(self.folder.join(".lock"))?;
        // Some network file systems have no locks, and a save there is better than none.
        let _ = file.lock();
        Ok(file)
    }
}

impl SaveFile {
    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn write(&mut self, record: &Record, unfinished: Option<&Unfinished>) -> io::Result<Written> {
        let mut bytes = record.to_json().into_bytes();
        if let Some(placing) = unfinished.cloned() {
            bytes = serde_json::to_vec_pretty(&Stored { record: serde_json::from_slice(&bytes)?, placing })?;
        }
        if self.seen.as_ref() == Some(&bytes) {
            return Ok(Written::InPlace);
        }
        let _lock = self.saves.lock()?;
        let is_changed = read(&self.path).is_ok_and(|now| Some(now) != self.seen);
        let renamed = is_changed.then(|| self.saves.claim_like(&self.name));
        write_atomically(&renamed.as_ref().unwrap_or(self).path, &bytes)?;
        if let Some(renamed) = renamed {
            *self = renamed;
        }
        self.seen = Some(bytes);
        Ok(if is_changed { Written::Renamed } else { Written::InPlace })
    }
}

fn read(path: &Path) -> io::Result<Vec<u8>> {
    read_file(path, MAX_RECORD_BYTES + 1)
}

fn name_of(stem: &str) -> String {
    percent_decode_str(stem).decode_utf8_lossy().into_owned()
}

/// The name with `%XX` for whatever some file system would take as a path, a device or a hidden file.
fn file_stem(name: &str) -> String {
    let word = name.trim_end().trim_end_matches(char::is_numeric).to_ascii_uppercase();
    let is_device = ["CON", "PRN", "AUX", "NUL", "COM", "LPT"].contains(&word.as_str());
    let mut stem = String::new();
    for (place, c) in name.char_indices() {
        let is_plain = c.is_alphanumeric() || " -_()".contains(c) || !(c.is_ascii() || c.is_control());
        if is_plain && !(is_device && place == 0) {
            stem.push(c);
        } else {
            stem.extend(c.encode_utf8(&mut [0; 4]).bytes().map(percent_encode_byte));
        }
    }
    stem
}
