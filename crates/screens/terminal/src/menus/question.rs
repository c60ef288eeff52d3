// SPDX-License-Identifier: MIT
//! The two ways to ask the player something: a choice, and a line of text.

use seabattle_protocol::{MAX_NAME_CHARS, PlayerName};
use seabattle_session::{Invitation, MAX_LINK_CHARS};
use seabattle_text::t;

use crate::input::{Input, Key};
use crate::look::{Canvas, KeyLabel, colour, split_top};
use crate::screen::{Screen, Step};
use crate::shell::Shell;
use crate::widgets::{Field, Heard, List, numbered};

/// One answer to a [`Choice`].
pub(super) struct Answer {
    pub(super) label: String,
    pub(super) remark: String,
    /// Shown below the list while this answer is selected.
    pub(super) notes: String,
    pub(super) then: Box<dyn Fn(&mut Shell) -> Step>,
}

impl Answer {
    pub(super) fn new(label: String, then: impl Fn(&mut Shell) -> Step + 'static) -> Self {
        Self { label, remark: String::new(), notes: String::new(), then: Box::new(then) }
    }
}

pub(super) struct Choice {
    pub(super) title: String,
    pub(super) answers: Vec<Answer>,
    pub(super) list: List,
    pub(super) note_rows: usize,
}

impl Screen for Choice {
    fn draw(&self, canvas: &mut Canvas) {
        let area = canvas.page(&self.title, self.answers.len() + self.note_rows, &List::menu_keys(canvas));
        let rows = self.answers.iter().map(|answer| (answer.label.clone(), answer.remark.clone()));
        self.list.draw_with_notes(
            canvas,
            area,
            None,
            numbered(rows.collect()),
            &self.answers[self.list.selected].notes,
        );
    }

    fn input(&mut self, input: Input, shell: &mut Shell) -> Step {
        match self.list.hear_menu(input, self.answers.len(), shell) {
            Heard::Chosen(row) => (self.answers[row].then)(shell),
            Heard::Back => Step::Back,
            Heard::Nothing | Heard::Unknown => Step::Stay,
        }
    }
}

type WithText = dyn Fn(&str, &mut Shell) -> Step;

pub(crate) struct Prompt {
    pub(super) title: String,
    pub(super) question: String,
    pub(super) field: Field,
    /// The answer if nothing is typed.
    pub(super) default: String,
    pub(super) then: Box<WithText>,
}

impl Prompt {
    /// Asks for the player's name online, and keeps it in the settings.
    pub(crate) fn player_name(
        shell: &Shell,
        then: impl Fn(Option<PlayerName>, &mut Shell) -> Step + 'static,
    ) -> Self {
        let last = shell.settings.name.as_ref().map(PlayerName::to_string);
        Self {
            title: t!(shell.text, "your-name"),
            question: t!(shell.text, "term-player-about"),
            field: Field::new(last.unwrap_or_default(), MAX_NAME_CHARS),
            default: String::new(),
            then: Box::new(move |typed, shell| {
                let name = PlayerName::new(typed).ok();
                shell.configure(|settings| settings.name = name.clone());
                then(name, shell)
            }),
        }
    }

    /// Asks for a link or a code, starting from what was `typed` before.
    pub(crate) fn link(
        typed: String,
        shell: &Shell,
        then: impl Fn(Invitation, &mut Shell) -> Step + 'static,
    ) -> Self {
        Self {
            title: t!(shell.text, "term-join"),
            question: t!(shell.text, "term-link-about"),
            field: Field::new(typed, MAX_LINK_CHARS),
            default: String::new(),
            then: Box::new(move |typed, shell| {
                match Invitation::read(typed, shell.settings.server.as_ref()) {
                    Ok(invitation) => then(invitation, shell),
                    Err(error) => Step::refuse(error, shell),
                }
            }),
        }
    }
}

impl Screen for Prompt {
    fn takes_text(&self) -> bool {
        true
    }

    fn draw(&self, canvas: &mut Canvas) {
        let text = canvas.text();
        let keys = [
            KeyLabel::new(Key::Enter, t!(text, "term-key-next")),
            KeyLabel::new(Key::Escape, t!(text, "term-key-back")),
        ];
        let area = canvas.page(&self.title, 5, &keys);
        self.field.draw(canvas, area, &self.default);
        canvas.paragraph(split_top(area, 2).1, &self.question, colour::MUTED);
    }

    fn input(&mut self, input: Input, shell: &mut Shell) -> Step {
        let answer = if self.field.typed().is_empty() { &self.default } else { self.field.typed() };
        match input {
            Input::Key(Key::Escape) => Step::Back,
            Input::Key(Key::Enter) => (self.then)(answer, shell),
            _ => {
                self.field.hear(input, shell);
                Step::Stay
            }
        }
    }
}
