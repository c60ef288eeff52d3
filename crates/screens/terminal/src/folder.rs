// SPDX-License-Identifier: MIT
//! The game's folder as a storage: a file for each name.

use std::any::Any;
use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use percent_encoding::{percent_decode_str, percent_encode_byte};
use seabattle_os::{read_file, write_atomically};
use seabattle_referee::MAX_RECORD_BYTES;
use seabattle_session::{GameId, Home, Save, Shelf, Start, Storage, Stored};
use seabattle_text::{Message, message};

const EXTENSION: &str = ".json";

pub(crate) struct Folder(pub(crate) PathBuf);

impl Folder {
    pub(crate) fn path(&self, shelf: Shelf, name: &str) -> PathBuf {
        let usual = self
            .shelf(shelf)
            .join(if shelf == Shelf::Own { name.into() } else { file_stem(name) } + EXTENSION);
        // A file that was copied in by hand may spell its name with fewer escapes.
        let listed = || Some(self.files(shelf).ok()?.into_iter().find(|(other, _)| other == name)?.1);
        if usual.exists() { usual } else { listed().unwrap_or(usual) }
    }

    /// The way into a save of this folder. A game from anywhere else gets a new save, and its file is only read.
    pub(crate) fn open(&self, path: &Path) -> Result<Start, Message> {
        let is_this_file =
            |(_, own): &(String, PathBuf)| fs::canonicalize(own).ok() == fs::canonicalize(path).ok();
        let bytes = read_file(path, MAX_RECORD_BYTES + 1)
            .map_err(|error| message!("cannot-read", cause = cause(error)))?;
        Ok(match self.files(Shelf::Games).unwrap_or_default().into_iter().find(is_this_file) {
            Some((name, _)) => Start::Saved(GameId::Local(name)),
            None => Start::Import(save_name(path), Save::from_file(&bytes)?.into()),
        })
    }

    fn shelf(&self, shelf: Shelf) -> PathBuf {
        match shelf {
            Shelf::Games => self.0.join("saves"),
            Shelf::Tickets => self.0.join("online"),
            Shelf::Own => self.0.clone(),
        }
    }

    fn files(&self, shelf: Shelf) -> io::Result<Vec<(String, PathBuf)>> {
        let entries = match fs::read_dir(self.shelf(shelf)) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
            entries => entries?,
        };
        let named = |entry: fs::DirEntry| {
            Some((name_of(entry.file_name().to_string_lossy().strip_suffix(EXTENSION)?), entry.path()))
        };
        Ok(entries.flatten().filter_map(named).collect())
    }
}

impl Storage for Folder {
    fn home(&self) -> Home {
        Home::Files
    }

    fn names(&self, shelf: Shelf) -> Result<Vec<String>, Message> {
        Ok(self.files(shelf).map_err(cause)?.into_iter().map(|(name, _)| name).collect())
    }

    fn read(&self, shelf: Shelf, name: &str) -> Result<Option<Stored>, Message> {
        let path = self.path(shelf, name);
        let changed = || {
            Some(
                path.metadata().ok()?.modified().ok()?.duration_since(std::time::UNIX_EPOCH).ok()?.as_millis()
                    as u64,
            )
        };
        match read_file(&path, MAX_RECORD_BYTES + 1) {
            Ok(bytes) => Ok(Some(Stored { bytes, changed: changed() })),
            Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => Ok(None),
            Err(error) => Err(cause(error)),
        }
    }

    fn write(&self, shelf: Shelf, name: &str, text: &str) -> Result<(), Message> {
        write_atomically(&self.path(shelf, name), text.as_bytes()).map_err(cause)
    }

    fn remove(&self, shelf: Shelf, name: &str) -> Result<(), Message> {
        match fs::remove_file(self.path(shelf, name)) {
            Err(error) if error.kind() != ErrorKind::NotFound => Err(cause(error)),
            _ => Ok(()),
        }
    }

    /// Some network file systems have no locks, and a save there is better than none.
    fn lock(&self) -> Box<dyn Any> {
        let folder = self.shelf(Shelf::Games);
        let open = |()| File::options().create(true).truncate(false).write(true).open(folder.join(".lock"));
        Box::new(fs::create_dir_all(&folder).and_then(open).and_then(|file| file.lock().map(|()| file)))
    }
}

/// The usual failures in the player's language, and any other in the system's words.
pub(crate) fn cause(error: io::Error) -> Message {
    match error.kind() {
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => {
            message!("term-disk-full")
        }
        ErrorKind::ReadOnlyFilesystem => message!("term-disk-read-only"),
        ErrorKind::PermissionDenied => message!("term-disk-denied"),
        ErrorKind::NotFound => message!("term-disk-no-file"),
        _ => error.to_string().into(),
    }
}

/// The name for the save that is made from a file.
pub(crate) fn save_name(path: &Path) -> String {
    name_of(&path.file_stem().unwrap_or_default().to_string_lossy())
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
