// SPDX-License-Identifier: MIT
//! Keeps a game's save up to date, and says so when it cannot.

use std::io;

use seabattle_disk::{SaveFile, Unfinished, Written};
use seabattle_table::Record;
use seabattle_text::t;

use crate::shell::Shell;

pub(super) struct Keeper {
    file: SaveFile,
    /// Why the last write failed. Every move tries again.
    failure: Option<io::Error>,
    /// The save had to take a new name. That stays on show, since the player will look for the old one.
    was_renamed: bool,
}

impl Keeper {
    pub(super) const fn new(file: SaveFile) -> Self {
        Self { file, failure: None, was_renamed: false }
    }

    pub(super) const fn file(&self) -> &SaveFile {
        &self.file
    }

    pub(super) fn save(&mut self, record: &Record, unfinished: Option<&Unfinished>) {
        let written = self.file.write(record, unfinished);
        self.was_renamed |= matches!(written, Ok(Written::Renamed));
        self.failure = written.err();
    }

    pub(super) fn warning(&self, shell: &Shell) -> Option<String> {
        match &self.failure {
            Some(error) => Some(t!(shell.text, "term-unsaved", cause = shell.io_error(error))),
            None => self.was_renamed.then(|| t!(shell.text, "term-renamed", name = self.file.name())),
        }
    }
}
