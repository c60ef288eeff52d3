// SPDX-License-Identifier: MIT
//! Keys and the mouse, as the screens hear them.

use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use seabattle_play::Arrow;
use seabattle_rules::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Key {
    Arrow(Arrow),
    Enter,
    Escape,
    Tab,
    Backspace,
    Delete,
    Home,
    End,
    F1,
    Char(char),
    /// A lower-case Latin letter, with Ctrl held.
    Ctrl(char),
    Other,
}

pub(crate) const SPACE: Key = Key::Char(' ');
pub(crate) const HELP: Key = Key::Char('?');
pub(crate) const LEAVE: Key = Key::Char('q');

/// What lies under the mouse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Target {
    /// A key's label: a click on it is that key.
    Key(Key),
    /// A row of a list.
    Item(usize),
    /// A cell of the sea that is in play.
    Cell(Cell),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Input {
    Key(Key),
    Hover(Target),
    Click(Option<Target>),
    RightClick,
    /// One character of pasted text. Only a text field takes it, so a paste cannot fire or quit.
    Pasted(char),
}

impl Input {
    /// The key as a command: see [`latin`].
    pub(crate) fn command(self) -> Option<Key> {
        match self {
            Self::Key(Key::Char(c)) => Some(Key::Char(latin(c))),
            Self::Key(key) => Some(key),
            _ => None,
        }
    }
}

impl Key {
    /// `None` for a release, which some terminals report.
    pub(crate) fn of(event: KeyEvent) -> Option<Self> {
        // Windows reports AltGr as Ctrl with Alt, and that types a character.
        let is_ctrl = event.modifiers - KeyModifiers::SHIFT == KeyModifiers::CONTROL;
        let key = match event.code {
            KeyCode::Up => Self::Arrow(Arrow::Up),
            KeyCode::Down => Self::Arrow(Arrow::Down),
            KeyCode::Left => Self::Arrow(Arrow::Left),
            KeyCode::Right => Self::Arrow(Arrow::Right),
            KeyCode::Enter => Self::Enter,
            KeyCode::Esc => Self::Escape,
            KeyCode::Tab => Self::Tab,
            KeyCode::Backspace => Self::Backspace,
            KeyCode::Delete => Self::Delete,
            KeyCode::Home => Self::Home,
            KeyCode::End => Self::End,
            KeyCode::F(1) => Self::F1,
            // Some terminals send these two control codes for Backspace and Enter.
            KeyCode::Char('h') if is_ctrl => Self::Backspace,
            KeyCode::Char('j') if is_ctrl => Self::Enter,
            KeyCode::Char(c) if is_ctrl => Self::Ctrl(latin(c)),
            KeyCode::Char(c) => Self::Char(c),
            _ => Self::Other,
        };
        (event.kind != KeyEventKind::Release).then_some(key)
    }

    /// The arrow that this key is in vi, or else the key itself.
    pub(crate) fn as_in_vi(self) -> Self {
        match Input::Key(self).command() {
            Some(Self::Char('h')) => Self::Arrow(Arrow::Left),
            Some(Self::Char('j')) => Self::Arrow(Arrow::Down),
            Some(Self::Char('k')) => Self::Arrow(Arrow::Up),
            Some(Self::Char('l')) => Self::Arrow(Arrow::Right),
            _ => self,
        }
    }
}

/// The lower-case Latin letter or the sign on the same key, so that commands work in a Russian or a Ukrainian layout
/// and in Caps Lock.
fn latin(typed: char) -> char {
    const CYRILLIC: &str = "йцукенгшщзфыівапролдячсмить,.";
    const QWERTY: &str = "qwertyuiopassdfghjklzxcvbnm?/";
    let lower = typed.to_lowercase().next().unwrap_or(typed);
    CYRILLIC.chars().zip(QWERTY.chars()).find(|&(own, _)| own == lower).map_or(lower, |(_, key)| key)
}
