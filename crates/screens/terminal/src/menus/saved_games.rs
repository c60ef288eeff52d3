// SPDX-License-Identifier: MIT
//! The Continue screen: every save and online game, to pick, to name, or to delete.

use ratatui::style::Stylize;
use seabattle_protocol::harmless;
use seabattle_session::{Entry, GameId, GameList, Shelf, Start, State};
use seabattle_text::{Message, Text, message, t};

use super::question::{Answer, Choice, Prompt};
use crate::game;
use crate::input::{Input, Key};
use crate::inquiries::Inquiries;
use crate::look::{Canvas, KeyLabel, colour, split_top};
use crate::screen::{Screen, Step};
use crate::shell::Shell;
use crate::widgets::{Field, Heard, List, columns};

/// As long as a file's name can be.
const MAX_SOUGHT_CHARS: usize = 255;

/// How often the list is read, and the servers are asked, again.
const RENEWAL_MILLIS: u64 = 5_000;

pub(super) struct SavedGames {
    games: GameList,
    inquiries: Inquiries,
    renewed_at: u64,
    sought: Field,
    list: List,
}

impl SavedGames {
    pub(super) fn new(shell: &mut Shell) -> Self {
        let games = GameList::read(shell.storage(), shell.settings.online);
        games.trouble.iter().for_each(|trouble| shell.notify(trouble));
        Self {
            inquiries: Inquiries::send(games.inquiries(), shell),
            renewed_at: shell.now,
            sought: Field::new(String::new(), MAX_SOUGHT_CHARS),
            list: List { selected: games.to_continue(&shell.family()).unwrap_or(0) },
            games,
        }
    }

    /// The selection stays on its game, wherever that moves to.
    fn renew(&mut self, shell: &Shell) {
        let selected = self.found(&shell.text).get(self.list.selected).map(|(_, entry)| entry.id.clone());
        self.games.renew(shell.storage(), shell.settings.online);
        self.renewed_at = shell.now;
        if self.inquiries.are_over() {
            self.inquiries = Inquiries::send(self.games.inquiries(), shell);
        }
        let found = self.found(&shell.text);
        let row = found.iter().position(|(_, entry)| Some(&entry.id) == selected.as_ref());
        self.list.selected = row.unwrap_or(self.list.selected.min(found.len().saturating_sub(1)));
    }

    /// The games whose names hold what is typed, with the one of exactly that name first.
    fn found(&self, text: &Text) -> Vec<(String, &Entry)> {
        let (typed, lower) = (self.sought.typed(), self.sought.typed().to_lowercase());
        let named = self.games.entries.iter().map(|entry| (name(entry, &self.games.entries, text), entry));
        let mut found: Vec<_> = named.filter(|(name, _)| name.to_lowercase().contains(&lower)).collect();
        found.sort_by_key(|(name, _)| (name != typed, name.to_lowercase() != lower));
        found
    }
}

/// Two games in progress with one friend go by their codes as well.
fn name(entry: &Entry, all: &[Entry], text: &Text) -> String {
    let is_alike =
        |other: &Entry| other.id != entry.id && other.title == entry.title && other.ticket.is_some();
    match (&entry.id, &entry.state, &entry.ticket) {
        _ if entry.occasion.is_some() => text.say(&entry.title),
        (GameId::Tournament(_), ..) => text.say(&entry.title),
        (GameId::Local(name), ..) => name.clone(),
        (_, State::Damaged(_), _) => t!(text, "term-online"),
        (.., Some(ticket)) if all.iter().any(is_alike) => {
            format!("{}: {}", ticket.code.spaced(), text.say(&entry.title))
        }
        _ => t!(text, "term-online-with", name = &entry.title),
    }
}

pub(super) fn date(entry: &Entry, shell: &Shell) -> String {
    let time =
        entry.changed.and_then(|millis| jiff::Timestamp::from_millisecond(millis.try_into().ok()?).ok());
    let format = t!(shell.text, "term-date-format");
    time.map(|time| time.to_zoned_datetime((shell.around.zone)()).strftime(&format).to_string())
        .unwrap_or_default()
}

fn row((name, entry): &(String, &Entry), shell: &Shell) -> Vec<String> {
    let (text, rules) = (&shell.text, entry.chosen_rules().map_or("—".into(), Message::from));
    vec![name.clone(), text.say(rules), text.say(entry.progress()), date(entry, shell)]
}

/// The name and the state are here in full, since their columns may cut them short.
fn notes((name, entry): &(String, &Entry), shell: &Shell) -> String {
    let about = shell.text.say(match (&entry.state, &entry.id) {
        (State::Damaged(cause), _) => cause.clone(),
        (_, GameId::Local(_)) if entry.occasion.is_none() => entry.title.clone(),
        _ => entry.progress(),
    });
    let path = |shelf, name| harmless(&shell.folder().path(shelf, name).to_string_lossy());
    let place = match (&entry.id, &entry.ticket) {
        (_, Some(ticket)) => ticket.server.to_string(),
        (GameId::Local(name), _) => path(Shelf::Games, name),
        (GameId::Seat(name) | GameId::Watched(name), _) => path(Shelf::Tickets, name),
        (GameId::Tournament(_), _) => path(Shelf::Own, "tournaments"),
    };
    format!("{} · {about}\n{place}", harmless(name))
}

impl Screen for SavedGames {
    fn draw(&self, canvas: &mut Canvas) {
        let text = canvas.text();
        let keys = [
            KeyLabel::group("↑↓", t!(text, "term-key-move")),
            KeyLabel::new(Key::Enter, t!(text, "term-key-play")),
            KeyLabel::new(Key::Delete, t!(text, "term-key-delete")),
            KeyLabel::new(Key::Ctrl('o'), t!(text, "term-key-open")),
            KeyLabel::back(text),
        ];
        let area = canvas.page(&t!(text, "continue"), self.games.entries.len().max(4) + 7, &keys);
        self.sought.draw(canvas, area, &t!(text, "term-seek"));
        let (area, found) = (split_top(area, 2).1, self.found(text));
        let Some(selected) = found.get(self.list.selected) else {
            let words = match self.games.entries.is_empty() {
                true => t!(text, "no-saves"),
                false => t!(text, "no-such-save", name = harmless(self.sought.typed())),
            };
            canvas.paragraph(area, &words, colour::MUTED);
            return;
        };
        let headings = ["term-column-name", "rules", "term-column-progress", "term-column-date"]
            .map(|key| text.get(key));
        let rows = [headings.into()].into_iter().chain(found.iter().map(|game| row(game, canvas.shell)));
        let mut lines = columns(rows.collect(), area.width.saturating_sub(List::INDENT), 3);
        let heading = lines.remove(0).fg(colour::MUTED);
        self.list.draw_with_notes(canvas, area, Some(heading), lines, &notes(selected, canvas.shell));
    }

    fn input(&mut self, input: Input, shell: &mut Shell) -> Step {
        let found = self.found(&shell.text);
        match (input, found.get(self.list.selected)) {
            (Input::Key(Key::Ctrl('o')), _) => return ask_file(shell),
            (Input::Key(Key::Delete | Key::Ctrl('d')), Some(entry)) => return ask_deletion(entry, shell),
            _ => {}
        }
        let mut list = self.list;
        let heard = list.hear(input, found.len());
        if let Heard::Chosen(row) = heard {
            return game::or_refuse(game::begin(Start::Saved(found[row].1.id.clone()), shell), shell);
        }
        self.list = list;
        match heard {
            Heard::Back => return Step::Back,
            Heard::Unknown if self.sought.hear(input, shell) => self.list = List::default(),
            _ => {}
        }
        Step::Stay
    }

    fn takes(&self, typed: char) -> bool {
        self.sought.takes(typed)
    }

    fn tick(&mut self, shell: &mut Shell) {
        self.inquiries.hear(|inquiry, reply| self.games.learn(inquiry, reply, shell.storage()));
        if shell.now >= self.renewed_at + RENEWAL_MILLIS {
            self.renew(shell);
        }
    }

    /// Only an online game is worth waking for.
    fn next_tick(&self, _now: u64) -> Option<u64> {
        self.games
            .entries
            .iter()
            .any(|entry| entry.ticket.is_some())
            .then_some(self.renewed_at + RENEWAL_MILLIS)
    }

    fn resume(&mut self, shell: &mut Shell) {
        // An expired game is in no storage, so deleting it would leave it listed.
        self.games.entries.retain(|entry| entry.state != State::Expired);
        self.renew(shell);
    }
}

fn ask_deletion((name, entry): &(String, &Entry), shell: &Shell) -> Step {
    let (text, id) = (&shell.text, entry.id.clone());
    let delete = move |shell: &mut Shell| {
        if let Err(cause) = shell.storage().delete(&id) {
            shell.notify(message!("term-cannot-delete", cause = cause));
        }
        Step::Back
    };
    let is_tournament = matches!(entry.id, GameId::Tournament(_));
    let question = match entry.ticket.is_some() || entry.occasion.is_some() || is_tournament {
        true => text.say(entry.delete_question()),
        false => t!(text, "delete-question", name = name.as_str()),
    };
    Step::open(Choice::confirming(question, Answer::new(t!(text, "delete"), delete), text))
}

fn ask_file(shell: &Shell) -> Step {
    let words = [t!(shell.text, "term-open-title"), t!(shell.text, "term-open-about")];
    Step::open(Prompt::path(words, "", |path, shell| game::or_refuse(game::open_file(path, shell), shell)))
}
