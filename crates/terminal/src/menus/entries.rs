// SPDX-License-Identifier: MIT
//! The rows of the Continue screen: saves and online games, put into words.

use std::io;
use std::path::PathBuf;
use std::time::SystemTime;

use seabattle_disk::Listed;
use seabattle_online::Ticket;
use seabattle_protocol::{Seat, Standing, harmless};
use seabattle_table::Table;
use seabattle_text::{Text, t};

use crate::shell::Shell;

pub(super) struct Entry {
    pub(super) name: String,
    pub(super) rules: String,
    pub(super) progress: String,
    pub(super) date: String,
    pub(super) notes: String,
    pub(super) path: PathBuf,
    /// `None` for a save.
    pub(super) ticket: Option<Ticket>,
}

impl Entry {
    pub(super) fn of_save(Listed { name, path, changed, game }: Listed, shell: &Shell) -> Self {
        let text = &shell.text;
        let (rules, progress, about) = match &game {
            Ok(table) => {
                let [one, two] = Seat::BOTH.map(|seat| text.player_name(seat, &table.record().players[seat]));
                (
                    text.rules_name(&table.record().rules),
                    progress(table, text),
                    t!(text, "term-versus", one = one, two = two),
                )
            }
            Err(error) => ("–".into(), t!(text, "term-damaged"), shell.load_error(error)),
        };
        // The name is here in full, since its column may cut it short.
        let notes = format!("{} · {about}\n{}", harmless(&name), harmless(&path.display().to_string()));
        Self { name, rules, progress, date: date(changed, shell), notes, path, ticket: None }
    }

    pub(super) fn of_ticket(path: PathBuf, ticket: io::Result<Ticket>, shell: &Shell) -> Self {
        let (text, changed) = (&shell.text, path.metadata().and_then(|file| file.modified()).ok());
        let ticket = match ticket {
            Ok(ticket) => ticket,
            Err(error) => {
                return Self::of_save(
                    Listed { name: t!(text, "term-online"), path, changed, game: Err(error.into()) },
                    shell,
                );
            }
        };
        Self {
            name: match &ticket.opponent {
                Some(name) => t!(text, "term-online-with", name = text.online_name(name)),
                None => t!(text, "term-online-with", name = ticket.code.spaced()),
            },
            rules: ticket.terms.map_or("–".into(), |terms| text.rules_name(&terms.rules)),
            progress: t!(text, "term-progress-asking"),
            date: date(changed, shell),
            notes: ticket.server.to_string(),
            path,
            ticket: Some(ticket),
        }
    }

    /// Takes in what the server says of an online game. It says nothing of one that has expired.
    pub(super) fn learn(&mut self, standing: Option<Standing>, text: &Text) {
        self.progress = standing
            .as_ref()
            .map_or_else(|| t!(text, "term-progress-expired"), |standing| text.progress(standing.progress));
        if let Some(name) = standing.and_then(|standing| standing.opponent) {
            self.name = t!(text, "term-online-with", name = text.online_name(&name));
        }
    }
}

fn date(time: Option<SystemTime>, shell: &Shell) -> String {
    let Some(time) = time.and_then(|time| jiff::Timestamp::try_from(time).ok()) else { return String::new() };
    time.to_zoned_datetime((shell.around.zone)()).strftime(&t!(shell.text, "term-date-format")).to_string()
}

fn progress(table: &Table, text: &Text) -> String {
    let view = table.public();
    match view.outcome() {
        Some(outcome) => t!(
            text,
            "term-progress-won",
            name = text.player_name(outcome.winner, &table.record().players[outcome.winner])
        ),
        None if !view.fleets_placed() => t!(text, "term-progress-placing"),
        None => {
            let [one, two] = Seat::BOTH.map(|seat| view.score(seat).ships_left);
            t!(text, "term-progress-battle", turn = view.turn() + 1, one = one, two = two)
        }
    }
}
