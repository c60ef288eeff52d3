// SPDX-License-Identifier: MIT
//! What every screen shares: the settings, the players, the words, the folder, the time and background work.

use std::cell::RefCell;
use std::io;
use std::rc::Rc;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};

use jiff::tz::TimeZone;
use seabattle_play::Cue;
use seabattle_rules::Date;
use seabattle_session::{Address, Device, Family, Inquiry, Options, Progress, Storage};
use seabattle_text::{Lang, Message, PUZZLES, TERMINAL, Text, message};

use crate::folder::Folder;
use crate::input::Key;
use crate::look::Depth;
use crate::presses::Presses;
use crate::settings::Settings;
use crate::settings_file::SettingsFile;
use crate::wire::Wire;

pub(crate) struct Machine {
    pub(crate) folder: Folder,
    pub(crate) clock: fn() -> u64,
    pub(crate) today: fn() -> Date,
    pub(crate) fill_random: fn(&mut [u8]),
    /// It follows the settings, which may change while a game is open.
    pub(crate) site: RefCell<Option<Address>>,
}

impl Device for Machine {
    fn now(&self) -> u64 {
        (self.clock)()
    }

    fn today(&self) -> Date {
        (self.today)()
    }

    fn fill_random(&self, bytes: &mut [u8]) {
        (self.fill_random)(bytes);
    }

    fn storage(&self) -> Option<&dyn Storage> {
        Some(&self.folder)
    }

    fn site(&self) -> Option<String> {
        let site = self.site.borrow().as_ref()?.to_string();
        // An address has lost its final slash, which a folder on a static host needs.
        Some(if site.ends_with(".html") { site } else { site + "/" })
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
    /// Has a talk with a server, and waits for its end.
    pub(crate) ask: fn(&Inquiry) -> Option<String>,
    /// Makes the event loop go round, from any thread.
    pub(crate) wake: Arc<dyn Fn() + Send + Sync>,
}

pub(crate) struct Shell {
    pub(crate) around: Surroundings,
    pub(crate) settings: Settings,
    file: SettingsFile,
    pub(crate) text: Text,
    /// Milliseconds since the start.
    pub(crate) now: u64,
    /// Something to read, until the next key or click.
    pub(crate) notice: Option<String>,
    pub(crate) presses: Presses,
    pub(crate) bell_due: bool,
    /// A text to put on the clipboard.
    pub(crate) copy_due: Option<String>,
    /// The mouse last moved with its left button held.
    pub(crate) is_dragging: bool,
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
            text: Text::new(around.lang, &[PUZZLES, TERMINAL]),
            around,
            settings: Settings::default(),
            now: 0,
            notice: None,
            file: SettingsFile::default(),
            presses: Presses::new(),
            bell_due: false,
            copy_due: None,
            is_dragging: false,
        };
        shell.read_settings();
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

    /// It is read afresh each time, since a game or another window may have changed it.
    pub(crate) fn family(&self) -> Family {
        self.storage().family()
    }

    /// Changes the family for good. If that is refused or cannot be kept, a notice says why and the result is `false`.
    pub(crate) fn change_family(
        &mut self,
        mut change: impl FnMut(&mut Family) -> Result<(), Message>,
    ) -> bool {
        let changed = self.storage().change_family(&mut change);
        changed.map_err(|cause| self.notify(cause)).is_ok()
    }

    pub(crate) fn today(&self) -> Date {
        self.around.machine.today()
    }

    /// The chosen player's. If the logbook cannot be read, a notice says why.
    pub(crate) fn progress(&mut self) -> Progress {
        self.storage().progress(self.family().chosen().id).unwrap_or_else(|cause| {
            self.notify(message!("logbook-unsaved", cause = cause));
            Progress::default()
        })
    }

    /// A terminal does not say whether it has taken the text, so the notice cannot promise that.
    pub(crate) fn copy(&mut self, text: &Message) {
        self.copy_due = Some(self.text.say(text));
        self.notify(message!("term-copied"));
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
        self.read_settings();
        change(&mut self.settings);
        self.follow_settings();
        match self.file.write(&self.around.machine.folder, &self.settings) {
            Ok(remark) => remark.into_iter().for_each(|remark| self.notify(remark)),
            Err(cause) => self.notify(message!("term-settings-unsaved", cause = cause)),
        }
    }

    /// Takes up any change that was made to the file, and tells whether that gave a notice.
    pub(crate) fn read_settings(&mut self) -> bool {
        let remark = self.file.read(&self.around.machine.folder, &mut self.settings);
        self.follow_settings();
        remark.map(|remark| self.notify(remark)).is_some()
    }

    fn follow_settings(&mut self) {
        self.around.machine.site.replace(self.settings.site.clone());
        let Settings { language, column_letters, .. } = self.settings;
        let lang = language.unwrap_or(self.around.lang);
        if (lang, column_letters) != (self.text.lang(), self.text.has_column_letters()) {
            self.text = Text::new(lang, &[PUZZLES, TERMINAL]).with_column_letters(column_letters);
        }
    }

    pub(crate) fn is_live(&self, key: Key) -> bool {
        self.presses.is_live(key, self.now)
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
