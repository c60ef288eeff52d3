// SPDX-License-Identifier: MIT
//! What every screen can do, and where it can lead.

use seabattle_play::Care;
use seabattle_text::Message;

use crate::input::{Input, Key};
use crate::look::Canvas;
use crate::shell::Shell;

pub(crate) trait Screen {
    fn draw(&self, canvas: &mut Canvas);

    fn input(&mut self, input: Input, shell: &mut Shell) -> Step;

    /// Whether this character goes into a field, and so is neither a command nor a stray press.
    fn takes(&self, _typed: char) -> bool {
        false
    }

    /// Whether a duel's link that is pasted here is opened at once, with no field to go into.
    fn awaits_link(&self) -> bool {
        false
    }

    /// What Q does.
    fn leave(&mut self, shell: &mut Shell) -> Step {
        self.input(Input::Key(Key::Escape), shell)
    }

    /// What the help says below the keys.
    fn explanation(&self) -> Message {
        Message::default()
    }

    /// If it has become another screen in the player's eyes since this was last asked, the care which that one needs.
    fn renewal(&mut self) -> Option<Care> {
        None
    }

    /// Catches up with the clock and with background work. A screen that lies under another does so too.
    fn tick(&mut self, _shell: &mut Shell) {}

    /// When the picture next changes by itself. With `None` the program sleeps until something happens.
    fn next_tick(&self, _now: u64) -> Option<u64> {
        None
    }

    /// The screen above this one has closed.
    fn resume(&mut self, _shell: &mut Shell) {}

    /// This screen is closing, perhaps with the whole program.
    fn close(&mut self, _shell: &mut Shell) {}
}

pub(crate) enum Step {
    Stay,
    Open(Box<dyn Screen>),
    /// Opens a screen in this one's place.
    Replace(Box<dyn Screen>),
    Back,
    MainMenu,
    /// Closes everything above the main menu, and opens a screen there.
    Begin(Box<dyn Screen>),
    Quit,
}

impl Step {
    pub(crate) fn open(screen: impl Screen + 'static) -> Self {
        Self::Open(Box::new(screen))
    }

    /// Stays on the same screen, and says why.
    pub(crate) fn refuse(why: impl Into<Message>, shell: &mut Shell) -> Self {
        shell.notify(why);
        Self::Stay
    }
}
