// SPDX-License-Identifier: MIT
//! What every screen shares: the settings, the words, the folder, the time and a way to work in the background.

use std::io;
use std::rc::Rc;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};

use jiff::tz::TimeZone;
use seabattle_play::Cue;
use seabattle_session::{Device, Inquiry, Options, Shelf, Storage, Unreadable};
use seabattle_text::{Lang, Message, TERMINAL, Text, message};

use crate::folder::Folder;
use crate::look::Depth;
use crate::settings::{self, Settings};
use crate::wire::Wire;

pub(crate) struct Machine {
    pub(crate) folder: Folder,
    pub(crate) clock: fn() -> u64,
    pub(crate) fill_random: fn(&mut [u8]),
}

impl Device for Machine {
    fn now(&self) -> u64 {
        (self.clock)()
    }

    fn fill_random(&self, bytes: &mut [u8]) {
        (self.fill_random)(bytes);
    }

    fn storage(&self) -> Option<&dyn Storage> {
        Some(&self.folder)
    }
}

/// What the program finds when it starts.
pub(crate) struct Surroundings {
    pub(crate) machine: Rc<Machine>,
    pub(crate) lang: Lang,
    pub(crate) has_unicode: bool,
    pub(crate) depth: Depth,
    /// Finding the zone reads many files, so it waits until a date is shown.
    pub(crate) zone: fn() -> TimeZone,
    pub(crate) connect: Box<dyn Fn() -> io::Result<Box<dyn Wire>>>,
    /// Asks a server whose turn it is, and waits for the answer.
    pub(crate) ask: fn(&Inquiry) -> Option<String>,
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
            text: Text::new(around.lang, &[TERMINAL]),
            around,
            settings: Settings::default(),
            now: 0,
            notice: None,
            is_repeat: false,
            bell_due: false,
        };
        match shell.storage().load(Shelf::Own, settings::NAME, settings::VERSION) {
            Ok(stored) => shell.adopt(stored.unwrap_or_default()),
            Err(Unreadable::Newer) => shell.notify(message!("term-settings-newer")),
            Err(_) => shell.notify(message!("term-settings-damaged")),
        }
        shell
    }

    pub(crate) fn is_ascii(&self) -> bool {
        self.settings.ascii.unwrap_or(!self.around.has_unicode)
    }

    pub(crate) fn folder(&self) -> &Folder {
        &self.around.machine.folder
    }

    pub(crate) fn storage(&self) -> &dyn Storage {
        self.folder()
    }

    pub(crate) fn options(&self) -> Options {
        let Settings { speed, online, .. } = self.settings;
        Options {
            speed,
            is_online_allowed: online,
            hint_stays_on: true,
            host_may_join: true,
            always_hands_off: false,
        }
    }

    pub(crate) fn notify(&mut self, notice: impl Into<Message>) {
        self.notice = Some(self.text.say(notice));
    }

    /// Changes the settings, at once and for later runs.
    pub(crate) fn configure(&mut self, change: impl FnOnce(&mut Settings)) {
        let mut settings = self.settings.clone();
        change(&mut settings);
        self.adopt(settings);
        let json = serde_json::to_string_pretty(&self.settings).unwrap_or_default() + "\n";
        if let Err(cause) = self.storage().write(Shelf::Own, settings::NAME, &json) {
            self.notify(message!("term-settings-unsaved", cause = cause));
        }
    }

    fn adopt(&mut self, settings: Settings) {
        let lang = settings.language.unwrap_or(self.around.lang);
        if lang != self.text.lang() {
            self.text = Text::new(lang, &[TERMINAL]);
        }
        self.settings = settings;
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
}
