// SPDX-License-Identifier: MIT
//! Keys, as the bar and the help name them.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;
use seabattle_text::{Text, t};

use super::colour;
use crate::input::{Key, SPACE};

/// A key and what it does.
#[derive(Clone)]
pub(crate) struct KeyLabel {
    pub(super) cap: Cap,
    action: String,
    pub(super) is_on_bar: bool,
}

/// The keys that were drawn last.
#[derive(Default)]
pub(super) struct KeyBar {
    pub(super) area: Rect,
    pub(super) keys: Vec<KeyLabel>,
    pub(super) help: Option<Key>,
}

#[derive(Clone, Copy)]
pub(super) enum Cap {
    One(Key),
    /// Several keys, so a click on the label has no one meaning.
    Group(&'static str),
}

impl KeyLabel {
    pub(crate) const fn new(key: Key, action: String) -> Self {
        Self { cap: Cap::One(key), action, is_on_bar: true }
    }

    pub(crate) fn back(text: &Text) -> Self {
        Self::new(Key::Escape, t!(text, "term-key-back"))
    }

    pub(crate) const fn group(keys: &'static str, action: String) -> Self {
        Self { cap: Cap::Group(keys), action, is_on_bar: true }
    }

    pub(crate) fn only_in_help(self) -> Self {
        Self { is_on_bar: false, ..self }
    }

    /// One to a line, with their actions in a column.
    pub(crate) fn table(keys: &[Self], text: &Text) -> Vec<Line<'static>> {
        let widest = keys.iter().map(|key| Line::from(key.cap(text)).width()).max().unwrap_or(0);
        let line = |key: &Self| {
            format!("{:<1$}  ", key.cap(text), widest).fg(colour::GOLD).bold() + key.action.clone().into()
        };
        keys.iter().map(line).collect()
    }

    pub(super) fn line(&self, text: &Text) -> Line<'_> {
        Line::from(vec![
            self.cap(text).fg(colour::GOLD).bold(),
            " ".into(),
            self.action.as_str().fg(colour::MUTED),
        ])
    }

    fn cap(&self, text: &Text) -> String {
        match self.cap {
            Cap::Group(keys) => keys.to_owned(),
            Cap::One(SPACE) => t!(text, "term-space"),
            Cap::One(Key::Char(letter)) => letter.to_uppercase().collect(),
            Cap::One(Key::Ctrl(letter)) => format!("Ctrl-{}", letter.to_uppercase()),
            Cap::One(Key::Enter) => t!(text, "term-enter"),
            Cap::One(Key::Escape) => t!(text, "term-escape"),
            Cap::One(Key::Delete) => "Del".into(),
            Cap::One(key) => format!("{key:?}"),
        }
    }
}
