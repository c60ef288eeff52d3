// SPDX-License-Identifier: MIT
//! What every screen shares: the settings, the words, the folder, the time and a way to work in the background.

use std::io;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};

use jiff::tz::TimeZone;
use seabattle_disk::{LoadError, Saves, read_file, write_atomically};
use seabattle_flow::Cue;
use seabattle_online::Inquiry;
use seabattle_table::Entropy;
use seabattle_text::{Catalogue, Lang, ONLINE, REVIEW, TERMINAL, Text, t};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::app::Step;
use crate::look::Depth;
use crate::settings::{self, Settings};
use crate::tickets::Tickets;
use crate::wire::{Reply, Wire};

const CATALOGUES: &[Catalogue] = &[TERMINAL, REVIEW, ONLINE];
const MAX_STORED_BYTES: usize = 1_000_000;

/// What the program finds when it starts.
pub(crate) struct Surroundings {
    pub(crate) home: PathBuf,
    pub(crate) lang: Lang,
    pub(crate) has_unicode: bool,
    pub(crate) depth: Depth,
    /// Finding the zone reads many files, so it waits until a date is shown.
    pub(crate) zone: fn() -> TimeZone,
    pub(crate) entropy: Box<dyn Fn() -> Entropy>,
    pub(crate) connect: Box<dyn Fn() -> io::Result<Box<dyn Wire>>>,
    /// Asks a server whose turn it is, and waits for the answer.
    pub(crate) ask: fn(&Inquiry) -> Reply,
    /// Makes the event loop go round, from any thread.
    pub(crate) wake: Arc<dyn Fn() + Send + Sync>,
}

pub(crate) struct Shell {
    pub(crate) around: Surroundings,
    pub(crate) settings: Settings,
    pub(crate) text: Text,
    /// Milliseconds since the start.
    pub(crate) now: u64,
    /// Something to read, until the next key or click.
    pub(crate) notice: Option<String>,
    /// The key being handled came hard on the heels of the same key, as when one is held down.
    pub(crate) is_repeat: bool,
    pub(crate) bell_due: bool,
}

/// Work on another thread. Dropping it discards the result.
pub(crate) struct Job<T>(Receiver<T>);

impl<T> Job<T> {
    /// Takes the result, and with it the job, once there is one.
    pub(crate) fn finish(job: &mut Option<Self>) -> Option<T> {
        let result = job.as_ref()?.0.try_recv().ok()?;
        *job = None;
        Some(result)
    }
}

impl Shell {
    pub(crate) fn new(around: Surroundings) -> Self {
        let mut shell = Self {
            text: Text::new(around.lang, CATALOGUES),
            around,
            settings: Settings::default(),
            now: 0,
            notice: None,
            is_repeat: false,
            bell_due: false,
        };
        match shell.load::<Settings>(settings::FILE) {
            Ok(stored) if stored.version == settings::VERSION => shell.adopt(stored),
            Ok(_) => shell.notice = Some(t!(shell.text, "term-settings-newer")),
            Err(_) => shell.notice = Some(t!(shell.text, "term-settings-damaged")),
        }
        shell
    }

    pub(crate) fn is_ascii(&self) -> bool {
        self.settings.ascii.unwrap_or(!self.around.has_unicode)
    }

    pub(crate) fn saves(&self) -> Saves {
        Saves::within(&self.around.home)
    }

    pub(crate) fn tickets(&self) -> Tickets {
        Tickets::within(&self.around.home)
    }

    /// Stays on the same screen, and says why.
    pub(crate) fn refuse(&mut self, why: String) -> Step {
        self.notice = Some(why);
        Step::Stay
    }

    /// Changes the settings, at once and for later runs.
    pub(crate) fn configure(&mut self, change: impl FnOnce(&mut Settings)) {
        let mut settings = self.settings.clone();
        change(&mut settings);
        self.adopt(settings);
        if let Err(error) = self.store(settings::FILE, &self.settings) {
            self.notice = Some(t!(self.text, "term-settings-unsaved", cause = self.io_error(&error)));
        }
    }

    fn adopt(&mut self, settings: Settings) {
        let lang = settings.language.unwrap_or(self.around.lang);
        if lang != self.text.lang() {
            self.text = Text::new(lang, CATALOGUES);
        }
        self.settings = settings;
    }

    /// Reads a file of the home folder. One that was never written gives the default.
    pub(crate) fn load<T: DeserializeOwned + Default>(&self, file: &str) -> io::Result<T> {
        match read_file(&self.around.home.join(file), MAX_STORED_BYTES) {
            Ok(bytes) => Ok(serde_json::from_slice(bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(&bytes))?),
            Err(error) if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) => {
                Ok(T::default())
            }
            Err(error) => Err(error),
        }
    }

    pub(crate) fn store(&self, file: &str, value: &impl Serialize) -> io::Result<()> {
        write_atomically(
            &self.around.home.join(file),
            (serde_json::to_string_pretty(value)? + "\n").as_bytes(),
        )
    }

    /// A terminal has one sound, so it is kept for the moments worth looking up for.
    pub(crate) fn sound(&mut self, cue: Cue) {
        self.bell_due |=
            self.settings.bell && matches!(cue, Cue::Bell | Cue::Sinking | Cue::Victory | Cue::Defeat);
    }

    pub(crate) fn spawn<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Job<T> {
        let ((sender, receiver), wake) = (mpsc::channel(), self.around.wake.clone());
        std::thread::spawn(move || sender.send(work()).map(|()| wake()));
        Job(receiver)
    }

    /// The usual failures in the player's language, and any other in the system's words.
    pub(crate) fn io_error(&self, error: &io::Error) -> String {
        use io::ErrorKind::*;

        match error.kind() {
            StorageFull | QuotaExceeded | FileTooLarge => t!(self.text, "term-disk-full"),
            ReadOnlyFilesystem => t!(self.text, "term-disk-read-only"),
            PermissionDenied => t!(self.text, "term-disk-denied"),
            NotFound => t!(self.text, "term-disk-no-file"),
            _ => error.to_string(),
        }
    }

    pub(crate) fn load_error(&self, error: &LoadError) -> String {
        match error {
            LoadError::Io(error) => t!(self.text, "term-cannot-read", cause = self.io_error(error)),
            LoadError::Record(error) => self.text.record_error(error),
        }
    }
}
