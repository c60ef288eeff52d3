// SPDX-License-Identifier: MIT
//! The seats held in online games: a file for each, so that two copies of the program never share one.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use seabattle_disk::{read_file, write_atomically};
use seabattle_online::{Invitation, Ticket};

const MAX_TICKET_BYTES: usize = 10_000;

/// How a seat was come by. It starts the file's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Host,
    Guest,
}

impl Role {
    const fn word(self) -> &'static str {
        match self {
            Self::Host => "host",
            Self::Guest => "guest",
        }
    }

    pub(crate) fn of(file: &Path) -> Self {
        let is_guest =
            file.file_name().is_some_and(|name| name.to_string_lossy().starts_with(Self::Guest.word()));
        if is_guest { Self::Guest } else { Self::Host }
    }
}

pub(crate) struct Tickets {
    folder: PathBuf,
}

impl Tickets {
    pub(crate) fn within(home: &Path) -> Self {
        Self { folder: home.join("online") }
    }

    /// Each file, with its ticket or the reason why it has none.
    pub(crate) fn list(&self) -> Vec<(PathBuf, io::Result<Ticket>)> {
        let paths = fs::read_dir(&self.folder).into_iter().flatten().flatten().map(|entry| entry.path());
        let mut paths: Vec<PathBuf> =
            paths.filter(|path| path.extension() == Some("json".as_ref())).collect();
        paths.sort();
        let read = |path: &Path| Ok(serde_json::from_slice(&read_file(path, MAX_TICKET_BYTES)?)?);
        paths.into_iter().map(|path| (path.clone(), read(&path))).collect()
    }

    /// The seat already taken by this invitation. The host's does not count, so that two people at one
    /// computer can play each other.
    pub(crate) fn taken_by(&self, invitation: &Invitation) -> Option<Ticket> {
        let is_it =
            |path: &Path, ticket: &Ticket| Role::of(path) == Role::Guest && ticket.answers(invitation);
        self.find(is_it).map(|(_, ticket)| ticket)
    }

    pub(crate) fn keep(&self, ticket: &Ticket, role: Role) -> io::Result<()> {
        let numbered =
            |number: u32| self.folder.join(format!("{}-{}-{number}.json", role.word(), ticket.code));
        let path = match self.find(|_, kept| kept.is_same_seat(ticket)) {
            Some((path, _)) => path,
            None => {
                (1..).map(numbered).find(|path| !path.exists()).expect("a folder holds only so many files")
            }
        };
        write_atomically(&path, &serde_json::to_vec_pretty(ticket)?)
    }

    pub(crate) fn forget(&self, ticket: &Ticket) -> io::Result<()> {
        self.find(|_, kept| kept.is_same_seat(ticket)).map_or(Ok(()), |(path, _)| fs::remove_file(path))
    }

    fn find(&self, is_it: impl Fn(&Path, &Ticket) -> bool) -> Option<(PathBuf, Ticket)> {
        let mut tickets = self.list().into_iter().filter_map(|(path, ticket)| Some((path, ticket.ok()?)));
        tickets.find(|(path, ticket)| is_it(path, ticket))
    }
}
