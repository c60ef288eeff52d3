// SPDX-License-Identifier: MIT
//! The Continue screen: every save and online game, to pick, to name, or to delete.

use std::path::PathBuf;

use ratatui::style::Stylize;
use seabattle_online::{Inquiry, Ticket};
use seabattle_protocol::harmless;
use seabattle_text::t;

use super::entries::Entry;
use super::question::{Answer, Choice, Prompt};
use crate::app::{Screen, Step};
use crate::game;
use crate::input::{Input, Key};
use crate::look::{Canvas, KeyLabel, colour, split_top};
use crate::shell::{Job, Shell};
use crate::widgets::{Field, Heard, List, columns};
use crate::wire::Reply;

/// As long as a file's name can be, and as long as a path.
const MAX_SOUGHT_CHARS: usize = 255;
const MAX_PATH_CHARS: usize = 4096;

pub(super) struct SavedGames {
    entries: Vec<Entry>,
    inquiries: Vec<Option<Job<Reply>>>,
    sought: Field,
    list: List,
}

impl SavedGames {
    pub(super) fn new(shell: &mut Shell) -> Self {
        let saves = shell.saves().list().unwrap_or_else(|error| {
            shell.notice = Some(t!(shell.text, "term-saves-unreadable", cause = shell.io_error(&error)));
            Vec::new()
        });
        let tickets = if shell.settings.online { shell.tickets().list() } else { Vec::new() };
        let online = tickets.into_iter().map(|(path, ticket)| Entry::of_ticket(path, ticket, shell));
        let entries: Vec<Entry> =
            online.chain(saves.into_iter().map(|save| Entry::of_save(save, shell))).collect();
        let tickets: Vec<Ticket> = entries.iter().filter_map(|entry| entry.ticket.clone()).collect();
        let ask = shell.around.ask;
        let inquiries = Inquiry::about(&tickets)
            .into_iter()
            .map(|inquiry| Some(shell.spawn(move || ask(&inquiry))))
            .collect();
        Self {
            entries,
            inquiries,
            sought: Field::new(String::new(), MAX_SOUGHT_CHARS),
            list: List::default(),
        }
    }

    /// The saves whose names hold what is typed, with the one of exactly that name first.
    fn found(&self) -> Vec<&Entry> {
        let (typed, lower) = (self.sought.typed(), self.sought.typed().to_lowercase());
        let mut found: Vec<&Entry> =
            self.entries.iter().filter(|entry| entry.name.to_lowercase().contains(&lower)).collect();
        found.sort_by_key(|entry| (entry.name != typed, entry.name.to_lowercase() != lower));
        found
    }
}

impl Screen for SavedGames {
    fn draw(&self, canvas: &mut Canvas) {
        let text = canvas.text();
        let keys = [
            KeyLabel::group("↑↓", t!(text, "term-key-move")),
            KeyLabel::new(Key::Enter, t!(text, "term-key-play")),
            KeyLabel::new(Key::Delete, t!(text, "term-key-delete")),
            KeyLabel::new(Key::Ctrl('o'), t!(text, "term-key-open")),
            KeyLabel::new(Key::Escape, t!(text, "term-key-back")),
        ];
        let area = canvas.page(&t!(text, "term-continue"), self.entries.len().max(4) + 7, &keys);
        self.sought.draw(canvas, area, &t!(text, "term-seek"));
        let (area, found) = (split_top(area, 2).1, self.found());
        let Some(selected) = found.get(self.list.selected) else {
            let words = match self.entries.is_empty() {
                true => t!(text, "term-no-saves"),
                false => t!(text, "term-no-such-save", name = harmless(self.sought.typed())),
            };
            canvas.paragraph(area, &words, colour::MUTED);
            return;
        };
        let headings =
            ["name", "rules", "progress", "date"].map(|heading| text.get(&format!("term-column-{heading}")));
        let cells =
            |entry: &&Entry| [&entry.name, &entry.rules, &entry.progress, &entry.date].map(String::clone);
        let rows = [headings].into_iter().chain(found.iter().map(cells)).map(Vec::from);
        let mut lines = columns(rows.collect(), area.width.saturating_sub(List::INDENT), 3);
        let heading = lines.remove(0).fg(colour::MUTED);
        self.list.draw_with_notes(canvas, area, Some(heading), lines, &selected.notes);
    }

    fn input(&mut self, input: Input, shell: &mut Shell) -> Step {
        let found = self.found();
        match (input, found.get(self.list.selected)) {
            (Input::Key(Key::Ctrl('o')), _) => return ask_file(shell),
            (Input::Key(Key::Delete | Key::Ctrl('d')), Some(entry)) => return ask_deletion(entry, shell),
            _ => {}
        }
        let mut list = self.list;
        let heard = list.hear(input, found.len());
        if let Heard::Chosen(row) = heard {
            return match found[row] {
                Entry { ticket: Some(ticket), path, .. } => game::rejoin(ticket.clone(), path, shell),
                Entry { ticket: None, path, .. } => game::open_or_explain(path, shell),
            };
        }
        self.list = list;
        match heard {
            Heard::Back => return Step::Back,
            Heard::Unknown if self.sought.hear(input, shell) => self.list = List::default(),
            _ => {}
        }
        Step::Stay
    }

    fn tick(&mut self, shell: &mut Shell) {
        let replies: Vec<Reply> = self.inquiries.iter_mut().filter_map(Job::finish).collect();
        let is_last = !replies.is_empty() && self.inquiries.iter().all(Option::is_none);
        for (ticket, standing) in replies.into_iter().flatten().flatten() {
            if let Some(entry) = self.entries.iter_mut().find(|entry| entry.ticket.as_ref() == Some(&ticket))
            {
                entry.learn(standing, &shell.text);
            }
        }
        if is_last {
            let asking = t!(shell.text, "term-progress-asking");
            for entry in self.entries.iter_mut().filter(|entry| entry.progress == asking) {
                entry.progress = t!(shell.text, "term-progress-unknown");
            }
        }
    }

    fn resume(&mut self, shell: &mut Shell) {
        let fresh = Self::new(shell);
        if fresh.entries.len() != self.entries.len() {
            *self = fresh;
        }
    }
}

fn ask_deletion(entry: &Entry, shell: &Shell) -> Step {
    let (text, path) = (&shell.text, entry.path.clone());
    let delete = move |shell: &mut Shell| {
        if let Err(error) = std::fs::remove_file(&path) {
            shell.notice = Some(t!(shell.text, "term-cannot-delete", cause = shell.io_error(&error)));
        }
        Step::Back
    };
    Step::open(Choice {
        title: t!(text, "term-delete-title", name = entry.name.as_str()),
        answers: vec![
            Answer::new(t!(text, "term-delete"), delete),
            Answer::new(t!(text, "term-cancel"), |_| Step::Back),
        ],
        list: List { selected: 1 },
        note_rows: 0,
    })
}

fn ask_file(shell: &Shell) -> Step {
    Step::open(Prompt {
        title: t!(shell.text, "term-open-title"),
        question: t!(shell.text, "term-open-about"),
        field: Field::new(String::new(), MAX_PATH_CHARS),
        default: String::new(),
        then: Box::new(|typed, shell| game::open_or_explain(&typed_path(typed), shell)),
    })
}

/// A path as a person types it, or as a terminal writes a file that is dropped on it.
fn typed_path(typed: &str) -> PathBuf {
    let plain = typed.trim_matches(['\'', '"']).replace("\\ ", " ");
    match (plain.strip_prefix("~/"), std::env::home_dir()) {
        _ if std::path::Path::new(typed).exists() => typed.into(),
        (Some(rest), Some(home)) => home.join(rest),
        _ => plain.into(),
    }
}
