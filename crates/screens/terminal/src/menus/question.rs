// SPDX-License-Identifier: MIT
//! The two ways to ask the player something: a choice, and a line of text.

use std::path::{Path, PathBuf};

use seabattle_protocol::{MAX_NAME_CHARS, PlayerName};
use seabattle_referee::PlayerId;
use seabattle_session::{Invitation, MAX_LINK_CHARS, Profile, is_duel_link};
use seabattle_text::{Text, message, t};

use crate::input::{Input, Key};
use crate::look::{Canvas, KeyLabel, colour, split_top, wrapped};
use crate::screen::{Screen, Step};
use crate::shell::Shell;
use crate::widgets::{Field, Heard, List, numbered};

const MAX_PATH_CHARS: usize = 4096;
/// A duel's code under the largest rules is most of a link by itself.
const MAX_MESSAGE_CHARS: usize = 2 * MAX_LINK_CHARS;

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

impl Choice {
    /// Asks before a `deed` that cannot be undone. A hasty Enter cancels.
    pub(super) fn confirming(question: String, deed: Answer, text: &Text) -> Self {
        let note_rows = if deed.notes.is_empty() { 0 } else { 4 };
        let cancel = Answer { notes: deed.notes.clone(), ..Answer::new(t!(text, "cancel"), |_| Step::Back) };
        Self { title: question, answers: vec![deed, cancel], list: List { selected: 1 }, note_rows }
    }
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
    /// Asks for a name that nobody but its `owner` has. It may be left empty.
    pub(super) fn name(
        owner: Option<PlayerId>,
        [title, question]: [String; 2],
        shell: &Shell,
        then: impl Fn(Option<PlayerName>, &mut Shell) -> Step + 'static,
    ) -> Self {
        let last = owner.and_then(|id| shell.family().player(id)?.name.clone());
        Self {
            title,
            question,
            field: Field::new(last.map(|name| name.to_string()).unwrap_or_default(), MAX_NAME_CHARS),
            default: String::new(),
            then: Box::new(move |typed, shell| {
                let name = PlayerName::new(typed).ok();
                let is_namesake = |other: &Profile| Some(other.id) != owner && other.name == name;
                if name.is_some() && shell.family().players().iter().any(is_namesake) {
                    return Step::refuse(message!("term-player-taken", name = typed), shell);
                }
                then(name, shell)
            }),
        }
    }

    /// Asks for a player's name, and keeps it. What follows does not depend on there being room for it.
    pub(super) fn rename(
        player: PlayerId,
        words: [String; 2],
        shell: &Shell,
        then: impl Fn(Option<PlayerName>, &mut Shell) -> Step + 'static,
    ) -> Self {
        Self::name(Some(player), words, shell, move |name, shell| {
            shell.change_family(|family| {
                family.edit(player, |player| player.name.clone_from(&name));
                Ok(())
            });
            then(name, shell)
        })
    }

    pub(crate) fn online_name(
        player: PlayerId,
        shell: &Shell,
        then: impl Fn(Option<PlayerName>, &mut Shell) -> Step + 'static,
    ) -> Self {
        Self::rename(player, [t!(shell.text, "your-name"), t!(shell.text, "term-player-about")], shell, then)
    }

    pub(super) fn path(
        [title, question]: [String; 2],
        default: &str,
        then: impl Fn(&Path, &mut Shell) -> Step + 'static,
    ) -> Self {
        let (field, default) = (Field::new(String::new(), MAX_PATH_CHARS), default.into());
        Self {
            title,
            question,
            field,
            default,
            then: Box::new(move |typed, shell| then(&typed_path(typed), shell)),
        }
    }

    pub(crate) fn duel_link(shell: &Shell, open: fn(&str, &mut Shell) -> Step) -> Self {
        Self {
            title: t!(shell.text, "link-paste"),
            question: t!(shell.text, "term-paste-about"),
            field: Field::new(String::new(), MAX_MESSAGE_CHARS),
            default: String::new(),
            then: Box::new(open),
        }
    }

    /// Asks for an invitation's link or code, starting from what was `typed` before. A duel by link will do too.
    pub(crate) fn link(
        typed: String,
        shell: &Shell,
        open_duel: fn(&str, &mut Shell) -> Step,
        then: impl Fn(Invitation, &mut Shell) -> Step + 'static,
    ) -> Self {
        Self {
            title: t!(shell.text, "term-join"),
            question: t!(shell.text, "term-link-about"),
            field: Field::new(typed, MAX_MESSAGE_CHARS),
            default: String::new(),
            then: Box::new(move |typed, shell| {
                match Invitation::read(typed, shell.settings.server.as_ref()) {
                    // A server's own name may look like the start of a duel's code.
                    _ if is_duel_link(typed) && Invitation::read(typed, None).is_err() => {
                        open_duel(typed, shell)
                    }
                    Ok(invitation) => then(invitation, shell),
                    Err(error) => Step::refuse(error, shell),
                }
            }),
        }
    }
}

impl Screen for Prompt {
    fn takes(&self, typed: char) -> bool {
        self.field.takes(typed)
    }

    fn draw(&self, canvas: &mut Canvas) {
        let text = canvas.text();
        let keys = [KeyLabel::new(Key::Enter, t!(text, "term-key-next")), KeyLabel::back(text)];
        let rows = wrapped(&self.question, canvas.page_width(), colour::MUTED).len().max(3);
        let area = canvas.page(&self.title, rows + 2, &keys);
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

/// A path as a person types it, or as a terminal writes a file that is dropped on it.
pub(super) fn typed_path(typed: &str) -> PathBuf {
    let plain = typed.trim_matches(['\'', '"']).replace("\\ ", " ");
    match (plain.strip_prefix("~/"), std::env::home_dir()) {
        _ if Path::new(typed).exists() => typed.into(),
        (Some(rest), Some(home)) => home.join(rest),
        _ => plain.into(),
    }
}
